#include "game/pets/holders.h"

namespace m2pets {

bool plan_box(Planner& planner, const Request& request, const ItemRule& box) {
    if (planner.offered(request.items.front())->pet_id != 0) return planner.refuse(text::box_occupied());
    Pet* pet = planner.change_carried(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->id == planner.situation.out_id) return planner.refuse(text::pet_is_summoned(pet->name));
    if (!planner.take_holder(*pet)) return false;
    pet->place = Place::boxed;
    pet->summoned = false;
    pet->box_expires_at_s = planner.situation.moment.now_s + box.value * kDayS;
    planner.rekey(*pet);
    planner.give_holder(box.vnum);
    return planner.accept(text::boxed(pet->name));
}

bool plan_unbox(Planner& planner, const Request& request) {
    Pet* pet = planner.change_carried(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->place != Place::boxed) return planner.refuse(text::pet_not_boxed(pet->name));
    if (planner.situation.moment.now_s >= pet->box_expires_at_s) return planner.refuse(text::box_expired(pet->name));
    if (!planner.has_room_for_a_pet() || !planner.take_holder(*pet)) return false;
    pet->place = Place::sealed;
    pet->box_expires_at_s = 0;
    planner.rekey(*pet);
    planner.give_holder(kind_of(*pet).holder_vnum(*pet, planner.rules));
    return planner.accept(text::unboxed(pet->name));
}

bool plan_recover(Planner& planner, const Request&) {
    for (const Pet* held : planner.situation.pets) {
        if (held->place != Place::sealed || !is_known_to(planner.rules, *held)) continue;
        if (!lacks_its_holder(planner.situation, *held)) continue;
        Pet& pet = planner.change_unchecked(*held);
        planner.rekey(pet);
        planner.give_holder(kind_of(pet).holder_vnum(pet, planner.rules));
        return planner.accept(is_token(pet) ? text::token_earned() : text::seal_reissued(pet.name));
    }
    return planner.refuse(text::seal_not_lost());
}

}  // namespace m2pets
