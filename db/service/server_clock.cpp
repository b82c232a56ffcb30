#include "db/service/server_clock.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace m2pets {
namespace {

// A game process pings every second. This also bounds a step, such as the one after a pause of the machine.
constexpr std::int64_t kRunsOnForMs = 2000;
constexpr std::int64_t kDateSlackS = 2;

// What is left of `wanted` outside every downtime.
std::vector<Interval> parts_not_given(Interval wanted, std::vector<Downtime> given) {
    std::sort(given.begin(), given.end(),
              [](const Downtime& left, const Downtime& right) { return left.life.from_s < right.life.from_s; });
    std::vector<Interval> parts;
    for (const Downtime& downtime : given) {
        const Interval before{wanted.from_s, std::min(wanted.to_s, downtime.life.from_s)};
        if (before.length_s() > 0) parts.push_back(before);
        wanted.from_s = std::max(wanted.from_s, downtime.life.to_s);
    }
    if (wanted.length_s() > 0) parts.push_back(wanted);
    return parts;
}

}  // namespace

ServerClock::ServerClock(Cache& cache, const StoredClock& stored, std::int64_t steady_ms)
    : cache_(cache),
      stored_(stored.hands),
      time_ms_(stored.hands.time_ms),
      life_ms_(stored.hands.life_s * 1000),
      steady_ms_(steady_ms),
      runs_until_steady_ms_(steady_ms),
      calendar_(stored.calendar),
      downtimes_(stored.downtimes) {}

void ServerClock::hear_game(std::int64_t time_ms) {
    runs_until_steady_ms_ = steady_ms_ + kRunsOnForMs;
    heard_time_ms_ = std::max(heard_time_ms_, time_ms);
    if (heard_time_ms_ / 1000 > stored_.time_ms / 1000) store();
}

// The restored pets have lost their meals since the backup, so they do not pay for its life either.
void ServerClock::catch_up_life(std::int64_t life_s) {
    const Interval lost{stored_.life_s, life_s};
    if (lost.length_s() <= 0 || downtimes_.size() >= kDowntimesMax) return;
    life_ms_ = std::max(life_ms_, life_s * 1000);
    store();
    add_downtime(lost, Author());
}

void ServerClock::tick(std::int64_t steady_ms, std::int64_t date_s, bool can_feed) {
    const std::int64_t step_ms = std::max<std::int64_t>(0, std::min(steady_ms, runs_until_steady_ms_) - steady_ms_);
    steady_ms_ = steady_ms;
    time_ms_ = std::max(time_ms_ + step_ms, heard_time_ms_);
    if (can_feed && step_ms > 0) {
        note_date(date_s - step_ms / 1000);
        life_ms_ += step_ms;
    }
    if (time_ms_ / 1000 > stored_.time_ms / 1000 || step_ms == 0) store();
}

void ServerClock::store() {
    if (stored_.time_ms == time_ms() && stored_.life_s == life_ms_ / 1000) return;
    stored_ = {time_ms(), life_ms_ / 1000};
    cache_.change_clock().hands = stored_;
}

void ServerClock::note_date(std::int64_t date_s) {
    const std::int64_t now_life_s = life_ms_ / 1000;
    const auto next = calendar_.upper_bound(now_life_s);
    if (next != calendar_.begin()) {
        const auto& [since_life_s, since_date_s] = *std::prev(next);
        if (std::abs((date_s - since_date_s) - (now_life_s - since_life_s)) <= kDateSlackS) return;
    }
    calendar_[now_life_s] = cache_.change_clock().calendar[now_life_s] = date_s;
}

std::vector<Interval> ServerClock::life_between(const Interval& dates) const {
    std::vector<Interval> found;
    for (auto entry = calendar_.begin(); entry != calendar_.end();) {
        const auto& [since_life_s, since_date_s] = *entry++;
        const std::int64_t until_life_s = entry != calendar_.end() ? std::min(entry->first, life_s()) : life_s();
        const Interval part{std::max({std::int64_t(0), since_life_s, since_life_s + dates.from_s - since_date_s}),
                            std::min(until_life_s, since_life_s + dates.to_s - since_date_s)};
        if (part.length_s() <= 0) continue;
        if (found.empty() || found.back().to_s != part.from_s) found.push_back(part);
        found.back().to_s = part.to_s;
    }
    return found;
}

std::optional<std::int64_t> ServerClock::give_life(const Interval& dates, const Author& author) {
    std::vector<Interval> parts;
    for (const Interval& life : life_between(dates)) {
        for (const Interval& part : parts_not_given(life, downtimes_)) parts.push_back(part);
    }
    if (downtimes_.size() + parts.size() > kDowntimesMax) return std::nullopt;
    std::int64_t given_s = 0;
    for (const Interval& part : parts) {
        add_downtime(part, author);
        given_s += part.length_s();
    }
    return given_s;
}

void ServerClock::add_downtime(const Interval& life, const Author& author) {
    downtimes_.push_back({life, stored_.time_ms / 1000, stored_.life_s});
    const auto number = static_cast<std::int64_t>(downtimes_.size());
    cache_.change_clock().downtimes.push_back({number, downtimes_.back(), author});
}

}  // namespace m2pets
