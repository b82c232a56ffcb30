// Levels for the kinds of pet that need only EXP for them.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// What it takes to leave a level; 0 at the last.
using LevelPrice = std::int64_t (*)(const Pet& pet, unsigned level, const Rules& rules);

// It takes no more than its last level needs.
void add_level_exp(Pet& pet, const Rules& rules, std::int64_t exp, LevelPrice price);
// The same for the pet that is out, as a change to be written behind.
void earn_exp(Core& core, Owner& owner, std::int64_t exp);
// Raises and announces the levels that its EXP pays for, out or in. Says whether it has risen.
bool promote(Core& core, Owner& owner, HeldPet& held, LevelPrice price);

}  // namespace m2pets
