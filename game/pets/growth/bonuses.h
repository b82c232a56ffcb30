// How a pet's bonuses start and grow (G20-G25).
#pragma once

#include "common/pet.h"
#include "common/rules.h"

namespace m2pets {

// Gives the pet each bonus of the rules that it lacks, as if it had grown up with it. Growing then allocates nothing.
void add_missing_bonuses(Pet& pet, const Rules& rules);

// Adds the steps that fall on the pet's present level. `streak_s` is how long it has lived without dying.
void add_level_steps(Pet& pet, const Rules& rules, std::int64_t streak_s);

void add_evolution_bonus(Pet& pet, const Rules& rules, int evolutions);

// Works the bonuses out afresh from the pet's type, seed, level and stage. What age has earned stays.
void rebuild_bonuses(Pet& pet, const Rules& rules);

}  // namespace m2pets
