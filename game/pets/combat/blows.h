// What statuses make of a blow between a monster and a player or pet, and what it sets off.
#pragma once

#include "game/pets/combat/bearer.h"

namespace m2pets {

struct Blow {
    Bearer attacker;
    Bearer victim;
    BlowKind kind = BlowKind::melee;
    bool can_miss = true;           // if it is a weapon's
    std::int64_t miss_percent = 0;  // without statuses
    bool sets_off_attacker = true;  // his `when_dealt`; a pet's skills do not, so no reaction calls for another
};

// Gives the damage that is left; 0 for a miss.
std::int64_t land_blow(Core& core, const Blow& blow, std::int64_t damage);

// The two hooks of that name.
std::int64_t player_strikes(Core& core, Owner& player, Vid monster, BlowKind kind, std::int64_t damage);
std::int64_t monster_strikes(Core& core, Vid monster, Owner& player, BlowKind kind, std::int64_t damage);

void call_for_reaction(Core& core, const Bearer& bearer, const Borne& borne, const StatusEffect& effect, Vid enemy);

std::int64_t after_resistance(std::int64_t damage, Element element, const Monster& monster);
// What is left of a wear on a pet, where a status holds poison back.
std::int64_t without_poison(const Rules& rules, const Statuses& statuses, const StatusEffect& wear,
                            std::int64_t damage);

}  // namespace m2pets
