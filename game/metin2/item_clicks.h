// What a right click or a drag in the bag means. Both work on a client without the patch.
#pragma once

#include <map>

#include "game/metin2/clients.h"

namespace m2pets {

class ItemClicks {
public:
    ItemClicks(Module& module, Clients& clients) : module_(module), clients_(clients) {}

    // Each gives false for items that are the host's to handle. `drag` is also for an item that is moved onto another.
    bool use(CharacterId character, const Item& item);
    bool drag(CharacterId character, const Item& item, const Item& target);

    void pulse();
    void forget(CharacterId character) { waiting_.erase(character); }

private:
    struct Waiting {
        Order order;
        int pulses_left;
    };

    const ItemRule* rule_of(const Item& item) const;
    void place(CharacterId character, PetId pet, const Order& order);

    Module& module_;
    Clients& clients_;
    std::map<CharacterId, Waiting> waiting_;
};

}  // namespace m2pets
