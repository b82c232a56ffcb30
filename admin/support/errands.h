// `m2pets pet ...`: has the db process run one errand.
#pragma once

#include "admin/support/saved_pet.h"
#include "common/errand.h"
#include "runtime/config.h"

namespace m2pets::support {

// Each gives the answer as JSON, a refusal too, and throws if there is no db process to ask.
// `words` are those of the GM command, after "/pet".
std::string run_errand(const Config& config, Errand errand, const std::vector<std::string>& words);
std::string give_life(const Config& config, Errand errand);
std::string restore_pet(const Config& config, Errand errand, const PetSource& source);

}  // namespace m2pets::support
