// The shipped rules, cut down so that a pet's whole life takes a minute.
#pragma once

#include "common/rules.h"

namespace m2pets {

constexpr Vnum kSnack = 55001;
constexpr Vnum kBox = 55002;
constexpr Vnum kMaterial = 55003;
constexpr Vnum kChest = 55009;
constexpr Vnum kBook = 55010;
constexpr Vnum kTreat = 55028;
constexpr Vnum kEgg = 55401;
constexpr Vnum kSeal = 55701;
constexpr Vnum kToken = 55800;
constexpr Vnum kNecklace = 55600;
constexpr Vnum kLure = 55619;
constexpr Vnum kPoringEgg = 55519;
constexpr Vnum kOblivionEgg = 55530;
constexpr Vnum kPetFood = 55540;
constexpr Vnum kJuice = 55549;
constexpr Vnum kBackpack = 55566;
constexpr Vnum kWildDog = 101;

inline bool is_seal(Vnum vnum) { return vnum == kSeal || vnum == kPoringEgg || vnum == kOblivionEgg; }

// No growth pet or tamed pet ever leaves it, so none loses EXP to the last level.
constexpr unsigned kEndlessLevel = 3;
constexpr std::int64_t kCompanionLevelXp = 10;
constexpr std::int64_t kRichYang = 1000000000;  // more than anyone spends in a run

const Rules& small_rules();

}  // namespace m2pets
