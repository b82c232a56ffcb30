// Life and age (G15), worked out from the pet clock.
#pragma once

#include "common/pet.h"
#include "game/pets/moment.h"

namespace m2pets {

// The pet's clock as it reads at `moment`.
PetClock clock_at(const Pet& pet, const Moment& moment);

// Its owner could not feed it in this interval of the life hand, so its life passes over that. Safe to repeat.
// Says whether the pet has changed.
bool skip_life(Pet& pet, const Interval& unfed, const Moment& moment);

inline bool is_dead(const PetClock& clock) { return clock.life_s == 0; }

}  // namespace m2pets
