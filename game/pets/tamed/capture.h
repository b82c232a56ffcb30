// Catching a monster, with a standard pet's lure (T10) or the Necklace of Oblivion (T12, T17).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// F46. `vid` 0 is the one he has selected.
Prey look_at_prey(Core& core, const Owner& owner, Vid vid);

std::int64_t catch_chance_bp(std::int64_t base_bp, std::int64_t level_lead, const Monster& seen,
                             const TamedRules& rules);

bool plan_capture(Planner& planner, const Request& request, const ItemRule& lure);
bool plan_grant_tamed(Planner& planner, const Request& request, const TamedSpecies& species);

// Just before the price is taken. Like a plan's refusal, it does not depend on the roll.
Notice hindrance_to_capture(Core& core, const Owner& owner);
// As the price is taken: the monster is gone, or angry.
void finish_capture(Core& core, const Owner& owner);

}  // namespace m2pets
