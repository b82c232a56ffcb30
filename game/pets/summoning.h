// Summoning and dismissing a pet of any kind (A1).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_summon(Planner& planner, const Request& request);
// Also for a pet that is only waiting to come out again, as on a barred map.
bool plan_dismiss(Planner& planner, const Request& request);

}  // namespace m2pets
