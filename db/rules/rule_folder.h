// One folder of rules: which files it holds, and their text.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "db/rules/mistakes.h"

namespace m2pets {

struct RuleFolder {
    std::filesystem::path path;
    std::filesystem::path shown;  // the way to it from the folder being checked

    Spot spot_of(const std::string& file) const { return {(shown / file).string()}; }
    bool has(const std::string& file) const;

    // Without any byte-order mark. Gives nothing, and adds a mistake, unless it is UTF-8 of at most `bytes_max`.
    std::optional<std::string> read(const std::string& file, std::size_t bytes_max, Mistakes& mistakes) const;

    // Names each file whose edits would have no effect. Returns the expected files that those seem meant to be.
    std::set<std::string> report_strays(const std::vector<std::string>& expected, Mistakes& mistakes) const;
};

}  // namespace m2pets
