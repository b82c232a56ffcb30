// What a fight needs remembered. None of it is stored.
#pragma once

#include <array>
#include <set>
#include <unordered_map>
#include <vector>

#include "common/tamed_record.h"
#include "game/pets/combat/wild.h"
#include "game/pets/moment.h"

namespace m2pets {

// A monster that fights the owner, and for how long his pet may fight it.
struct Foe {
    Vid monster = 0;
    Span span;
};

// Whom a step is about: the enemy, and the player that stands for the aim `owner` (0: the pet itself).
struct Focus {
    Vid enemy = 0;
    CharacterId ally = 0;
};

// A skill that a status has called for. It waits for the pet's turn, since no host can take a blow within a blow.
struct Reaction {
    std::uint16_t skill_id = 0;
    std::int64_t level_thousandths = 0;
    Focus focus;
};

constexpr std::size_t kFoesMax = 8;

struct Fight {
    bool takes_part = false;  // the pet that is out is one that fights
    bool has_target = false;  // a foe or a drop; while it has, it does not follow its owner
    bool is_closing_in = false;
    bool was_defeated = false;      // a companion, which is yet to be called in
    bool statuses_changed = false;  // its own, since they were last shown
    std::int64_t shown_wounds = 0;
    std::int64_t shown_blocks = 0;
    std::vector<Reaction> reactions;
    std::int64_t threat_percent = -1;  // below 0 while it draws no monster
    Position goal;                     // where it was last sent, to get within reach
    std::array<Foe, kFoesMax> foes;    // the latest first
    std::set<CharacterId> blessed;     // who may bear one of its statuses
    std::vector<Vid> afflicted;        // the same for monsters
};

// One owner's and his pets' part in the fight with a monster.
struct Share {
    CharacterId owner = 0;
    std::int64_t by_owner = 0;
    std::int64_t by_companion = 0;
    std::int64_t by_tamed = 0;
    std::int64_t while_idle = 0;  // of his and his tamed pet's (T9)
    bool pet_has_drawn_it = false;

    std::int64_t by_pet() const { return by_companion + by_tamed; }
};

struct Tally {
    std::int64_t damage = 0;  // by anyone, with what it had lost before the count began
    Vnum vnum = 0;
    bool is_boss = false;
    bool is_dead = false;
    bool rewards_players = true;  // once it is dead
    bool is_listed = false;       // in `Battlefield::afflicted`
    std::vector<Share> shares;
    std::vector<Borne> statuses;
    Span quiet;  // meanwhile no status ticks or ends
};

struct Battlefield {
    std::unordered_map<Vid, Tally> tallies;  // of the monsters that fight an owner with a fighting pet
    std::unordered_map<Vnum, Wild> wilds;    // until the rules change
    std::vector<Vid> afflicted;              // those that may bear a status
    std::vector<Vid> sweep;                  // those still to be checked in this pass
    std::vector<CharacterId> nearby;         // a buffer
    bool pet_is_striking = false;            // so hooks that the host calls meanwhile are the pet's doing
};

}  // namespace m2pets
