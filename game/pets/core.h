// The state that the module's parts share.
#pragma once

#include <memory>
#include <set>

#include "game/pets/box_saves.h"
#include "game/pets/db_link.h"
#include "game/pets/dice.h"
#include "game/pets/owners.h"
#include "game/pets/plan.h"
#include "game/pets/saves.h"

namespace m2pets {

struct Core {
    Core(Host& given, const std::string& process_name) : host(given), link(given, process_name), saves(link) {}

    Host& host;
    DbLink link;
    Saves saves;
    BoxSaves box_saves{host};
    Owners owners;
    std::unique_ptr<const Rules> rules;  // there before any owner is loaded
    std::vector<CharacterId> payers;     // whose marks are awaited
    std::set<Vnum> strange_eggs;         // each is logged once
    Battlefield field;
    Dice drop_dice = Dice(0);  // seeded at the first kill, since the host's dice are too slow for every one
    bool has_drop_dice = false;
    std::int64_t pulse = 0;
    std::int64_t last_peek = 0;
    std::int64_t last_errand = 0;
    std::string client_buffer;

    // By the pet clock.
    std::int64_t now_ms() const { return link.time_ms() + host.skipped_ms(); }
    Moment moment() const;
    Surroundings surroundings(const Owner& owner) const;
    std::uint64_t random_bits() const;
    // For an online owner. It points into him, so it lasts until his pets change.
    Situation situation(const Owner& owner) const;
};

}  // namespace m2pets
