// Paid actions that touch no pet: buying from a script, and opening a chest.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_buy(Planner& planner, const Request& request);
bool plan_open(Planner& planner, const Request& request, const ItemRule& chest);

}  // namespace m2pets
