// Who has hurt a monster how much: that decides whom it goes for (C11), and whose kill it is (C12, T9).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

// From now on, and for a while, the owner's pet may fight it. False if it is no monster.
bool engage(Core& core, Owner& owner, Vid monster);
// The same for one that has just been examined. It spares the look-ups while that is still his latest foe.
void stay_engaged(Core& core, Owner& owner, Vid monster);
void note_damage(Core& core, Vid monster, CharacterId by, std::int64_t damage);
// False if the kill rewards no player.
bool note_death(Core& core, Vid monster);

Tally* find_tally(Core& core, Vid monster);
Share* find_share(Core& core, Vid monster, CharacterId owner);
void settle_threat(Core& core, Owner& owner, Vid monster);
// The one way in which a fighting pet deals damage. The host is asked each time whether it may (F45).
bool deal_damage(Core& core, Owner& owner, Vid monster, const Monster& seen, std::int64_t damage, Strike how);

// Each pulse: forgets some of the monsters that are gone or whole again.
void sweep_tallies(Core& core);

}  // namespace m2pets
