// What a tamed pet that is out has in mind. None of it is stored.
#pragma once

#include "common/tamed_messages.h"
#include "game/pets/host.h"
#include "game/pets/moment.h"

namespace m2pets {

// The last that an owner did (T9).
struct Activity {
    std::int64_t at_ms = 0;
    Position place;
};

// The monster that a capture is about.
struct Quarry {
    Vid vid = 0;
    Vnum vnum = 0;
};

// Damage that goes back to an attacker at the pet's next turn, since no host can take a blow within a blow.
struct Reflection {
    Vid monster;
    std::int64_t damage;
};

struct Mind {
    Vid target = 0;
    std::array<std::uint16_t, kAbilitiesMax> skill_ids = {{}};  // that its statuses on others come from
    std::vector<Reflection> reflections;
    Span busy;           // with its last skill
    Span between_rolls;  // for a skill
    Span between_looks;  // at the party, and for drops
    Span silence;        // after it has spoken of its own accord

    bool cure_is_due = false;  // once `cure_wait` is over
    Span cure_wait;

    Span spoils;  // meanwhile there may be drops
    bool is_fetching = false;
    bool is_returning = false;
    Position drop;
    std::uint32_t fetched = 0;  // on this trip

    ConditionUpdate shown;
    bool shown_helps = false;
    bool shown_down = false;
    std::uint32_t shown_tendings = 0;
};

}  // namespace m2pets
