// All tables of the pets as text: a line of JSON, INSERT statements of one line each, and a last line.
#pragma once

#include <iosfwd>

#include "runtime/config.h"

namespace m2pets::support {

// Of one moment, without locks, so the server may run.
void write_backup(const Config& config, std::ostream& out);

// In one transaction, which a running db process notices. Gives JSON. Without `replace` the database must hold no pet.
std::string restore_backup(const Config& config, std::istream& in, bool replace);

}  // namespace m2pets::support
