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
    NpcKind{20355, "captain", "Captain", {1, 48500, 51000}},
    NpcKind{20008, "octavio", "Octavio", {1, 49500, 51500}},
    NpcKind{20018, "baek_go", "Baek-Go", {1, 50500, 51500}},
    NpcKind{20084, "biologist", "Biologist Chaegirab", {1, 51500, 51000}},
    NpcKind{20951, "animal_smuggler", "Animal Smuggler", {1, 51900, 51900}},
    NpcKind{20952, "pet_keeper", "Pet Keeper", {1, 51000, 50500}},
};

// Around the village's NPCs nobody fights.
inline bool is_in_safe_zone(const Position& at) {
    return at.map_index == 1 && at.x >= 48000 && at.x <= 52000 && at.y >= 50400 && at.y <= 52000;
}

// They only hit back. Most wait a step away from where characters arrive.
// vnum, name, home, level, HP, attack, defence, magic resistance, EXP, Yang, venom, element, weakness, rank, race,
// reach
// clang-format off
inline constexpr std::array kMonsters = {
    MonsterKind{101, "Wild Dog", {1, 50200, 50000}, 1, 120, 20, 4, 0, 15, 20,
                Venom::none, Element::none, Element::none, MobRank::pawn, "ANIMAL"},
    MonsterKind{110, "Bear", {1, 49800, 50000}, 15, 1200, 110, 30, 0, 400, 150,
                Venom::none, Element::none, Element::none, MobRank::knight, "ANIMAL"},
    MonsterKind{2002, "Poison Spider", {2, 50200, 50000}, 60, 6000, 420, 90, 10, 9000, 900,
                Venom::poison, Element::earth, Element::air, MobRank::pawn, "INSECT"},
    MonsterKind{1101, "Ice Golem", {2, 49800, 50000}, 75, 12000, 520, 160, 30, 16000, 1500,
                Venom::slow, Element::water, Element::fire, MobRank::knight, "ICE"},
    MonsterKind{1106, "Yeti", {2, 50000, 50200}, 66, 2400, 380, 100, 10, 10000, 1000,
                Venom::none, Element::water, Element::fire, MobRank::knight, "ICE"},
    MonsterKind{2202, "Flame Ghost", {2, 50000, 49800}, 69, 2600, 400, 100, 20, 11000, 1100,
                Venom::none, Element::fire, Element::water, MobRank::pawn, "UNDEAD"},
    MonsterKind{2205, "Flame Warrior", {2, 50140, 50140}, 72, 3000, 440, 120, 10, 13000, 1200,
                Venom::none, Element::fire, Element::water, MobRank::knight, "FIRE"},
    MonsterKind{1093, "Demon King", {3, 50200, 50000}, 110, 400000, 900, 260, 40, 500000, 40000,
                Venom::none, Element::none, Element::none, MobRank::king, "DEVIL"},
    MonsterKind{2206, "Flame King", {3, 49800, 50000}, 73, 30000, 500, 120, 20, 60000, 8000,
                Venom::none, Element::fire, Element::water, MobRank::boss, "FIRE"},
    MonsterKind{102, "Wolf", {1, 50800, 49000}, 3, 200, 32, 8, 0, 40, 30,
                Venom::none, Element::none, Element::none, MobRank::pawn, "ANIMAL"},
    MonsterKind{108, "Wild Boar", {1, 49200, 49000}, 7, 450, 58, 15, 0, 120, 60,
                Venom::none, Element::none, Element::none, MobRank::pawn, "ANIMAL"},
    MonsterKind{8001, "Metin of Sorrow", {1, 50000, 48700}, 5, 6000, 0, 10, 0, 600, 500,
                Venom::none, Element::none, Element::none, MobRank::stone, ""},
    MonsterKind{601, "Orc", {2, 51400, 49000}, 32, 1800, 230, 60, 0, 2000, 400,
                Venom::stun, Element::none, Element::none, MobRank::knight, "ORC"},
    MonsterKind{602, "Orc Scout", {2, 48600, 49000}, 33, 1500, 220, 50, 0, 2100, 400,
                Venom::none, Element::none, Element::none, MobRank::pawn, "ORC", 10 * kMetre},
};
// clang-format on

}  // namespace m2pets
