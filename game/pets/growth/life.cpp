#include "game/pets/growth/life.h"

#include "game/pets/arithmetic.h"

namespace m2pets {

PetClock clock_at(const Pet& pet, const Moment& moment) {
    PetClock clock = pet.clock;
    // A clock that was set back counts no second twice.
    const std::int64_t elapsed_s = std::max<std::int64_t>(0, moment.now_s - clock.as_of_s);
    const std::int64_t spared_s = clamped(moment.outage_total_s - clock.outage_seen_s, 0, elapsed_s);
    clock.as_of_s += elapsed_s;
    clock.outage_seen_s = moment.outage_total_s;
    if (pet.place != Place::sealed || is_dead(clock)) return clock;

    const std::int64_t spent_s = clock.life_runs ? std::min(clock.life_s, elapsed_s - spared_s) : 0;
    clock.life_s -= spent_s;
    const std::int64_t lived_s = is_dead(clock) ? spent_s : elapsed_s;
    clock.age_s += lived_s;
    clock.streak_s += lived_s;
    return clock;
}

}  // namespace m2pets
