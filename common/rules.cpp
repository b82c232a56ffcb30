#include "common/rules.h"

#include "common/search.h"

namespace m2pets {

const ItemRule* Rules::item(Vnum vnum) const { return find_sorted(items, &ItemRule::vnum, vnum); }

const ItemRule* Rules::item_named(const std::string& key_or_vnum) const {
    return find_where(items, [&](const ItemRule& rule) {
        return rule.key == key_or_vnum || std::to_string(rule.vnum) == key_or_vnum;
    });
}

const Species* Rules::species_with_id(std::uint16_t id) const { return find_sorted(species, &Species::id, id); }

const Species* Rules::species_of_item(Vnum egg_or_seal) const {
    return find_where(species,
                      [&](const Species& one) { return one.egg_vnum == egg_or_seal || one.seal_vnum == egg_or_seal; });
}

const SkillRule* Rules::skill_with_id(std::uint16_t id) const { return find_sorted(skills, &SkillRule::id, id); }

const SkillRule* Rules::skill_of_book(Vnum book) const { return find_by(skills, &SkillRule::book_vnum, book); }

const BonusRule* Rules::bonus_with_id(std::uint16_t id) const { return find_sorted(bonuses, &BonusRule::id, id); }

const CompanionSpecies* Rules::companion_with_id(std::uint16_t id) const {
    return find_sorted(companions.species, &CompanionSpecies::id, id);
}

const TamedSpecies* Rules::tamed_with_id(std::uint16_t id) const {
    return find_sorted(tamed.species, &TamedSpecies::id, id);
}

const TamedSkill* Rules::tamed_skill_with_id(std::uint16_t id) const {
    return find_sorted(tamed.skills, &TamedSkill::id, id);
}

const StatusRule* Rules::status_with_id(std::uint16_t id) const {
    return find_sorted(combat.statuses, &StatusRule::id, id);
}

const ItemRule* Rules::token() const { return find_by(items, &ItemRule::use, ItemUse::token); }

MapRule Rules::map(std::uint32_t map_index) const {
    const MapRule* listed = find_by(maps, &MapRule::map_index, map_index);
    return listed != nullptr ? *listed : MapRule();
}

bool Rules::is_switched_on(Action action) const {
    return std::count(settings.actions_off.begin(), settings.actions_off.end(), name_of(action)) == 0;
}

bool Rules::is_switched_on(ItemUse use) const {
    if (use == ItemUse::token) return companions.switched_on;
    if (use >= ItemUse::lure) return tamed.switched_on;
    const bool is_shared = use == ItemUse::box || use == ItemUse::name_scroll || use == ItemUse::chest;
    return settings.growth_pets || (is_shared && tamed.switched_on);
}

}  // namespace m2pets
