// A pet among the world's characters, maps and monsters.
#include "tests/world/playground.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::Field;

struct PetInWorld : testing::Test {
    PetInWorld() { playground.raise_pet(owner); }

    PetInfo pet() { return playground.world.module.pets(owner.id).at(0); }
    Body& body() {
        EXPECT_EQ(playground.world.scene.pets.size(), 1U);
        return playground.world.scene.pets.begin()->second;
    }
    static std::vector<std::int64_t> totals(const Character& character) {
        const Points& points = character.points;
        return {points[Point::MAX_HP], points[Point::DEF_GRADE_BONUS], points[Point::MAX_SP]};
    }

    Playground playground;
    Character& owner = playground.enter("Owner");
    Character& petless = playground.enter("Petless");
};

TEST_F(PetInWorld, G20_F21_BonusesAreAddedOnceHoweverOftenTheyAreRefreshed) {
    std::vector<std::int64_t> expected = totals(petless);
    for (std::size_t bonus = 0; bonus < expected.size(); ++bonus) {
        expected[bonus] += expected[bonus] * pet().bonuses.at(bonus).tenths / 1000;
    }
    ASSERT_NE(expected, totals(petless));
    for (const char* line : {"/level 105", "/level 105", "/warp 2", "/die", "/level 105"}) {
        playground.gm(owner, line);
        EXPECT_EQ(totals(owner), expected) << line;
    }
}

TEST_F(PetInWorld, A4_BonusesAndTheHpThatTheyHeldEndAtARecall) {
    playground.gm(owner, "/level 105");
    ASSERT_GT(owner.hp, petless.hp);
    playground.order(owner, order_to(Action::dismiss));
    EXPECT_EQ(totals(owner), totals(petless));
    EXPECT_EQ(owner.hp, petless.hp);
}

TEST_F(PetInWorld, G5_F23_TheOwnersExpIsTheSameWithAndWithoutAPet) {
    playground.gm(owner, "/pet level 90");
    for (Character* hunter : {&owner, &petless}) {
        playground.gm(*hunter, "/warp 3");
        Mob& king = playground.monster(kDemonKing);
        king.hp = 1;
        playground.ask(*hunter, Attack{king.vid});
    }
    EXPECT_EQ(owner.exp, 500000);
    EXPECT_EQ(petless.exp, 500000);
    EXPECT_EQ(pet().mob_exp, 350000);
}

TEST_F(PetInWorld, G5_AKillSixteenLevelsDownIsWorthNothing) {
    playground.gm(owner, "/pet level 90");
    Mob& dog = playground.monster(kWildDog);
    playground.ask(owner, Attack{dog.vid});
    ASSERT_EQ(dog.hp, 0);
    EXPECT_EQ(owner.exp, 0);
    EXPECT_EQ(pet().mob_exp, 0);
}

TEST_F(PetInWorld, G5_AnOwnerAtTheLevelCapStillFeedsThePet) {
    for (const char* line : {"/pet level 90", "/level 120", "/kill 1000 5000"}) playground.gm(owner, line);
    EXPECT_EQ(owner.exp, 0);
    EXPECT_EQ(pet().mob_exp, 3500000);
}

TEST_F(PetInWorld, G10_DeathInAFightCostsThePetExp) {
    for (const char* line : {"/pet level 90", "/kill 100000000"}) playground.gm(owner, line);
    owner.hp = 1;
    playground.ask(petless, Attack{owner.vid});
    EXPECT_EQ(owner.hp, 0);
    EXPECT_EQ(pet().mob_exp, 70000000 - pet().mob_exp_needed * 5 / 100);
}

TEST_F(PetInWorld, A2_OnlookersSeeItAppearFollowAndGo) {
    playground.take_messages<Appeared>(petless);
    playground.ask(petless, LookAround{});
    EXPECT_THAT(playground.take_messages<Appeared>(petless),
                Contains(AllOf(Field(&Appeared::name, "Bobo"), Field(&Appeared::level, 105),
                               Field(&Appeared::scale_thousandths, pet().scale_thousandths),
                               Field(&Appeared::owner_vid, owner.vid))));

    playground.ask(owner, Walk{54000, 50000});
    playground.pass_ms(12000);
    const Vid vid = body().vid;
    EXPECT_EQ(owner.position.x, 54000);
    EXPECT_LE(straight_distance(body().position, owner.position), 300);
    EXPECT_THAT(playground.take_messages<Moved>(petless), Contains(Field(&Moved::vid, vid)));

    playground.gm(owner, "/warp 2");
    EXPECT_THAT(playground.take_messages<Vanished>(petless), Contains(Field(&Vanished::vid, vid)));
    EXPECT_EQ(body().position.map_index, 2U);
}

TEST_F(PetInWorld, G31_ASealChangesHandsOnlyInABox) {
    const Stack seal = owner.bag.stacks().at(0);
    playground.order(owner, order_to(Action::dismiss));
    EXPECT_EQ(playground.ask(owner, OfferTrade{"Petless", {{0, seal.cell, seal.vnum, 1}}}).key, "not_tradeable");

    playground.gm(owner, "/item transport_box");
    playground.order(owner, order_to(Action::use, "Bobo", "transport_box"));
    const Stack box = owner.bag.stacks().at(0);
    ASSERT_EQ(playground.ask(owner, OfferTrade{"Petless", {{0, box.cell, box.vnum, 1}}}).key, "");
    ASSERT_EQ(playground.ask(petless, AcceptTrade{"Owner"}).key, "");
    EXPECT_EQ(petless.bag.stacks().at(0).sockets, box.sockets);
    EXPECT_TRUE(owner.bag.stacks().empty());
}

}  // namespace
}  // namespace m2pets
