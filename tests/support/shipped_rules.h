// The rule sets of this source tree, each loaded once.
#pragma once

#include "common/rules.h"

namespace m2pets {

// `folder` is below rules/, such as "examples/extended". Throws if the set has mistakes.
const Rules& shipped_rules(const std::string& folder = "");

}  // namespace m2pets
