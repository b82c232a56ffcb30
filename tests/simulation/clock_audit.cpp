#include "tests/simulation/clock_audit.h"

#include <algorithm>

namespace m2pets {
namespace {

// The db process runs on for 2 s after a ping, and may count them only at the end of a pause.
constexpr std::int64_t kTimeSlackMs = 2 * kSecondMs + 300;
constexpr std::int64_t kLifeSlackMs = kTimeSlackMs + 2 * kSecondMs;  // it is told in whole seconds, once a second

void require_no_gain(std::int64_t& lag_ms, std::int64_t now_lag_ms, std::int64_t slack_ms, const char* hand) {
    if (now_lag_ms < lag_ms - slack_ms) throw Violation(std::string("pet ") + hand + " ran faster than real time");
    lag_ms = std::max(lag_ms, now_lag_ms);
}

}  // namespace

ClockAudit::ClockAudit(World& world)
    : world_(world),
      furthest_(world.pet_db.store.clock.hands),
      time_lag_ms_(-furthest_.time_ms),
      life_lag_ms_(-furthest_.life_s * kSecondMs) {}

void ClockAudit::see(const std::string& where, int starts, const ClockHands& hands) {
    Seen& seen = seen_[where];
    if (starts == seen.starts && (hands.time_ms < seen.hands.time_ms || hands.life_s < seen.hands.life_s)) {
        throw Violation("the pet clock ran backwards in " + where);
    }
    seen = {starts, hands};
    furthest_ = {std::max(furthest_.time_ms, hands.time_ms), std::max(furthest_.life_s, hands.life_s)};
}

void ClockAudit::watch() {
    const PetDb& db = world_.pet_db;
    const std::int64_t now_ms = world_.fate.now_ms;
    const std::int64_t life_before_s = furthest_.life_s;
    see("SQL", db.restores, db.store.clock.hands);
    if (db.is_serving()) see("the pet db", db.starts, db.hands());
    for (GameProcess& game : world_.games) {
        if (game.host() == nullptr) continue;
        const Moment moment = game.module().moment();
        see(game.name(), game.starts, {moment.now_ms, moment.life_s});
    }
    require_no_gain(time_lag_ms_, now_ms - furthest_.time_ms, kTimeSlackMs, "time");
    require_no_gain(life_lag_ms_, now_ms - furthest_.life_s * kSecondMs, kLifeSlackMs, "life");
    if (furthest_.life_s > life_before_s && now_ms - std::max(db.heard_at_ms, db.paused_until_ms) > kTimeSlackMs) {
        throw Violation("life ran while no game process had a link");
    }
}

void ClockAudit::check_outcome() {
    for (const auto& [id, pet] : world_.pet_db.store.pets) {
        const std::int64_t as_of_ms =
            std::max({pet.clock.as_of_s * kSecondMs, pet.companion.vitals.as_of_ms, pet.tamed.condition.as_of_ms});
        if (as_of_ms > furthest_.time_ms || pet.clock.life_as_of_s > furthest_.life_s) {
            throw Violation("pet " + std::to_string(id) + " is ahead of the pet clock");
        }
    }
}

}  // namespace m2pets
