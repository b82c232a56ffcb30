// A companion's turn: it picks its target, closes in, strikes and uses its abilities (C10).
#pragma once

#include "game/pets/conduct.h"

namespace m2pets {

void take_companion_turn(Core& core, Owner& owner, const Figures& figures);

}  // namespace m2pets
