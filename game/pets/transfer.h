// The host's half of a payment: its items and Yang move, are seen to have moved, and are saved until SQL shows it.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// Every item, past the host's cache.
void save_bag(Host& host, CharacterId character);

// Takes the price of the owner's open intent and gives its goods. If the host does not do a part of that, the rest is
// undone, the cause is logged, and the result is false.
bool transfer(Core& core, Owner& owner);

// The host's db acknowledges nothing, and drops what it has not written when it dies. So the saves of a transfer are
// sent again and again, and its stacks stay locked, until `confirm_transfer` is given their last mark.
void save_transfer_again(Core& core, const Owner& owner);
void confirm_transfer(Core& core, Owner& owner, const Marks& saved);
// When he leaves. The audit at his next login goes by the marks.
void give_up_transfer(Core& core, Owner& owner);

}  // namespace m2pets
