#include "game/pets/growth/gifts.h"

#include "game/pets/arithmetic.h"
#include "game/pets/growth/skills.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

// What is going on around the owner when his pet's triggers are tested.
struct Cue {
    std::int64_t incoming_damage = 0;
    Vid monster_hit = 0;
};

bool is_triggered(Core& core, const Owner& owner, const SkillRule& skill, const Cue& cue) {
    if (skill.trigger == SkillTrigger::owner_hits) return cue.monster_hit != 0;
    const Health health = core.host.health(owner.id);
    if (health.hp <= 0) return false;
    if (skill.trigger == SkillTrigger::bad_status) return health.has_bad_status;
    // A shield must rise before the blow that calls for it. Healing must wait for the wound, or it would overflow.
    const std::int64_t hp = health.hp - (skill.effect == SkillEffect::shield ? cue.incoming_damage : 0);
    return hp * 100 < health.max_hp * skill.trigger_percent;
}

void take_effect(Core& core, Owner& owner, const SkillRule& skill, std::int64_t value, std::int64_t now_ms) {
    RunningSkills& running = owner.out.skills;
    switch (skill.effect) {
        case SkillEffect::heal:
            return core.host.heal(owner.id, value);
        case SkillEffect::cleanse:
            return core.host.cleanse(owner.id);
        case SkillEffect::shield:
            running.shield = span_from(now_ms, value * 100);
            return;
        case SkillEffect::strike:
            running.strikes_left = core.rules->settings.strike_duration_s;
            running.strike_damage = value;
            return;
        case SkillEffect::passive:
            return;
    }
}

void test_triggers(Core& core, Owner& owner, const Cue& cue) {
    HeldPet& held = *owner.pet_out();
    const Rules& rules = *core.rules;
    RunningSkills& running = owner.out.skills;
    for (PetSkill& learnt : held.pet.skills) {
        const SkillRule& skill = *rules.skill_with_id(learnt.id);
        if (skill.effect == SkillEffect::passive) continue;
        const std::int64_t now_ms = core.now_ms();
        if (now_ms / 1000 < learnt.ready_at_s || running.after_failed_roll[learnt.slot].covers(now_ms)) continue;
        if (!is_triggered(core, owner, skill, cue)) continue;

        const std::int64_t value = skill_value(held.pet, rules, skill, learnt.level);
        const std::int64_t chance =
            skill.value_is_chance ? value : curve_value(skill.chance, learnt.level, held.pet.level);
        if (!Dice(core.random_bits()).percent_chance(chance)) {
            running.after_failed_roll[learnt.slot] =
                span_from(now_ms, std::int64_t(rules.settings.skill_retry_s) * 1000);
            continue;
        }
        learnt.ready_at_s = now_ms / 1000 + skill.cooldown_s;
        held.changed = true;
        running.unannounced[learnt.slot] = true;
        take_effect(core, owner, skill, value, now_ms);
    }
}

void announce_fired(Core& core, Owner& owner) {
    const Pet& pet = owner.pet_out()->pet;
    for (const PetSkill& learnt : pet.skills) {
        if (!owner.out.skills.unannounced[learnt.slot]) continue;
        owner.out.skills.unannounced[learnt.slot] = false;
        core.host.play_effect(owner.out.body, Effect::skill);
        announce(core, owner, text::skill_fired(pet.name, core.rules->skill_with_id(learnt.id)->key));
        show_pet(core, owner, pet);
    }
}

void strike_if_due(Core& core, Owner& owner) {
    RunningSkills& running = owner.out.skills;
    if (running.strikes_left == 0 || running.between_strikes.covers(core.now_ms())) return;
    --running.strikes_left;
    // Two visits, so about a second.
    running.between_strikes = span_from(core.now_ms(), 900);
    const std::int64_t damage = Dice(core.random_bits()).between(running.strike_damage, 2 * running.strike_damage);
    core.host.strike(owner.id, owner.out.body, running.strike_target,
                     std::min<std::int64_t>(damage, core.rules->settings.strike_damage_max), Strike::blow);
}

}  // namespace

void apply_gifts(Core& core, Owner& owner) {
    const HeldPet* held = owner.pet_out();
    if (held == nullptr) return;
    const Pet& pet = held->pet;
    const Rules& rules = *core.rules;
    const std::int64_t map_percent = rules.map(owner.out.map_index).bonus_percent;

    // Every share is measured before any is added, so that none builds on another (F21).
    std::array<std::int64_t, kBonusesMax> amounts = {{}};
    for (std::size_t i = 0; i < pet.bonuses.size(); ++i) {
        const BonusRule* rule = rules.bonus_with_id(pet.bonuses[i].id);
        const std::int64_t base = rule != nullptr ? clamped(core.host.points(owner.id, rule->apply), 0, kInt32Max) : 0;
        const std::int64_t whole = rule != nullptr && rule->adds_points ? 100 : base;
        amounts[i] = clamped(whole * pet.bonuses[i].tenths * map_percent / 100000, 0, kInt32Max - base);
    }
    for (std::size_t i = 0; i < pet.bonuses.size(); ++i) {
        if (amounts[i] > 0) core.host.add_points(owner.id, rules.bonus_with_id(pet.bonuses[i].id)->apply, amounts[i]);
    }
    for (const PetSkill& learnt : pet.skills) {
        const SkillRule& skill = *rules.skill_with_id(learnt.id);
        if (skill.effect != SkillEffect::passive) continue;
        const std::int64_t amount = percent_of(skill_value(pet, rules, skill, learnt.level), map_percent);
        core.host.add_points(owner.id, skill.apply, std::min(amount / skill.apply_divisor, kInt32Max));
    }
}

std::int64_t guard_owner(Core& core, Owner& owner, std::int64_t damage) {
    if (owner.out.id == 0 || owner.pet_out()->pet.skills.empty()) return damage;
    Cue cue;
    cue.incoming_damage = clamped(damage, 0, kExpMax);
    test_triggers(core, owner, cue);
    return owner.out.skills.shield.covers(core.now_ms()) ? 0 : damage;
}

void join_attack(Core& core, Owner& owner, Vid monster) {
    if (owner.out.id == 0) return;
    owner.out.skills.strike_target = monster;
    Cue cue;
    cue.monster_hit = monster;
    test_triggers(core, owner, cue);
}

void run_active_skills(Core& core, Owner& owner) {
    if (owner.out.id == 0) return;
    test_triggers(core, owner, Cue());
    announce_fired(core, owner);
    strike_if_due(core, owner);
}

}  // namespace m2pets
