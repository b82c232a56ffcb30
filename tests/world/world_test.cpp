// The world's own rules: GM commands, trade, fights and what is saved.
#include "game/standalone/item_kinds.h"
#include "tests/world/playground.h"

namespace m2pets {
namespace {

struct WorldRules : testing::Test {
    std::string refusal_of(const std::string& line) { return playground.ask(anna, Chat{line}).key; }
    std::string offer_potions(std::uint32_t count, std::int64_t gold = 0) {
        return playground.ask(anna, OfferTrade{"Bert", {{0, 0, kPotionVnum, count}}, gold}).key;
    }
    std::string accept() { return playground.ask(bert, AcceptTrade{"Anna"}).key; }

    Playground playground;
    World& world = playground.world;
    Character& anna = playground.enter("Anna");
    Character& bert = playground.enter("Bert");
};

TEST_F(WorldRules, GmCommandsNeedAGm) {
    anna.is_gm = false;
    for (const char* line : {"/level 5", "/gold 5", "/item potion", "/kill 5", "/die", "/warp 2", "/pet level 5"}) {
        EXPECT_EQ(refusal_of(line), "gm_only") << line;
    }
}

TEST_F(WorldRules, ABadCommandIsRefusedAndChangesNothing) {
    world.take_unsaved();
    for (const char* line :
         {"/level", "/level 0", "/level 121", "/level 5x", "/level 5 6", "/gold -1", "/gold 2000000001",
          "/item potion 0", "/kill 99999999999999999999", "/kill 1 10000001", "/die now"}) {
        EXPECT_EQ(refusal_of(line), "bad_arguments") << line;
    }
    EXPECT_EQ(refusal_of("/fly"), "unknown_command");
    EXPECT_EQ(refusal_of("/item gear:-1"), "unknown_item");
    EXPECT_EQ(refusal_of("/item potion 18001"), "bag_full");
    EXPECT_EQ(refusal_of("/warp 4"), "no_such_map");
    EXPECT_EQ(refusal_of("red \x1b[31m"), "bad_text");
    EXPECT_EQ(refusal_of("cut \xc3"), "bad_text");
    EXPECT_TRUE(world.take_unsaved().empty());
}

TEST_F(WorldRules, GearIsEquipmentThatSellsForItsPrice) {
    playground.gm(anna, "/item gear:2000000000 2");
    const std::vector<Item> items = world.host.items(anna.id);
    ASSERT_EQ(items.size(), 2U);
    EXPECT_TRUE(items[1].is_equipment);
    EXPECT_EQ(items[1].sell_yang, 2000000000);
    EXPECT_EQ(playground.take_messages<Bag>(anna).back().items.at(1).key, "gear:2000000000");
}

TEST_F(WorldRules, RealKillsRaiseTheLevelAndAGmsKillsDoNot) {
    for (const char* line : {"/level 10", "/gold 0", "/kill 1000000000000 3"}) playground.gm(anna, line);
    EXPECT_EQ(anna.look.level, 10);
    EXPECT_EQ(anna.gold, 0);
    Mob& dog = playground.monster(kWildDog);
    while (dog.hp > 0) ASSERT_EQ(playground.ask(anna, Attack{dog.vid}).key, "");
    EXPECT_EQ(anna.look.level, 11);
    EXPECT_EQ(anna.gold, 20);
}

TEST_F(WorldRules, AMonsterHitsBackUntilItsVictimIsDead) {
    for (const char* line : {"/level 1", "/warp 3"}) playground.gm(anna, line);
    const Attack attack{playground.monster(kDemonKing).vid};
    playground.ask(anna, attack);
    playground.pass_ms(3000);
    EXPECT_EQ(playground.take_messages<Status>(anna).back().hp, 0);
    EXPECT_EQ(playground.ask(anna, attack).key, "dead");
    EXPECT_FALSE(world.host.can_pay(anna.id));
    EXPECT_EQ(playground.ask(anna, StandUp{}).key, "");
    EXPECT_EQ(anna.hp, anna.points[Point::MAX_HP]);
}

TEST_F(WorldRules, ATradeIsInOneSaveForBothSides) {
    playground.gm(anna, "/item potion 10");
    playground.gm(bert, "/gold 0");
    world.take_unsaved();
    ASSERT_EQ(offer_potions(4, 500), "");
    ASSERT_EQ(accept(), "");
    EXPECT_EQ(accept(), "no_offer");
    const std::vector<SavedCharacter> saves = world.take_unsaved();
    ASSERT_EQ(saves.size(), 2U);
    EXPECT_EQ(saves[0].belongings.value().bag.at(0)->count, 6U);
    EXPECT_EQ(saves[1].belongings.value().bag.at(0)->count, 4U);
    EXPECT_EQ(saves[0].gold, kGoldMax - 500);
    EXPECT_EQ(saves[1].gold, 500);
}

TEST_F(WorldRules, ATradeThatCannotBeCarriedOutIsRefused) {
    playground.gm(anna, "/item potion 10");
    const Offer six{0, 0, kPotionVnum, 6};
    EXPECT_EQ(playground.ask(anna, OfferTrade{"Bert", {six, six}}).key, "item_missing");
    EXPECT_EQ(playground.ask(anna, OfferTrade{"Anna", {six}}).key, "trade_with_self");
    EXPECT_EQ(offer_potions(1, 1), "too_much_yang");
    playground.is_storage_up = false;
    EXPECT_EQ(offer_potions(1), "storage_away");
    playground.is_storage_up = true;
    world.host.lock_item(anna.id, anna.bag.at(0)->id, true);
    EXPECT_EQ(offer_potions(1), "item_locked");
}

TEST_F(WorldRules, ATradeIsCheckedAgainWhenItIsAccepted) {
    playground.gm(anna, "/item potion 10");
    ASSERT_EQ(offer_potions(10), "");
    playground.ask(anna, UseItem{0});
    EXPECT_EQ(accept(), "item_missing");
    ASSERT_EQ(offer_potions(9), "");
    playground.gm(bert, "/item gear:1 90");
    EXPECT_EQ(accept(), "bag_full");
    EXPECT_EQ(anna.bag.at(0)->count, 9U);
}

TEST_F(WorldRules, F15_AnOfferLocksItsItemsUntilEitherSideLeaves) {
    playground.gm(anna, "/item potion 10");
    ASSERT_EQ(offer_potions(1), "");
    EXPECT_TRUE(world.host.items(anna.id).at(0).is_locked);
    EXPECT_FALSE(world.host.can_pay(anna.id));
    world.leave(bert.id);
    EXPECT_FALSE(world.host.items(anna.id).at(0).is_locked);
    EXPECT_TRUE(world.host.can_pay(anna.id));
}

TEST_F(WorldRules, AnItemThatTheRulesDoNotKnowIsKept) {
    anna.bag.place({999999, 3, {4, 5, 6}, 17});
    playground.gm(anna, "/item potion");
    EXPECT_EQ(playground.take_messages<Bag>(anna).back().items.at(1).key, "999999");
    EXPECT_EQ(world.leave(anna.id).belongings.value().bag.at(17)->count, 3U);
}

}  // namespace
}  // namespace m2pets
