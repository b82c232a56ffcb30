// What statuses do with time: their ticks, and their end.
#pragma once

#include "game/pets/combat/bearer.h"

namespace m2pets {

void run_statuses(Core& core, const Bearer& bearer);
// Each pulse.
void run_monsters_statuses(Core& core);

}  // namespace m2pets
