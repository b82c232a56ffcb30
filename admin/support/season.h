// `m2pets new-season`: all pets go into a backup, and everybody starts without any.
#pragma once

#include <iosfwd>
#include <string>

#include "runtime/config.h"

namespace m2pets::support {

// What a new season would put away, and the backup that the last one made, as JSON.
std::string describe_season(const Config& config);

// Holds back all writes and says so in a line on `out`. The caller then makes a backup, and answers with its file's
// name and a newline. Without that answer nothing is changed.
void start_season(const Config& config, std::istream& in, std::ostream& out);

}  // namespace m2pets::support
