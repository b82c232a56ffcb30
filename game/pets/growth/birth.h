// What birth decides, and the items that reveal or redo it (G1-G3, G25, G26).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_hatch(Planner& planner, const Request& request);
bool plan_birth(Planner& planner, const Species& species, const std::string& name);
bool plan_enchant(Planner& planner, const Request& request, const ItemRule& enchanter);
bool plan_identify(Planner& planner, const Request& request, const ItemRule& orb);

}  // namespace m2pets
