// Life from food, item EXP from sacrifices, and both revivals (G7, G8, G16-G19).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_feed(Planner& planner, const Request& request);
bool plan_sacrifice(Planner& planner, const Request& request);
bool plan_snack(Planner& planner, const Request& request, const ItemRule& food);
bool plan_revive(Planner& planner, const Request& request);

}  // namespace m2pets
