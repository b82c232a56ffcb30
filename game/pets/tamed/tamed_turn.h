// A tamed pet's turn: its cure and support skills, then its foe, then the drops (T1, T7, T10).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void take_tamed_turn(Core& core, Owner& owner);

}  // namespace m2pets
