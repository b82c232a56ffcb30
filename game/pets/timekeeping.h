// Keeps pets from paying for time that passed on the pet clock while their owner could do nothing for them.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// After a pause or a time without a link, this process finds the clock ahead of it.
void follow_clock(Core& core, const Pong& pong);

// For pets that have just been granted. `unfed` is when the process that held them last had no link.
void fit_pets_to_clock(Core& core, Owner& owner, const Interval& unfed);

}  // namespace m2pets
