#include "game/pets/plan.h"

#include "common/search.h"

namespace m2pets {

const Pet* Situation::find_pet(PetId id) const {
    const Pet* const* found = find_where(pets, [&](const Pet* pet) { return pet->id == id; });
    return found != nullptr ? *found : nullptr;
}

const Item* find_holder(const std::vector<Item>& items, const Pet& pet, const Rules& rules) {
    const ItemUse wanted = pet.place == Place::boxed ? ItemUse::box : is_token(pet) ? ItemUse::token : ItemUse::seal;
    return find_where(items, [&](const Item& item) {
        const ItemRule* rule = holds(item, pet) ? rules.item(item.vnum) : nullptr;
        return rule != nullptr && rule->use == wanted;
    });
}

bool lacks_its_holder(const Situation& situation, const Pet& pet) {
    const Rules& rules = *situation.rules;
    return kind_of(pet).holder_vnum(pet, rules) != 0 && find_holder(situation.items, pet, rules) == nullptr;
}

std::uint32_t count_pieces(const std::vector<Item>& items, Vnum vnum) {
    std::uint32_t pieces = 0;
    for (const Item& item : items) pieces += item.vnum == vnum ? item.count : 0;
    return pieces;
}

const Item* find_untaken(const std::vector<Item>& items, const Take& taken) {
    return find_where(items, [&](const Item& item) {
        return item.id == taken.item_id && item.window == taken.window && item.vnum == taken.vnum &&
               item.count == taken.stack_before && item.pet_id == taken.pet_id && item.pet_key == taken.pet_key;
    });
}

std::uint32_t held_after(const std::vector<Item>& items, const std::vector<Take>& takes, const Give& given) {
    std::uint32_t pieces = count_pieces(items, given.vnum) + given.count;
    for (const Take& taken : takes) pieces -= taken.vnum == given.vnum ? taken.count : 0;
    return pieces;
}

bool has_room_for(const Intent& intent, std::size_t free_cells) {
    for (const Take& taken : intent.takes) free_cells += taken.window == 0 && taken.count == taken.stack_before ? 1 : 0;
    return free_cells >= intent.gives.size();
}

Planner::Planner(const Situation& given, Action action) : situation(given), rules(*given.rules), dice_(given.seed) {
    plan_.intent.character = given.character;
    plan_.intent.action = action;
    plan_.intent.at_s = given.date_s;
    plan_.intent.pets.reserve(kIntentPetsMax);  // callers keep pointers into it
}

bool Planner::refuse(Notice why) {
    plan_.notice = std::move(why);
    return false;
}

bool Planner::accept(Notice result) {
    Intent& intent = plan_.intent;
    if (!draw(added_price_, situation.items)) return false;
    for (Give& given : intent.gives) given.held_after = held_after(situation.items, intent.takes, given);
    if (intent.yang > 0 && situation.yang < intent.yang) return refuse(text::not_enough_yang(intent.yang));
    if (intent.takes.size() > kIntentTakesMax) return refuse(text::bad_request());
    if (!has_room_for(intent, situation.free_cells)) return refuse(text::bag_full());
    plan_.notice = std::move(result);
    plan_.ok = true;
    return true;
}

Plan Planner::finish() {
    plan_.preview.yang = plan_.intent.yang;
    if (plan_.ok && !secret_ && !plan_.intent.pets.empty() && !is_token(plan_.intent.pets.front())) {
        Pet pet = plan_.intent.pets.front();
        if (plan_.intent.exp_gift > 0) kind_of(pet).add_exp(pet, rules, plan_.intent.exp_gift);
        const bool is_out = pet.summoned && (pet.id == situation.out_id || plan_.intent.action == Action::summon);
        kind_of(pet).wind(pet, rules, situation.moment, is_out);
        plan_.preview.after.push_back(describe(pet, rules, situation.moment, situation.around.owner_level, is_out));
    }
    return std::move(plan_);
}

Dice& Planner::dice() {
    keep_result_secret();
    return dice_;
}

Pet& Planner::change_unchecked(const Pet& pet) {
    plan_.intent.pets.push_back(pet);
    Pet& after = plan_.intent.pets.back();
    ++after.version;
    after.owner_id = situation.character;
    kind_of(after).wind(after, rules, situation.moment, after.id != 0 && after.id == situation.out_id);
    return after;
}

bool Planner::is_switched_on(PetKind kind) {
    return kind_of(kind).is_switched_on(rules) || refuse(text::pets_switched_off());
}

Pet* Planner::change_any(PetId id) {
    const Pet* pet = situation.find_pet(id);
    if (pet == nullptr || is_token(*pet)) {
        refuse(text::no_such_pet());
    } else if (!is_known_to(rules, *pet)) {
        refuse(text::pet_set_aside(pet->name));
    } else if (has_run_away(*pet)) {
        refuse(text::ran_away(pet->name));
    } else if (lacks_its_holder(situation, *pet)) {
        refuse(text::seal_missing(pet->name));
    } else {
        return &change_unchecked(*pet);
    }
    return nullptr;
}

Pet* Planner::change_carried(PetId id) {
    Pet* pet = change_any(id);
    if (pet != nullptr && pet->kind == PetKind::companion) {
        refuse(text::wrong_kind(pet->name));
        return nullptr;
    }
    return pet != nullptr && is_switched_on(pet->kind) ? pet : nullptr;
}

Pet* Planner::change_sealed(PetId id, PetKind kind) {
    Pet* pet = change_carried(id);
    if (pet == nullptr || (pet->kind == kind && pet->place == Place::sealed)) return pet;
    refuse(pet->kind != kind ? text::wrong_kind(pet->name) : text::pet_is_boxed(pet->name));
    return nullptr;
}

Pet* Planner::change_living(PetId id) {
    Pet* pet = change_sealed(id);
    if (pet == nullptr || !is_dead(pet->clock)) return pet;
    refuse(text::pet_dead(pet->name));
    return nullptr;
}

Pet* Planner::change_summoned() {
    if (situation.out_id != 0) return change_living(situation.out_id);
    refuse(text::no_pet_summoned());
    return nullptr;
}

bool Planner::has_room_for_a_pet() {
    std::size_t sealed = 0;
    for (const Pet* pet : situation.pets)
        sealed += pet->place == Place::sealed && pet->kind != PetKind::companion ? 1 : 0;
    return sealed < rules.settings.pets_per_character || refuse(text::too_many_pets(rules.settings.pets_per_character));
}

bool Planner::has_room_for_an_item() {
    Intent with_one = plan_.intent;
    with_one.gives.emplace_back();
    return has_room_for(with_one, situation.free_cells) || refuse(text::bag_full());
}

void Planner::go_for_prey() {
    plan_.quarry.vid = situation.prey.vid;
    plan_.quarry.vnum = situation.prey.seen.vnum;
}

void Planner::rekey(Pet& pet) {
    const std::uint32_t old_key = pet.key;
    // A lower key would pass for the level in another pet system's seal.
    while (pet.key == old_key) pet.key = static_cast<std::uint32_t>(dice_.between(kLevelMax + 1, kInt32Max));
    // Once its item is taken, any other with that key is a copy, which a GM should find.
    const auto takes_it = [&](const Take& taken) { return taken.pet_id == pet.id && taken.pet_key == old_key; };
    if (old_key == 0 || find_where(plan_.intent.takes, takes_it) != nullptr) return;
    if (pet.void_keys.size() == kVoidKeysKept) pet.void_keys.erase(pet.void_keys.begin());
    pet.void_keys.push_back(old_key);
}

const Item* Planner::offered(const Offer& offer) {
    const Item* item = find_where(situation.items, [&](const Item& held) {
        return held.window == offer.window && held.cell == offer.cell && held.vnum == offer.vnum;
    });
    if (item == nullptr) {
        refuse(text::item_missing());
    } else if (item->count < offer.count) {
        refuse(text::not_enough_items(item->vnum, item->count, offer.count));
    } else if (item->is_locked) {
        refuse(text::item_locked(item->vnum));
    } else {
        return item;
    }
    return nullptr;
}

const Item* Planner::sole_item(const Request& request) {
    if (request.items.size() != 1) {
        refuse(text::bad_request());
        return nullptr;
    }
    const Item* item = offered(request.items.front());
    if (item == nullptr || rules.item(item->vnum) != nullptr) return item;
    // It may be an egg that was added to the host's item table alone (F16).
    const bool may_be_egg = request.action == Action::hatch && !item->is_equipment;
    refuse(may_be_egg ? text::egg_without_species(item->vnum) : text::wrong_item(item->vnum));
    return nullptr;
}

bool Planner::take(const Item& item, std::uint32_t count) {
    if (item.is_locked) return refuse(text::item_locked(item.vnum));
    if (find_by(plan_.intent.takes, &Take::item_id, item.id) != nullptr) {
        return refuse(text::item_listed_twice(item.vnum));
    }
    Take taken;
    taken.item_id = item.id;
    taken.window = item.window;
    taken.vnum = item.vnum;
    taken.pet_id = item.pet_id;
    taken.pet_key = item.pet_key;
    taken.stack_before = item.count;
    taken.count = count;
    plan_.intent.takes.push_back(taken);
    return true;
}

bool Planner::take_holder(const Pet& before) { return take(*find_holder(situation.items, before, rules), 1); }

bool Planner::take_amounts(const std::vector<ItemCount>& amounts, const std::vector<Offer>& offers) {
    std::vector<Item> stacks;
    for (const Offer& offer : offers) {
        const Item* item = offered(offer);
        if (item == nullptr) return false;
        if (find_by(amounts, &ItemCount::vnum, item->vnum) == nullptr) return refuse(text::wrong_item(item->vnum));
        if (find_by(stacks, &Item::id, item->id) != nullptr) return refuse(text::item_listed_twice(item->vnum));
        stacks.push_back(*item);
    }
    return draw(amounts, offers.empty() ? situation.items : stacks);
}

// Seals and filled boxes are never a price: taking one would leave a pet without its key.
bool Planner::draw(const std::vector<ItemCount>& amounts, std::vector<Item> stacks) {
    erase_where(stacks, [&](const Item& item) {
        const ItemRule* rule = item.pet_id != 0 ? rules.item(item.vnum) : nullptr;
        return item.is_locked || (rule != nullptr && holds_pets(rule->use));
    });
    const auto pieces_left = [&](const Item& stack) {
        const Take* taken = find_by(plan_.intent.takes, &Take::item_id, stack.id);
        return stack.count - (taken != nullptr ? taken->count : 0);
    };
    Notice shortage;
    for (const ItemCount& amount : amounts) {
        Need need;
        need.vnum = amount.vnum;
        need.needed = amount.count;
        for (const Item& stack : stacks) {
            if (stack.vnum != need.vnum) continue;
            const std::uint32_t pieces = std::min(need.needed - std::min(need.needed, need.held), pieces_left(stack));
            need.held += pieces_left(stack);
            if (Take* taken = find_by(plan_.intent.takes, &Take::item_id, stack.id)) {
                taken->count += pieces;
            } else if (pieces > 0) {
                take(stack, pieces);
            }
        }
        // Every need is listed, for the preview, before the first shortage is told.
        if (need.held < need.needed && shortage.key.empty())
            shortage = text::not_enough_items(need.vnum, need.held, need.needed);
        plan_.preview.needs.push_back(need);
    }
    return shortage.key.empty() || refuse(shortage);
}

void Planner::give(Vnum vnum, std::uint32_t count) {
    Give given;
    given.vnum = vnum;
    given.count = count;
    plan_.intent.gives.push_back(given);
}

void Planner::give_holder(Vnum vnum) {
    give(vnum, 1);
    plan_.intent.gives.back().holds_pet = true;
}

}  // namespace m2pets
