// Life and age (G15), worked out from timestamps.
#pragma once

#include "common/pet.h"
#include "game/pets/moment.h"

namespace m2pets {

// The pet's clock as it reads at `moment`.
PetClock clock_at(const Pet& pet, const Moment& moment);

inline bool is_dead(const PetClock& clock) { return clock.life_s == 0; }

}  // namespace m2pets
