#include "game/pets/void_items.h"

#include "common/search.h"
#include "game/pets/old_seals.h"
#include "game/pets/payment.h"
#include "game/pets/requests.h"

namespace m2pets {

bool is_stray_seal(const Item& item, const Owner& owner, const Rules& rules) {
    const ItemRule* rule = item.pet_id != 0 ? rules.item(item.vnum) : nullptr;
    if (rule == nullptr || !holds_pets(rule->use) || rule->use == ItemUse::box) return false;
    const auto is_in_it = [&](const HeldPet& held) { return holds(item, held.pet); };
    return !is_old_holder(item, rules) && find_where(owner.pets, is_in_it) == nullptr;
}

bool take_void_items(Core& core, Owner& owner, const std::vector<BoxKey>& voided) {
    if (voided.empty()) return true;
    if (!owner.online || !hindrance_to_storing(core, owner).key.empty() || !core.host.can_pay(owner.id)) return false;
    const Situation situation = core.situation(owner);
    Planner planner(situation, Action::repair);
    bool takes_any = false;
    for (const Item& item : situation.items) {
        const auto names_it = [&](const BoxKey& one) { return one.pet_id == item.pet_id && one.key == item.pet_key; };
        const ItemRule* rule = find_where(voided, names_it) != nullptr ? core.rules->item(item.vnum) : nullptr;
        if (rule == nullptr || !holds_pets(rule->use) || is_old_holder(item, *core.rules)) continue;
        takes_any = planner.take(item, item.count) || takes_any;
    }
    if (!takes_any || !planner.accept(text::void_item_taken())) return false;
    begin_payment(core, owner, planner.finish(), 0);
    return true;
}

}  // namespace m2pets
