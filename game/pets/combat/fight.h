// A fighting pet's turn: it picks its target, closes in, strikes and uses its abilities (C10).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

constexpr int kPulsesPerTurn = 4;

void take_turn(Core& core, Owner& owner);

}  // namespace m2pets
