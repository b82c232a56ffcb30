// The maps, and who lives on them.
#pragma once

#include <array>

#include "game/standalone/bodies.h"

namespace m2pets {

constexpr std::uint32_t kMapCount = 3;

struct NpcKind {
    Vnum vnum;
    const char* key;
    const char* name;
    Position position;
};

inline constexpr std::array kNpcs = {
    NpcKind{20950, "pet_trainer", "Pet Trainer", {1, 50000, 50500}},
    NpcKind{20354, "city_guard", "City Guard", {1, 49000, 50500}},
};

// They wait a step away from where characters arrive, and only hit back.
// vnum, name, home, level, HP, attack, defence, magic resistance, EXP, Yang, venom
inline constexpr std::array kMonsters = {
    MonsterKind{101, "Wild Dog", {1, 50200, 50000}, 1, 120, 20, 4, 0, 15, 20, Venom::none},
    MonsterKind{110, "Bear", {1, 49800, 50000}, 15, 1200, 110, 30, 0, 400, 150, Venom::none},
    MonsterKind{2002, "Poison Spider", {2, 50200, 50000}, 60, 6000, 420, 90, 10, 9000, 900, Venom::poison},
    MonsterKind{1101, "Ice Golem", {2, 49800, 50000}, 75, 12000, 520, 160, 30, 16000, 1500, Venom::slow},
    MonsterKind{1093, "Demon King", {3, 50200, 50000}, 110, 400000, 900, 260, 40, 500000, 40000, Venom::none},
};

}  // namespace m2pets
