#include "game/standalone/fights.h"

#include <algorithm>

#include "game/standalone/duels.h"
#include "game/standalone/maps.h"
#include "game/standalone/results.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

constexpr std::int64_t kSkillReach = 10 * kMetre;
constexpr std::int64_t kBowReach = 15 * kMetre;
constexpr std::int64_t kSkillSp = 40;
constexpr std::int64_t kSkillCooldownMs = 10000;
constexpr std::size_t kKillsPerPulseExpected = 1024;

// By Job.
constexpr std::array kResistances = {Point::RESIST_WARRIOR, Point::RESIST_ASSASSIN, Point::RESIST_SURA,
                                     Point::RESIST_SHAMAN, Point::RESIST_WOLFMAN};

std::int64_t percent_of(std::int64_t amount, std::int64_t percent) {
    return amount * std::clamp<std::int64_t>(percent, 0, kPercentMax) / 100;
}

std::int64_t reach_of(const Character& attacker, AttackKind kind) {
    if (kind == AttackKind::bow) return kBowReach + attacker.points[Point::BOW_DISTANCE] * kMetre;
    return kind == AttackKind::skill ? kSkillReach : kMeleeReach;
}

BlowKind blow_kind_of(AttackKind kind) {
    if (kind == AttackKind::bow) return BlowKind::ranged;
    return kind == AttackKind::skill ? BlowKind::skill : BlowKind::melee;
}

bool is_player(const Fighter& fighter) { return fighter.kind == EntityKind::player; }

}  // namespace

Fights::Fights(Scene& scene, Module& module) : scene_(scene), module_(module) {
    kills.reserve(kKillsPerPulseExpected);
    scene_.monsters.reserve(kMonsters.size() + kSpawnedMax);  // so that none ever moves
    for (const MonsterKind& breed : kMonsters) spawn(scene_.monsters.emplace_back(), breed, breed.home);
}

Result Fights::check_able(const Character& character) {
    if (character.hp == 0) return refuse_dead();
    return character.stunned_until_ms > scene_.outside.now_ms() ? refusal("stunned", "You are stunned.") : success();
}

Result Fights::attack(Character& attacker, const Attack& attack) {
    Fighter* target = scene_.living_monster(attack.vid);
    if (target == nullptr) target = scene_.character_with_vid(attack.vid);
    if (Result checked = check_attack(attacker, target, attack.kind); !checked.ok) return checked;

    attacker.target = attack.vid;
    if (attack.kind == AttackKind::skill) {
        if (Result paid = cast(attacker); !paid.ok) return paid;
    }
    if (!is_player(*target)) module_.owner_hit_monster(attacker.id, attack.vid);
    if (!is_player(*target) && attack.kind == AttackKind::poison) {
        auto& monster = static_cast<Mob&>(*target);
        monster.poisoner = attacker.id;
        monster.poisoned_until_ms = scene_.outside.now_ms() + kVenomMs;
    }
    const AttackKind kind = attack.kind == AttackKind::poison ? AttackKind::melee : attack.kind;
    exchange_blow(attacker, *target, kind);
    // Characters strike as often as they ask, so attack speed is their chance of a second blow.
    const std::int64_t speed = kind != AttackKind::skill ? attacker.points[Point::ATT_SPEED] : 0;
    if (speed > 0 && attacker.hp > 0 && target->hp > 0 && scene_.chance(speed)) exchange_blow(attacker, *target, kind);
    return success();
}

Result Fights::check_attack(const Character& attacker, const Fighter* target, AttackKind kind) {
    if (Result able = check_able(attacker); !able.ok) return able;
    if (target == nullptr || target == &attacker || target->hp == 0 ||
        target->position.map_index != attacker.position.map_index) {
        return refusal("no_target", "There is nothing like that to attack here.");
    }
    if (!is_within(reach_of(attacker, kind), attacker.position, target->position)) return refuse_too_far();
    const bool is_safe = is_in_safe_zone(attacker.position) || is_in_safe_zone(target->position);
    return is_safe ? refusal("safe_zone", "Nobody fights in the safe zone.") : success();
}

Result Fights::cast(Character& caster) {
    const std::int64_t now_ms = scene_.outside.now_ms();
    if (now_ms < caster.skill_ready_at_ms) return refusal("cooldown", "The skill is not ready.");
    if (caster.sp < kSkillSp) return refusal("not_enough_sp", "You have too little SP.");
    caster.sp -= kSkillSp;
    const std::int64_t speed_percent = 100 + std::max<std::int64_t>(0, caster.points[Point::CAST_SPEED]);
    caster.skill_ready_at_ms = now_ms + kSkillCooldownMs * 100 / speed_percent;
    caster.note_change();
    return success();
}

Result Fights::heal(Character& healer, Vid target) {
    if (Result able = check_able(healer); !able.ok) return able;
    const Body* pet = scene_.pet(target);
    Character* patient = scene_.character_with_vid(pet != nullptr ? pet->owner_vid : target);
    if (patient == nullptr) return refusal("no_target", "There is nothing like that to heal here.");
    const Body& body = pet != nullptr ? *pet : *patient;
    if (!is_within(kSkillReach, healer.position, body.position)) return refuse_too_far();
    if (Result paid = cast(healer); !paid.ok) return paid;
    const std::int64_t hp = 3 * healer.points[Point::ATT_GRADE_BONUS];
    if (pet != nullptr) {
        module_.pet_healed(patient->id, hp);
    } else {
        recover(*patient, hp, 0);
    }
    return success("You heal " + body.look.name + " by up to " + std::to_string(hp) + " HP.");
}

