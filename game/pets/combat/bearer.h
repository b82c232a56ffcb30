// Whoever can bear a status: a player, a tamed pet or a monster.
#pragma once

#include "game/pets/combat/influences.h"
#include "game/pets/core.h"

namespace m2pets {

// Exactly one of the last three is set. It lasts until the module next returns to its host.
struct Bearer {
    Statuses* statuses = nullptr;  // null for one that can bear none, as a companion or a monster that nobody fights
    Owner* player = nullptr;
    Owner* pet_of = nullptr;
    Vid monster = 0;

    const Statuses& borne() const;
};

Bearer player_bearer(Owner& player);
Bearer pet_bearer(Owner& owner);
Bearer monster_bearer(Core& core, Vid monster);

Health health_of(Core& core, const Bearer& bearer);
void spend_sp(Core& core, const Bearer& bearer, std::int64_t sp);

const Wild& wild_of(Core& core, Vnum vnum);

}  // namespace m2pets
