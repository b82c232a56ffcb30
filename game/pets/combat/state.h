// What a fight needs remembered. None of it is stored.
#pragma once

#include <array>
#include <set>
#include <unordered_map>
#include <vector>

#include "game/pets/host.h"
#include "game/pets/moment.h"

namespace m2pets {

// A monster that the owner has hit on purpose, and for how long his pet may fight it.
struct Foe {
    Vid monster = 0;
    Span span;
};

struct Fight {
    bool takes_part = false;  // the pet that is out is one that fights
    std::int64_t outing = 0;  // tells this time out from earlier ones
    std::array<Foe, 8> foes;  // the latest first
    Position goal;            // where it was last sent, to get within reach
    bool has_target = false;  // while it has, it does not follow its owner
    bool is_closing_in = false;
    std::set<CharacterId> blessed;  // who may bear one of its statuses
    std::int64_t shown_wounds = 0;
    std::int64_t shown_blocks = 0;
    bool was_defeated = false;
};

// A pet's status on a player.
struct Blessing {
    std::uint16_t status_id = 0;
    CharacterId from = 0;
    std::int64_t amount = 0;
    Span span;
};

struct Wear {
    std::uint16_t status_id = 0;
    std::int64_t outing = 0;
    std::int64_t damage_left = 0;
    std::int64_t parts_left = 0;
    Span pause;
};

// One owner's and his pet's part in the fight with a monster.
struct Share {
    CharacterId owner = 0;
    std::int64_t by_owner = 0;
    std::int64_t by_pet = 0;
    bool pet_has_drawn_it = false;
    std::vector<Wear> wears;
};

struct Tally {
    std::int64_t by_pets = 0;
    std::int64_t by_others = 0;  // with what it had lost before the count began
    bool is_boss = false;
    bool is_dead = false;
    bool is_worn = false;
    std::vector<Share> shares;
};

struct Battlefield {
    std::unordered_map<Vid, Tally> tallies;  // of the monsters that an owner with a fighting pet has hit
    std::vector<Vid> worn;                   // those with a wear running
    std::vector<Vid> sweep;                  // those still to be checked in this pass
    std::vector<CharacterId> nearby;         // a buffer
    std::int64_t outings = 0;
    bool pet_is_striking = false;  // so hooks that the host calls meanwhile are the pet's doing
};

}  // namespace m2pets
