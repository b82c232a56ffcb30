#include "game/metin2/item_clicks.h"

#include "common/search.h"
#include "common/texts.h"

namespace m2pets {
namespace {

constexpr int kPatiencePulses = 2 * kPulsesPerSecond;

Order order_for(Action action, PetId pet) {
    Order order;
    order.action = action;
    order.pet = "#" + std::to_string(pet);
    return order;
}

Order with_one(const Item& item, Order order) {
    order.items.emplace_back();
    order.items.back().what = std::to_string(item.vnum);
    return order;
}

// A lure goes for the selected monster, and the others to the summoned pet.
bool is_used_by_a_click(ItemUse use) {
    return use == ItemUse::chest || use == ItemUse::snack || use == ItemUse::lure || use == ItemUse::necklace ||
           use == ItemUse::meal || use == ItemUse::accessory;
}

}  // namespace

const ItemRule* ItemClicks::rule_of(const Item& item) const {
    return module_.rules() != nullptr ? module_.rules()->item(item.vnum) : nullptr;
}

bool ItemClicks::use(CharacterId character, const Item& item) {
    const ItemRule* rule = rule_of(item);
    if (rule == nullptr) return false;
    if (is_used_by_a_click(rule->use)) {
        Order order;
        order.action = Action::use;
        module_.order(character, with_one(item, order));
    } else if (rule->use == ItemUse::box && item.pet_id != 0) {
        place(character, item.pet_id, order_for(Action::unbox, item.pet_id));
    } else if (rule->use == ItemUse::seal) {
        const std::vector<PetInfo> pets = module_.pets(character);
        const PetInfo* pet = find_by(pets, &PetInfo::id, item.pet_id);
        const bool is_out = pet != nullptr && pet->summoned;
        module_.order(character, order_for(is_out ? Action::dismiss : Action::summon, item.pet_id));
    } else if (rule->use == ItemUse::token) {
        clients_.say(character, Notice{"chat.token", {}});
    } else {
        return false;
    }
    return true;
}

// Nothing here destroys a pet: a drag is not confirmed, so feeding one pet to another needs the feed window.
bool ItemClicks::drag(CharacterId character, const Item& item, const Item& target) {
    const ItemRule* rule = rule_of(item);
    const ItemRule* holder = rule_of(target);
    if (rule == nullptr || holder == nullptr || target.pet_id == 0) return false;
    if (holder->use != ItemUse::seal && holder->use != ItemUse::box) return false;
    const PetId pet = target.pet_id;
    switch (rule->use) {
        case ItemUse::seal:
        case ItemUse::chest:
        case ItemUse::token:
        case ItemUse::lure:
        case ItemUse::necklace:
            return false;
        case ItemUse::box:
            if (item.pet_id != 0) return false;
            place(character, pet, with_one(item, order_for(Action::use, pet)));
            return true;
        case ItemUse::material:
            place_for_summoned(character, pet, order_for(Action::evolve, pet));
            return true;
        case ItemUse::divine_bite:
            place(character, pet, order_for(Action::revive, pet));
            return true;
        case ItemUse::egg:
            place_for_summoned(character, pet, with_one(item, order_for(Action::feed, pet)));
            return true;
        case ItemUse::treat:
        case ItemUse::treat_percent:
            place_for_summoned(character, pet, with_one(item, order_for(Action::sacrifice, pet)));
            return true;
        default:
            place(character, pet, with_one(item, order_for(Action::use, pet)));
            return true;
    }
}

// A box that has just changed hands is first looked into, and the player should not have to click again.
void ItemClicks::place(CharacterId character, PetId pet, const Order& order) {
    const std::vector<PetInfo> pets = module_.pets(character);
    if (find_by(pets, &PetInfo::id, pet) != nullptr || !module_.is_linked()) {
        module_.order(character, order);
    } else {
        waiting_[character] = Waiting{order, kPatiencePulses};
    }
}

// These actions go to the summoned pet, whichever one the order names.
void ItemClicks::place_for_summoned(CharacterId character, PetId pet, const Order& order) {
    const std::vector<PetInfo> pets = module_.pets(character);
    const PetInfo* target = find_by(pets, &PetInfo::id, pet);
    if (target == nullptr) return clients_.say(character, text::no_such_pet());
    if (!target->summoned) return clients_.say(character, text::pet_not_summoned(target->name));
    module_.order(character, order);
}

void ItemClicks::pulse() {
    for (auto entry = waiting_.begin(); entry != waiting_.end();) {
        if (--entry->second.pulses_left > 0 && !module_.is_settled(entry->first)) {
            ++entry;
            continue;
        }
        module_.order(entry->first, entry->second.order);
        entry = waiting_.erase(entry);
    }
}

}  // namespace m2pets
