// A tamed pet in the running game: its EXP, wounds and loyalty, and what its owner is shown of them.
#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/blows.h"
#include "game/pets/combat/levels.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/combat/turn.h"
#include "game/pets/conduct.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/looting.h"
#include "game/pets/tamed/mind.h"
#include "game/pets/tamed/repertoire.h"
#include "game/pets/tamed/talk.h"
#include "game/pets/tamed/tamed_turn.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCastMsMax = 20000;
// All of a Metin2 monster's blows have its element, so a 0 in the chart would make a pet immortal against it.
constexpr std::int64_t kLeastElementPercent = 25;
constexpr const char* kImmunities[kAilments] = {"", "IMMUNE_STUN", "IMMUNE_SLOW", "", "", ""};  // by Ailment
constexpr std::size_t kReflectionsMax = 16;                                                     // between two turns

ConditionUpdate update_of(const Condition& condition, const Figures& figures) {
    ConditionUpdate update;
    update.hp = hp_of(condition, figures);
    update.sp = sp_of(condition, figures);
    update.fullness = condition.fullness;
    update.loyalty = condition.loyalty;
    return update;
}

void note_shown(Mind& mind, const Condition& condition, const ConditionUpdate& update, bool is_helping) {
    mind.shown = update;
    mind.shown_helps = is_helping;
    mind.shown_down = is_down(condition);
    mind.shown_tendings = condition.tendings;
}

// Says whether there was any.
bool tell_news(Core& core, Owner& owner, const Condition& condition) {
    const Mind& mind = owner.out.mind;
    const Pet& pet = owner.pet_out()->pet;
    const bool has_fallen = is_down(condition) && !mind.shown_down;
    const bool has_risen = !is_down(condition) && mind.shown_down;
    const bool is_starving = condition.fullness == 0 && mind.shown.fullness > 0;
    const Hunger hunger = hunger_of(condition.fullness);
    const bool is_hungrier = hunger <= Hunger::hungry && hunger < hunger_of(mind.shown.fullness);
    if (has_fallen) {
        announce(core, owner, text::pet_down(pet.name, (condition.down_until_ms - condition.as_of_ms + 999) / 1000));
        core.host.play_effect(owner.out.body, Effect::defeat);
    }
    if (has_risen) announce(core, owner, text::pet_up(pet.name));
    if (has_fallen || has_risen)
        core.host.pet_event(owner.id, has_fallen ? PetEvent::died : PetEvent::revived, pet.id, 0);
    if (is_starving) announce(core, owner, text::pet_starving(pet.name));
    if (has_fallen || is_hungrier || condition.tendings != mind.shown_tendings) say(core, owner, mood_of(condition));
    return has_fallen || has_risen || hunger != hunger_of(mind.shown.fullness) ||
           devotion_of(condition.loyalty) != devotion_of(mind.shown.loyalty);
}

// One of the host's bonuses that are a percentage, as far as its statuses give it that.
std::int64_t percent_from_statuses(Core& core, Owner& owner, const char* apply) {
    return clamped(points_of(*core.rules, owner.pet_out()->pet.tamed.statuses, apply, 0), 0, 100);
}

// After its defence, resistance and element.
std::int64_t softened(Core& core, Owner& owner, const IncomingBlow& incoming, const Figures& figures) {
    const Rules& rules = *core.rules;
    const std::int64_t stopped = incoming.kind == BlowKind::skill
                                     ? percent_of(incoming.damage, percent_from_statuses(core, owner, "RESIST_MAGIC"))
                                     : figures.defence;
    const std::int64_t through = clamped(incoming.damage - stopped, 1, kInt32Max);
    const Element own =
        element_of(rules, owner.pet_out()->pet.tamed.statuses, Influence::defence_element, figures.nature->element);
    return std::max({std::int64_t(1), percent_of(through, kLeastElementPercent),
                     by_element_chart(rules, through, incoming.element, own)});
}

void reflect(Core& core, Owner& owner, Vid monster, std::int64_t taken) {
    const std::int64_t percent = percent_from_statuses(core, owner, "REFLECT_MELEE");
    std::vector<Reflection>& due = owner.out.mind.reflections;
    if (percent == 0 || due.size() == kReflectionsMax) return;
    due.push_back(Reflection{monster, std::max<std::int64_t>(1, percent_of(taken, percent))});
}

