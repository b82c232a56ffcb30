// Hands each message of the db process to the part that it concerns.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// False for a message that cannot be read.
bool take_link_message(Core& core, const std::string& message);

// After anything that may have moved an owner on: his lease, his audit, then errands about him.
void advance(Core& core, Owner& owner);

}  // namespace m2pets
