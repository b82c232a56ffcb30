#include "game/pets/tamed/mind.h"

#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/combat/turn.h"
#include "game/pets/geometry.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {

constexpr std::int64_t kWalkDistance = 600;

bool has_target(Core& core, const Owner& owner) {
    Monster seen;
    return owner.out.mind.target != 0 && core.host.examine(owner.out.mind.target, seen) && seen.hp > 0;
}

}  // namespace

void note_activity(Core& core, Owner& owner) { owner.activity.at_ms = core.now_ms(); }

void note_movement(Core& core, Owner& owner) {
    const Position place = core.host.position(owner.id);
    if (distance(place, owner.activity.place) < kWalkDistance) return;
    // The first look at him says nothing.
    if (owner.activity.place.map_index == place.map_index) note_activity(core, owner);
    owner.activity.place = place;
}

bool is_idle(Core& core, const Owner& owner) {
    return !span_from(owner.activity.at_ms, std::int64_t(core.rules->tamed.idle_s) * 1000).covers(core.now_ms());
}

Condition& wind_condition(Core& core, Owner& owner) {
    HeldPet& held = *owner.pet_out();
    held.changed = true;
    return held.pet.tamed.condition = condition_at(held.pet, *core.rules, core.now_ms());
}

void consider(Core& core, Owner& owner, Vid monster, std::uint16_t Nature::*rate_bp) {
    if (monster == owner.out.mind.target) return;  // its turns keep that one engaged
    const Rules& rules = *core.rules;
    const Pet& pet = owner.pet_out()->pet;
    const Condition condition = condition_at(pet, rules, core.now_ms());
    // One that only hits back must not count its owner's foes as its own, or its sweeps would reach them.
    if (!helps(pet, condition, rules, core.host.level(owner.id)) || !engage(core, owner, monster)) return;
    const Nature& nature = nature_of(pet, rules);
    Dice dice(core.random_bits());
    const auto passes = [&](std::int64_t bp) {
        return dice.between(1, kCertainBp) <= rate_with_loyalty_bp(bp, condition, rules);
    };
    if (passes(nature.*rate_bp) && (!has_target(core, owner) || passes(nature.change_rate_bp)))
        owner.out.mind.target = monster;
}

void hit_back(Core& core, Owner& owner, Vid monster) {
    if (engage(core, owner, monster) && !has_target(core, owner)) owner.out.mind.target = monster;
}

void leave_battle(Core& core, Owner& owner) {
    Fight& fight = owner.out.fight;
    const bool was_in_it = fight.threat_percent >= 0;
    owner.out.mind.target = 0;
    owner.out.mind.is_fetching = false;
    fight.threat_percent = -1;
    fight.reactions.clear();
    owner.out.mind.reflections.clear();
    stand_down(fight);
    if (!was_in_it) return;
    for (const Foe& foe : fight.foes) settle_threat(core, owner, foe.monster);
}

void take_back_statuses(Core& core, Owner& owner, bool from_monsters_too) {
    Fight given;
    given.blessed.swap(owner.out.fight.blessed);
    if (from_monsters_too) given.afflicted.swap(owner.out.fight.afflicted);
    withdraw_statuses(core, owner.id, given);
}

}  // namespace m2pets
