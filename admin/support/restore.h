// Puts a backup in the place of our tables, whatever state they are in.
#pragma once

#include <iosfwd>

#include "runtime/config.h"

namespace m2pets::support {

// A running db process notices, and reads afresh. Gives JSON. Without `replace` the database must hold no pet.
std::string restore_backup(const Config& config, std::istream& in, bool replace);

}  // namespace m2pets::support
