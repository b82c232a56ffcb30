// Which plan answers which request.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

Plan make_plan(const Situation& situation, const Request& request);

}  // namespace m2pets
