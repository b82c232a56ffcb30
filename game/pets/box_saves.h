// A filled box is the only way to its pet, and a host keeps an item that has changed hands in a cache for minutes.
// Nobody can tell a box that a crash lost there from one that lies in a shop, so it is saved as soon as it arrives.
#pragma once

#include <map>
#include <vector>

#include "common/rules.h"
#include "game/pets/host.h"

namespace m2pets {

class BoxSaves {
public:
    explicit BoxSaves(Host& host) : host_(host) {}

    // `rules` is null until the first link, and any item with both sockets set counts as a box then.
    void bag_changed(CharacterId character, const Rules* rules);
    void character_left(CharacterId character, const Rules* rules);
    void pulse();

private:
    struct Holder {
        std::vector<Item> boxes;
        int repeats_left = 0;  // the host's db acknowledges nothing, and may have died with the last save
    };

    void save(CharacterId character, const Holder& holder);

    Host& host_;
    std::map<CharacterId, Holder> holders_;
    std::int64_t pulse_ = 0;
};

}  // namespace m2pets
