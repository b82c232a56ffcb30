// What in the database wants a GM's eye, and marking it as dealt with.
#pragma once

#include "admin/support/json.h"
#include "db/support/player_table.h"

namespace m2pets::support {

// For each trouble that has any: its count, and its newest `rows_max` findings.
Json list_findings(Mysql& mysql, PlayerTable& players, std::int64_t rows_max);

// `key` is a finding's, or a trouble's name for all of its findings. Gives how many were marked.
std::uint64_t mark_dealt_with(Mysql& mysql, const PlayerTable& players, const std::string& key,
                              const std::string& user);

}  // namespace m2pets::support
