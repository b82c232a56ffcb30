// Compares our tables with what the migrations made. It reads no more than a row of each.
#pragma once

#include "db/support/fault.h"

namespace m2pets {

// Tables that m2pets_schema does not know of. Migrating would take them for new ones.
Faults check_schema_row(Mysql& mysql);

// Columns, keys, engines, constraints and triggers; and if no data is missing from those, `check_rows`.
// An owner's own columns and keys pass if they can refuse nothing.
Faults check_tables(Mysql& mysql, std::int64_t version);

// Tables that are empty although others show that they had rows. `prefix` stands for "m2pets_" in their names.
Faults check_rows(Mysql& mysql, std::int64_t version, const std::string& prefix);

// Whether rows that MySQL refused wait in m2pets_refused. They would seem lost.
bool has_kept_rows(Mysql& mysql, std::int64_t version, const std::string& prefix = "m2pets_");

}  // namespace m2pets
