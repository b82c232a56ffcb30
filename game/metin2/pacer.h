// The module counts 25 pulses a second. A host's rate is a setting, and its late pulses come in bursts.
#pragma once

#include <algorithm>
#include <cstdint>

#include "game/pets/module.h"

namespace m2pets {

class Pacer {
public:
    // After a stall the lost time is not made up: the db's answers are still unread, and it would seem silent.
    int pulses_due(std::int64_t steady_ms) {
        const std::int64_t pulse_ms = 1000 / kPulsesPerSecond;
        const std::int64_t burst_max = 3;
        last_ms_ = std::max(last_ms_, steady_ms - burst_max * pulse_ms);
        const std::int64_t due = (steady_ms - last_ms_) / pulse_ms;
        last_ms_ += due * pulse_ms;
        return static_cast<int>(due);
    }

private:
    std::int64_t last_ms_ = 0;
};

}  // namespace m2pets
