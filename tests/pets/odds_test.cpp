// Rolls match the odds that docs/game-rules.md states. Plans are made directly, since thousands are needed.
#include <cmath>

#include "game/pets/actions.h"
#include "game/pets/growth/bonuses.h"
#include "tests/pets/player.h"

namespace m2pets {
namespace {

constexpr int kRolls = 10000;

using Tally = std::map<std::int64_t, int>;
using Percents = std::map<std::int64_t, double>;

// To within four standard deviations.
void expect_odds(const Tally& tally, const Percents& percents) {
    ASSERT_EQ(tally.size(), percents.size());
    int rolls = 0;
    for (const auto& [value, times] : tally) rolls += times;
    for (const auto& [value, percent] : percents) {
        const double odds = percent / 100;
        EXPECT_NEAR(tally.at(value), rolls * odds, 4 * std::sqrt(rolls * odds * (1 - odds))) << value;
    }
}

std::vector<Intent> roll_with(const std::string& item, Action action, const Pet* pet = nullptr) {
    Situation situation;
    situation.rules = &shipped_rules();
    situation.yang = kStartYang;
    situation.name_verdict = NameVerdict::allowed;
    const Vnum vnum = shipped_rules().item_named(item)->vnum;
    situation.items = {{1, 0, 0, vnum, 1}};
    if (pet != nullptr) {
        situation.pets = {pet};
        situation.items.push_back({2, 0, 1, 55701, 1, pet->id, pet->key});
    }
    const Request request = request_to(action, pet != nullptr ? pet->id : 0, {{0, 0, vnum, 1}}, kAnySlot, "Bobo");
    std::vector<Intent> intents;
    for (; situation.seed < kRolls; ++situation.seed) {
        intents.push_back(make_plan(situation, request).intent);
        intents.back().pets.shrink_to_fit();
    }
    return intents;
}

TEST(Odds, G1_HatchingRollsTypeSizeAndSlots) {
    Tally types, sizes, slots, monkey_slots;
    for (const Intent& intent : roll_with("razador_egg", Action::hatch)) {
        ++types[intent.pets.at(0).type];
        ++sizes[intent.pets[0].size];
        ++slots[intent.pets[0].slots];
    }
    for (const Intent& intent : roll_with("monkey_egg", Action::hatch)) ++monkey_slots[intent.pets.at(0).slots];
    expect_odds(types, {{1, 30}, {2, 25}, {3, 18}, {4, 13}, {5, 9}, {6, 5}});
    expect_odds(sizes, {{1, 25}, {2, 50}, {3, 25}});
    expect_odds(slots, {{1, 50}, {2, 35}, {3, 15}});
    expect_odds(monkey_slots, {{1, 50 / 0.85}, {2, 35 / 0.85}});
}

TEST(Odds, G1_G2_LifespansFillTheirRangeAndBetterTypesStartBetter) {
    const std::map<std::string, Values> ranges = {
        {"monkey_egg", {1, 14}}, {"baashido_egg", {7, 28}}, {"meley_egg", {15, 48}}};
    for (const auto& [egg, range] : ranges) {
        Tally days, born, days_by_type, tenths_by_type;
        for (const Intent& intent : roll_with(egg, Action::hatch)) {
            const Pet& pet = intent.pets.at(0);
            ++days[pet.clock.max_life_s / kDayS];
            ++born[pet.type];
            days_by_type[pet.type] += static_cast<int>(pet.clock.max_life_s / kDayS);
            tenths_by_type[pet.type] += pet.bonuses.at(0).tenths;
        }
        EXPECT_EQ((Values{days.begin()->first, days.rbegin()->first}), range);
        for (int type = 2; type <= 6; ++type) {
            EXPECT_GT(1.0 * days_by_type[type] / born[type], 1.0 * days_by_type[type - 1] / born[type - 1]);
            EXPECT_GT(1.0 * tenths_by_type[type] / born[type], 1.0 * tenths_by_type[type - 1] / born[type - 1]);
        }
    }
}

TEST(Odds, G25_EnchantingReachesTypes7And8) {
    Pet pet;
    pet.id = pet.key = pet.species = 1;
    pet.clock.life_s = pet.clock.max_life_s = kDayS;
    Tally types;
    for (const Intent& intent : roll_with("enchant_pet", Action::use, &pet)) ++types[intent.pets.at(0).type];
    expect_odds(types, {{1, 22}, {2, 20}, {3, 17}, {4, 14}, {5, 11}, {6, 8}, {7, 5}, {8, 3}});
}

TEST(Odds, G21_G22_EveryStepInARangeIsAsLikely) {
    std::map<int, Tally> hp_steps;
    for (std::uint32_t seed = 0; seed < kRolls; ++seed) {
        Pet pet;
        pet.species = 1;
        pet.type = seed % 2 == 0 ? 1 : 8;
        pet.growth_seed = seed;
        rebuild_bonuses(pet, shipped_rules());
        const std::int32_t start = pet.bonuses.at(0).tenths;
        pet.level = 30;
        add_level_steps(pet, shipped_rules(), 0);
        ++hp_steps[pet.type][pet.bonuses[0].tenths - start];
    }
    expect_odds(hp_steps[1], {{1, 20}, {2, 20}, {3, 20}, {4, 20}, {5, 20}});
    expect_odds(hp_steps[8], {{5, 33.3}, {6, 33.3}, {7, 33.3}});
}

TEST(Odds, AMysteryBoxFavoursTheCommonSpecies) {
    Tally eggs;
    for (const Intent& intent : roll_with("mystery_box", Action::use)) ++eggs[intent.gives.at(0).vnum - 55400];
    expect_odds(eggs, {{1, 12},
                       {2, 12},
                       {3, 12},
                       {4, 12},
                       {5, 12},
                       {6, 2},
                       {7, 12},
                       {8, 12},
                       {9, 4},
                       {10, 2},
                       {11, 2},
                       {12, 2},
                       {13, 2},
                       {14, 2}});
}

}  // namespace
}  // namespace m2pets
