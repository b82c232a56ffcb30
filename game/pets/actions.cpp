#include "game/pets/actions.h"

#include "common/search.h"
#include "game/pets/companion/keeping.h"
#include "game/pets/goods.h"
#include "game/pets/growth/birth.h"
#include "game/pets/growth/evolution.h"
#include "game/pets/growth/feeding.h"
#include "game/pets/growth/learning.h"
#include "game/pets/holders.h"
#include "game/pets/names.h"
#include "game/pets/summoning.h"
#include "game/pets/tamed/capture.h"
#include "game/pets/tamed/care.h"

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
                                       {ItemUse::chest, Action::open, plan_open},
                                       {ItemUse::lure, Action::capture, plan_capture},
                                       {ItemUse::necklace, Action::capture, plan_capture},
                                       {ItemUse::meal, Action::snack, plan_meal},
                                       {ItemUse::accessory, Action::dress, plan_dress}};

bool check_switch(Planner& planner, Action action) {
    return planner.rules.is_switched_on(action) || planner.refuse(text::action_switched_off(name_of(action)));
}

bool is_of_use(Planner& planner, ItemUse use) {
    return planner.rules.is_switched_on(use) || planner.refuse(text::pets_switched_off());
}

// A treat that is dragged onto the summoned pet does what it would in the feed window.
bool plan_treat(Planner& planner, Request request) {
    const Pet* pet = planner.situation.find_pet(request.pet_id);
    if (pet != nullptr && pet->id != planner.situation.out_id) return planner.refuse(text::pet_not_summoned(pet->name));
    if (pet == nullptr && request.pet_id != 0) return planner.refuse(text::no_such_pet());
    request.items.front().count = 1;
    planner.set_action(Action::sacrifice);
    return check_switch(planner, Action::sacrifice) && plan_sacrifice(planner, request);
}

// Exactly one piece is used, however many were offered. A request that names no pet means the summoned one.
bool plan_use(Planner& planner, const Request& asked) {
    Request request = asked;
    if (request.pet_id == 0) request.pet_id = planner.situation.out_id;
    const Item* item = planner.sole_item(request);
    if (item == nullptr) return false;
    const ItemRule& rule = *planner.rules.item(item->vnum);
    if (!is_of_use(planner, rule.use)) return false;
    if (rule.use == ItemUse::treat || rule.use == ItemUse::treat_percent) return plan_treat(planner, request);
    for (const ItemAction& row : kItemActions) {
        if (row.use != rule.use || (request.action != Action::use && request.action != row.action)) continue;
        planner.set_action(row.action);
        if (!check_switch(planner, row.action)) return false;
        const bool needs_pet = row.action != Action::open && row.action != Action::capture;
        if (request.pet_id == 0 && needs_pet) return planner.refuse(text::no_pet_summoned());
        return planner.take(*item, 1) && row.plan(planner, request, rule);
    }
    return planner.refuse(text::wrong_item(item->vnum));
}

bool plan_any_feed(Planner& planner, const Request& request) {
    const Pet* out = planner.situation.find_pet(planner.situation.out_id);
    if (out != nullptr && out->kind == PetKind::tamed) return plan_feed_tamed(planner, request);
    return planner.is_switched_on(PetKind::growth) && plan_feed(planner, request);
}

bool plan_any_buy(Planner& planner, const Request& request) {
    const ItemRule* rule = request.items.empty() ? nullptr : planner.rules.item(request.items.front().vnum);
    return (rule == nullptr || is_of_use(planner, rule->use)) && plan_buy(planner, request);
}

bool plan_grant(Planner& planner, const Request& request) {
    if (const TamedSpecies* tamed = find_by(planner.rules.tamed.species, &TamedSpecies::key, request.terms.what)) {
        return planner.is_switched_on(PetKind::tamed) && plan_grant_tamed(planner, request, *tamed);
    }
    const Species* species = find_by(planner.rules.species, &Species::key, request.terms.what);
    if (!planner.is_switched_on(species != nullptr ? PetKind::growth : PetKind::companion)) return false;
    if (species == nullptr) return plan_grant_companion(planner, request);
    if (request.text.empty()) return plan_birth(planner, *species, species->name);
    return check_name(planner, request.text) && plan_birth(planner, *species, request.text);
}

