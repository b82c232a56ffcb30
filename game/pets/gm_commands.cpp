#include "game/pets/gm_commands.h"

#include "game/pets/combat/statuses.h"
#include "game/pets/fields.h"
#include "game/pets/orders.h"
#include "game/pets/presence.h"
#include "game/pets/requests.h"
#include "game/pets/screen.h"
#include "game/pets/support/commands.h"
#include "game/pets/support/tasks.h"

namespace m2pets {
namespace {

using Words = std::vector<std::string>;

// With "Usage:" before it in any language, this fits a real client's chat line.
constexpr std::size_t kUsageBytesMax = 200;

// I: an item   P: a pet   T: text   S: a skill   N: a count   A: a new name, or a skill   *: any number of items
// K: a species' or a skin's key   E: an amount of EXP   L: a level
struct Syntax {
    Action action;
    const char* operands;
    std::size_t required;
    const char* usage;
};

constexpr Syntax kSyntaxes[] = {{Action::list, "", 0, "list"},
                                {Action::hatch, "IT", 2, "hatch EGG NAME"},
                                {Action::summon, "P", 1, "summon PET"},
                                {Action::dismiss, "", 0, "dismiss"},
                                {Action::feed, "*", 1, "feed ITEM_OR_PET..."},
                                {Action::sacrifice, "*", 1, "sacrifice ITEM..."},
                                {Action::evolve, "", 0, "evolve"},
                                {Action::upgrade, "SP", 1, "upgrade SKILL (PET)"},
                                {Action::revive, "P", 1, "revive PET"},
                                {Action::unbox, "P", 1, "unbox PET"},
                                {Action::recover, "", 0, "recover"},
                                {Action::use, "IPA", 1, "use ITEM (PET) (NAME_OR_SKILL)"},
                                {Action::buy, "IN", 1, "buy ITEM (COUNT)"},
                                {Action::grant, "KT", 1, "grant SPECIES (NAME)"},
                                {Action::give_exp, "EP", 1, "give_exp EXP (PET)"},
                                {Action::earn_token, "", 0, "earn_token"},
                                {Action::adopt, "KT", 1, "adopt SPECIES (NAME)"},
                                {Action::hand_back, "", 0, "hand_back"},
                                {Action::train, "T", 1, "train BOOK"},
                                {Action::reset_points, "", 0, "reset_points"},
                                {Action::stance, "T", 1, "stance assist or passive"},
                                {Action::grant_skin, "K", 1, "grant_skin SKIN"},
                                {Action::wear_skin, "T", 0, "wear_skin (SKIN)"},
                                {Action::capture, "IT", 1, "capture ITEM (NAME)"},
                                {Action::christen, "TP", 1, "christen NAME (PET)"},
                                {Action::petskill, "TT", 0, "petskill (OFFENSIVE SUPPORT)"},
                                {Action::undress, "P", 0, "undress (PET)"},
                                {Action::talk, "", 0, "talk"},
                                {Action::lower_level, "LP", 1, "lower_level LEVEL (PET)"}};

// Double quotes keep a name with spaces together.
Words split_words(const std::string& line) {
    Words words;
    for (std::size_t at = line.find_first_not_of(' '); at != std::string::npos; at = line.find_first_not_of(' ', at)) {
        const bool quoted = line[at] == '"';
        const std::size_t start = quoted ? at + 1 : at;
        const std::size_t end = std::min(line.find(quoted ? '"' : ' ', start), line.size());
        words.push_back(line.substr(start, end - start));
        at = end + 1;
    }
    return words;
}

bool read_operand(char kind, const std::string& word, const Rules& rules, Order& order) {
    if (kind == 'A') {
        const ItemRule* item = rules.item_named(order.items.front().what);
        kind = item != nullptr && item->use == ItemUse::name_scroll ? 'T' : 'S';
    }
    std::int64_t count = 0;
    switch (kind) {
        case 'P':
            order.pet = word;
            return true;
        case 'T':
            order.text += (order.text.empty() ? "" : " ") + word;
            return true;
        case 'S':
            order.skill = word;
            return true;
        case 'K':
            order.terms.what = word;
            return true;
        case 'E':
            return parse_amount(word, kExpMax, order.terms.exp);
        case 'L':
            return parse_amount(word, kLevelMax, order.terms.level);
        case 'N':
            if (!parse_amount(word, kCountMax, count)) return false;
            order.items.back().count = static_cast<std::uint32_t>(count);
            return true;
        default:
            order.items.emplace_back();
            order.items.back().what = word;
            return true;
    }
}

void run_action(Core& core, Owner& owner, const Syntax& syntax, const Words& words, ReplyTo reply_to) {
    const std::string kinds = syntax.operands[0] == '*' ? std::string(words.size(), 'I') : syntax.operands;
    Order order;
    order.action = syntax.action;
    order.terms.gm = owner.id;
    bool understood = words.size() > syntax.required && words.size() <= kinds.size() + 1;
    for (std::size_t i = 1; understood && i < words.size(); ++i) {
        understood = read_operand(kinds[i - 1], words[i], *core.rules, order);
    }
    if (understood) {
        submit_order(core, owner, order, reply_to);
    } else {
        refuse(core, owner, reply_to, text::command_usage(std::string("/pet ") + syntax.usage));
    }
}

// An errand about his own pet, so that it is in the pet's history. An empty notice if he will be answered.
Notice set_field(Core& core, Owner& owner, const Words& words, ReplyTo reply_to) {
    Notice hindrance = hindrance_to_storing(core, owner);
    if (!hindrance.key.empty()) return hindrance;
    watch_presence(core, owner);
    if (owner.out.id == 0) return text::no_pet_summoned();
    ErrandTask task;
    task.pet = owner.pet_out()->pet;
    task.errand.author.gm = owner.id;
    task.errand.chore = Chore::set;
    task.errand.what = words[0];
    task.errand.text = words[1];
    take_task(core, owner, task, reply_to);
    return Notice();
}

Notice set_status(Core& core, Owner& owner, const Words& words) {
    std::int64_t seconds = 0;
    std::int64_t level = 1;
    const bool is_sound = words.size() >= 3 && words.size() <= 5 && (words[1] == "pet" || words[1] == "me") &&
                          (words.size() < 4 || parse_amount(words[3], kPauseMsMax / 1000, seconds)) &&
                          (words.size() < 5 || parse_amount(words[4], kSkillLevelMax, level));
    if (owner.out.id == 0) return text::no_pet_summoned();
    if (is_sound && give_status(core, owner, words[1] == "pet", words[2], static_cast<unsigned>(level), seconds)) {
        return Notice();
    }
    return text::command_usage(std::string("/pet status pet or me STATUS (SECONDS) (LEVEL)"));
}

Notice start_reload(Core& core, Owner& owner, ReplyTo reply_to) {
    if (!core.link.is_up()) return text::storage_unavailable();
    ReloadRules reload;
    reload.character = owner.id;
    core.link.send(reload);
    owner.reloads.push_back(reply_to);
    return Notice();
}

// Too long for one chat line, so all lines but the last are announced.
Notice general_usage(Core& core, const Owner& owner) {
    Words commands = {"reload", "status"};
    for (const Syntax& syntax : kSyntaxes) commands.push_back(name_of(syntax.action));
    for (const std::string& chore : names_of(Chore())) {
        if (is_errand_word(chore)) commands.push_back(chore);
    }
    Words lines = {"/pet"};
    for (const std::string& command : commands) {
        if (lines.back().size() + command.size() + 2 > kUsageBytesMax) lines.emplace_back("/pet");
        lines.back() += (lines.back() == "/pet" ? " " : ", ") + command;
    }
    for (const std::string& line : lines) announce(core, owner, text::command_usage(line));
    return text::command_usage("/pet FIELD VALUE (" + field_names() + ")");
}

// An empty notice if the command has answered, or will.
Notice run_words(Core& core, Owner& owner, const Words& words, ReplyTo reply_to) {
    if (!core.host.is_gm(owner.id)) return text::gm_only();
    if (words.size() == 1 && words[0] == "reload") return start_reload(core, owner, reply_to);
    Notice refusal = hindrance_to_reading(core, owner);
    if (!refusal.key.empty()) return refusal;
    if (!words.empty() && is_errand_word(words[0])) return ask_errand(core, owner, words, reply_to);
    for (const Syntax& syntax : kSyntaxes) {
        if (words.empty() || words[0] != name_of(syntax.action)) continue;
        run_action(core, owner, syntax, words, reply_to);
        return Notice();
    }
    Field field = Field::level;
    if (words.size() == 2 && parse_choice(words[0], field)) return set_field(core, owner, words, reply_to);
    if (words.empty() || words[0] != "status") return general_usage(core, owner);
    refusal = set_status(core, owner, words);
    if (refusal.key.empty()) tell(core, owner, reply_to, true, text::done());
    return refusal;
}

}  // namespace

void run_gm_command(Core& core, Owner& owner, const std::string& line, ReplyTo reply_to) {
    const Notice refusal = run_words(core, owner, split_words(line), reply_to);
    if (!refusal.key.empty()) refuse(core, owner, reply_to, refusal);
}

void take_reloaded(Core& core, Owner& owner, const Reloaded& reloaded) {
    if (owner.reloads.empty()) return;
    const std::vector<std::string>& mistakes = reloaded.mistakes;
    tell(core, owner, owner.reloads.front(), mistakes.empty(),
         mistakes.empty() ? text::rules_reloaded()
                          : text::rules_rejected(static_cast<std::int64_t>(mistakes.size()), mistakes.front()));
    owner.reloads.erase(owner.reloads.begin());
}

}  // namespace m2pets
