// A companion's career: its wounds, its XP and levels (C8), and what its owner is shown of them.
#pragma once

#include "game/pets/combat/figures.h"
#include "game/pets/core.h"

namespace m2pets {

enum class Deed { blow, healing, status, kill };

// These two need a companion to be out.
Figures figures_of_pet_out(Core& core, Owner& owner);
void reward_deed(Core& core, Owner& owner, Deed deed);

// Gives the damage that it took.
std::int64_t wound_companion(Core& core, Owner& owner, std::int64_t damage, Element element);
void heal_companion(Core& core, Owner& owner, std::int64_t hp);

// Raises and announces the levels that its XP pays for, out or in. Says whether it has risen.
bool promote_companion(Core& core, Owner& owner, HeldPet& held);

void announce_defeat(Core& core, Owner& owner);
void show_career(Core& core, Owner& owner);

}  // namespace m2pets
