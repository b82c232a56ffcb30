#include "game/pets/support/commands.h"

#include "common/search.h"
#include "game/pets/names.h"
#include "game/pets/orders.h"
#include "game/pets/screen.h"
#include "game/pets/support/wording.h"

namespace m2pets {
namespace {

// P: a pet's id   C: a character   W: a field or a species   T: a value or a name
struct Syntax {
    const char* operands;
    std::size_t required;
    const char* usage;
};

// By Chore. The others are for the shell alone.
constexpr Syntax kSyntaxes[] = {{"T", 1, "NAME"},
                                {"C", 1, "CHARACTER"},
                                {"P", 1, "PET_ID"},
                                {"P", 1, "PET_ID"},
                                {"PWT", 3, "PET_ID FIELD VALUE"},
                                {"CWT", 2, "CHARACTER SPECIES (NAME)"},
                                {"PC", 2, "PET_ID CHARACTER"},
                                {"PC", 1, "PET_ID (CHARACTER)"},
                                {"PC", 1, "PET_ID (CHARACTER)"}};

bool read_text(const std::string& word, std::size_t bytes_max, std::string& text) {
    text = word;
    return !word.empty() && word.size() <= bytes_max && is_utf8(word);
}

bool read_operand(char kind, const std::string& word, Errand& errand) {
    if (kind == 'C') return read_text(word, kNameBytesMax, errand.character);
    if (kind == 'W') return read_text(word, kKeyBytesMax, errand.what);
    if (kind == 'T') return read_text(word, kNameBytesMax, errand.text);
    std::int64_t id = 0;
    if (!parse_amount(word.substr(word.rfind('#', 0) == 0 ? 1 : 0), kInt32Max, id)) return false;
    errand.pet_id = static_cast<PetId>(id);
    return id != 0;
}

}  // namespace

bool is_errand_word(const std::string& word) {
    Chore chore = Chore::show;
    return parse_choice(word, chore) && chore < Chore::give_life;
}

Notice read_errand(const std::vector<std::string>& words, Errand& errand) {
    parse_choice(words.front(), errand.chore);
    const Syntax& syntax = kSyntaxes[static_cast<std::size_t>(errand.chore)];
    const std::string kinds = syntax.operands;
    bool understood = words.size() > syntax.required && words.size() <= kinds.size() + 1;
    for (std::size_t i = 1; understood && i < words.size(); ++i) {
        understood = read_operand(kinds[i - 1], words[i], errand);
    }
    return understood ? Notice() : text::command_usage("/pet " + words.front() + " " + syntax.usage);
}

Notice ask_errand(Core& core, Owner& gm, const std::vector<std::string>& words, ReplyTo reply_to) {
    Errand errand;
    Notice usage = read_errand(words, errand);
    if (!usage.key.empty()) return usage;
    if (!core.link.is_up()) return text::storage_unavailable();
    errand.number = ++core.last_errand;
    errand.author.gm = gm.id;
    core.link.send(errand);
    gm.errands.push_back(ErrandUnderWay{errand.number, errand.chore, reply_to});
    return Notice();
}

void take_errand_answer(Core& core, const ErrandAnswer& answer) {
    core.owners.for_each([&](Owner& gm) {
        const ErrandUnderWay* asked = find_by(gm.errands, &ErrandUnderWay::number, answer.number);
        if (asked == nullptr) return;
        const bool ok = answer.refusal.key.empty();
        for (const std::string& line : lines_of(answer, asked->chore, *core.rules, core.moment())) {
            announce(core, gm, text::support_line(line));
        }
        tell(core, gm, asked->reply_to, ok, ok ? text::done() : answer.refusal);
        erase_where(gm.errands, [&](const ErrandUnderWay& one) { return one.number == answer.number; });
    });
}

void abandon_errands(Core& core, Owner& gm) {
    for (const ErrandUnderWay& asked : gm.errands) {
        tell(core, gm, asked.reply_to, false,
             asked.chore < Chore::set ? text::storage_unavailable() : text::errand_unconfirmed());
    }
    gm.errands.clear();
}

}  // namespace m2pets
