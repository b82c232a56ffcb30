// Seals and boxes of another pet system that turn up after the import. Each is traded for one of ours.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

bool is_old_holder(const Item& item, const Rules& rules);
// Those that could be traded now, for a Peek.
std::vector<OldItem> old_holders_in_bag(Core& core, const Owner& owner);
// One payment, whose new key voids every copy of the item. False if it has to be asked for again later.
bool convert_old_holder(Core& core, Owner& owner, const FoundPet& found);

}  // namespace m2pets
