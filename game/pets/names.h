// The one rule for a pet's name (G3), at hatching and at renaming.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool check_name(Planner& planner, const std::string& name);

}  // namespace m2pets
