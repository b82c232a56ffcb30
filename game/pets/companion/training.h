// What a companion's points and stamina make of its species (C5-C7, C9). All of it needs a species that is known.
#pragma once

#include "common/pet.h"
#include "common/rules.h"
#include "game/pets/combat/figures.h"

namespace m2pets {

inline const CompanionSpecies& species_of(const Pet& pet, const Rules& rules) {
    return *rules.companion_with_id(pet.species);
}

// 0 for a book that is locked.
unsigned points_max(Book book, const CompanionSpecies& species, const Rules& rules);
// Those that count: a change of rules may have lowered the maximum.
unsigned points_in(Book book, const Pet& pet, const Rules& rules);
unsigned unspent_points(const Pet& pet);

std::int64_t max_stamina_ms(const Pet& pet, const Rules& rules);
// How long it must yet rest before it has a whole block back.
std::int64_t rest_needed_ms(const Vitals& vitals, const Pet& pet, const Rules& rules);
// One that runs out while draining stops, and rests for the remaining time.
Vitals vitals_at(const Pet& pet, const Rules& rules, std::int64_t now_ms);

std::int64_t blocks_spent(const Vitals& vitals, const Pet& pet, const Rules& rules);
std::int64_t power_thousandths(const Vitals& vitals, const Pet& pet, const Rules& rules);
std::int64_t hp_of(const Vitals& vitals, const Figures& figures);

Figures figures_of(const Pet& pet, const Rules& rules, unsigned owner_level, std::int64_t power_thousandths);

}  // namespace m2pets
