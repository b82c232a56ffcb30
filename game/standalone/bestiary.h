// Every kind of monster: this world's own, and a stand-in for each wild home in rules/tamed.csv that it lacks.
#pragma once

#include <map>
#include <string>

#include "common/rules.h"
#include "game/standalone/bodies.h"

namespace m2pets {

constexpr std::int64_t kMonsterBlowMs = 1000;
constexpr std::int64_t kStunPercent = 10;  // of the blows of a monster that stuns

class Bestiary {
public:
    // Null if there is none. `rules` is null before the first link.
    const MonsterKind* with_vnum(Vnum vnum, const Rules* rules);
    // By a tamed species' key for its first wild home, by a vnum, or by a name in any case, with _ for a space.
    const MonsterKind* named(const std::string& word, const Rules* rules);

private:
    struct StandIn {
        std::string name;
        MonsterKind kind{};
    };

    std::map<Vnum, StandIn> stand_ins_;  // kept through a reload, since monsters point at them
};

Breed breed_of(const MonsterKind& kind);

}  // namespace m2pets
