#include "game/pets/support/wording.h"

#include <ctime>

#include "common/search.h"
#include "game/pets/names.h"

namespace m2pets {
namespace {

using std::to_string;
using Lines = std::vector<std::string>;

constexpr std::size_t kItemsPerLineMax = 4;

// Character names, imported rows and the shell's users have passed no name rule of ours.
std::string plain(std::string words) {
    if (is_plain_text(words)) return words;
    for (char& byte : words) {
        if (byte != ' ' && !is_plain_text(std::string(1, byte))) byte = '?';
    }
    return words;
}

std::string date(std::int64_t at_s) {
    const auto time = static_cast<std::time_t>(at_s);
    const std::tm* parts = std::gmtime(&time);
    char text[32] = "";
    if (parts == nullptr || std::strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S UTC", parts) == 0) return "?";
    return text;
}

std::string duration(std::int64_t seconds) {
    const std::int64_t hours = seconds / 3600;
    return hours >= 24 ? to_string(hours / 24) + " d " + to_string(hours % 24) + " h"
                       : to_string(hours) + " h " + to_string(seconds / 60 % 60) + " min";
}

std::string who(CharacterId id, const ErrandAnswer& answer) {
    const CharacterName* known = find_by(answer.names, &CharacterName::id, id);
    return (known != nullptr ? plain(known->name) : "character") + " (" + to_string(id) + ")";
}

std::string headline(const Pet& pet, const PetInfo& info, const ErrandAnswer& answer) {
    const std::string what = is_token(pet) ? "a companion's token"
                                           : plain(pet.name) + ": " + (info.set_aside ? "set aside" : info.species) +
                                                 ", level " + to_string(pet.level) + (info.dead ? ", dead" : "");
    const std::string line = "#" + to_string(pet.id) + " " + what + "; " + whereabouts(pet, answer);
    if (pet.owner_id == 0) return line + ", with no known owner";
    return line + (pet.place == Place::sealed ? ", owner " : ", last with ") + who(pet.owner_id, answer);
}

void add_details(const PetInfo& info, Lines& lines) {
    std::string figures = "EXP " + to_string(info.mob_exp) + "/" + to_string(info.mob_exp_needed);
    if (info.kind == PetKind::growth) {
        figures += ", item EXP " + to_string(info.item_exp) + "/" + to_string(info.item_exp_needed) + ", stage " +
                   info.stage + ", type " + to_string(info.type) + ", life " + duration(info.life_s) + " of " +
                   duration(info.max_life_s) + ", age " + duration(info.age_s);
    }
    for (const CompanionView& view : info.companion) {
        figures += ", stamina " + duration(view.stamina_s) + ", unspent points " + to_string(view.unspent_points);
    }
    for (const TamedView& view : info.tamed) {
        figures += ", loyalty " + to_string(view.loyalty) + ", fullness " + to_string(view.fullness);
    }
    if (info.boxed) figures += ", box lasts " + duration(info.box_left_s);
    lines.push_back(figures);
    std::string gifts;
    for (const BonusView& bonus : info.bonuses) {
        gifts += ", " + bonus.key + " " + to_string(bonus.tenths / 10) + "." + to_string(bonus.tenths % 10) + "%";
    }
    for (const SkillView& skill : info.skills) gifts += ", " + skill.key + " level " + to_string(skill.level);
    if (!gifts.empty()) lines.push_back(gifts.substr(2));
}

std::string price_of(const Intent& intent, const Rules& rules) {
    std::vector<ItemCount> amounts;
    for (const Take& taken : intent.takes) {
        if (find_by(amounts, &ItemCount::vnum, taken.vnum) == nullptr) {
            amounts.emplace_back();
            amounts.back().vnum = taken.vnum;
            amounts.back().count = 0;
        }
        find_by(amounts, &ItemCount::vnum, taken.vnum)->count += taken.count;
    }
    std::string price = intent.yang > 0 ? ", " + to_string(intent.yang) + " Yang" : "";
    for (std::size_t i = 0; i < std::min(amounts.size(), kItemsPerLineMax); ++i) {
        const ItemRule* rule = rules.item(amounts[i].vnum);
        price += ", " + to_string(amounts[i].count) + " " +
                 (rule != nullptr ? rule->key : "of item " + to_string(amounts[i].vnum));
    }
    if (amounts.size() > kItemsPerLineMax) price += " and more";
    return price.empty() ? price : "; paid" + price.substr(1);
}

std::string history_line(const ErrandAnswer& answer, std::size_t entry, const Rules& rules) {
    const Intent& intent = answer.history[entry];
    const Pet& after = intent.pets.front();
    std::string line = date(intent.at_s) + " " + who(intent.character, answer) + ": " +
                       (intent.note.empty() ? name_of(intent.action) : plain(intent.note));
    if (is_gone(after)) line += " (" + name_of(after.place) + ")";
    if (intent.action == Action::rename) line += " to " + plain(after.name);
    if (const CharacterId giver = giver_before(answer.history, entry)) line += ", from " + who(giver, answer);
    if (intent.author.gm != 0) line += ", by GM " + who(intent.author.gm, answer);
    if (!intent.author.user.empty()) line += ", by " + plain(intent.author.user) + " at the shell";
    return line + price_of(intent, rules);
}

}  // namespace

PetInfo describe_to_gm(Pet pet, const Rules& rules, const Moment& moment) {
    pet.identified = true;
    kind_of(pet).rest(pet, rules);
    return describe(pet, rules, moment, kLevelMax, false);
}

std::string whereabouts(const Pet& pet, const ErrandAnswer& answer) {
    const bool owner_is_deleted = std::count(answer.deleted.begin(), answer.deleted.end(), pet.owner_id) != 0;
    if (pet.place == Place::sealed && owner_is_deleted) return "orphaned";
    return is_in_transit(pet) ? "in transit" : name_of(pet.place);
}

CharacterId giver_before(const std::vector<Intent>& history, std::size_t entry) {
    return entry > 0 && history[entry - 1].character != history[entry].character ? history[entry - 1].character : 0;
}

Lines lines_of(const ErrandAnswer& answer, Chore chore, const Rules& rules, const Moment& moment) {
    Lines lines;
    if (!answer.refusal.key.empty()) return lines;
    if (chore == Chore::give_life) {
        if (answer.life_given_s == 0) return {"Nothing was given: it was given before, or no life ran then."};
        return {"Every pet gets back up to " + duration(answer.life_given_s) + " of life."};
    }
    for (const Pet& pet : answer.pets) {
        const PetInfo info = describe_to_gm(pet, rules, moment);
        lines.push_back(headline(pet, info, answer));
        if ((chore == Chore::show || chore == Chore::set) && !is_token(pet)) add_details(info, lines);
    }
    for (const PetId pet : answer.damaged) lines.push_back(damage_line(pet));
    if (answer.has_more)
        lines.emplace_back(chore == Chore::history ? "Older entries are left out." : "There are more.");
    for (std::size_t entry = 0; entry < answer.history.size(); ++entry) {
        lines.push_back(history_line(answer, entry, rules));
    }
    if (lines.empty()) lines.emplace_back("No pet found.");
    return lines;
}

}  // namespace m2pets
