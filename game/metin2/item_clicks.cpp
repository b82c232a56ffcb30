#include "game/metin2/item_clicks.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/metin2/questions.h"
#include "game/metin2/typed_commands.h"

namespace m2pets {
namespace {

constexpr int kPatiencePulses = 2 * kPulsesPerSecond;

constexpr Text<void(text::Yang)> kEggUse{"chat.use.egg"};

// What the summoned pet eats or wears.
bool is_given_by_a_click(ItemUse use) {
    return use == ItemUse::food || use == ItemUse::snack || use == ItemUse::treat || use == ItemUse::treat_percent ||
           use == ItemUse::meal || use == ItemUse::accessory;
}

void explain(const PlayerChat& chat, const ItemRule& item) {
    if (item.use == ItemUse::egg) {
        chat.clients.memory(chat.character).clicked_egg = item.vnum;
        return chat.say(kEggUse(chat.rules().species_of_item(item.vnum)->hatch_yang));
    }
    if (item.use == ItemUse::token) return chat.say(chat.words("chat.token"));
    const std::string purpose = chat.words("chat.use." + name_of(item.use));
    const bool is_typed = item.use == ItemUse::material || item.use == ItemUse::name_scroll;
    chat.say(is_typed ? purpose : purpose + " " + chat.words("ui.drag_onto_seal"));
}

// The action that an item stands for, when it is given to a pet.
Order order_to_give(const Item& item, ItemUse use, PetId pet) {
    switch (use) {
        case ItemUse::material:
            return order_for(Action::evolve, pet);
        case ItemUse::divine_bite:
            return order_for(Action::revive, pet);
        case ItemUse::egg:
            return with_one(item, order_for(Action::feed, pet));
        case ItemUse::treat:
        case ItemUse::treat_percent:
            return with_one(item, order_for(Action::sacrifice, pet));
        default:
            return with_one(item, order_for(Action::use, pet));
    }
}

// False unless both are growth pets and the eater is out: the player is then only tidying the bag.
bool feed_pet_to_pet(const PlayerChat& chat, PetId food, PetId eater) {
    const std::vector<PetInfo> pets = chat.pets();
    const PetInfo* eaten = find_by(pets, &PetInfo::id, food);
    const PetInfo* out = find_by(pets, &PetInfo::summoned, true);
    if (eaten == nullptr || out == nullptr || out->id != eater || food == eater) return false;
    if (eaten->kind != PetKind::growth || out->kind != PetKind::growth) return false;
    Order order = order_for(Action::feed, eater);
    order.items.emplace_back();
    order.items.back().what = "#" + std::to_string(food);
    order_or_ask(chat, order);
    return true;
}

}  // namespace

const ItemRule* ItemClicks::rule_of(const Item& item) const {
    return module_.rules() != nullptr ? module_.rules()->item(item.vnum) : nullptr;
}

bool ItemClicks::use(CharacterId character, const Item& item) {
    const ItemRule* rule = rule_of(item);
    if (rule == nullptr) return false;
    const PlayerChat chat = {module_, clients_, character};
    const std::vector<PetInfo> pets = chat.pets();
    const PetInfo* out = find_by(pets, &PetInfo::summoned, true);
    const PetId out_id = out != nullptr ? out->id : 0;
    if (rule->use == ItemUse::chest || rule->use == ItemUse::lure || rule->use == ItemUse::necklace) {
        order_or_ask(chat, with_one(item, order_for(Action::use, 0)));
    } else if (is_given_by_a_click(rule->use)) {
        order_or_ask(chat, order_to_give(item, rule->use, out_id));
    } else if (rule->use == ItemUse::box && item.pet_id != 0) {
        place(character, item.pet_id, order_for(Action::unbox, item.pet_id));
    } else if (rule->use == ItemUse::seal) {
        const bool is_out = out_id != 0 && out_id == item.pet_id;
        Order order = order_for(is_out ? Action::dismiss : Action::summon, 0);
        order.pet = "#" + std::to_string(item.pet_id);  // an empty seal, too, names a pet that is not there
        order_or_ask(chat, order);
    } else {
        explain(chat, *rule);
    }
    return rule->use != ItemUse::material;  // most are the host's own items, which may have a use of their own
}

bool ItemClicks::drag(CharacterId character, const Item& item, const Item& target) {
    const ItemRule* rule = rule_of(item);
    const ItemRule* holder = rule_of(target);
    if (holder == nullptr || target.pet_id == 0) return false;
    if (holder->use != ItemUse::seal && holder->use != ItemUse::box) return false;
    const PlayerChat chat = {module_, clients_, character};
    const PetId pet = target.pet_id;
    if (rule == nullptr) {
        if (item.is_equipment) place(character, pet, with_one(item, order_for(Action::sacrifice, pet)));
        return item.is_equipment;
    }
    const ItemUse use = rule->use;
    if (use == ItemUse::seal) return feed_pet_to_pet(chat, item.pet_id, pet);
    if (use == ItemUse::chest || use == ItemUse::token || use == ItemUse::lure || use == ItemUse::necklace ||
        (use == ItemUse::box && item.pet_id != 0)) {
        return false;
    }
    if (use == ItemUse::name_scroll) {
        explain(chat, *rule);
    } else if (use == ItemUse::forget_one) {
        run_typed_command(chat, "mypet", "#" + std::to_string(pet) + " forget");
    } else {
        place(character, pet, order_to_give(item, use, pet));
    }
    return true;
}

// A box that has just changed hands is first looked into, and the player should not have to click again.
void ItemClicks::place(CharacterId character, PetId pet, const Order& order) {
    const std::vector<PetInfo> pets = module_.pets(character);
    if (find_by(pets, &PetInfo::id, pet) != nullptr || !module_.is_linked()) {
        order_or_ask({module_, clients_, character}, order);
    } else {
        waiting_[character] = Waiting{order, kPatiencePulses};
    }
}

void ItemClicks::pulse() {
    for (auto entry = waiting_.begin(); entry != waiting_.end();) {
        if (--entry->second.pulses_left > 0 && !module_.is_settled(entry->first)) {
            ++entry;
            continue;
        }
        order_or_ask({module_, clients_, entry->first}, entry->second.order);
        entry = waiting_.erase(entry);
    }
}

}  // namespace m2pets
