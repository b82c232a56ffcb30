#include "game/pets/combat/blows.h"

#include "game/pets/arithmetic.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/conduct.h"

namespace m2pets {
namespace {

constexpr std::size_t kReactionsMax = 16;  // between two turns
constexpr std::int64_t kSpFifths = 5;

std::int64_t changed_by(std::int64_t damage, std::int64_t percent) {
    return percent_of(damage, clamped(100 + percent, 0, kPercentMax));
}

class Landing {
public:
    Landing(Core& core, const Blow& blow)
        : core_(core), rules_(*core.rules), blow_(blow), monster_(blow.attacker.monster + blow.victim.monster) {}

    std::int64_t land(std::int64_t damage) {
        const std::int64_t miss_percent =
            blow_.miss_percent + total(blow_.attacker, Influence::misses) + total(blow_.victim, Influence::evades);
        const bool may_miss = blow_.can_miss && fits(BlowFilter::weapon) && miss_percent > 0;
        if (may_miss && Dice(core_.random_bits()).percent_chance(miss_percent)) return 0;
        const std::int64_t dealt_percent = total(blow_.attacker, Influence::damage_dealt);
        const std::int64_t taken_percent = total(blow_.victim, Influence::damage_taken);
        if (dealt_percent <= -100 || taken_percent <= -100) return 0;
        damage = std::max<std::int64_t>(1, changed_by(changed_by(damage, dealt_percent), taken_percent));
        work_on(blow_.victim, [&](Borne& borne, const StatusEffect& effect) {
            if (effect.influence == Influence::shield) return absorb(borne, effect, damage);
            if (effect.influence == Influence::sp_shield) return absorb_with_sp(borne, effect, damage);
            return set_off(blow_.victim, borne, effect, Influence::when_taken);
        });
        if (!blow_.sets_off_attacker) return damage;
        work_on(blow_.attacker, [&](Borne& borne, const StatusEffect& effect) {
            return set_off(blow_.attacker, borne, effect, Influence::when_dealt);
        });
        return damage;
    }

private:
    bool fits(BlowFilter only) const {
        const BlowKind kind = blow_.kind;
        if ((only == BlowFilter::poison) != (kind == BlowKind::poison)) return false;
        Monster seen;
        switch (only) {
            case BlowFilter::weapon:
                return kind != BlowKind::skill;
            case BlowFilter::melee:
                return kind == BlowKind::melee;
            case BlowFilter::ranged:
                return kind == BlowKind::ranged;
            case BlowFilter::skill:
                return kind == BlowKind::skill;
            case BlowFilter::small:
            case BlowFilter::large:
                return core_.host.examine(monster_, seen) &&
                       wild_of(core_, seen.vnum).size ==
                           (only == BlowFilter::small ? BodySize::small : BodySize::large);
            case BlowFilter::while_hidden:
                return health_of(core_, blow_.victim).is_hidden && core_.host.examine(monster_, seen) && !seen.is_boss;
            case BlowFilter::any:
            case BlowFilter::poison:
                break;
        }
        return true;
    }

    std::int64_t total(const Bearer& bearer, Influence influence) const {
        std::int64_t sum = 0;
        for_each_effect(rules_, bearer.borne(), [&](const Borne& borne, const StatusEffect& effect) {
            if (effect.influence == influence && fits(effect.only)) sum += amount_of(effect, borne);
        });
        return sum;
    }

    // `work` says whether the effect has worked, which uses a charge.
    template <class Work>
    void work_on(const Bearer& bearer, Work work) {
        if (bearer.borne().empty()) return;
        for_each_effect(rules_, *bearer.statuses, [&](Borne& borne, const StatusEffect& effect) {
            if (!work(borne, effect) || !effect.charges.is_set()) return;
            if (++borne.charges_used >= effect.charges.whole_at(borne.level_thousandths)) use_up(borne);
        });
        if (any_used_up_) lift_statuses(core_, bearer, [](const Borne& borne) { return borne.charges_used < 0; });
    }

    void use_up(Borne& borne) {
        borne.charges_used = -kInt32Max;
        any_used_up_ = true;
    }

    bool set_off(const Bearer& bearer, const Borne& borne, const StatusEffect& effect, Influence occasion) {
        if (effect.influence != occasion || !fits(effect.only)) return false;
        const std::int64_t percent = effect.amount.is_set() ? amount_of(effect, borne) : 100;
        if (percent < 100 && !Dice(core_.random_bits()).percent_chance(percent)) return false;
        call_for_reaction(core_, bearer, borne, effect, monster_);
        return true;
    }

