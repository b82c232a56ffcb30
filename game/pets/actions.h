// Which plan answers which request.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

// These cost nothing and outdate no plan, so they are written behind and work in an outage.
bool is_free(Action action);

Plan make_plan(const Situation& situation, const Request& request);

}  // namespace m2pets