void suffer_ailments(Core& core, Owner& owner, const Wild& wild, const Figures& figures) {
    for (std::size_t ailment = 1; ailment < kAilments; ++ailment) {
        const std::int64_t percent = wild.breed.inflicts_percent[ailment];
        if (percent == 0 || percent_from_statuses(core, owner, kImmunities[ailment]) > 0) continue;
        const StatusRule* status = find_where(core.rules->combat.statuses, [&](const StatusRule& one) {
            return one.from_monsters && one.ailment == static_cast<Ailment>(ailment);
        });
        if (status == nullptr || is_spared(status->spares, false, figures.nature->race, figures.nature->element))
            continue;
        const std::int64_t kept_percent = 100 - resistance_percent(*status, figures.stats);
        if (Dice(core.random_bits()).between(1, kCertainBp) > percent * kept_percent) continue;
        put_status(core, owner, pet_bearer(owner), *status, 1000, percent_of(status->duration_ms, kept_percent));
    }
}

class TamedConduct : public Conduct {
public:
    void watch_resting(Core& core, Owner& owner, HeldPet& held) const override {
        if (!is_known_to(*core.rules, held.pet)) return;
        owner.has_runaway = owner.has_runaway || has_run_away(held.pet);
        if (promote(core, owner, held, tamed_exp_needed)) show_pet(core, owner, held.pet);
    }

    void come_out(Core& core, Owner& owner) const override {
        const Pet& pet = owner.pet_out()->pet;
        const Condition& condition = pet.tamed.condition;
        const Rules& rules = *core.rules;
        owner.out.fight.takes_part = true;
        owner.out.mind.skill_ids = skill_ids_of(pet, rules);
        const std::int64_t now_ms = core.now_ms();
        if (!is_ready(pet.tamed.ready_at_ms[0], kCastMsMax, now_ms)) {
            owner.out.mind.busy = span_from(now_ms, pet.tamed.ready_at_ms[0] - now_ms);
        }
        note_shown(owner.out.mind, condition, update_of(condition, tamed_figures(pet, rules)),
                   helps(pet, condition, rules, core.host.level(owner.id)));
        const Mood mood = mood_of(condition);
        say(core, owner, mood == Mood::stuffed || mood == Mood::content ? Mood::greeting : mood);
        owner.out.mind.silence = Span();
        expect_spoils(core, owner);
    }

    void show(Core& core, Owner& owner) const override {
        HeldPet& held = *owner.pet_out();
        const Pet& pet = held.pet;
        const Rules& rules = *core.rules;
        PetOut& out = owner.out;
        note_movement(core, owner);
        const bool levelled = promote(core, owner, held, tamed_exp_needed);
        const Condition condition = condition_at(pet, rules, core.now_ms());
        const ConditionUpdate now = update_of(condition, tamed_figures(pet, rules));
        const ConditionUpdate& was = out.mind.shown;
        const bool is_helping = helps(pet, condition, rules, core.host.level(owner.id));
        if (out.fight.statuses_changed) refresh_look(core, owner);
        if (tell_news(core, owner, condition) || levelled || out.fight.statuses_changed ||
            is_helping != out.mind.shown_helps) {
            show_pet(core, owner, pet);
        } else {
            if (pet.mob_exp != out.shown_exp) show_exp(core, owner, pet);
            if (now.hp != was.hp || now.sp != was.sp || now.fullness != was.fullness || now.loyalty != was.loyalty) {
                m2pets::show(core, owner, now);
            }
        }
        out.fight.statuses_changed = false;
        out.shown_exp = pet.mob_exp;
        note_shown(out.mind, condition, now, is_helping);
    }

    void owner_gained_exp(Core& core, Owner& owner, std::int64_t exp) const override {
        earn_exp(core, owner, percent_of(exp, core.rules->settings.mob_exp_event_percent));
    }

    void owner_hit(Core& core, Owner& owner, Vid monster) const override {
        note_activity(core, owner);
        expect_spoils(core, owner);
        consider(core, owner, monster, &Nature::attack_rate_bp);
    }

