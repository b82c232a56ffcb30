// Gathers what conversions depend on.
#pragma once

#include "admin/import/commands.h"
#include "admin/import/conversion.h"
#include "admin/import/old_server.h"

namespace m2pets::importing {

// Throws std::runtime_error that lists the mistakes.
Rules checked_rules(const std::filesystem::path& folder);

// All but `at_s` and `clock_lag_s`.
Terms load_terms(const Options& options, OldServer& server);

}  // namespace m2pets::importing
