#include "tests/support/shipped_rules.h"

#include <map>
#include <stdexcept>

#include "db/rules/load_rules.h"

namespace m2pets {

const Rules& shipped_rules(const std::string& folder) {
    static std::map<std::string, LoadedRules> sets;
    if (sets.count(folder) == 0) sets[folder] = load_rules(std::filesystem::path(M2PETS_SOURCE_DIR) / "rules" / folder);
    const LoadedRules& loaded = sets[folder];
    if (!loaded.mistakes.empty()) throw std::runtime_error(loaded.mistakes.front());
    return loaded.rules;
}

}  // namespace m2pets
