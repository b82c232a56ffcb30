#pragma once

#include <chrono>
#include <cstdint>

namespace m2pets {

inline std::int64_t steady_ms() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

}  // namespace m2pets
