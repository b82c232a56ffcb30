// A pet as the rules and the player see it.
#pragma once

#include "common/client_messages.h"
#include "game/pets/growth/life.h"
#include "game/pets/host.h"

namespace m2pets {

// Otherwise the pet is set aside untouched (F44). All other growth code needs this to hold.
bool is_known_to(const Rules& rules, const Pet& pet);

Look look_of(const Pet& pet, const Rules& rules);

PetInfo describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level, bool is_out);

}  // namespace m2pets
