// Which pet is out, how it follows, and what it gives (A1-A4).
#include <algorithm>
#include <cmath>

#include "tests/pets/player.h"

namespace m2pets {
namespace {

using Presence = PlayTest;
using Gaits = std::vector<Gait>;

TEST_F(Presence, A1_SummoningAnotherRecallsTheFirst) {
    const PetId first = new_pet_out();
    const PetId second = new_pet("spider", "Webb");
    EXPECT_EQ(summon(first), "already_summoned");
    EXPECT_EQ(summon(second), "summoned");
    ASSERT_EQ(host.bodies.size(), 1U);
    EXPECT_EQ(body().look.name, "Webb");
    EXPECT_FALSE(heard().pets.at(first).summoned);
    EXPECT_FALSE(item(holder(first)).is_locked);
    EXPECT_EQ(gift("MAX_HP"), 10 * tenths_of(pet(second))[0]);
    EXPECT_EQ(dismiss(), "dismissed");
    EXPECT_EQ(dismiss(), "no_pet_summoned");
}

TEST_F(Presence, A2_WalksRunsAndTeleportsAfterItsOwner) {
    new_pet_out();
    for (const int step : {200, 400, 2000, 9000}) {
        me().position.x += step;
        channel.pulse(24);
        EXPECT_NEAR(body().position.x, me().position.x, 300);
    }
    EXPECT_EQ(body().moves, (Gaits{Gait::walk, Gait::run, Gait::teleport}));
    EXPECT_GE(me().position.x - body().position.x, 200) << "it has landed inside its owner";
}

TEST_F(Presence, A2_ARunningOwnerCostsOneMoveASecondAndIsNeverStoodOn) {
    new_pet_out();
    constexpr int kStride = 216;  // a character's run, in one visit
    for (int visit = 0; visit < 20; ++visit) {
        me().position.x += kStride;
        channel.pulse(12);
        const double apart = std::hypot(body().position.x - me().position.x, body().position.y - me().position.y);
        EXPECT_GE(apart, 200);
        EXPECT_LE(apart, 300);
    }
    channel.pulse(5 * kPulsesPerSecond);
    EXPECT_EQ(body().moves, Gaits(10, Gait::walk));
}

TEST_F(Presence, A2_APetThatIsALittleSlowerThanItsOwnerRunsOnBehind) {
    new_pet_out();
    body().is_stuck = true;  // it is moved here, at the pace of the slowest model, behind a player of speed 200
    for (int visit = 0; visit < 30; ++visit) {
        me().position.x += 432;
        if (!body().moves.empty()) body().position.x += 324;
        channel.pulse(12);
    }
    EXPECT_EQ(std::count(body().moves.begin(), body().moves.end(), Gait::teleport), 0);
    EXPECT_EQ(body().moves.back(), Gait::run);
}

TEST_F(Presence, A2_IsOutAgainAfterALoginAndAChannelChange) {
    const PetId id = new_pet_out();
    module().owner_gained_exp(kMe, 100);
    log_out();
    EXPECT_TRUE(host.bodies.empty());
    log_in();
    EXPECT_EQ(host.bodies.size(), 1U);

    Channel second(db, "channel-2");
    change_channel(second);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(second.host.bodies.size(), 1U);
    EXPECT_EQ(pet(id).mob_exp, 70);
    dismiss();
    change_channel(channel);
    EXPECT_TRUE(host.bodies.empty());
}

TEST_F(Presence, F43_APetWithNoPathJumpsToAStandingOwner) {
    new_pet_out();
    body().is_stuck = true;
    me().position.x = 600;
    channel.pulse(6 * kPulsesPerSecond);
    EXPECT_EQ(body().moves, (Gaits{Gait::walk, Gait::teleport}));
}

TEST_F(Presence, F43_APetWithNoPathJumpsToAnOwnerWhoKeepsMoving) {
    new_pet_out();
    body().is_stuck = true;
    for (int half_second = 0; half_second < 12; ++half_second) {
        me().position.x = half_second % 2 == 0 ? 1500 : 2500;
        channel.pulse(12);
    }
    EXPECT_GE(body().position.x, 1200);
}

TEST_F(Presence, A3_ARefusalSaysWhyWithItsFigures) {
    me().yang = 99999;
    EXPECT_EQ(hatch(get("monkey_egg"), "Bobo"), "not_enough_yang");
    const Answer answer = heard().answers.at(0);
    EXPECT_FALSE(answer.ok);
    EXPECT_EQ(answer.notice.arguments.at(0).kind, ArgumentKind::yang);
    EXPECT_EQ(answer.notice.arguments.at(0).value, 100000);
    EXPECT_EQ(count("monkey_egg"), 1U);
}

TEST_F(Presence, A4_GiftsEndAtRecallLogoutAndDeath) {
    const PetId id = new_hero_out();
    teach("drill");
    const auto gifts = me().added_points;
    EXPECT_EQ(gifts.size(), 4U);
    dismiss();
    EXPECT_TRUE(me().added_points.empty());
    summon(id);
    log_out();
    EXPECT_TRUE(me().added_points.empty());
    log_in();
    EXPECT_EQ(me().added_points, gifts);
    wait(15 * kDayS);
    EXPECT_TRUE(me().added_points.empty());
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(heard().count("pet_died"), 1);
}

TEST_F(Presence, G20_F21_BonusesAreAShareOfThePointsWithoutThePet) {
    new_pet_out();
    for (int level = 1; level < 30; ++level) fill_bubbles();
    for (int again = 0; again < 3; ++again) host.recompute_points(kMe);
    const Values tenths = tenths_of(out());
    EXPECT_EQ(gift("MAX_HP"), 10000 * tenths[0] / 1000);
    EXPECT_EQ(gift("DEF_GRADE_BONUS"), 1000 * tenths[1] / 1000);
    EXPECT_EQ(gift("MAX_SP"), 2000 * tenths[2] / 1000);
}

TEST_F(Presence, F39_ASealThatTheHostTakesRecallsThePetAndCanBeRecovered) {
    const PetId id = new_pet_out();
    kill(100);
    EXPECT_TRUE(item(holder(id)).is_locked);
    EXPECT_EQ(ask(request_to(Action::recover)), "seal_not_lost");
    const Item old_seal = item(holder(id));
    lose(holder(id));
    channel.pulse(12);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_TRUE(me().added_points.empty());
    EXPECT_EQ(summon(id), "seal_missing");

    EXPECT_EQ(ask(request_to(Action::recover)), "seal_reissued");
    EXPECT_EQ(out().mob_exp, 70);
    lose(holder(id));
    host.give_item(kMe, old_seal);
    EXPECT_EQ(summon(id), "seal_missing");
}

TEST_F(Presence, F40_ASealWithNoRecordIsRefusedAndKept) {
    new_pet_out();
    const Offer blank = get("meley_seal");
    EXPECT_EQ(summon(0), "no_such_pet");
    EXPECT_EQ(feed({blank}), "no_such_pet");
    item(blank).pet_id = 777;
    EXPECT_EQ(summon(777), "no_such_pet");
    EXPECT_EQ(use(get("transport_box"), 777), "no_such_pet");
    EXPECT_EQ(count("meley_seal"), 1U);
}

}  // namespace
}  // namespace m2pets
