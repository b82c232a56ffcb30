// What a rule set means for a growth pet, as the JSON that `m2pets rules report` draws.
#pragma once

#include <string>

#include "common/rules.h"

namespace m2pets::report {

struct Assumptions {
    std::string species;  // a key; empty for the first
    std::uint32_t seed = 1;
    std::int64_t kill_exp = 10000;  // the owner's, for one kill
};

// Throws std::runtime_error if the rules lack the species.
std::string figures_as_json(const Rules& rules, const Assumptions& assumed);

}  // namespace m2pets::report
