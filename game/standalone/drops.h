// Items on the ground. Each belongs to the killer at first, then to anyone, and then it is gone.
#pragma once

#include "game/standalone/scene.h"

namespace m2pets {

void drop_item(Scene& scene, const Rules* rules, const Position& where, const ItemCount& item, const Character& owner);
void clear_old_drops(Scene& scene);

Result pick_up(Scene& scene, const Rules* rules, Character& character, Vid drop);
// The nearest around `centre` that he may take and has room for; null if there is none.
const Drop* nearest_drop(Scene& scene, const Rules* rules, const Character& character, const Position& centre,
                         std::uint32_t radius);
// Up to `count` of those around `centre` that he may take. Gives how many went into his bag.
std::uint32_t pick_up_around(Scene& scene, const Rules* rules, Character& character, const Position& centre,
                             std::uint32_t radius, std::uint32_t count);

}  // namespace m2pets
