// What a tamed pet makes of its owner's doings: whom it goes for (T1, T5), and whether he is there at all (T9).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

void note_activity(Core& core, Owner& owner);
// Walking counts; being pushed about by monsters does not.
void note_movement(Core& core, Owner& owner);
bool is_idle(Core& core, const Owner& owner);

// Brings the condition of the tamed pet that is out up to now.
Condition& wind_condition(Core& core, Owner& owner);

// Rolls that rate, and the target-change rate too if it has a target.
void consider(Core& core, Owner& owner, Vid monster, std::uint16_t Nature::*rate_bp);
void hit_back(Core& core, Owner& owner, Vid monster);
// The monsters that it has drawn go back to its owner.
void leave_battle(Core& core, Owner& owner);
// Ends its statuses on players, and perhaps those on monsters (A4).
void take_back_statuses(Core& core, Owner& owner, bool from_monsters_too);

}  // namespace m2pets
