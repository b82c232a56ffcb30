// Pet items from kills.
#include "tests/pets/player.h"
#include "tests/support/allocations/count.h"

namespace m2pets {
namespace {

struct Drops : PlayTest {
    // Pieces by key.
    std::map<std::string, int> hunt(const Kill& kill, int kills) {
        std::vector<ItemCount> dropped;
        for (int done = 0; done < kills; ++done) module().roll_drops(kMe, kill, dropped);
        std::map<std::string, int> pieces;
        for (const ItemCount& item : dropped) pieces[module().rules()->item(item.vnum)->key] += int(item.count);
        return pieces;
    }

    void drop_only(const std::string& key, std::uint32_t one_in_kills, const std::vector<Vnum>& mob_vnums = {0}) {
        reload([&](Rules& rules) {
            rules.drops.clear();
            for (const Vnum vnum : mob_vnums) {
                rules.drops.push_back({vnum, {1}, 10, 20, one_in_kills, 2, {rules.item_named(key)->vnum}});
            }
        });
    }
};

TEST_F(Drops, A5_ARowGoesByVnumRankAndLevel) {
    drop_only("young_pet_book", 1, {0, 101, 103, 103, 104});
    const auto books = [&](const Kill& kill) { return hunt(kill, 1)["young_pet_book"]; };
    EXPECT_EQ(books({102, MobRank::pawn, 10}), 2);
    EXPECT_EQ(books({101, MobRank::pawn, 20}), 4);
    EXPECT_EQ(books({103, MobRank::pawn, 20}), 6);
    EXPECT_EQ(books({101, MobRank::pawn, 9}), 0);
    EXPECT_EQ(books({101, MobRank::pawn, 21}), 0);
    EXPECT_EQ(books({101, MobRank::stone, 15}), 0);
}

TEST_F(Drops, A5_TheHostsRateAndTheEventScaleTheOdds) {
    drop_only("young_pet_book", 20);
    const auto falls = [&](std::int64_t rate) {
        return hunt({1, MobRank::pawn, 10, rate}, 20000)["young_pet_book"] / 2;
    };
    EXPECT_NEAR(falls(100), 1000, 120);
    EXPECT_NEAR(falls(10), 100, 40);
    EXPECT_EQ(falls(0), 0);
    EXPECT_EQ(falls(kInt64Max), 20000);
    reload([](Rules& rules) { rules.settings.drop_event_percent = 400; });
    EXPECT_NEAR(falls(50), 2000, 170);
}

TEST_F(Drops, A5_NothingFallsThatThePlayerCouldNotUse) {
    const Kill kill{1, MobRank::pawn, 10};
    drop_only("young_pet_book", 1);
    ASSERT_EQ(hunt(kill, 1).size(), 1U);
    for (bool Settings::*setting : {&Settings::drops, &Settings::growth_pets}) {
        reload([&](Rules& rules) { rules.settings.*setting = false; });
        EXPECT_TRUE(hunt(kill, 1).empty());
        reload([&](Rules& rules) { rules.settings.*setting = true; });
    }
    reload([](Rules& rules) { rules.settings.gm_only = true; });
    EXPECT_EQ(hunt(kill, 1).size(), 1U);
    me().is_gm = false;
    EXPECT_TRUE(hunt(kill, 1).empty());
}

TEST_F(Drops, AKillThatDropsNothingAllocatesNothing) {
    const std::size_t before = allocations;
    std::vector<ItemCount> dropped;
    for (int kills = 0; kills < 100; ++kills) module().roll_drops(kMe, {101, MobRank::knight, 70, 0}, dropped);
    EXPECT_EQ(allocations, before);
}

// The player kills monsters of his pet's level. Their EXP is the median of a stock mob_proto, for each ten levels.
TEST_F(Drops, A5_TheShippedOddsGiveAStagesBooksByAboutItsGate) {
    constexpr std::array<double, 8> kMobExp = {78, 297, 819, 1319, 1809, 2000, 2000, 2344};
    const Rules& rules = shipped_rules();
    std::map<Vnum, double> expected;
    for (std::uint16_t level = 1; level <= 80; ++level) {
        const double kills = double(rules.levels[level - 1U].mob_exp) / 0.7 / kMobExp.at((level - 1U) / 10);
        for (const DropRule& drop : rules.drops) {
            if (!drop.ranks.has(MobRank::pawn) || level < drop.min_level || level > drop.max_level) continue;
            for (const Vnum vnum : drop.item_vnums) {
                expected[vnum] += kills * drop.count / drop.one_in_kills / double(drop.item_vnums.size());
            }
        }
        if (level == 40) {
            EXPECT_NEAR(expected[rules.item_named("young_pet_book")->vnum], 13, 2);
        }
    }
    EXPECT_NEAR(expected[rules.item_named("wild_pet_book")->vnum], 13, 2);
    EXPECT_NEAR(expected[rules.item_named("valiant_pet_book")->vnum], 13, 2);
}

TEST_F(Drops, A5_ChestsAndRareEggsComeFromBossesAndStones) {
    for (const char* item : {"pet_book_chest", "mystery_box", "meley_egg", "aamon_egg"}) {
        EXPECT_GT(hunt({1, MobRank::boss, 80, 1000}, 500)[item], 0) << item;
        EXPECT_GT(hunt({1, MobRank::stone, 80, 10000}, 500)[item], 0) << item;
        EXPECT_EQ(hunt({1, MobRank::s_knight, 80, kInt32Max}, 50)[item], 0) << item;
    }
}

}  // namespace
}  // namespace m2pets
