// Stamina, levels and points (C5-C9), and the ways in which a player might refill them (F42).
#include "tests/pets/companion_game.h"

namespace m2pets {
namespace {

using Career = CompanionTest;

Values points_max_of(const CompanionView& view) {
    Values most;
    for (const BookView& book : view.books) most.push_back(book.points_max);
    return most;
}

TEST_F(Career, C5_StaminaLastsAnHourAndReturnsTwiceAsFastOfflineToo) {
    start_with("snow_bear");
    EXPECT_EQ(view().stamina_s, 3600);
    wait(3000);
    EXPECT_EQ(view().stamina_s, 600);
    dismiss();
    wait(100);
    EXPECT_EQ(view().stamina_s, 800);
    summon(id);
    log_out();
    wait(500);
    log_in();
    EXPECT_EQ(view().stamina_s, 1800);
    dismiss();
    wait(5000);
    EXPECT_EQ(view().stamina_s, 3600);
}

TEST_F(Career, C6_EachWholeNinthCostsFiveAndAHalfPercent) {
    reload([](Rules& rules) {
        rules.companions.species[3].fighter.blow_min_hundredths = 74;
        rules.companions.species[3].fighter.blow_max_hundredths = 144;
    });
    start_with("mountain_llama");
    const auto figures = [&] {
        return Values{view().blow_min, view().blow_max, view().abilities[0].amount_thousandths};
    };
    wait(399);
    EXPECT_EQ(figures(), (Values{74, 144, 25000}));
    wait(1);
    EXPECT_EQ(figures(), (Values{70, 136, 23625}));
    wait(2800);
    play(1);
    EXPECT_EQ((Values{view().power_thousandths, gift("RESIST_EARTH")}), (Values{560, 14}));
}

TEST_F(Career, C6_HealingAndDebuffsWeakenToo) {
    start_with("aura_parrot");
    set("stamina_s", 400);
    me().health.hp = 1000;
    play(1);
    EXPECT_EQ(me().health.hp, 1000 + 280);
    hand_back();
    start_with("disabled_fish");
    EXPECT_EQ(view().abilities[0].amount_thousandths, 700000);
}

TEST_F(Career, C7_AtZeroItComesInAndNeedsAWholeNinthBack) {
    start_with("snow_bear");
    wait(3600);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(heard().count("stamina_gone"), 1);
    wait(199);
    EXPECT_EQ(summon(id), "too_tired");
    EXPECT_EQ(heard().answers.at(0).notice.arguments.at(1).value, 1);
    wait(1);
    EXPECT_FALSE(is_out());
    EXPECT_EQ(summon(id), "summoned");
    EXPECT_EQ(view().stamina_s, 400);
}

TEST_F(Career, C7_DefeatEmptiesItsStamina) {
    start_with("snow_bear");
    wound(9999);
    EXPECT_TRUE(is_out());
    wound(1);
    channel.pulse(4);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(heard().count("pet_defeated"), 1);
    EXPECT_LE(view().stamina_s, 1);
    EXPECT_EQ(me().events, std::vector<PetEvent>{PetEvent::died});
    EXPECT_EQ(summon(id), "too_tired");
}

TEST_F(Career, C8_BlowsStatusesAndHealingEarnXp) {
    start_with("disabled_fish");
    const Vid monster = host.add_monster(kEndlessHp);
    host.hurt(monster, kMe, 1);
    channel.pulse(4);
    EXPECT_EQ(pet(id).mob_exp, 10 + 20);
    hand_back();
    start_with("aura_parrot");
    me().health.hp = 1000;
    fight(monster, 10);
    EXPECT_EQ(stored(id).mob_exp, 120);
}

TEST_F(Career, C8_ItsOwnersExpAndDeathDoNotTouchItsXp) {
    start_with("snow_bear");
    set("mob_exp", 3000);
    kill(1000000);
    module().owner_died(kMe);
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp}), (Values{0, 3000}));
}

TEST_F(Career, C8_EachLevelUpToTenGivesAPointAndSaysSo) {
    start_with("snow_bear");
    EXPECT_EQ(act(Action::train, "attack"), "no_unspent_points");
    set("mob_exp", pet(id).mob_exp_needed - 1);
    fight(host.add_monster(kEndlessHp), 1);
    EXPECT_EQ((Values{pet(id).level, view().unspent_points, heard().count("points_unspent")}), (Values{1, 1, 1}));
    set("level", 10);
    fight(host.add_monster(kEndlessHp), 3);
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp, pet(id).mob_exp_needed}), (Values{10, 0, 0}));
}

TEST_F(Career, C8_AResetIsFreeUnlessTheRulesSetAPrice) {
    start_with("snow_bear");
    set("level", 2);
    EXPECT_EQ(act(Action::reset_points), "no_points_spent");
    train("attack", 2);
    EXPECT_EQ(act(Action::reset_points), "points_reset");
    EXPECT_EQ((Values{view().unspent_points, view().blow_max, me().yang}), (Values{2, 500, kStartYang}));
    reload([](Rules& rules) { rules.companions.reset_yang = kStartYang; });
    train("attack", 1);
    EXPECT_EQ(act(Action::reset_points), "points_reset");
    train("attack", 1);
    EXPECT_EQ(act(Action::reset_points), "not_enough_yang");
}

