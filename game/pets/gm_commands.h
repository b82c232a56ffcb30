// `/pet ...`: every action by name, setting the summoned pet's fields, and reloading the rules.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void run_gm_command(Core& core, Owner& owner, const std::string& line, ReplyTo reply_to);
void take_reloaded(Core& core, Owner& owner, const Reloaded& reloaded);

}  // namespace m2pets
