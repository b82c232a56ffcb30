// What the turns of all fighting pets share: their pauses, and getting within reach.
#pragma once

#include "game/pets/combat/figures.h"
#include "game/pets/core.h"

namespace m2pets {

// At each of its owner's visits, and more often while it says that it is in action.
bool take_turn(Core& core, Owner& owner);

bool is_ready(std::int64_t ready_at_ms, std::int64_t every_ms, std::int64_t now_ms);
void start_pause(std::int64_t& ready_at_ms, std::int64_t every_ms, std::int64_t now_ms);

// It lives, and is not too far from the owner, who lives too.
bool can_be_chased(Core& core, const Owner& owner, Vid monster, Monster& seen);
// Sends the pet there, and says whether it is within reach already. Sets `has_target`, unless it must give up.
bool close_in(Core& core, Owner& owner, const Position& goal, std::int64_t reach);
// It follows its owner again.
void stand_down(Fight& fight);

void run_reactions(Core& core, Owner& owner, const Figures& figures);

}  // namespace m2pets