bool plan_give_exp(Planner& planner, const Request& request) {
    if (request.pet_id == 0 && planner.situation.out_id == 0) return planner.refuse(text::no_pet_summoned());
    if (request.terms.exp < 1 || request.terms.exp > kExpMax) {
        return planner.refuse(text::value_out_of_range(std::string("exp"), 1, kExpMax));
    }
    const Pet* pet = planner.change_any(request.pet_id != 0 ? request.pet_id : planner.situation.out_id);
    if (pet == nullptr || !planner.is_switched_on(pet->kind)) return false;
    if (pet->place != Place::sealed) return planner.refuse(text::pet_is_boxed(pet->name));
    if (pet->kind == PetKind::growth && is_dead(pet->clock)) return planner.refuse(text::pet_dead(pet->name));
    Pet gifted = *pet;
    kind_of(gifted).add_exp(gifted, planner.rules, request.terms.exp);
    const std::int64_t gained = gifted.mob_exp - pet->mob_exp;
    if (gained == 0) return planner.refuse(text::nothing_to_gain(pet->name));
    planner.give_exp(gained);
    planner.preview().wasted = request.terms.exp - gained;
    return planner.accept(text::exp_given(pet->name, gained));
}

enum class Needs { nothing, growth_pets, companions, tamed_pets };

struct ActionRow {
    Action action;
    Needs needs;
    bool (*plan)(Planner&, const Request&);
};

constexpr ActionRow kActions[] = {{Action::summon, Needs::nothing, plan_summon},
                                  {Action::dismiss, Needs::nothing, plan_dismiss},
                                  {Action::recover, Needs::nothing, plan_recover},
                                  {Action::grant, Needs::nothing, plan_grant},
                                  {Action::give_exp, Needs::nothing, plan_give_exp},
                                  {Action::hatch, Needs::growth_pets, plan_hatch},
                                  {Action::feed, Needs::nothing, plan_any_feed},
                                  {Action::sacrifice, Needs::growth_pets, plan_sacrifice},
                                  {Action::evolve, Needs::growth_pets, plan_evolve},
                                  {Action::upgrade, Needs::growth_pets, plan_upgrade},
                                  {Action::revive, Needs::growth_pets, plan_revive},
                                  {Action::unbox, Needs::nothing, plan_unbox},
                                  {Action::buy, Needs::nothing, plan_any_buy},
                                  {Action::use, Needs::nothing, plan_use},
                                  {Action::earn_token, Needs::companions, plan_earn_token},
                                  {Action::adopt, Needs::companions, plan_adopt},
                                  {Action::hand_back, Needs::companions, plan_hand_back},
                                  {Action::train, Needs::companions, plan_train},
                                  {Action::reset_points, Needs::companions, plan_reset_points},
                                  {Action::stance, Needs::companions, plan_stance},
                                  {Action::grant_skin, Needs::companions, plan_grant_skin},
                                  {Action::wear_skin, Needs::companions, plan_wear_skin},
                                  {Action::christen, Needs::tamed_pets, plan_christen},
                                  {Action::petskill, Needs::tamed_pets, plan_petskill},
                                  {Action::undress, Needs::tamed_pets, plan_undress},
                                  {Action::lower_level, Needs::tamed_pets, plan_lower_level}};

bool plan_action(Planner& planner, const Request& request) {
    const bool by_item = std::any_of(std::begin(kItemActions), std::end(kItemActions),
                                     [&](const ItemAction& row) { return row.action == request.action; });
    for (const ActionRow& row : kActions) {
        if (row.action != (by_item ? Action::use : request.action)) continue;
        const PetKind kind = row.needs == Needs::companions   ? PetKind::companion
                             : row.needs == Needs::tamed_pets ? PetKind::tamed
                                                              : PetKind::growth;
        return (row.needs == Needs::nothing || planner.is_switched_on(kind)) && check_switch(planner, request.action) &&
               row.plan(planner, request);
    }
    return planner.refuse(text::bad_request());
}

// Taken after the action's own price, from what that leaves.
bool add_terms(Planner& planner, const Request& request) {
    const Terms& terms = request.terms;
    if (terms.yang == 0 && terms.items.empty()) return true;
    if (is_free(request.action) || terms.yang < 0 || terms.yang > kYangMax || terms.items.size() > kMaterialsMax) {
        return planner.refuse(text::bad_request());
    }
    planner.charge(terms.yang);
    planner.add_to_price(terms.items);
    return true;
}

}  // namespace

bool is_free(Action action) { return action == Action::summon || action == Action::dismiss; }

Plan make_plan(const Situation& situation, const Request& request) {
    Planner planner(situation, request.action);
    if (add_terms(planner, request)) plan_action(planner, request);
    return planner.finish();
}

}  // namespace m2pets
