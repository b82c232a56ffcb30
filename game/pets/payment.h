// Carries out every plan that costs or gives something, and settles the ones that a crash left open.
// docs/journal.md has the protocol.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

inline std::uint32_t highest(const Marks& marks) { return std::max(std::max(marks.begun, marks.paid), marks.stamp); }

Report unsettled_report(const Intent& intent);

// The owner must be leased, and not paying already. A plan that has a serial reopens that intent.
void begin_payment(Core& core, Owner& owner, Plan plan, ReplyTo reply_to);
void take_begun(Core& core, Owner& owner, const Begun& begun);

// For an intent that the journal shows open.
void resume_payment(Core& core, Owner& owner, const Intent& intent);
void take_saved_marks(Core& core, Owner& owner, const Marks& saved);
// Each pulse. Says whether his marks are still awaited.
bool watch_payment(Core& core, Owner& owner);

// This process is out of it; whoever holds the character next finds the intent in the journal.
void abandon_payment(Core& core, Owner& owner);

// Puts pets as a plan or a GM left them in place of the owner's, and shows the result.
void replace_pets(Core& core, Owner& owner, const std::vector<Pet>& pets);

}  // namespace m2pets
