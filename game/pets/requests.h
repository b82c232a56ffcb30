// The one way in for packets, scripts and GM commands: checks, plan, then the plan carried out.
#pragma once

#include "game/pets/core.h"
#include "game/pets/order.h"

namespace m2pets {

// Tells the player the outcome, now or when the payment ends; of a script's preview he is told nothing.
Outcome submit(Core& core, Owner& owner, const Request& request, ReplyTo reply_to);

// Gives the refusal that it has told the player.
Outcome refuse(Core& core, const Owner& owner, ReplyTo reply_to, const Notice& why, bool preview = false);

// Why the owner's pets cannot be looked at now; an empty notice if they can.
Notice hindrance_to_reading(Core& core, const Owner& owner);
// The same for a change that must be stored.
Notice hindrance_to_storing(Core& core, Owner& owner);

}  // namespace m2pets
