#include "game/standalone/inventory.h"

#include <gmock/gmock.h>

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::Pair;

std::vector<std::pair<int, int>> counts_by_cell(const Inventory& bag) {
    std::vector<std::pair<int, int>> counts;
    for (const Stack& stack : bag.stacks()) counts.emplace_back(stack.cell, stack.count);
    return counts;
}

TEST(Inventory, TopsUpStacksBeforeOpeningNewOnes) {
    Inventory bag;
    ASSERT_TRUE(bag.add({7, 150}, 200));
    ASSERT_TRUE(bag.add({7, 300}, 200));
    EXPECT_THAT(counts_by_cell(bag), ElementsAre(Pair(0, 200), Pair(1, 200), Pair(2, 50)));
}

TEST(Inventory, NeverMergesItemsWithOtherSockets) {
    Inventory bag;
    bag.add({7, 1, {1, 2, 0}}, 200);
    bag.add({7, 1, {1, 3, 0}}, 200);
    EXPECT_THAT(counts_by_cell(bag), ElementsAre(Pair(0, 1), Pair(1, 1)));
}

TEST(Inventory, TakesInAllOrNothing) {
    Inventory bag;
    ASSERT_TRUE(bag.add({7, 90 * 200 - 5}, 200));
    EXPECT_FALSE(bag.add({7, 6}, 200));
    EXPECT_FALSE(bag.add({8, 1}, 200));
    EXPECT_EQ(bag.at(89)->count, 195U);
    EXPECT_TRUE(bag.add({7, 5}, 200));
}

TEST(Inventory, F7_AFreedCellIsUsedAgainUnderANewId) {
    Inventory bag;
    bag.add({7, 90}, 1);
    const ItemId taken = bag.at(40)->id;
    bag.take(taken, 1);
    ASSERT_TRUE(bag.add({8, 1}, 1));
    EXPECT_EQ(bag.at(40)->vnum, 8U);
    EXPECT_EQ(bag.with_id(taken), nullptr);
}

TEST(Inventory, KeepsAStackThatOutgrewNewRules) {
    Inventory bag;
    bag.add({7, 200}, 200);
    ASSERT_TRUE(bag.add({7, 11}, 10));
    EXPECT_THAT(counts_by_cell(bag), ElementsAre(Pair(0, 200), Pair(1, 10), Pair(2, 1)));
}

TEST(Inventory, F39_QuestsCannotTakeLockedItems) {
    Inventory bag;
    bag.add({7, 25}, 10);
    bag.lock(bag.at(0)->id, true);
    EXPECT_FALSE(bag.take_any(7, 16));
    EXPECT_THAT(counts_by_cell(bag), ElementsAre(Pair(0, 10), Pair(1, 10), Pair(2, 5)));
    EXPECT_TRUE(bag.take_any(7, 12));
    EXPECT_THAT(counts_by_cell(bag), ElementsAre(Pair(0, 10), Pair(2, 3)));
}

}  // namespace
}  // namespace m2pets
