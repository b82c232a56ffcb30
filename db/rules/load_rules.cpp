#include "db/rules/load_rules.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "db/rules/draft.h"

namespace m2pets {
namespace {

constexpr std::size_t kEncodedMibMax = 4;  // what the link carries to a game process

template <class Record, class Field>
void sort_by(std::vector<Record>& records, Field Record::*field) {
    std::sort(records.begin(), records.end(), [&](const Record& a, const Record& b) { return a.*field < b.*field; });
}

// The order of a file's rows then changes nothing, not even the rules' fingerprint.
void sort_rules(Rules& rules) {
    sort_by(rules.items, &ItemRule::vnum);
    sort_by(rules.species, &Species::id);
    sort_by(rules.skills, &SkillRule::id);
    sort_by(rules.bonuses, &BonusRule::id);
    sort_by(rules.maps, &MapRule::map_index);
    for (GrowthType& type : rules.types) sort_by(type.growth, &BonusGrowth::bonus_id);
    for (Species& species : rules.species) sort_by(species.talents, &Talent::skill_id);
    for (Stage& stage : rules.stages) sort_by(stage.materials, &ItemCount::vnum);
    sort_by(rules.combat.statuses, &StatusRule::id);
    sort_by(rules.companions.species, &CompanionSpecies::id);
    sort_by(rules.tamed.species, &TamedSpecies::id);
    sort_by(rules.tamed.skills, &TamedSkill::id);
    sort_by(rules.companions.skins, &Skin::id);
    for (CompanionSpecies& species : rules.companions.species) {
        sort_by(species.fighter.defences, &ElementAmount::element);
        sort_by(species.fighter.blow_extras, &ElementAmount::element);
        sort_by(species.fighter.abilities, &Ability::key);
    }
    const auto order_of = [](const DropRule& drop) {
        return std::tie(drop.mob_vnum, drop.item_vnums, drop.ranks.bits, drop.min_level, drop.max_level,
                        drop.one_in_kills, drop.count);
    };
    std::sort(rules.drops.begin(), rules.drops.end(),
              [&](const DropRule& a, const DropRule& b) { return order_of(a) < order_of(b); });
    for (ItemRule& item : rules.items) {
        std::sort(item.contents.begin(), item.contents.end(), [](const ChestContent& a, const ChestContent& b) {
            return std::tie(a.item.vnum, a.item.count) < std::tie(b.item.vnum, b.item.count);
        });
    }
}

Rules read_rules(const std::filesystem::path& folder, Mistakes& mistakes, LookAlikes& look_alikes) {
    const SettingsFiles files = read_settings(folder, mistakes);
    Draft draft{mistakes, files, read_tables(files, mistakes)};
    draft.rules.settings = files.settings;
    draft.rules.combat = files.combat;
    draft.rules.companions = files.companions;
    draft.rules.tamed = files.tamed;
    read_items(draft);
    read_drops(draft);
    read_stages(draft);
    read_growth(draft);
    read_skills(draft);
    read_species(draft);
    read_companions(draft);
    read_statuses(draft);
    read_combat(draft);
    read_tamed_skills(draft);
    read_status_effects(draft);
    check_abilities(draft);
    read_tamed(draft);
    read_traits(draft);
    look_alikes = read_looks(draft);
    draft.rules.maps = read_records(draft.tables.maps, "map_index", &MapRule::map_index);
    sort_rules(draft.rules);
    if (const char* field = mistakes.empty() ? misfit_in(draft.rules) : nullptr) {
        mistakes.add({folder.string()}, std::string("a value or a list is too large for the field '") + field + "'");
    }
    if (encode_record(draft.rules).size() > kEncodedMibMax * 1024 * 1024) {
        mistakes.add(draft.tables.talents.header, "the rules are larger than the " + std::to_string(kEncodedMibMax) +
                                                      " MiB that a game process takes; use fewer talents or types");
    }
    return std::move(draft.rules);
}

}  // namespace

LoadedRules load_rules(const std::filesystem::path& folder) {
    Mistakes mistakes;
    Rules rules;
    LookAlikes look_alikes;
    std::error_code ignored;
    if (std::filesystem::is_directory(folder, ignored)) {
        rules = read_rules(folder, mistakes, look_alikes);
    } else {
        mistakes.add({folder.string()}, "there is no such folder");
    }
    return {mistakes.empty() ? std::move(rules) : Rules(), mistakes.lines(), std::move(look_alikes)};
}

}  // namespace m2pets
