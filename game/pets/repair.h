// What the host's marks show to be missing from committed intents, as one plan.
#pragma once

#include "game/pets/owner.h"
#include "game/pets/plan.h"

namespace m2pets {

// Where it cannot be sure, it takes and gives nothing and reports to a GM. Even then the plan is carried out, since
// its marks close the matter.
struct Repair {
    bool needed = false;
    Plan plan;
    std::vector<Report> reports;
};

Repair plan_repair(const Situation& situation, const Owner& owner, const Marks& marks);

}  // namespace m2pets
