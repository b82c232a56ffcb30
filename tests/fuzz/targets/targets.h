// The fuzz targets. Each takes any bytes, and crashes or throws only at a fault of ours.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace m2pets::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string name;
    void (*run)(const std::string& bytes);
    Seeds (*seeds)();
};

const std::vector<Target>& targets();

// Of each source file
std::vector<Target> client_targets();
std::vector<Target> world_targets();
std::vector<Target> link_targets();
std::vector<Target> file_targets();
std::vector<Target> play_targets();

inline void require(bool holds, const std::string& promise) {
    if (!holds) throw std::logic_error("broken: " + promise);
}

// For targets that read their bytes as a series of choices, where any bytes make sense.
Seeds random_seeds();

std::vector<std::string> lines_of(const std::string& text);

}  // namespace m2pets::fuzz
