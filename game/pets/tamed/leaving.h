// A tamed pet with no loyalty left runs away (T3). Its egg goes through the journal, and its record stays for a GM.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// Begins that intent, if this is a moment for one.
void see_off_runaway(Core& core, Owner& owner);

}  // namespace m2pets
