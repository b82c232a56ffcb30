// Reads and checks a folder of rules.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "common/rules.h"

namespace m2pets {

// For a pet's mob vnum, the stock mob whose model it borrows. Only the merge needs these, so no core is sent them.
using LookAlikes = std::map<Vnum, Vnum>;

struct LoadedRules {
    Rules rules;                        // usable only if there are no mistakes
    std::vector<std::string> mistakes;  // all of them, each as "file:line:column: cause"
    LookAlikes look_alikes = {};
};

LoadedRules load_rules(const std::filesystem::path& folder);

}  // namespace m2pets
