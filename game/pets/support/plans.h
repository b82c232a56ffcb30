// The plan for one step of an errand. It changes records only: the audit gives a sealed pet its seal.
#pragma once

#include "common/errand.h"
#include "game/pets/plan.h"

namespace m2pets {

// The situation holds the character's sealed pets, and nothing of his bag.
Plan plan_task(const Situation& situation, const ErrandTask& task);

}  // namespace m2pets
