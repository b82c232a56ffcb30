// What a tamed pet's nature, level and statuses make of it (T4), and how time changes its condition (T2, T3).
// All of it needs a pet that the rules know.
#pragma once

#include "common/pet.h"
#include "common/rules.h"
#include "common/tamed_messages.h"
#include "game/pets/combat/figures.h"

namespace m2pets {

// Null for an Oblivion pet.
inline const TamedSpecies* standard_species(const Pet& pet, const Rules& rules) {
    return pet.species != 0 ? rules.tamed_with_id(pet.species) : nullptr;
}
// For an Oblivion pet, the standard one that is nearest in race and element (T13).
const TamedSpecies& nearest_species(const Pet& pet, const Rules& rules);
const Nature& nature_of(const Pet& pet, const Rules& rules);
Vnum egg_of(const Pet& pet, const Rules& rules);
Vnum food_of(const Pet& pet, const Rules& rules);

std::int64_t curve_at(const LevelCurve& curve, unsigned level);
// Without its statuses.
Figures figures_of(const Nature& nature, unsigned level, const Rules& rules);
Figures tamed_figures(const Pet& pet, const Rules& rules);
std::int64_t miss_percent(std::int64_t attacker_dexterity, std::int64_t victim_agility);
std::int64_t tamed_exp_needed(const Pet& pet, unsigned level, const Rules& rules);

Condition condition_at(const Pet& pet, const Rules& rules, std::int64_t now_ms);
inline bool is_down(const Condition& condition) { return condition.down_until_ms != 0; }
std::int64_t hp_of(const Condition& condition, const Figures& figures);
std::int64_t sp_of(const Condition& condition, const Figures& figures);
Hunger hunger_of(std::int64_t fullness);
Devotion devotion_of(std::int64_t loyalty);

// It hits back, at least.
inline bool can_fight(const Condition& condition) {
    return !is_down(condition) && condition.fullness > 0 && condition.loyalty > 0;
}
bool helps(const Pet& pet, const Condition& condition, const Rules& rules, unsigned owner_level);
std::int64_t rate_with_loyalty_bp(std::int64_t rate_bp, const Condition& condition, const Rules& rules);

}  // namespace m2pets
