// Chat lines that start with a slash.
#pragma once

#include <string>

#include "game/standalone/world.h"

namespace m2pets {

// A /kill only starts here: it leaves `drill_kills_left` for `continue_drill`.
Result run_gm_command(World& world, Character& gm, const std::string& line);

// Carries out as many of the kills as fit well within a pulse.
void continue_drill(World& world, Character& gm);

}  // namespace m2pets
