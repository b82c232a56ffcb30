// Life and age (G15), worked out from timestamps.
#pragma once

#include "common/pet.h"
#include "common/rules.h"

namespace m2pets {

struct Moment {
    std::int64_t now_s = 0;
    std::int64_t outage_total_s = 0;  // life does not run while nobody can feed
};

// The pet's clock as it reads at `moment`.
PetClock clock_at(const Pet& pet, const Moment& moment);

inline bool is_dead(const PetClock& clock) { return clock.life_s == 0; }

// Brings the clock up to `moment`, and has life run from there as the rules say.
void wind_clock(Pet& pet, const Rules& rules, const Moment& moment, bool is_out);

// For a pet that comes from storage: it has not been out since it was saved, whatever its record says.
void rest_clock(Pet& pet, const Rules& rules);

}  // namespace m2pets
