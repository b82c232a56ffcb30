#include "game/pets/growth/evolution.h"

#include "game/pets/growth/bonuses.h"
#include "game/pets/growth/experience.h"

namespace m2pets {
namespace {

// A pet that a GM or a change of rules put past the gate has no level to complete there.
bool evolves_into_next_level(const Pet& pet, const Stage& next) {
    return next.needs_full_exp && pet.level == next.at_level;
}

}  // namespace

bool is_ripe_to_evolve(const Pet& pet, const Rules& rules, std::int64_t age_s, unsigned owner_level,
                       Notice& hindrance) {
    if (pet.stage + 1U == rules.stages.size()) {
        hindrance = text::last_stage(pet.name);
        return false;
    }
    const Stage& next = rules.stages[pet.stage + 1U];
    if (pet.level < next.at_level) {
        hindrance = text::level_too_low(pet.name, next.at_level);
    } else if (evolves_into_next_level(pet, next) && !has_full_bubbles(pet, rules)) {
        hindrance = text::exp_not_full(pet.name);
    } else if (evolves_into_next_level(pet, next) && owner_level <= pet.level) {
        hindrance = text::owner_level_too_low(pet.level + 1);
    } else if (next.above_age_days > 0 && age_s <= next.above_age_days * kDayS) {
        hindrance = text::too_young(pet.name, next.above_age_days);
    } else {
        return true;
    }
    return false;
}

bool plan_evolve(Planner& planner, const Request& request) {
    const Rules& rules = planner.rules;
    const Situation& situation = planner.situation;
    Pet* pet = planner.change_summoned();
    if (pet == nullptr) return false;
    if (pet->stage + 1U == rules.stages.size()) return planner.refuse(text::last_stage(pet->name));

    // The price comes first, so that a preview lists it long before the pet is ripe.
    const Stage& next = rules.stages[pet->stage + 1U];
    planner.charge(next.yang);
    const bool has_materials = planner.take_amounts(next.materials, request.items);
    Notice hindrance;
    if (!is_ripe_to_evolve(*pet, rules, pet->clock.age_s, situation.around.owner_level, hindrance))
        return planner.refuse(hindrance);
    if (!has_materials) return false;

    ++pet->stage;
    add_evolution_bonus(*pet, rules, 1);
    if (evolves_into_next_level(*pet, next)) {
        raise_level(*pet, rules, situation.moment);
    } else {
        raise_level_if_due(*pet, rules, situation.moment, situation.around.owner_level);
    }
    return planner.accept(text::evolved(pet->name, next.key));
}

}  // namespace m2pets
