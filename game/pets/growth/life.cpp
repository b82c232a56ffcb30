#include "game/pets/growth/life.h"

#include "game/pets/arithmetic.h"

namespace m2pets {
namespace {

// Past the limit the oldest break is forgotten, so that a pet may get too much for it but never too little.
void put_stretch_by(PetClock& clock) {
    std::vector<Stretch>& earlier = clock.ran_earlier;
    if (earlier.size() == kEarlierStretchesMax) {
        earlier[1].from_s = earlier[0].from_s;
        earlier.erase(earlier.begin());
    }
    earlier.push_back(clock.ran);
}

void note_running(PetClock& clock, std::int64_t from_s, std::int64_t to_s) {
    if (to_s <= std::max(from_s, clock.ran.to_s)) return;
    if (from_s > clock.ran.to_s) {
        if (clock.ran.to_s != 0) put_stretch_by(clock);
        clock.ran.from_s = from_s;
    }
    clock.ran.to_s = to_s;
}

void run_until(PetClock& clock, Place place, std::int64_t now_s, std::int64_t outage_total_s) {
    // A clock that was set back counts no second twice.
    const std::int64_t elapsed_s = std::max<std::int64_t>(0, now_s - clock.as_of_s);
    const std::int64_t spared_s = clamped(outage_total_s - clock.outage_seen_s, 0, elapsed_s);
    const std::int64_t since_s = uptime_at(clock.as_of_s, clock.outage_seen_s);
    clock.as_of_s += elapsed_s;
    clock.outage_seen_s = outage_total_s;
    if (place != Place::sealed || is_dead(clock)) return;

    const std::int64_t spent_s = clock.life_runs ? std::min(clock.life_s, elapsed_s - spared_s) : 0;
    clock.life_s -= spent_s;
    const std::int64_t lived_s = is_dead(clock) ? spent_s : elapsed_s;
    clock.age_s += lived_s;
    clock.streak_s += lived_s;
    if (!clock.life_runs) return;
    note_running(clock, since_s, is_dead(clock) ? since_s + spent_s : uptime_at(clock.as_of_s, outage_total_s));
}

std::int64_t overlap_s(const Downtime& downtime, const Stretch& ran) {
    return std::max<std::int64_t>(0, std::min(downtime.to_s, ran.to_s) - std::max(downtime.from_s, ran.from_s));
}

// The same however often the pet has been wound since.
void make_up_for(const Downtime& downtime, PetClock& clock, Place place) {
    if (place == Place::sealed && clock.as_of_s < downtime.given_at_s) {
        run_until(clock, place, downtime.given_at_s, downtime.outage_total_s);
    }
    std::int64_t lost_s = overlap_s(downtime, clock.ran);
    for (const Stretch& ran : clock.ran_earlier) lost_s += overlap_s(downtime, ran);
    clock.life_s = std::min(clock.max_life_s, clock.life_s + lost_s);
}

}  // namespace

PetClock clock_at(const Pet& pet, const Moment& moment) {
    PetClock clock = pet.clock;
    for (; moment.downtimes != nullptr && clock.downtimes_seen < moment.downtimes->size(); ++clock.downtimes_seen) {
        make_up_for((*moment.downtimes)[clock.downtimes_seen], clock, pet.place);
    }
    run_until(clock, pet.place, moment.now_s, moment.outage_total_s);
    return clock;
}

}  // namespace m2pets
