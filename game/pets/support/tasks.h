// Carries out the steps of errands, for characters who are online here and for those whom nobody holds.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// A task whose ticket is 0 is the owner's own command, and is answered to `reply_to`.
void take_task(Core& core, Owner& owner, const ErrandTask& task, ReplyTo reply_to = 0);

// Starts the next one once he is leased and has no intent open, and refuses those that have waited too long.
void run_tasks(Core& core, Owner& owner);
void refuse_tasks(Core& core, Owner& owner);

// An empty refusal says that it is done.
void answer_task(Core& core, const Owner& owner, std::int64_t ticket, ReplyTo reply_to, const Notice& refusal);

}  // namespace m2pets
