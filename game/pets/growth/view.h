// A growth pet as the world and the player see it.
#pragma once

#include "common/client_messages.h"
#include "game/pets/growth/life.h"
#include "game/pets/host.h"

namespace m2pets {

Look look_of_growth_pet(const Pet& pet, const Rules& rules);

void describe_growth_pet(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level, PetInfo& info);

}  // namespace m2pets
