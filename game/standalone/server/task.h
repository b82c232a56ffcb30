// Work that is handed from one thread to another.
#pragma once

#include <chrono>
#include <functional>

namespace m2pets {

using Task = std::function<void()>;
using Post = std::function<void(Task)>;

// For timeouts, which must not follow the game's clock.
using Steady = std::chrono::steady_clock;

}  // namespace m2pets
