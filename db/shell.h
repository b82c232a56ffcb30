// The commands of m2pets-db other than `serve`. Each prints its result, and gives the exit status or throws.
#pragma once

#include "runtime/config.h"

namespace m2pets {

int check_rules(const std::filesystem::path& folder);
int print_sources(const std::filesystem::path& folder, bool as_json);
// What `m2pets merge` needs of the rules, as JSON.
int print_rules(const std::filesystem::path& folder);
int show_config(const Config& config);
// For `m2pets setup`: prints the rows as JSON, or what MySQL has against the login or the statement.
int run_query(const Config& config, const std::string& statement);

// These two ask the running db process.
int ping(const Config& config);
int reload_rules(const Config& config);

}  // namespace m2pets
