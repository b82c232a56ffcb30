// `m2pets-db serve`: the Service on a network thread, and its store on another.
#pragma once

#include "runtime/config.h"

namespace m2pets {

// Runs until SIGINT or SIGTERM. Throws what trying again cannot mend.
void serve(const Config& config);

}  // namespace m2pets
