// race_traits.csv, element_traits.csv and host_traits.csv.
#include "db/rules/combat_cells.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

// One row for each value of the choice, in any order.
template <class Trait, class Choice>
std::vector<Trait> read_one_each(Draft& draft, Table& table, const std::string& column) {
    const std::vector<std::string>& names = names_of(Choice());
    std::vector<Trait> traits(names.size());
    std::vector<bool> is_stated(names.size());
    Uniques claims;
    for (Row& row : table.rows) {
        const auto trait = read_record<Trait>(row);
        const auto index = row.choice(column, names);
        if (!index || !claims.claim(in_quotes(names[*index]), row, column)) continue;
        traits[*index] = trait;
        is_stated[*index] = true;
    }
    for (std::size_t index = 0; index < names.size() && table.is_sound(column); ++index) {
        if (!is_stated[index])
            draft.mistakes.add(table.header, "there is no row for the " + column + " " + in_quotes(names[index]));
    }
    return traits;
}

template <class Choice>
std::vector<Choice> read_if_stated(Row& row, const std::string& column) {
    const auto index = row.choice(column, names_of(Choice()));
    return index ? std::vector{static_cast<Choice>(*index)} : std::vector<Choice>();
}

HostTrait read_host_trait(const Draft& draft, Row& row, Uniques& claims) {
    auto trait = read_record<HostTrait>(row);
    trait.flag = folded(row.text("flag"));
    if (trait.flag.find_first_of(kDigits) == 0) {  // as a spreadsheet may have formatted it
        trait.flag = std::to_string(row.integer("flag", 1, kInt32Max).value_or(0));
    }
    for (const char* prefix : {"race_flag_", "aiflag_", "mob_"}) {
        row.require(!starts_with(trait.flag, prefix), {"flag"},
                    "write the name without " + row.text("flag").substr(0, std::string(prefix).size()));
    }
    row.require(is_made_of(trait.flag, "abcdefghijklmnopqrstuvwxyz0123456789_") && trait.flag.size() <= kKeyBytesMax,
                {"flag"}, "must be one of the host's flags, such as ANIMAL, or a monster's vnum");
    for (char& letter : trait.flag) letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
    claims.claim(in_quotes(trait.flag), row, "flag");
    trait.race = read_if_stated<Race>(row, "race");
    trait.element = read_if_stated<Element>(row, "element");
    trait.size = read_if_stated<BodySize>(row, "size");
    trait.modes = read_choices<Mode>(row, "modes");
    if (const auto skill = draft.tables.tamed_skills.find(row, "skill")) {
        row.require(draft.rules.tamed.skills[*skill].role != SkillRole::reaction, {"skill"},
                    "only a status can do a reaction");
        trait.skill_id = draft.rules.tamed.skills[*skill].id;
    }
    return trait;
}

}  // namespace

void read_traits(Draft& draft) {
    TamedRules& tamed = draft.rules.tamed;
    tamed.races = read_one_each<RaceTrait, Race>(draft, draft.tables.race_traits, "race");
    tamed.elements = read_one_each<ElementTrait, Element>(draft, draft.tables.element_traits, "element");
    put_in_order(draft.tables.host_traits);
    Uniques claims;
    for (Row& row : draft.tables.host_traits.rows) tamed.host_traits.push_back(read_host_trait(draft, row, claims));
    // A row for one monster comes before those for flags, wherever it stands.
    std::stable_partition(tamed.host_traits.begin(), tamed.host_traits.end(),
                          [](const HostTrait& trait) { return is_made_of(trait.flag, kDigits); });
}

}  // namespace m2pets
