// Blows, deaths and rewards, and the monsters' side of a fight.
#pragma once

#include <vector>

#include "game/pets/module.h"
#include "game/standalone/scene.h"

namespace m2pets {

constexpr std::int64_t kVenomMs = 15000;
constexpr std::size_t kSpawnedMax = 50;  // alive on a channel
constexpr std::int64_t kSpawnedStayMs = 600000;

class Fights {
public:
    struct Kill {
        CharacterId killer;
        Vnum monster;
    };

    Fights(Scene& scene, Module& module);

    std::int64_t exp_rate = 1;  // multiplies monsters' EXP

    // Neither dead nor stunned.
    Result check_able(const Character& character);
    Result attack(Character& attacker, const Attack& attack);
    Result heal(Character& healer, Vid target);
    void reward_exp(Character& killer, std::int64_t exp);
    void die(Character& character);

    // What a pet does in its owner's name; each is false if he may not.
    bool pet_strikes(Character& owner, Vid pet, Vid target, std::int64_t damage, Strike how);
    Mob* open_to_pet_of(const Character& owner, Vid target);
    void take_away(Vid target);
    bool weaken(Vid target, Point point, const Weakening& weakening);
    bool stun(const Character& owner, Vid target, std::int64_t until_ms);
    bool push(const Character& owner, Vid pet, Vid target, std::int64_t distance);

    // All of them, or none if that would pass kSpawnedMax. He has the last one selected.
    bool spawn_beside(Character& gm, const MonsterKind& breed, std::size_t count);

    void move_monsters();
    // Poison and regeneration; once a second.
    void pass_second(Character& character);

    // A pet may kill from inside a call of the module, so level-ups and quests wait here until that has returned.
    std::vector<Kill> kills;

private:
    Result check_attack(const Character& attacker, const Fighter* target, AttackKind kind);
    Result cast(Character& caster);
    // This and `hurt` give the HP that the victim lost.
    std::int64_t exchange_blow(Fighter& attacker, Fighter& victim, AttackKind kind);
    std::int64_t damage_of(const Fighter& attacker, const Fighter& victim, AttackKind kind);
    // Only a character ever hurts a monster.
    std::int64_t hurt(Fighter& victim, std::int64_t damage, Fighter* attacker, BlowKind kind);

    // Without a hunter it must not kill.
    std::int64_t lower_hp(Mob& monster, std::int64_t damage, Vid shown_attacker, Character* hunter);
    void suffer_poison(Mob& monster, std::int64_t now_ms);
    void slay(Mob& monster, Character& killer);
    void spawn(Mob& monster, const MonsterKind& breed, Position home);
    void hit_back(Mob& monster);
    void hit_pet(Mob& monster, Vid pet);
    void inflict(const Mob& monster, Character& victim);

    Scene& scene_;
    Module& module_;
};

}  // namespace m2pets
