// A box belongs to whoever holds it, and hosts move items without telling us. So the module asks the db process
// what is in the boxes that it finds in a bag.
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// Says whether an answer is now awaited, so that a pet which he names may yet turn up.
bool peek_into_new_boxes(Core& core, Owner& owner);
// Looks into every box again, then shows all pets and answers.
void list_pets(Core& core, Owner& owner, ReplyTo reply_to);
// Anyone's box: its key is what shows that he has been shown it.
void inspect_box(Core& core, Owner& owner, const Request& request, ReplyTo reply_to);

void take_peeked(Core& core, Owner& owner, Peeked& peeked);
void abandon_peeks(Core& core, Owner& owner);

}  // namespace m2pets
