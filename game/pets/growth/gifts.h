// What a summoned pet does for its owner: bonuses, passive skills and active skills (G20, G27).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void apply_gifts(Core& core, Owner& owner);

// Gives the damage that gets through.
std::int64_t guard_owner(Core& core, Owner& owner, std::int64_t damage);
void join_attack(Core& core, Owner& owner, Vid monster);
// Triggers that no hook reports, running strikes, and the news of skills that have fired.
void run_active_skills(Core& core, Owner& owner);

}  // namespace m2pets
