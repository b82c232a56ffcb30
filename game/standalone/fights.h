// Blows, deaths and rewards, and the monsters' side of a fight.
#pragma once

#include <vector>

#include "game/pets/module.h"
#include "game/standalone/scene.h"

namespace m2pets {

class Fights {
public:
    struct Kill {
        CharacterId killer;
        Vnum monster;
    };

    Fights(Scene& scene, Module& module);

    Result attack(Character& attacker, const Attack& attack);
    bool pet_strikes(Character& owner, Vid pet, Vid target, std::int64_t damage);
    void reward_exp(Character& killer, std::int64_t exp);
    void die(Character& character);

    void move_monsters();
    // Poison and regeneration; once a second.
    void pass_second(Character& character);

    // A pet may kill from inside a call of the module, so level-ups and quests wait here until that has returned.
    std::vector<Kill> kills;

private:
    Result check_attack(const Character& attacker, const Fighter* target, AttackKind kind);
    void exchange_blow(Fighter& attacker, Fighter& victim, AttackKind kind);
    std::int64_t damage_of(const Fighter& attacker, const Fighter& victim, AttackKind kind);
    // Gives the HP that the victim lost. Only a character ever hurts a monster.
    std::int64_t hurt(Fighter& victim, std::int64_t damage, Fighter* attacker);
    void slay(Monster& monster, Character& killer);
    void spawn(Monster& monster);
    void hit_back(Monster& monster);

    Scene& scene_;
    Module& module_;
};

}  // namespace m2pets
