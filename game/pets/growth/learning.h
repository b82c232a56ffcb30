// Learning, upgrading and forgetting skills (G27, G28, G30).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_learn(Planner& planner, const Request& request, const ItemRule& book);
bool plan_upgrade(Planner& planner, const Request& request);
bool plan_forget(Planner& planner, const Request& request, const ItemRule& potion);

}  // namespace m2pets
