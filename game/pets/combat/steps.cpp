#include "game/pets/combat/steps.h"

#include "game/pets/arithmetic.h"
#include "game/pets/combat/statuses.h"
#include "game/pets/combat/tally.h"
#include "game/pets/conduct.h"
#include "game/pets/geometry.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCertainThousandths = 100000;  // of a percent
constexpr std::int64_t kChancePerDexterityThousandths = 200;
constexpr std::int64_t kMsPerDexterity = 500;

}  // namespace

Performer::Performer(Core& core, Owner& owner, const Figures& figures)
    : core_(core),
      host_(core.host),
      rules_(*core.rules),
      owner_(owner),
      pet_id_(owner.out.id),
      figures_(figures),
      dice_(core.random_bits()) {}

bool Performer::perform(const TamedSkill& skill, std::int64_t level_thousandths, const Focus& focus) {
    bool has_worked = false;
    for (const Step& step : skill.steps) has_worked = perform(step, level_thousandths, focus) || has_worked;
    return has_worked;
}

bool Performer::perform(const Step& step, std::int64_t level_thousandths, const Focus& focus) {
    if (!is_still_out()) return false;
    level_thousandths_ = level_thousandths;
    if (step.primitive == Primitive::collect) {
        const auto count = static_cast<std::uint32_t>(clamped(step.amount.whole_at(level_thousandths), 0, kCountMax));
        return host_.collect(owner_.id, owner_.out.body, step.radius, count) > 0;
    }
    if (step.aim == Aim::players_around_pet) return use_around_pet(step);
    if (!step.is_hostile()) {
        Owner* ally = core_.owners.find(focus.ally);
        if (step.aim == Aim::pet || focus.ally == 0) return use_on_ally(step, pet_bearer(owner_));
        return ally != nullptr && ally->online && use_on_ally(step, player_bearer(*ally));
    }
    const Targets targets = step.quirks.has(Quirk::if_previous_landed) ? landed_on_ : find_targets(step, focus);
    landed_on_ = Targets();
    for (std::size_t i = 0; i < targets.count; ++i) {
        const Vid monster = targets.monsters[i];
        if (use_on_monster(step, monster, targets.count)) landed_on_.monsters[landed_on_.count++] = monster;
    }
    return landed_on_.count > 0;
}

bool Performer::would_work(const Step& step, Vid monster, const Monster& seen) const {
    const Wild& wild = wild_of(core_, seen.vnum);
    if (is_spared(step.spares, seen.is_boss, wild.race, wild.element)) return false;
    if (step.primitive == Primitive::damage) {
        return by_element_chart(rules_, 100, step.element, defence_element(monster, seen)) > 0;
    }
    if (step.primitive != Primitive::apply_status) return true;
    return std::any_of(step.status_ids.begin(), step.status_ids.end(), [&](std::uint16_t id) {
        return !is_spared(rules_.status_with_id(id)->spares, seen.is_boss, wild.race, wild.element) &&
               strongest(monster_bearer(core_, monster).borne(), id) == nullptr;
    });
}

// A sweep, too, reaches only monsters that fight the owner already.
Performer::Targets Performer::find_targets(const Step& step, const Focus& focus) const {
    Targets targets;
    Monster centre;
    if (step.aim == Aim::enemy) {
        targets.monsters[targets.count++] = focus.enemy;
        return targets;
    }
    if (step.aim == Aim::enemies_around_target && !host_.examine(focus.enemy, centre)) return targets;
    if (step.aim == Aim::enemies_around_pet && !host_.locate_pet(owner_.out.body, centre.position)) return targets;
    if (step.aim == Aim::enemies_around_owner) centre.position = host_.position(owner_.id);
    const std::int64_t now_ms = core_.now_ms();
    for (const Foe& foe : owner_.out.fight.foes) {
        Monster seen;
        if (!foe.span.covers(now_ms) || !host_.examine(foe.monster, seen) || seen.hp <= 0) continue;
        if (foe.monster == focus.enemy || distance(seen.position, centre.position) <= step.radius) {
            targets.monsters[targets.count++] = foe.monster;
        }
    }
    return targets;
}

bool Performer::use_on_monster(const Step& step, Vid monster, std::size_t targets) {
    Monster seen;
    if (!host_.examine(monster, seen) || seen.hp <= 0) return false;
    const Wild& wild = wild_of(core_, seen.vnum);
    if (is_spared(step.spares, seen.is_boss, wild.race, wild.element)) return false;
    switch (step.primitive) {
        case Primitive::damage:
            return damage(step, monster, targets, Strike::unseen);
        case Primitive::apply_status:
            return afflict(step, monster, seen);
        case Primitive::remove_status:
            return remove_statuses(step, monster_bearer(core_, monster));
        case Primitive::push:
            return roll(chance_thousandths(step)) &&
                   host_.push(
                       owner_.id, owner_.out.body, monster,
                       static_cast<std::uint32_t>(clamped(step.amount.whole_at(level_thousandths_), 0, kDistanceMax)));
        case Primitive::restore:
        case Primitive::collect:
            break;
    }
    return false;
}

