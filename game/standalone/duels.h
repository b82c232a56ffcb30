// A duel begins once two characters have challenged each other, and ends when one yields, dies or leaves the map.
#pragma once

#include "game/standalone/scene.h"

namespace m2pets {

Result challenge(Scene& scene, Character& challenger, const std::string& rival_name);
// Also takes back his challenge.
void end_duel(Scene& scene, Character& character);

}  // namespace m2pets
