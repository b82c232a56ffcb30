// An errand's answer as lines of English, for a GM's chat and for the terminal.
#pragma once

#include "common/errand.h"
#include "game/pets/kind.h"

namespace m2pets {

// No line holds markup or a control character, whatever the names in the database hold. None for a refusal.
std::vector<std::string> lines_of(const ErrandAnswer& answer, Chore chore, const Rules& rules, const Moment& moment);

// With what its owner has not had revealed yet.
PetInfo describe_to_gm(Pet pet, const Rules& rules, const Moment& moment);
// "sealed", "boxed", "eaten" and so on; also "in transit", and "orphaned" if its owner is deleted.
std::string whereabouts(const Pet& pet, const ErrandAnswer& answer);
// Whoever had the pet before an entry of the history passed it to someone else; otherwise 0.
CharacterId giver_before(const std::vector<Intent>& history, std::size_t entry);

}  // namespace m2pets