bool Performer::use_on_ally(const Step& step, const Bearer& ally) {
    if (!roll(chance_thousandths(step))) return false;
    if (step.primitive == Primitive::restore) return restore(step, ally);
    if (step.primitive == Primitive::remove_status) return remove_statuses(step, ally);
    const StatusRule& status = pick_status(step);
    return put_status(core_, owner_, ally, status, level_thousandths_, duration_ms(step, status));
}

bool Performer::use_around_pet(const Step& step) {
    std::vector<CharacterId>& players = core_.field.nearby;
    players.clear();
    host_.players_near(owner_.out.body, step.radius, players);
    bool has_worked = false;
    for (const CharacterId id : players) {
        Owner* player = core_.owners.find(id);
        has_worked = (player != nullptr && player->online && use_on_ally(step, player_bearer(*player))) || has_worked;
    }
    return has_worked;
}

bool Performer::afflict(const Step& step, Vid monster, const Monster& seen) {
    const StatusRule& status = pick_status(step);
    const Wild& wild = wild_of(core_, seen.vnum);
    if (find_share(core_, monster, owner_.id) == nullptr) return false;
    if (is_spared(status.spares, seen.is_boss, wild.race, wild.element)) return false;
    std::int64_t chance = chance_thousandths(step);
    std::int64_t lasts_ms = duration_ms(step, status);
    if (step.quirks.has(Quirk::level_lead)) chance += 1000 * (std::int64_t(figures_.level) - wild.breed.level);
    if (step.quirks.has(Quirk::dexterity_lead)) {
        const std::int64_t lead =
            std::max<std::int64_t>(0, figures_.stat(Stat::dexterity) - wild.stat(Stat::dexterity));
        chance += lead * kChancePerDexterityThousandths;
        lasts_ms += lead * kMsPerDexterity;
    }
    const std::int64_t kept_percent =
        100 - (step.quirks.has(Quirk::ignores_resistance) ? 0 : resistance_percent(status, wild.breed.stats));
    return roll(percent_of(chance, kept_percent)) && put_status(core_, owner_, monster_bearer(core_, monster), status,
                                                                level_thousandths_, percent_of(lasts_ms, kept_percent));
}

bool Performer::restore(const Step& step, const Bearer& ally) {
    const Health health = health_of(core_, ally);
    const std::int64_t max_hp = clamped(health.max_hp, 0, kInt32Max);
    const std::int64_t thousandths = clamped(step.amount.thousandths_at(level_thousandths_), 0, kAmountThousandthsMax);
    std::int64_t hp = max_hp * std::min(thousandths, kCertainThousandths) / kCertainThousandths;
    if (step.power != Power::max_hp) {
        const std::int64_t unit_hundredths =
            step.power == Power::heal_units
                ? std::max<std::int64_t>(1, (figures_.level + figures_.stat(Stat::intellect)) / 8) * 100
                : step.flat.whole_at(level_thousandths_) + dice_.between(0, step.flat_roll);
        hp = percent_of(clamped(unit_hundredths, 0, kInt32Max) * thousandths / kCertainThousandths,
                        rules_.combat.scale_percent);
    }
    hp = std::min(hp, percent_of(max_hp, step.below_hp_percent) - health.hp);
    if (health.hp <= 0 || hp <= 0) return false;
    if (ally.player != nullptr) {
        host_.heal(ally.player->id, hp);
    } else {
        owner_.out.conduct->heal(core_, owner_, hp);
    }
    return true;
}

bool Performer::remove_statuses(const Step& step, const Bearer& bearer) {
    bool removed = false;
    for (const std::uint16_t id : step.status_ids) removed = cure(core_, bearer, *rules_.status_with_id(id)) || removed;
    if (!step.status_ids.empty() || bearer.player == nullptr) return removed;
    if (!host_.health(bearer.player->id).has_bad_status) return false;
    host_.cleanse(bearer.player->id);
    return true;
}

const StatusRule& Performer::pick_status(const Step& step) {
    const auto last = static_cast<std::int64_t>(step.status_ids.size()) - 1;
    return *rules_.status_with_id(step.status_ids[static_cast<std::size_t>(dice_.between(0, last))]);
}

std::int64_t Performer::duration_ms(const Step& step, const StatusRule& status) const {
    return step.duration_s.is_set() ? step.duration_s.thousandths_at(level_thousandths_) : status.duration_ms;
}

std::int64_t Performer::chance_thousandths(const Step& step) const {
    return step.chance_percent.is_set() ? step.chance_percent.thousandths_at(level_thousandths_) : kCertainThousandths;
}

bool Performer::roll(std::int64_t percent_thousandths) {
    return dice_.between(0, kCertainThousandths - 1) < percent_thousandths;
}

}  // namespace m2pets