    void owner_attacked(Core& core, Owner& owner, Vid monster) const override {
        consider(core, owner, monster, &Nature::defence_rate_bp);
    }

    void owner_died(Core& core, Owner& owner) const override {
        const Pet& pet = owner.pet_out()->pet;
        owner.out.mind.target = 0;
        if (core.rules->map(owner.out.map_index).spares_loyalty) return;
        Condition& condition = wind_condition(core, owner);
        const std::int32_t lost =
            std::min<std::int32_t>(condition.loyalty, nature_of(pet, *core.rules).owner_death_loss);
        condition.loyalty -= lost;
        if (lost > 0) announce(core, owner, text::loyalty_lost(pet.name, lost));
    }

    void take_turn(Core& core, Owner& owner) const override { take_tamed_turn(core, owner); }

    Health health(Core& core, Owner& owner) const override {
        const Pet& pet = owner.pet_out()->pet;
        const Condition condition = condition_at(pet, *core.rules, core.now_ms());
        const Figures figures = figures_of(nature_of(pet, *core.rules), pet.level, *core.rules);
        Health health;
        health.hp = hp_of(condition, figures);
        health.max_hp = figures.max_hp;
        health.sp = sp_of(condition, figures);
        health.max_sp = figures.max_sp;
        return health;
    }

    std::int64_t take_blow(Core& core, Owner& owner, const IncomingBlow& incoming) const override {
        const Rules& rules = *core.rules;
        const Pet& pet = owner.pet_out()->pet;
        Monster seen;
        const bool is_seen = core.host.examine(incoming.monster, seen);
        if (is_down(wind_condition(core, owner)) || incoming.damage <= 0) {
            if (is_seen) core.host.turn_monster(incoming.monster, owner.id, 0);
            return 0;
        }
        if (is_seen) hit_back(core, owner, incoming.monster);
        const Figures figures = tamed_figures(pet, rules);
        Blow blow;
        blow.attacker = monster_bearer(core, incoming.monster);
        blow.victim = pet_bearer(owner);
        blow.kind = incoming.kind;
        blow.miss_percent = percent_from_statuses(core, owner, "DODGE");
        if (is_seen) {
            blow.miss_percent +=
                miss_percent(wild_of(core, seen.vnum).stat(Stat::dexterity), figures.stat(Stat::agility));
        }
        const std::int64_t taken = land_blow(core, blow, softened(core, owner, incoming, figures));
        if (taken <= 0) return 0;
        if (is_seen && incoming.kind == BlowKind::melee) reflect(core, owner, incoming.monster, taken);
        if (is_seen) suffer_ailments(core, owner, wild_of(core, seen.vnum), figures);
        spend(core, owner, taken, 0);
        return taken;
    }

    // Whatever its race or element (T6). Only food or rest ends a defeat.
    void heal(Core& core, Owner& owner, std::int64_t hp) const override {
        Condition& condition = wind_condition(core, owner);
        const std::int64_t percent =
            100 + total_of(*core.rules, owner.pet_out()->pet.tamed.statuses, Influence::healing_taken);
        if (is_down(condition)) return;
        condition.wounds_thousandths -=
            std::min(condition.wounds_thousandths, percent_of(hp, clamped(percent, 0, kPercentMax)) * 1000);
    }

    void spend(Core& core, Owner& owner, std::int64_t hp, std::int64_t sp) const override {
        const Health before = health(core, owner);
        Condition& condition = wind_condition(core, owner);
        condition.spent_sp_thousandths += clamped(sp, 0, before.sp) * 1000;
        condition.wounds_thousandths += clamped(hp, 0, before.hp) * 1000;
        if (is_down(condition) || hp < before.hp) return;
        condition.down_until_ms = condition.as_of_ms + std::int64_t(core.rules->tamed.down_s) * 1000;
        for (Borne& borne : owner.pet_out()->pet.tamed.statuses) borne.until_ms = borne.from_ms;
        leave_battle(core, owner);
    }
};

}  // namespace

const Conduct& tamed_conduct() {
    static const TamedConduct conduct{};
    return conduct;
}

}  // namespace m2pets
