// The time, the dice and the trace of one simulated run. Everything in the run follows from the seed.
#pragma once

#include <ostream>
#include <stdexcept>

#include "game/pets/dice.h"

namespace m2pets {

constexpr std::int64_t kStepMs = 40;  // one pulse
constexpr std::int64_t kSecondMs = 1000;

struct Violation : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Fate {
    Fate(std::uint64_t seed, std::ostream* given_trace) : dice(seed), trace(given_trace) {}

    Dice dice;
    std::ostream* trace;
    std::int64_t now_ms = 0;

    bool one_in(std::int64_t odds) { return dice.between(1, odds) == 1; }
    std::int64_t in_ms(std::int64_t low_ms, std::int64_t high_ms) { return now_ms + dice.between(low_ms, high_ms); }

    template <class Rows>
    auto& any_of(Rows& rows) {
        return rows[static_cast<std::size_t>(dice.between(0, static_cast<std::int64_t>(rows.size()) - 1))];
    }

    template <class... Parts>
    void note(const Parts&... parts) const {
        if (trace != nullptr) ((*trace << now_ms << " ms  ") << ... << parts) << '\n';
    }
};

}  // namespace m2pets
