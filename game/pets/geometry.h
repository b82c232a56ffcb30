// Distances in integers, the same on every platform.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "game/pets/host.h"

namespace m2pets {

// Within 4% of the true distance. Between maps it is beyond any that matters.
inline std::int64_t distance(const Position& from, const Position& to) {
    if (from.map_index != to.map_index) return kInt32Max;
    const std::int64_t across = std::abs(std::int64_t(from.x) - to.x);
    const std::int64_t along = std::abs(std::int64_t(from.y) - to.y);
    return (std::max(across, along) * 123 + std::min(across, along) * 51) / 128;
}

// `gap` short of `goal`, on the way from `start`, which is farther off than that.
inline Position short_of(Position goal, const Position& start, std::int64_t gap) {
    const std::int64_t apart = distance(start, goal);
    goal.x += static_cast<std::int32_t>((std::int64_t(start.x) - goal.x) * gap / apart);
    goal.y += static_cast<std::int32_t>((std::int64_t(start.y) - goal.y) * gap / apart);
    return goal;
}

}  // namespace m2pets
