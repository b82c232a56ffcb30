// A character's pets belong to one game process at a time. This takes them, keeps them across outages, and
// hands them back.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void take_granted(Core& core, Owner& owner, Granted& granted);
void take_revoked(Core& core, Owner& owner, const Revoked& revoked);
void lose_link(Core& core, Owner& owner);
// Before he is online: drops the pets that are loaded for another character with his id.
void forget_predecessor(Core& core, Owner& owner);

// Asks for the lease, or hands it back, if that is due.
void tend_lease(Core& core, Owner& owner);
bool can_be_forgotten(const Core& core, const Owner& owner);

// Fits the pets in memory to the rules: after loading them, and after a reload.
void fit_pets_to_rules(Core& core, Owner& owner);

}  // namespace m2pets
