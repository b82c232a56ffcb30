#include "game/pets/old_seals.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/payment.h"
#include "game/pets/plan.h"
#include "game/pets/presence.h"
#include "game/pets/requests.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

OldItem as_old(const Item& item, const ItemRule& rule) {
    OldItem old;
    old.id = item.id;
    old.is_box = rule.use == ItemUse::box;
    old.sockets = {{item.pet_id, item.pet_key, item.socket2}};
    return old;
}

const Species* species_of(const Item& item, const FoundPet& found, const Rules& rules) {
    if (!found.species_by_item) return rules.species_with_id(found.pet.species);
    const auto seal = static_cast<Vnum>(found.item.is_box ? whole_seal_vnum(item.pet_id) : item.vnum);
    return find_by(rules.species, &Species::seal_vnum, seal);
}

// The pet waits as a boxed one does, so whoever holds its item may take it.
bool plan_conversion(Planner& planner, const FoundPet& found) {
    const Item* item = find_by(planner.situation.items, &Item::id, found.item.id);
    if (item == nullptr || !is_old_holder(*item, planner.rules) ||
        encode_record(as_old(*item, *planner.rules.item(item->vnum))) != encode_record(found.item)) {
        return planner.refuse(text::item_missing());
    }
    const Species* species = species_of(*item, found, planner.rules);
    if (species == nullptr) return planner.refuse(text::pet_set_aside(found.pet.name));
    if (!(found.item.is_box || planner.has_room_for_a_pet()) || !planner.take(*item, 1)) return false;
    Pet& pet = planner.change_unchecked(found.pet);
    pet.species = species->id;
    planner.rekey(pet);
    planner.give_holder(found.item.is_box ? item->vnum : species->seal_vnum);
    if (found.item.is_box) return planner.accept(text::boxed(pet.name));
    pet.place = Place::sealed;
    pet.box_expires_at_s = 0;
    return planner.accept(text::seal_reissued(pet.name));
}

}  // namespace

bool is_old_holder(const Item& item, const Rules& rules) {
    const ItemRule* rule = item.pet_id != 0 || item.pet_key != 0 || item.socket2 != 0 ? rules.item(item.vnum) : nullptr;
    if (rule == nullptr || (rule->use != ItemUse::box && rules.species_of_item(item.vnum) == nullptr)) return false;
    return holds_pets(rule->use) && looks_old(as_old(item, *rule));
}

std::vector<OldItem> old_holders_in_bag(Core& core, const Owner& owner) {
    std::vector<OldItem> found;
    if (!owner.leased || !core.rules->settings.growth_pets || !are_pets_on_for(core, owner)) return found;
    for (const Item& item : core.host.items(owner.id)) {
        if (item.is_locked || !is_old_holder(item, *core.rules)) continue;
        const auto is_in_it = [&](const HeldPet& held) { return holds(item, held.pet); };
        if (std::none_of(owner.pets.begin(), owner.pets.end(), is_in_it)) {
            found.push_back(as_old(item, *core.rules->item(item.vnum)));
        }
    }
    return found;
}

bool convert_old_holder(Core& core, Owner& owner, const FoundPet& found) {
    if (!owner.online || !hindrance_to_storing(core, owner).key.empty() || !core.host.can_pay(owner.id)) return false;
    Situation situation = core.situation(owner);
    situation.seed = core.random_bits();
    Planner planner(situation, found.item.is_box ? Action::box : Action::unbox);
    planner.keep_result_secret();
    plan_conversion(planner, found);
    Plan plan = planner.finish();
    if (plan.ok) {
        begin_payment(core, owner, std::move(plan), 0);
    } else {
        tell(core, owner, 0, false, plan.notice);
    }
    return true;
}

}  // namespace m2pets
