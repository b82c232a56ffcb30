// The plan for one step of an errand. It changes records only: the audit gives a sealed pet its seal.
#pragma once

#include "common/errand.h"
#include "game/pets/plan.h"

namespace m2pets {

// The situation holds the character's sealed pets, and nothing of his bag.
Plan plan_task(const Situation& situation, const ErrandTask& task);

// `saved`, but with the owner, place, keys, life and hunger of `present`. So no seal, box or accessory is doubled.
Pet put_back(const Pet& present, Pet saved);

}  // namespace m2pets
