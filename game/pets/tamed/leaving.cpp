#include "game/pets/tamed/leaving.h"

#include "common/search.h"
#include "game/pets/payment.h"

namespace m2pets {

void see_off_runaway(Core& core, Owner& owner) {
    if (!owner.online || !owner.leased || owner.is_paying() || owner.audit.due || !core.host.can_pay(owner.id)) return;
    owner.has_runaway = false;
    const HeldPet* held = find_where(owner.pets, [&](const HeldPet& one) {
        return has_run_away(one.pet) && one.pet.id != owner.out.id && is_known_to(*core.rules, one.pet);
    });
    if (held == nullptr) return;
    const Situation situation = core.situation(owner);
    Planner planner(situation, Action::run_away);
    const Item* egg = find_holder(situation.items, held->pet, *core.rules);
    Pet& pet = planner.change_unchecked(held->pet);
    pet.place = Place::fled;
    pet.summoned = false;
    // One that left from his side has been announced already.
    const Notice news = owner.told_of_runaway == pet.id ? Notice() : text::ran_away(pet.name);
    if ((egg != nullptr && !planner.take(*egg, 1)) || !planner.accept(news)) return;
    owner.told_of_runaway = 0;
    begin_payment(core, owner, planner.finish(), 0);
}

}  // namespace m2pets
