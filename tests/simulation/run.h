// One seed's run: play among faults, let things settle, and audit.
#pragma once

#include <cstdint>
#include <map>
#include <ostream>
#include <string>

namespace m2pets {

// How much of each thing happened, to show what the runs have covered.
using Tally = std::map<std::string, std::int64_t>;

// Gives the violation, or nothing.
std::string run_seed(std::uint64_t seed, std::ostream* trace, Tally& tally);

}  // namespace m2pets