TEST_F(Career, C9_EachBookBuysItsOwnFigure) {
    start_with("disabled_fish");
    set("level", 10);
    for (const char* book : {"stamina", "attack", "ability", "speed", "health"}) train(book, 2);
    EXPECT_EQ((Values{view().max_stamina_s, view().blow_min, view().blow_max, view().abilities[0].amount_thousandths,
                      body().look.speed_percent, view().max_hp}),
              (Values{72 * 60, 120, 240, 1375000, 120, 7200}));
    wound(5000);
    wait(1);
    EXPECT_EQ(view().hp, 2200 + 720);
}

TEST_F(Career, C9_ABookThatMeansNothingIsLockedAndEachHasItsLimit) {
    start_with("snow_bear");
    EXPECT_EQ(points_max_of(view()), (Values{10, 10, 0, 10, 10}));
    hand_back();
    start_with("aura_parrot");
    EXPECT_EQ(points_max_of(view()), (Values{10, 0, 5, 10, 0}));
    set("level", 10);
    EXPECT_EQ(act(Action::train, "attack"), "book_locked");
    train("ability", 5);
    EXPECT_EQ(act(Action::train, "ability"), "book_full");
    EXPECT_EQ(view().abilities[0].amount_thousandths, 30000);
}

TEST_F(Career, AnIdleCompanionSendsNothingButForABlockOfStamina) {
    start_with("mountain_llama");
    wait(370);
    play(2);
    heard();
    play(25);
    EXPECT_TRUE(me().inbox.empty());
    play(25);
    EXPECT_EQ(me().inbox.size(), 1U);
    EXPECT_EQ(heard().pets.at(id).companion.at(0).power_thousandths, 945U);
    EXPECT_EQ(me().effects.size(), 1U);
    EXPECT_TRUE(body().moves.empty() && body().effects.empty());
}

// Each way of taking a companion in and having it out again, with no time passing.
struct Refill : CompanionTest, testing::WithParamInterface<const char*> {
    void try_it() {
        const std::string way = GetParam();
        const std::string species = pet(id).species;
        if (way == "recall") dismiss();
        if (way == "relog") log_in();
        if (way == "channel") change_channel(second);
        if (way == "crash") restart_everything();
        if (way == "other_pet") new_pet_out();
        if (way == "hand_back") {
            hand_back();
            adopt(species);
        }
        if (way == "channel") change_channel(channel);
        summon(id);
    }

    Channel second{db, "channel-2"};
};

TEST_P(Refill, F42_StaminaAndHpCarryOver) {
    start_with("snow_bear");
    wait(1000);
    wound(4000);
    try_it();
    EXPECT_TRUE(is_out());
    EXPECT_EQ((Values{view().stamina_s, view().hp}), (Values{2600, 6000}));
}

TEST_P(Refill, F42_DefeatCarriesOver) {
    start_with("snow_bear");
    wound(10000);
    try_it();
    EXPECT_FALSE(is_out());
    EXPECT_EQ(summon(id), "too_tired");
}

TEST_P(Refill, F42_ACooldownCarriesOver) {
    start_with("aura_parrot");
    me().health.hp = 1000;
    play(1);
    try_it();
    play(13);
    EXPECT_EQ(me().health.hp, 1500);
    play(2);
    EXPECT_EQ(me().health.hp, 2000);
}

INSTANTIATE_TEST_SUITE_P(By, Refill, testing::Values("recall", "relog", "channel", "crash", "other_pet", "hand_back"),
                         [](const auto& way) { return std::string(way.param); });

TEST_F(Career, F42_ResettingPointsRefillsNoStamina) {
    start_with("snow_bear");
    set("level", 10);
    train("stamina", 10);
    wait(7000);
    act(Action::reset_points);
    EXPECT_FALSE(is_out());
    EXPECT_EQ(view().stamina_s, 0);
    wait(1900);
    train("stamina", 10);
    EXPECT_EQ(view().stamina_s, 200 + 2 * 1900);
}

TEST_F(Career, F42_MovingPointsNeitherHealsNorUndoesADefeat) {
    start_with("snow_bear");
    set("level", 10);
    train("health", 10);
    wound(15000);
    act(Action::reset_points);
    train("health", 10);
    EXPECT_EQ(view().hp, 5000);
    wound(5000);
    act(Action::reset_points);
    EXPECT_EQ(act(Action::train, "stamina"), "too_tired");
    EXPECT_EQ(summon(id), "too_tired");
}

TEST_F(Career, F42_ADefeatWhileAPointIsBeingSpentStillCounts) {
    start_with("snow_bear");
    set("level", 1);
    pay(request_to(Action::train, 0, {}, kAnySlot, "stamina"));
    wound(10000);
    channel.settle();
    play(1);
    EXPECT_TRUE(host.bodies.empty());
    log_in();
    EXPECT_EQ(summon(id), "too_tired");
}

TEST_F(Career, ACrashGivesBackLessThanAMinuteOfStamina) {
    start_with("snow_bear");
    set("stamina_s", 1000);
    play(74);
    crash_game();
    EXPECT_LT(view().stamina_s, 1000 - 74 + 60);
}

}  // namespace
}  // namespace m2pets
