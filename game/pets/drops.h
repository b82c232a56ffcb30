// Pet items from kills (A5).
#pragma once

#include "game/pets/dice.h"
#include "game/pets/module.h"

namespace m2pets {

// Appends what falls.
void roll_drops(const Rules& rules, const Kill& kill, Dice& dice, std::vector<ItemCount>& dropped);

}  // namespace m2pets
