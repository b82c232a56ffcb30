#include "game/standalone/fights.h"

#include <algorithm>

#include "game/standalone/maps.h"
#include "game/standalone/results.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

constexpr std::int64_t kMetre = 100;
constexpr std::int64_t kMeleeReach = 3 * kMetre;
constexpr std::int64_t kSkillReach = 10 * kMetre;
constexpr std::int64_t kBowReach = 15 * kMetre;
constexpr std::int64_t kChaseReach = 30 * kMetre;
constexpr std::int64_t kSkillSp = 40;
constexpr std::int64_t kSkillCooldownMs = 10000;
constexpr std::int64_t kMonsterBlowMs = 1000;
constexpr std::int64_t kRespawnMs = 3000;
constexpr std::int64_t kVenomMs = 15000;
constexpr int kWorthlessLevelGap = 16;
constexpr std::size_t kKillsPerPulseExpected = 1024;

// By Job.
constexpr std::array kResistances = {Point::RESIST_WARRIOR, Point::RESIST_ASSASSIN, Point::RESIST_SURA,
                                     Point::RESIST_SHAMAN, Point::RESIST_WOLFMAN};

std::int64_t percent_of(std::int64_t amount, std::int64_t percent) {
    return amount * std::clamp<std::int64_t>(percent, 0, kPercentMax) / 100;
}

std::int64_t reach_of(const Character& attacker, AttackKind kind) {
    if (kind == AttackKind::bow) return kBowReach + attacker.points[Point::BOW_DISTANCE] * kMetre;
    return kind == AttackKind::melee ? kMeleeReach : kSkillReach;
}

bool is_player(const Fighter& fighter) { return fighter.kind == EntityKind::player; }

}  // namespace

Fights::Fights(Scene& scene, Module& module) : scene_(scene), module_(module) {
    kills.reserve(kKillsPerPulseExpected);
    for (const MonsterKind& breed : kMonsters) {
        Monster& monster = scene_.monsters.emplace_back();
        monster.breed = &breed;
        monster.kind = EntityKind::monster;
        monster.look = {breed.vnum, breed.name, breed.level};
        monster.points[Point::ATT_GRADE_BONUS] = breed.attack;
        monster.points[Point::DEF_GRADE_BONUS] = breed.defence;
        monster.points[Point::RESIST_MAGIC] = breed.resist_magic_percent;
        spawn(monster);
    }
}

Result Fights::attack(Character& attacker, const Attack& attack) {
    Fighter* target = scene_.living_monster(attack.vid);
    if (target == nullptr) target = scene_.character_with_vid(attack.vid);
    if (Result checked = check_attack(attacker, target, attack.kind); !checked.ok) return checked;

    if (attack.kind == AttackKind::skill) {
        attacker.sp -= kSkillSp;
        const std::int64_t speed_percent = 100 + std::max<std::int64_t>(0, attacker.points[Point::CAST_SPEED]);
        attacker.skill_ready_at_ms = scene_.outside.now_ms() + kSkillCooldownMs * 100 / speed_percent;
        attacker.note_change();
    }
    exchange_blow(attacker, *target, attack.kind);
    if (!is_player(*target)) module_.owner_hit_monster(attacker.id, attack.vid);
    return success();
}

Result Fights::check_attack(const Character& attacker, const Fighter* target, AttackKind kind) {
    if (attacker.hp == 0) return refuse_dead();
    if (target == nullptr || target == &attacker || target->hp == 0 ||
        target->position.map_index != attacker.position.map_index) {
        return refusal("no_target", "There is nothing like that to attack here.");
    }
    if (distance(attacker.position, target->position) > reach_of(attacker, kind)) {
        return refusal("too_far", "That is out of reach.");
    }
    if (kind != AttackKind::skill) return success();
    if (scene_.outside.now_ms() < attacker.skill_ready_at_ms) return refusal("cooldown", "The skill is not ready.");
    return attacker.sp < kSkillSp ? refusal("not_enough_sp", "You have too little SP.") : success();
}

bool Fights::pet_strikes(Character& owner, Vid pet, Vid target, std::int64_t damage) {
    Monster* monster = scene_.living_monster(target);
    if (monster == nullptr || scene_.pet(pet) == nullptr || owner.hp == 0) return false;
    if (monster->position.map_index != owner.position.map_index) return false;
    hurt(*monster, damage, &owner);
    return true;
}