    // A blow that it does not stop drains it all the same.
    bool absorb(Borne& borne, const StatusEffect& effect, std::int64_t& damage) {
        if (blow_.kind == BlowKind::poison) return false;
        const std::int64_t percent = clamped(amount_of(effect, borne), 0, kPercentMax);
        const std::int64_t left = percent_of(health_of(core_, blow_.victim).max_hp, percent) - borne.absorbed;
        const std::int64_t taken = clamped(left, 0, damage);
        borne.absorbed += taken;
        if (taken >= left) use_up(borne);
        if (fits(effect.only)) damage -= taken;
        return true;
    }

    bool absorb_with_sp(Borne& borne, const StatusEffect& effect, std::int64_t& damage) {
        if (!fits(effect.only)) return false;
        const Health health = health_of(core_, blow_.victim);
        const std::int64_t max_sp = clamped(health.max_sp, 1, kInt32Max);
        const std::int64_t fifths = (clamped(health.sp, 0, max_sp) * kSpFifths + max_sp - 1) / max_sp;
        const std::int64_t price = std::max<std::int64_t>(1, max_sp * (fifths + 1) / 200);  // 1% at one, 3% at five
        if (health.sp < price) {
            use_up(borne);
            return false;
        }
        spend_sp(core_, blow_.victim, price);
        damage = changed_by(damage, -fifths * amount_of(effect, borne));
        return true;
    }

    Core& core_;
    const Rules& rules_;
    const Blow& blow_;
    const Vid monster_;
    bool any_used_up_ = false;
};

// An owner's blows have no element of their own, so the chart counts only where a status gives them one.
std::int64_t with_attack_element(Core& core, const Blow& blow, std::int64_t damage) {
    const Rules& rules = *core.rules;
    const Element element = element_of(rules, blow.attacker.borne(), Influence::attack_element, Element::none);
    Monster seen;
    if (element == Element::none || blow.kind == BlowKind::skill || !core.host.examine(blow.victim.monster, seen)) {
        return damage;
    }
    const Element defence =
        element_of(rules, blow.victim.borne(), Influence::defence_element, wild_of(core, seen.vnum).element);
    // He did not ask for it, so it never makes his blow weaker.
    return std::max(damage, by_element_chart(rules, damage, element, defence));
}

}  // namespace

std::int64_t land_blow(Core& core, const Blow& blow, std::int64_t damage) {
    if (damage <= 0 || blow.kind == BlowKind::other) return damage;
    if (blow.miss_percent <= 0 && blow.attacker.borne().empty() && blow.victim.borne().empty()) return damage;
    return Landing(core, blow).land(damage);
}

std::int64_t player_strikes(Core& core, Owner& player, Vid monster, BlowKind kind, std::int64_t damage) {
    if (kind == BlowKind::other || kind == BlowKind::poison || damage <= 0) return damage;
    Blow blow;
    blow.attacker = player_bearer(player);
    blow.victim = monster_bearer(core, monster);
    blow.kind = kind;
    return land_blow(core, blow, player.statuses.empty() ? damage : with_attack_element(core, blow, damage));
}

std::int64_t monster_strikes(Core& core, Vid monster, Owner& player, BlowKind kind, std::int64_t damage) {
    const bool is_attack = monster != 0 && kind != BlowKind::other && kind != BlowKind::poison;
    if (is_attack && player.out.fight.takes_part) player.out.conduct->owner_attacked(core, player, monster);
    Blow blow;
    blow.attacker = monster_bearer(core, monster);
    blow.victim = player_bearer(player);
    blow.kind = kind;
    return land_blow(core, blow, damage);
}

void call_for_reaction(Core& core, const Bearer& bearer, const Borne& borne, const StatusEffect& effect, Vid enemy) {
    Owner* giver = bearer.pet_of != nullptr ? bearer.pet_of : core.owners.find(borne.giver);
    if (effect.reaction_id == 0 || giver == nullptr || giver->out.fight.reactions.size() >= kReactionsMax) return;
    Reaction reaction;
    reaction.skill_id = effect.reaction_id;
    reaction.level_thousandths = borne.level_thousandths;
    reaction.focus.enemy = enemy;
    reaction.focus.ally = bearer.player != nullptr ? bearer.player->id : bearer.monster != 0 ? giver->id : 0;
    giver->out.fight.reactions.push_back(reaction);
}

std::int64_t after_resistance(std::int64_t damage, Element element, const Monster& monster) {
    return percent_of(damage, 100 - clamped(monster.resist_percent[static_cast<std::size_t>(element)], -100, 100));
}

std::int64_t without_poison(const Rules& rules, const Statuses& statuses, const StatusEffect& wear,
                            std::int64_t damage) {
    std::int64_t percent = 0;
    for_each_effect(rules, statuses, [&](const Borne& borne, const StatusEffect& effect) {
        if (effect.influence == Influence::damage_taken && effect.only == BlowFilter::poison) {
            percent += amount_of(effect, borne);
        }
    });
    return wear.element == Element::poison ? changed_by(damage, percent) : damage;
}

}  // namespace m2pets
