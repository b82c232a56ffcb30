// One player's chat window, for the code that answers clicks and typed commands.
#pragma once

#include <string>
#include <vector>

#include "common/search.h"
#include "game/metin2/clients.h"

namespace m2pets {

struct PlayerChat {
    Module& module;
    Clients& clients;
    CharacterId character;

    const Rules& rules() const { return *module.rules(); }
    std::vector<PetInfo> pets() const { return module.pets(character); }
    std::vector<Item> items() const { return clients.items(character); }

    std::string words(const Notice& notice) const { return clients.sentences().sentence(notice, module.rules()); }
    std::string words(const std::string& key) const { return words(Notice{key, {}}); }
    std::string word(const Argument& argument) const { return clients.sentences().word(argument, module.rules()); }
    std::string labelled(const std::string& key, const std::string& value) const { return words(key) + ": " + value; }

    void say(const Notice& notice) const { clients.say(character, notice); }
    void say(const std::string& utf8) const { clients.say_text(character, utf8); }
    // As the module's own refusals come: a patched client shows it in its own language.
    void refuse(const Notice& why) const {
        Announcement refusal;
        refusal.ok = false;
        refusal.notice = why;
        clients.deliver(character, ServerMessages::encode(refusal));
    }
};

// By "#" and its id, as orders and players name it.
inline const PetInfo* find_pet(const std::vector<PetInfo>& pets, const std::string& number) {
    return find_where(pets, [&](const PetInfo& pet) { return number == "#" + std::to_string(pet.id); });
}

inline Order order_for(Action action, PetId pet) {
    Order order;
    order.action = action;
    if (pet != 0) order.pet = "#" + std::to_string(pet);
    return order;
}

// One piece of that very stack: another of the same vnum may have other bonuses.
inline Order with_one(const Item& item, Order order) {
    order.items.emplace_back();
    order.items.back().what = std::to_string(item.vnum);
    order.items.back().item_id = item.id;
    return order;
}

}  // namespace m2pets
