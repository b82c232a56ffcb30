// species.csv and talents.csv.
#include <algorithm>

#include "db/rules/draft.h"

namespace m2pets {
namespace {

void check_looks(const Draft& draft, const Species& species, Row& row) {
    for (const Stage& stage : draft.rules.stages) {
        row.require(stage.look < species.mob_vnums.size(), {"mob_vnums"},
                    "the stage " + in_quotes(stage.key) + " has look " + std::to_string(stage.look) +
                        ", so this needs " + std::to_string(stage.look + 1) + " vnums with | between them");
    }
}

void check_slots(const Draft& draft, const Species& species, Row& row) {
    const Settings& settings = draft.rules.settings;
    row.require_in_order("min_slots", species.min_slots, "max_slots", species.max_slots);
    row.require(species.min_slots > 0 || species.max_slots == 0, {"min_slots", "max_slots"},
                "slot_weights starts at 1 slot, so this can be 0 only if max_slots is 0 too");
    if (draft.files.sound.count("extra_slot_age_days") > 0) {
        row.require(
            species.max_slots + settings.extra_slot_age_days.size() <= kSkillSlotsMax, {"max_slots"},
            "with the slots of extra_slot_age_days, this passes the limit of " + std::to_string(kSkillSlotsMax));
    }
    if (draft.files.sound.count("slot_weights") == 0 || species.max_slots == 0) return;
    row.require(species.max_slots <= settings.slot_weights.size(), {"max_slots"},
                "slot_weights in settings.toml has no weight for " + std::to_string(species.max_slots) + " slots");
    if (!row.is_sound("min_slots") || !row.is_sound("max_slots")) return;
    const auto weights = settings.slot_weights.begin();
    row.require(*std::max_element(weights + species.min_slots - 1, weights + species.max_slots) > 0, {"max_slots"},
                "slot_weights in settings.toml is 0 for every number of slots that this species can have");
}

// A type without a curve of its own uses that of the nearest type below it.
std::vector<Curve> read_talent_curves(const Draft& draft, Row& row) {
    std::vector<Curve> curves;
    for (std::size_t type = 1; type <= kTypesMax; ++type) {
        const std::string column = talent_column(type);
        if (type <= draft.rules.types.size()) {
            curves.push_back(find_curve(draft, row, column).value_or(curves.empty() ? Curve() : curves.back()));
        } else if (draft.tables.types.is_whole && !row.text(column).empty()) {
            row.refuse(column, "types.csv has no type " + std::to_string(type));
        }
    }
    return curves;
}

void read_talents(Draft& draft) {
    const std::size_t talents_max = list_max<Species>("talents");
    Uniques claims;
    for (Row& row : draft.tables.talents.rows) {
        const auto species_index = draft.tables.species.find(row, "species");
        const auto skill_index = draft.tables.skills.find(row, "skill");
        const std::vector<Curve> curves = read_talent_curves(draft, row);
        if (!species_index || !skill_index) continue;
        Species& species = draft.rules.species[*species_index];
        const SkillRule& skill = draft.rules.skills[*skill_index];
        row.require(species.talents.size() < talents_max, {"species"},
                    "a species has at most " + std::to_string(talents_max) + " talents");
        if (claims.claim(skill.key + " for " + species.key, row, "skill"))
            species.talents.push_back({skill.id, curves});
    }
}

}  // namespace

void read_species(Draft& draft) {
    Table& table = draft.tables.species;
    draft.rules.species = read_records(table, "id", &Species::id);
    table.index_keys("key", draft.mistakes);
    const std::vector<Vnum> eggs = pair_with_items(draft, table, "egg", ItemUse::egg);
    const std::vector<Vnum> seals = pair_with_items(draft, table, "seal", ItemUse::seal);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        Species& species = draft.rules.species[index];
        Row& row = table.rows[index];
        species.egg_vnum = eggs[index];
        species.seal_vnum = seals[index];
        row.require_in_order("min_life_days", species.min_life_days, "max_life_days", species.max_life_days);
        check_looks(draft, species, row);
        check_slots(draft, species, row);
    }
    read_talents(draft);
}

}  // namespace m2pets
