// Integer arithmetic that stops at a limit where it would wrap.
#pragma once

#include <algorithm>
#include <cstdint>

#include "common/limits.h"

namespace m2pets {

inline std::int64_t clamped(std::int64_t value, std::int64_t low, std::int64_t high) {
    return std::max(low, std::min(value, high));
}

// Rounded down, and within 0 to kExpMax. `percent` is at most kPercentMax.
inline std::int64_t percent_of(std::int64_t amount, std::int64_t percent) {
    return clamped(clamped(amount, 0, kExpMax) * percent / 100, 0, kExpMax);
}

inline std::int64_t rounded_thousandths(std::int64_t thousandths) { return (thousandths + 500) / 1000; }

}  // namespace m2pets