std::int64_t Fights::exchange_blow(Fighter& attacker, Fighter& victim, AttackKind kind) {
    const std::int64_t dealt = hurt(victim, damage_of(attacker, victim, kind), &attacker, blow_kind_of(kind));
    if (is_player(attacker)) {
        recover(static_cast<Character&>(attacker), percent_of(dealt, attacker.points[Point::STEAL_HP]),
                percent_of(dealt, attacker.points[Point::STEAL_SP]));
    }
    const std::int64_t reflected = percent_of(dealt, victim.points[Point::REFLECT_MELEE]);
    if (kind == AttackKind::melee && reflected > 0 && victim.hp > 0)
        hurt(attacker, reflected, &victim, BlowKind::other);
    return dealt;
}

std::int64_t Fights::damage_of(const Fighter& attacker, const Fighter& victim, AttackKind kind) {
    const Points& offence = attacker.points;
    const Points& defence = victim.points;
    const bool is_magic = kind == AttackKind::skill;
    std::int64_t damage = percent_of(offence[Point::ATT_GRADE_BONUS], scene_.roll(90, 110) * (is_magic ? 3 : 1));
    if (!scene_.chance(offence[Point::PENETRATE_PCT])) damage -= defence[Point::DEF_GRADE_BONUS];
    damage = std::max<std::int64_t>(damage, 1);
    if (scene_.chance(offence[Point::CRITICAL_PCT])) damage *= 2;
    if (!is_magic && scene_.chance(defence[Point::BLOCK])) return 0;
    if (kind == AttackKind::bow && scene_.chance(defence[Point::DODGE])) return 0;

    if (kind != AttackKind::bow) {
        damage += percent_of(damage, std::min<std::int64_t>(100, offence[Point::MELEE_MAGIC_ATTBONUS_PER]));
    }
    if (!is_player(victim)) damage += percent_of(damage, offence[Point::ATTBONUS_MONSTER]);
    damage += percent_of(percent_of(damage, offence[Point::ATTBONUS_EARTH]), 100 - defence[Point::RESIST_EARTH]);
    if (!is_magic) damage -= percent_of(damage, defence[Point::NORMAL_HIT_DEFEND_BONUS]);
    if (is_magic) damage -= percent_of(damage, defence[Point::RESIST_MAGIC] - offence[Point::RESIST_MAGIC_REDUCTION]);
    if (is_player(attacker)) {
        const Job job = static_cast<const Character&>(attacker).job;
        damage -= percent_of(damage, defence[kResistances[static_cast<std::size_t>(job)]]);
    } else if (const Element element = static_cast<const Mob&>(attacker).breed->element; element != Element::none) {
        damage -= percent_of(damage, defence[resistance_to(element)]);
    }
    return std::max<std::int64_t>(damage, 1);
}

std::int64_t Fights::hurt(Fighter& victim, std::int64_t damage, Fighter* attacker, BlowKind kind) {
    if (!is_player(victim)) {
        auto& hunter = static_cast<Character&>(*attacker);
        damage = module_.player_strikes(hunter.id, victim.vid, kind, damage);
        module_.monster_damaged(victim.vid, hunter.id, damage);
        return lower_hp(static_cast<Mob&>(victim), damage, hunter.vid, &hunter);
    }
    auto& character = static_cast<Character&>(victim);
    const Vid attacker_vid = attacker != nullptr ? attacker->vid : 0;
    if (attacker == nullptr || !is_player(*attacker)) {
        damage = module_.monster_strikes(attacker_vid, character.id, kind, damage);
    }
    if (damage > 0) damage = module_.owner_takes_damage(character.id, damage);
    damage = std::min(damage, kind == BlowKind::poison ? victim.hp - 1 : victim.hp);  // poison never kills
    victim.hp -= damage;
    scene_.tell_map(victim, Damaged{attacker_vid, victim.vid, damage, victim.hp});
    character.note_change();
    if (victim.hp == 0) die(character);
    return damage;
}

void Fights::die(Character& character) {
    character.hp = 0;
    character.units_per_s = 0;
    character.note_change();
    end_bad_statuses(character);
    end_duel(scene_, character);
    module_.owner_died(character.id);
}

void Fights::reward_exp(Character& killer, std::int64_t exp) {
    const Points& points = killer.points;
    if (scene_.chance(points[Point::EXP_DOUBLE_BONUS])) exp += percent_of(exp, 30);
    exp = std::min(kExpMax, exp + percent_of(exp, points[Point::MALL_EXPBONUS]));
    recover(killer, percent_of(points[Point::MAX_HP], points[Point::KILL_HP_RECOVER]), 0);
    if (killer.look.level < kCharacterLevelMax) killer.exp += exp;
    killer.note_change();
    if (exp > 0) module_.owner_gained_exp(killer.id, exp);
}

void Fights::pass_second(Character& character) {
    const Points& points = character.points;
    if (character.poisoned_until_ms <= scene_.outside.now_ms()) {
        recover(character, percent_of(points[Point::MAX_HP] / 500, 100 + points[Point::HP_REGEN]),
                percent_of(points[Point::MAX_SP] / 200, 100 + points[Point::SP_REGEN]));
    } else if (character.hp > 1) {
        hurt(character, points[Point::MAX_HP] / 100, nullptr, BlowKind::poison);
    }
}

}  // namespace m2pets
