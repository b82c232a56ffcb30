#include "game/pets/growth/feeding.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/growth/experience.h"

namespace m2pets {
namespace {

bool accept_meal(Planner& planner, Pet& pet, std::int64_t percent) {
    if (planner.rules.settings.life_runs == LifeRuns::never) return planner.refuse(text::nothing_to_gain(pet.name));
    const std::int64_t offered_s = percent_of(pet.clock.max_life_s, std::min(percent, kPercentMax));
    Preview& preview = planner.preview();
    preview.gained = fill_bubble(pet.clock.life_s, pet.clock.max_life_s, offered_s);
    preview.wasted = offered_s - preview.gained;
    return planner.accept(text::fed(pet.name, preview.gained));
}

bool eat_pet(Planner& planner, const Pet& eater, const Item& seal, std::int64_t& percent) {
    const Pet* held = planner.situation.find_pet(seal.pet_id);
    if (held == nullptr || find_holder(planner.situation.items, *held, planner.rules) != &seal) {
        return planner.refuse(text::no_such_pet());
    }
    if (held->id == eater.id) return planner.refuse(text::cannot_eat_itself(eater.name));
    Pet* eaten = planner.change_sealed(held->id);
    if (eaten == nullptr) return false;
    eaten->place = Place::eaten;
    percent += planner.rules.species_with_id(eaten->species)->food_percent;
    return true;
}

// One piece's item EXP; 0 for what gives none.
std::int64_t item_exp_of(const Item& item, const Pet& pet, const Rules& rules) {
    const ItemRule* rule = rules.item(item.vnum);
    std::int64_t exp = 0;
    if (rule == nullptr) {
        exp = item.is_equipment ? percent_of(item.sell_yang, rules.settings.sacrifice_percent) : 0;
    } else if (rule->use == ItemUse::treat) {
        exp = rule->value;
    } else if (rule->use == ItemUse::treat_percent) {
        // Rounded up, so that twenty treats of 5% fill the bubble.
        exp = (level_cost(pet, rules).item_exp * std::min(rule->value, kPercentMax) + 99) / 100;
    }
    return percent_of(exp, rules.settings.item_exp_event_percent);
}

void revive(Pet& pet, std::int64_t life_percent, std::int64_t age_kept_percent) {
    pet.clock.life_s = std::max<std::int64_t>(1, percent_of(pet.clock.max_life_s, life_percent));
    pet.clock.age_s = percent_of(pet.clock.age_s, age_kept_percent);
    pet.clock.streak_s = 0;
}

}  // namespace

bool plan_feed(Planner& planner, const Request& request) {
    Pet* pet = planner.change_summoned();
    if (pet == nullptr) return false;
    if (request.items.empty()) return planner.refuse(text::item_missing());
    std::int64_t percent = 0;
    for (const Offer& offer : request.items) {
        const Item* item = planner.offered(offer);
        if (item == nullptr || !planner.take(*item, offer.count)) return false;
        const ItemRule* rule = planner.rules.item(item->vnum);
        const ItemUse use = rule != nullptr ? rule->use : ItemUse::material;
        const std::int64_t percent_before = percent;
        if (use == ItemUse::food || use == ItemUse::snack) {
            percent += rule->value * offer.count;
        } else if (use == ItemUse::egg) {
            percent += std::int64_t(planner.rules.species_of_item(item->vnum)->food_percent) * offer.count;
        } else if (use == ItemUse::seal && !eat_pet(planner, *pet, *item, percent)) {
            return false;
        }
        if (percent == percent_before) return planner.refuse(text::wrong_item(item->vnum));
    }
    return accept_meal(planner, *pet, percent);
}

bool plan_sacrifice(Planner& planner, const Request& request) {
    const Rules& rules = planner.rules;
    Pet* pet = planner.change_summoned();
    if (pet == nullptr) return false;
    if (request.items.empty()) return planner.refuse(text::item_missing());
    std::int64_t offered = 0;
    for (const Offer& offer : request.items) {
        const Item* item = planner.offered(offer);
        if (item == nullptr || !planner.take(*item, offer.count)) return false;
        const std::int64_t exp = item_exp_of(*item, *pet, rules);
        if (exp == 0) return planner.refuse(text::wrong_item(item->vnum));
        offered += exp * offer.count;
    }

    std::int64_t gained = fill_bubble(pet->item_exp, level_cost(*pet, rules).item_exp, offered);
    if (raise_level_if_due(*pet, rules, planner.situation.moment, planner.situation.around.owner_level)) {
        gained += fill_bubble(pet->item_exp, level_cost(*pet, rules).item_exp, offered - gained);
    }
    if (gained == 0) return planner.refuse(text::nothing_to_gain(pet->name));
    planner.preview().gained = gained;
    planner.preview().wasted = offered - gained;
    return planner.accept(text::item_exp_gained(pet->name, gained, offered - gained));
}

bool plan_snack(Planner& planner, const Request& request, const ItemRule& food) {
    Pet* pet = planner.change_sealed(request.pet_id);
    if (pet == nullptr) return false;
    if (!is_dead(pet->clock)) return accept_meal(planner, *pet, food.value);
    if (food.use != ItemUse::snack) return planner.refuse(text::pet_dead(pet->name));
    revive(*pet, planner.rules.settings.snack_revive_life_percent, 0);
    return planner.accept(text::revived(pet->name));
}

bool plan_revive(Planner& planner, const Request& request) {
    const Settings& settings = planner.rules.settings;
    Pet* pet = planner.change_sealed(request.pet_id);
    if (pet == nullptr) return false;
    if (!is_dead(pet->clock)) return planner.refuse(text::pet_alive(pet->name));

    // Where the rules have several kinds of bite, the one offered or carried is meant.
    const auto is_bite = [](const ItemRule& rule) { return rule.use == ItemUse::divine_bite; };
    const ItemRule* bite = find_where(planner.rules.items, [&](const ItemRule& rule) {
        return is_bite(rule) && (request.items.empty() ? count_pieces(planner.situation.items, rule.vnum) > 0
                                                       : request.items.front().vnum == rule.vnum);
    });
    if (bite == nullptr) bite = find_where(planner.rules.items, is_bite);
    if (bite == nullptr) return planner.refuse(text::action_switched_off(name_of(Action::revive)));

    ItemCount price;
    price.vnum = bite->vnum;
    price.count =
        static_cast<std::uint32_t>(clamped(pet->clock.age_s / (settings.divine_days_per_bite * kDayS), 1, kCountMax));
    if (!planner.take_amounts({price}, request.items)) return false;
    revive(*pet, 100, settings.divine_age_kept_percent);
    return planner.accept(text::revived(pet->name));
}

}  // namespace m2pets
