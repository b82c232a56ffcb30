// The four things that m2pets-import does. Each prints its result, or throws std::runtime_error that says what to do.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "runtime/config.h"

namespace m2pets::importing {

struct Options {
    Config config;
    std::filesystem::path mapping = "import.toml";
    std::filesystem::path report;
    std::int64_t stopped_at_s = 0;  // 0 for now
    bool apply = false;
    bool accept_weaker = false;
    bool discard_progress = false;
    bool ignore_connections = false;
};

// `pet_table` and `connection` may be empty.
void draft_mapping(const Options& options, const std::string& database, const std::string& pet_table,
                   const std::filesystem::path& connection);
void draft_rules(Options options, const std::filesystem::path& folder);
void run_import(const Options& options);
void undo_import(const Options& options);

}  // namespace m2pets::importing
