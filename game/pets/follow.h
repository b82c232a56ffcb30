// The pet's body keeps up with its owner (A2). Beside an owner who stands still, it causes no message.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void follow_owner(Core& core, Owner& owner);

}  // namespace m2pets
