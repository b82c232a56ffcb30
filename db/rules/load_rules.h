// Reads and checks a folder of rules.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/rules.h"

namespace m2pets {

struct LoadedRules {
    Rules rules;                        // usable only if there are no mistakes
    std::vector<std::string> mistakes;  // all of them, each as "file:line:column: cause"
};

LoadedRules load_rules(const std::filesystem::path& folder);

}  // namespace m2pets
