#include "game/pets/growth/life.h"

#include <algorithm>

#include "game/pets/arithmetic.h"

namespace m2pets {
namespace {

// A shorter break does not take the place of the one that a pet remembers.
constexpr std::int64_t kBreakMinS = 60;

void note_running(PetClock& clock, std::int64_t from_s, std::int64_t to_s) {
    if (to_s <= std::max(from_s, clock.ran.to_s)) return;
    if (clock.ran.to_s == 0) {
        clock.ran.from_s = from_s;
    } else if (from_s - clock.ran.to_s >= kBreakMinS) {
        if (clock.ran_before.to_s == 0) clock.ran_before.from_s = clock.ran.from_s;
        clock.ran_before.to_s = clock.ran.to_s;
        clock.ran.from_s = from_s;
    }
    clock.ran.to_s = to_s;
}

// The game process that had the pet before may have been a second ahead. No second counts twice.
void run_until(PetClock& clock, Place place, std::int64_t time_s, std::int64_t life_s) {
    const bool ages = place == Place::sealed && !is_dead(clock);
    const bool runs = ages && clock.life_runs;
    const std::int64_t elapsed_s = std::max<std::int64_t>(0, time_s - clock.as_of_s);
    const std::int64_t since_s = clock.life_as_of_s;
    clock.as_of_s += elapsed_s;
    clock.life_as_of_s = runs ? std::max(since_s, life_s) : life_s;
    if (!ages) return;

    const std::int64_t spent_s = runs ? clamped(life_s - since_s, 0, clock.life_s) : 0;
    clock.life_s -= spent_s;
    const std::int64_t lived_s = is_dead(clock) ? spent_s : elapsed_s;
    clock.age_s += lived_s;
    clock.streak_s += lived_s;
    note_running(clock, since_s, since_s + spent_s);
}

std::int64_t overlap_s(const Interval& left, const Interval& right) {
    return std::max<std::int64_t>(0, std::min(left.to_s, right.to_s) - std::max(left.from_s, right.from_s));
}

// The same however often the pet has been wound since.
void make_up_for(const Downtime& downtime, PetClock& clock, Place place) {
    if (clock.life_as_of_s < downtime.given_life_s) {
        run_until(clock, place, downtime.given_time_s, downtime.given_life_s);
    }
    const std::int64_t lost_s = overlap_s(downtime.life, clock.ran) + overlap_s(downtime.life, clock.ran_before);
    clock.life_s = std::min(clock.max_life_s, clock.life_s + lost_s);
}

PetClock clock_with_downtimes(const Pet& pet, const Moment& moment, std::int64_t given_by_life_s) {
    PetClock clock = pet.clock;
    for (; moment.downtimes != nullptr && clock.downtimes_seen < moment.downtimes->size(); ++clock.downtimes_seen) {
        const Downtime& downtime = (*moment.downtimes)[clock.downtimes_seen];
        if (downtime.given_life_s > given_by_life_s) break;
        make_up_for(downtime, clock, pet.place);
    }
    return clock;
}

}  // namespace

PetClock clock_at(const Pet& pet, const Moment& moment) {
    PetClock clock = clock_with_downtimes(pet, moment, kSecondsMax);
    run_until(clock, pet.place, moment.now_s, moment.life_s);
    return clock;
}

bool skip_life(Pet& pet, const Interval& unfed, const Moment& moment) {
    if (pet.place != Place::sealed || !pet.clock.life_runs || pet.clock.life_as_of_s >= unfed.to_s) return false;
    PetClock clock = clock_with_downtimes(pet, moment, unfed.from_s);
    run_until(clock, pet.place, moment.now_s, unfed.from_s);
    if (is_dead(clock)) return false;  // it died before, which its owner is yet to be told
    clock.life_as_of_s = unfed.to_s;
    pet.clock = clock;
    return true;
}

}  // namespace m2pets
