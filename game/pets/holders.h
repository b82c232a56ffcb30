// Moving a pet between the items that hold it: into a Transport Box and out (G31, G32), or into a new seal.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_box(Planner& planner, const Request& request, const ItemRule& box);
bool plan_unbox(Planner& planner, const Request& request);

// A sealed pet cannot change hands, so a new key and seal for its owner are always safe.
bool plan_recover(Planner& planner, const Request& request);

}  // namespace m2pets
