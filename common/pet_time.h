// The pet clock, which the db process keeps for the whole server. It has two hands, and neither shows a date:
//
//   time   for age, boxes, cooldowns and fights. It runs while any game process runs.
//   life   for the life of growth pets. It runs only while players can feed.
//
// Both only move forward, and no faster than real time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "common/limits.h"

namespace m2pets {

constexpr std::size_t kDowntimesMax = 1000;

// A game process hears the clock every second. If it misses this much, its players could not feed.
constexpr std::int64_t kMissedLifeMinS = 3;

struct Interval {
    std::int64_t from_s = 0;
    std::int64_t to_s = 0;

    std::int64_t length_s() const { return to_s - from_s; }

    template <class S>
    void fields(S& s) {
        s.integer("from_s", from_s, 0, kSecondsMax);
        s.integer("to_s", to_s, 0, kSecondsMax);
    }
};

// The life hand ran although nobody could play. Each pet gets back the life that it spent in that interval.
struct Downtime {
    Interval life;
    std::int64_t given_time_s = 0;  // both hands, when it was given back
    std::int64_t given_life_s = 0;

    template <class S>
    void fields(S& s) {
        s.record("life", life);
        s.integer("given_time_s", given_time_s, 0, kSecondsMax);
        s.integer("given_life_s", given_life_s, 0, kSecondsMax);
    }
};

}  // namespace m2pets