void Fights::exchange_blow(Fighter& attacker, Fighter& victim, AttackKind kind) {
    const std::int64_t dealt = hurt(victim, damage_of(attacker, victim, kind), &attacker);
    if (is_player(attacker)) {
        recover(static_cast<Character&>(attacker), percent_of(dealt, attacker.points[Point::STEAL_HP]),
                percent_of(dealt, attacker.points[Point::STEAL_SP]));
    }
    const std::int64_t reflected = percent_of(dealt, victim.points[Point::REFLECT_MELEE]);
    if (kind == AttackKind::melee && reflected > 0 && victim.hp > 0) hurt(attacker, reflected, &victim);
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

    if (kind != AttackKind::bow) {
        damage += percent_of(damage, std::min<std::int64_t>(100, offence[Point::MELEE_MAGIC_ATTBONUS_PER]));
    }
    if (!is_player(victim)) damage += percent_of(damage, offence[Point::ATTBONUS_MONSTER]);
    if (is_magic) damage -= percent_of(damage, defence[Point::RESIST_MAGIC] - offence[Point::RESIST_MAGIC_REDUCTION]);
    if (is_player(attacker)) {
        const Job job = static_cast<const Character&>(attacker).job;
        damage -= percent_of(damage, defence[kResistances[static_cast<std::size_t>(job)]]);
    }
    return std::max<std::int64_t>(damage, 1);
}

std::int64_t Fights::hurt(Fighter& victim, std::int64_t damage, Fighter* attacker) {
    auto* character = is_player(victim) ? &static_cast<Character&>(victim) : nullptr;
    if (character != nullptr && damage > 0) damage = module_.owner_takes_damage(character->id, damage);
    damage = std::min(damage, victim.hp);
    victim.hp -= damage;
    scene_.tell_map(victim, Damaged{attacker != nullptr ? attacker->vid : 0, victim.vid, damage, victim.hp});

    if (character != nullptr) {
        character->note_change();
        if (victim.hp == 0) die(*character);
    } else if (attacker != nullptr) {
        auto& monster = static_cast<Monster&>(victim);
        auto& hunter = static_cast<Character&>(*attacker);
        monster.victim = hunter.id;
        if (monster.hp == 0) slay(monster, hunter);
    }
    return damage;
}

void Fights::die(Character& character) {
    character.hp = 0;
    character.units_per_s = 0;
    character.note_change();
    end_bad_statuses(character);
    module_.owner_died(character.id);
}

void Fights::slay(Monster& monster, Character& killer) {
    scene_.vanish(monster);
    monster.acts_at_ms = scene_.outside.now_ms() + kRespawnMs;
    const std::int64_t drops = scene_.chance(killer.points[Point::GOLD_DOUBLE_BONUS]) ? 2 : 1;
    killer.gold = std::min(kGoldMax, killer.gold + drops * monster.breed->gold);
    const bool is_worthless = killer.look.level >= monster.look.level + kWorthlessLevelGap;
    reward_exp(killer, is_worthless ? 0 : monster.breed->exp);
    kills.push_back({killer.id, monster.breed->vnum});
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

void Fights::move_monsters() {
    const std::int64_t now_ms = scene_.outside.now_ms();
    for (Monster& monster : scene_.monsters) {
        if (now_ms < monster.acts_at_ms) continue;
        if (monster.hp == 0) {
            spawn(monster);
        } else if (monster.victim != 0) {
            monster.acts_at_ms = now_ms + kMonsterBlowMs;
            hit_back(monster);
        }
    }
}

void Fights::spawn(Monster& monster) {
    monster.hp = monster.breed->max_hp;
    monster.position = monster.breed->home;
    monster.victim = 0;
    scene_.appear(monster);
}

void Fights::hit_back(Monster& monster) {
    const Position& home = monster.breed->home;
    Character* victim = scene_.character_with_id(monster.victim);
    if (victim == nullptr || victim->hp == 0 || victim->position.map_index != home.map_index ||
        distance(victim->position, home) > kChaseReach) {
        monster.victim = 0;
        scene_.move(monster, home, Gait::walk);
    } else if (distance(victim->position, monster.position) > kMeleeReach) {
        scene_.move(monster, victim->position, Gait::run);
    } else {
        const std::int64_t until_ms = scene_.outside.now_ms() + kVenomMs;
        if (monster.breed->venom == Venom::poison) victim->poisoned_until_ms = until_ms;
        if (monster.breed->venom == Venom::slow) victim->slowed_until_ms = until_ms;
        exchange_blow(monster, *victim, AttackKind::melee);
    }
}

void Fights::pass_second(Character& character) {
    const std::int64_t max_hp = character.points[Point::MAX_HP];
    if (character.poisoned_until_ms <= scene_.outside.now_ms()) {
        recover(character, max_hp / 500, character.points[Point::MAX_SP] / 200);
    } else if (character.hp > 1) {
        hurt(character, std::min(max_hp / 100, character.hp - 1), nullptr);  // poison never kills
    }
}

}  // namespace m2pets
