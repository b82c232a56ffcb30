#include "game/pets/summoning.h"

namespace m2pets {

bool plan_summon(Planner& planner, const Request& request) {
    const Situation& situation = planner.situation;
    Pet* pet = planner.change_any(request.pet_id);
    if (pet == nullptr || !planner.is_switched_on(pet->kind)) return false;
    if (pet->place != Place::sealed) return planner.refuse(text::pet_is_boxed(pet->name));
    if (pet->id == situation.out_id) return planner.refuse(text::already_summoned(pet->name));
    const Notice hindrance = kind_of(*pet).hindrance(*pet, planner.rules, situation.moment, situation.around, false);
    if (!hindrance.key.empty()) return planner.refuse(hindrance);
    const Item* seal = find_holder(situation.items, *pet, planner.rules);
    if (seal != nullptr && seal->is_locked) return planner.refuse(text::item_locked(seal->vnum));
    pet->summoned = true;
    return planner.accept(text::summoned(pet->name));
}

bool plan_dismiss(Planner& planner, const Request&) {
    for (const Pet* held : planner.situation.pets) {
        if (!held->summoned) continue;
        planner.change_unchecked(*held).summoned = false;
        return planner.accept(text::dismissed(held->name));
    }
    return planner.refuse(text::no_pet_summoned());
}

}  // namespace m2pets
