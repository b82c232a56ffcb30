// Seals and boxes that a reissue or a move has voided. Pet items cannot be dropped, so the module takes them.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// A seal or token of ours whose key is that of none of his pets. Only the db process knows what became of it.
bool is_stray_seal(const Item& item, const Owner& owner, const Rules& rules);
// One payment for all that have these keys. False if they have to be asked about again later.
bool take_void_items(Core& core, Owner& owner, const std::vector<BoxKey>& voided);

}  // namespace m2pets
