// A script's arguments as an order.
#pragma once

#include "game/pets/lua/script_call.h"
#include "game/pets/order.h"

namespace m2pets {

// Reads all that is left. Throws std::invalid_argument for a wrong argument, or an action that scripts do not have.
Order read_order(Action action, const Rules* rules, ScriptArguments& arguments);
// The same, from the action's name on. In its place may stand "pay" and that call's arguments.
Order read_named_order(const Rules* rules, ScriptArguments& arguments);
// Yang, a list of offers or nil, and then an action's name and its arguments.
Order read_paid_order(const Rules* rules, ScriptArguments& arguments);

}  // namespace m2pets
