// The summoned pet's EXP as it comes and goes. A kill only adds and marks; showing it waits for the owner's visit.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void gain_from_kill(Core& core, Owner& owner, std::int64_t owner_exp);
void lose_at_owner_death(Core& core, Owner& owner);

// Raises a level that was waiting for the owner's, then plays the effects and sends the update that are due (G9).
void show_progress(Core& core, Owner& owner);

}  // namespace m2pets
