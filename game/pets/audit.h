// After every grant, before any new payment: holds the host's marks and the bag against the journal, and puts right
// what a crash of the host left. Each remedy is itself an intent, so a crash in the middle of one is harmless.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// At entering, before the player can move anything.
void note_bag_at_entry(Core& core, Owner& owner);

void report_pets_set_aside(Core& core, const Owner& owner);

// Takes the next step, if one is due and possible.
void run_audit(Core& core, Owner& owner);

}  // namespace m2pets
