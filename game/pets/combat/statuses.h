// Statuses that pets put on monsters and on players. Those that the module runs end with their pet's recall (A4).
#pragma once

#include "game/pets/core.h"

namespace m2pets {

std::int64_t after_resistance(std::int64_t damage, Element element, const Monster& monster);

// Says whether it took hold.
bool afflict(Core& core, Owner& owner, Vid monster, const StatusRule& status, std::int64_t strength_thousandths);
// Each pulse.
void run_wears(Core& core);

void bless(Core& core, Owner& giver, CharacterId player, const StatusRule& status, std::int64_t strength_thousandths);
void apply_blessings(Core& core, const Owner& bearer);
void drop_lapsed_blessings(Core& core, Owner& bearer);
void withdraw_blessings(Core& core, CharacterId giver, const std::set<CharacterId>& blessed);

}  // namespace m2pets
