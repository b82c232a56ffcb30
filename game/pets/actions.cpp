#include "game/pets/actions.h"

#include "game/pets/goods.h"
#include "game/pets/growth/birth.h"
#include "game/pets/growth/evolution.h"
#include "game/pets/growth/feeding.h"
#include "game/pets/growth/learning.h"
#include "game/pets/holders.h"

namespace m2pets {
namespace {

struct ItemAction {
    ItemUse use;
    Action action;
    bool (*plan)(Planner&, const Request&, const ItemRule&);
};

constexpr ItemAction kItemActions[] = {{ItemUse::food, Action::snack, plan_snack},
                                       {ItemUse::snack, Action::snack, plan_snack},
                                       {ItemUse::skill_book, Action::learn, plan_learn},
                                       {ItemUse::forget_all, Action::forget, plan_forget},
                                       {ItemUse::forget_one, Action::forget, plan_forget},
                                       {ItemUse::name_scroll, Action::rename, plan_rename},
                                       {ItemUse::enchant, Action::enchant, plan_enchant},
                                       {ItemUse::orb, Action::identify, plan_identify},
                                       {ItemUse::box, Action::box, plan_box},
                                       {ItemUse::chest, Action::open, plan_open}};

bool check_switch(Planner& planner, Action action) {
    return planner.rules.is_switched_on(action) || planner.refuse(text::action_switched_off(name_of(action)));
}

// Exactly one piece is used, however many were offered. A request that names no pet means the summoned one.
bool plan_use(Planner& planner, Request request) {
    if (request.pet_id == 0) request.pet_id = planner.situation.out_id;
    const Item* item = planner.sole_item(request);
    if (item == nullptr) return false;
    const ItemRule& rule = *planner.rules.item(item->vnum);
    for (const ItemAction& row : kItemActions) {
        if (row.use != rule.use || (request.action != Action::use && request.action != row.action)) continue;
        planner.set_action(row.action);
        if (!check_switch(planner, row.action)) return false;
        if (request.pet_id == 0 && rule.use != ItemUse::chest) return planner.refuse(text::no_pet_summoned());
        return planner.take(*item, 1) && row.plan(planner, request, rule);
    }
    return planner.refuse(text::wrong_item(item->vnum));
}

bool plan_summon(Planner& planner, const Request& request) {
    const Situation& situation = planner.situation;
    Pet* pet = planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->id == situation.out_id) return planner.refuse(text::pet_is_summoned(pet->name));
    if (pet->level > situation.level) return planner.refuse(text::pet_above_owner(pet->name, pet->level));
    if (situation.barred_on_map) return planner.refuse(text::barred_on_map());
    const Item& seal = *find_holder(situation.items, *pet, planner.rules);
    if (seal.is_locked) return planner.refuse(text::item_locked(seal.vnum));
    pet->summoned = true;
    return planner.accept(text::summoned(pet->name));
}

// Also for a pet that is only waiting to come out again, as on a barred map.
bool plan_dismiss(Planner& planner) {
    for (const Pet* held : planner.situation.pets) {
        if (!held->summoned) continue;
        planner.change_unchecked(*held).summoned = false;
        return planner.accept(text::dismissed(held->name));
    }
    return planner.refuse(text::no_pet_summoned());
}

bool plan_action(Planner& planner, const Request& request) {
    if (!check_switch(planner, request.action)) return false;
    switch (request.action) {
        case Action::hatch:
            return plan_hatch(planner, request);
        case Action::summon:
            return plan_summon(planner, request);
        case Action::dismiss:
            return plan_dismiss(planner);
        case Action::feed:
            return plan_feed(planner, request);
        case Action::sacrifice:
            return plan_sacrifice(planner, request);
        case Action::evolve:
            return plan_evolve(planner, request);
        case Action::upgrade:
            return plan_upgrade(planner, request);
        case Action::revive:
            return plan_revive(planner, request);
        case Action::unbox:
            return plan_unbox(planner, request);
        case Action::recover:
            return plan_recover(planner, request);
        case Action::buy:
            return plan_buy(planner, request);
        case Action::use:
        case Action::snack:
        case Action::learn:
        case Action::forget:
        case Action::rename:
        case Action::enchant:
        case Action::identify:
        case Action::box:
        case Action::open:
            return plan_use(planner, request);
        case Action::list:
        case Action::catalog:
        case Action::command:
        case Action::inspect:
        case Action::repair:
            break;
    }
    return planner.refuse(text::bad_request());
}

}  // namespace

Plan make_plan(const Situation& situation, const Request& request) {
    Planner planner(situation, request.action);
    plan_action(planner, request);
    return planner.finish();
}

}  // namespace m2pets
