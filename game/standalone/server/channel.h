// One game process: a world, and the sockets, SQL, clock and dice around it.
#pragma once

#include <cstdint>
#include <optional>

#include "runtime/config.h"

namespace m2pets {

struct ChannelOptions {
    std::uint16_t number = 1;
    bool throwaway = false;
    std::optional<std::uint64_t> seed;
};

// Runs until SIGTERM or SIGINT. False if something could not be saved in time. Throws if it cannot start.
bool serve_channel(const Config& config, const ChannelOptions& options);

}  // namespace m2pets
