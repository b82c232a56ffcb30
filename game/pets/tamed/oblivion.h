// What the Necklace of Oblivion makes of a monster (T12-T17).
#pragma once

#include "common/rules.h"
#include "game/pets/combat/wild.h"

namespace m2pets {

bool can_be_tamed(const Wild& wild);
// The level at which it is caught.
unsigned caught_level(const Wild& wild, const Rules& rules);
Nature derive_nature(const Wild& wild, const Rules& rules);

}  // namespace m2pets
