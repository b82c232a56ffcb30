// A looter walks from drop to drop, and each goes into its owner's bag by the host's own pickup (T11).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// Something may fall in the next seconds.
void expect_spoils(Core& core, Owner& owner);
// For a turn in which it has no foe. Says whether it is on a trip.
bool go_looting(Core& core, Owner& owner, std::uint32_t capacity, bool may_look);

}  // namespace m2pets
