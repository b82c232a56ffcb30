// The module's records as the tables that scripts read.
#pragma once

#include "game/pets/lua/script_call.h"
#include "game/pets/order.h"

namespace m2pets {

ScriptValue view_of(const Argument& argument);
ScriptValue view_of(const PetInfo& pet);
ScriptValue view_of(const Species& species);
ScriptValue view_of(const ItemRule& item);
ScriptValue view_of(const Stage& stage);
ScriptValue view_of(const Outcome& previewed);

}  // namespace m2pets
