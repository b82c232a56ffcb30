// The part of Performer that deals damage.
#include "game/pets/arithmetic.h"
#include "game/pets/combat/blows.h"
#include "game/pets/combat/steps.h"
#include "game/pets/combat/tally.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCriticalPercent = 140;
constexpr std::uint32_t kMeleeReachMax = 400;

std::int64_t hits_of(const Step& step, std::int64_t level_thousandths, BodySize size) {
    const std::int64_t lost = step.quirks.has(Quirk::hits_by_size) ? 2 - static_cast<int>(size) : 0;
    return clamped(step.hits.whole_at(level_thousandths) - lost, 1, kHitsMax);
}

std::int64_t after_defence(std::int64_t damage, const Step& step, const Monster& seen, std::int64_t own_defence) {
    if (step.quirks.has(Quirk::ignores_defence)) return damage;
    if (step.power != Power::blow) return percent_of(damage, 100 - clamped(seen.resist_magic_percent, -100, 100));
    const std::int64_t defence = clamped(seen.defence, 0, kInt32Max);
    if (!step.quirks.has(Quirk::grows_with_defence)) return damage - defence;
    return percent_of(damage, clamped(100 * defence / std::max<std::int64_t>(1, own_defence), 50, 200));
}

}  // namespace

bool Performer::strike_blow(Vid monster) {
    Step blow;
    const bool is_critical = figures_.critical_percent > 0 && dice_.percent_chance(figures_.critical_percent);
    blow.amount.base_thousandths = (is_critical ? kCriticalPercent : 100) * 1000;
    if (figures_.piercing_percent > 0 && dice_.percent_chance(figures_.piercing_percent)) {
        blow.quirks.add(Quirk::ignores_defence);
    }
    return damage(blow, monster, 1, Strike::blow);
}

std::int64_t Performer::roll_damage(const Step& step, const Monster& seen, Vid monster) {
    const std::int64_t power = step.power == Power::intellect ? figures_.stat(Stat::intellect)
                               : step.power == Power::magic   ? dice_.between(figures_.magic_min, figures_.magic_max)
                                                              : dice_.between(figures_.blow_min, figures_.blow_max);
    const std::int64_t percent = rounded_thousandths(step.amount.thousandths_at(level_thousandths_));
    const std::int64_t flat = step.flat.whole_at(level_thousandths_) + dice_.between(0, step.flat_roll);
    const std::int64_t plain =
        percent_of(power, clamped(percent, 0, kPercentMax)) + percent_of(flat, rules_.combat.scale_percent);
    if (figures_.nature == nullptr) {
        std::int64_t sum = plain;
        for (const ElementAmount& extra : figures_.rule->blow_extras) {
            sum += after_resistance(percent_of(plain, clamped(extra.amount, 0, kPercentMax)), extra.element, seen);
        }
        return figures_.blow_max > 0 ? std::max<std::int64_t>(1, sum) : 0;
    }
    const std::int64_t left = std::max<std::int64_t>(1, after_defence(plain, step, seen, figures_.defence));
    if (step.quirks.has(Quirk::ignores_element)) return left;
    const Element lent = element_of(rules_, pet_bearer(owner_).borne(), Influence::attack_element, Element::none);
    return by_element_chart(rules_, left, step.element != Element::none ? step.element : lent,
                            defence_element(monster, seen));
}

Element Performer::defence_element(Vid monster, const Monster& seen) const {
    return element_of(rules_, monster_bearer(core_, monster).borne(), Influence::defence_element,
                      wild_of(core_, seen.vnum).element);
}

bool Performer::damage(const Step& step, Vid monster, std::size_t targets, Strike how) {
    Monster seen;
    if (!host_.examine(monster, seen)) return false;
    const Wild& wild = wild_of(core_, seen.vnum);
    Blow blow;
    blow.attacker = pet_bearer(owner_);
    blow.victim = monster_bearer(core_, monster);
    blow.kind = step.power != Power::blow         ? BlowKind::skill
                : figures_.reach > kMeleeReachMax ? BlowKind::ranged
                                                  : BlowKind::melee;
    blow.sets_off_attacker = how == Strike::blow;
    blow.can_miss = figures_.nature != nullptr && !step.quirks.has(Quirk::never_misses);
    if (blow.can_miss) {
        blow.miss_percent = miss_percent(figures_.stat(Stat::dexterity), wild.stat(Stat::agility)) -
                            step.accuracy_percent.whole_at(level_thousandths_);
    }
    const std::int64_t hits = hits_of(step, level_thousandths_, wild.size);
    const std::int64_t parts = (step.quirks.has(Quirk::shared_by_hits) ? hits : 1) *
                               (step.quirks.has(Quirk::shared_by_targets) ? static_cast<std::int64_t>(targets) : 1);
    bool landed = false;
    for (std::int64_t hit = 0; hit < hits && seen.hp > 0 && is_still_out(); ++hit) {
        if (!roll(chance_thousandths(step))) continue;
        const std::int64_t left = land_blow(core_, blow, (roll_damage(step, seen, monster) + parts - 1) / parts);
        landed = (left > 0 && deal_damage(core_, owner_, monster, seen, std::min(left, kInt32Max), how)) || landed;
        if (hit + 1 < hits && !host_.examine(monster, seen)) break;
    }
    return landed;
}

}  // namespace m2pets
