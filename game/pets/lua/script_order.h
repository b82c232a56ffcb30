// A script's arguments as an order.
#pragma once

#include "game/pets/lua/script_call.h"
#include "game/pets/order.h"

namespace m2pets {

// Reads all that is left. Throws std::invalid_argument for a wrong argument, or an action that scripts do not have.
Order read_order(Action action, const Rules* rules, ScriptArguments& arguments);

}  // namespace m2pets
