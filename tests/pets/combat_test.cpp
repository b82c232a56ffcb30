// Fighting without idle farming (C10-C14, F43, F45), and the cheats that a player would try.
#include "tests/pets/companion_game.h"

namespace m2pets {
namespace {

constexpr CharacterId kFriend = 2;

struct Combat : CompanionTest {
    // The bear has dealt 600 of the monster's 1,000 HP, and its owner 1.
    Vid mostly_the_pets(bool is_boss = false) {
        reload([](Rules& rules) {
            FighterRule& bear = rules.companions.species[0].fighter;
            bear.blow_min_hundredths = bear.blow_max_hundredths = 600;
            bear.blow_extras.clear();
        });
        start_with("snow_bear");
        const Vid monster = host.add_monster(1000, is_boss);
        fight(monster, 1);
        EXPECT_EQ(hp(monster), 399);
        return monster;
    }

    bool was_rewarded(Vid monster) {
        EXPECT_LE(hp(monster), 0);
        return host.monsters.at(monster).rewarded;
    }
};

TEST_F(Combat, C10_ItAttacksOnlyWhatItsOwnerHasHit) {
    start_with("storm_tiger");
    Player other(channel, db, kFriend);
    const Vid mine = host.add_monster(kEndlessHp);
    const Vid also_mine = host.add_monster(kEndlessHp);
    const Vid his = host.add_monster(kEndlessHp);
    host.hurt(his, kFriend, 1);
    wound(100);
    play(2);
    EXPECT_TRUE(body().strikes.empty());
    host.hurt(also_mine, kMe, 1);
    fight(mine, 2);
    EXPECT_LT(hp(mine), hp(also_mine));
    EXPECT_LT(hp(also_mine), kEndlessHp - 1);
    EXPECT_EQ(hp(his), kEndlessHp - 1);
}

TEST_F(Combat, C10_HittingOnceAndHidingBuysFiveSeconds) {
    start_with("ember_hound");
    host.hurt(host.add_monster(kEndlessHp), kMe, 1);
    play(30);
    EXPECT_EQ(body().strikes.size(), 5U);
}

TEST_F(Combat, C10_ReflectedDamageAndPoisonDoNotKeepItGoing) {
    start_with("disabled_fish");
    const Vid monster = host.add_monster(kEndlessHp);
    fight(monster, 1);
    play(4);
    const std::size_t strikes = body().strikes.size();
    for (int second = 0; second < 20; ++second) {
        host.hurt(monster, kMe, 10, false);
        play(1);
    }
    EXPECT_EQ(body().strikes.size(), strikes);
}

TEST_F(Combat, C10_HittingSomethingElseDoesNotKeepItOnTheFirst) {
    start_with("storm_tiger");
    const Vid first = host.add_monster(kEndlessHp);
    const Vid decoy = host.add_monster(kEndlessHp);
    fight(first, 1);
    fight(decoy, 4);
    const std::int64_t left = hp(first);
    fight(decoy, 10);
    EXPECT_EQ(hp(first), left);
}

TEST_F(Combat, C10_ItEarnsAndLootsNothingForAnOwnerWhoIsAway) {
    for (const char* species : {"aura_parrot", "temple_panda", "mountain_llama", "thieving_monkey"}) {
        start_with(species);
        me().health = {1000, 10000, true};
        me().drops_in_reach = 5;
        play(16);
        EXPECT_EQ((Values{pet(id).mob_exp, me().drops_in_reach}), (Values{0, 5})) << species;
        hand_back();
    }
}

TEST_F(Combat, C10_ItStopsWhenPassiveOrWhenItsOwnerIsDeadOrFarOff) {
    start_with("ember_hound");
    const Vid monster = host.add_monster(kEndlessHp);
    EXPECT_EQ(act(Action::stance, "passive"), "stance_passive");
    fight(monster, 2);
    me().health.hp = 0;
    act(Action::stance, "assist");
    play(1);
    me().health.hp = 1;
    me().position.x = 5000;
    play(1);
    EXPECT_TRUE(body().strikes.empty());
    me().position.x = 0;
    fight(monster, 2);
    EXPECT_FALSE(body().strikes.empty());
}

TEST_F(Combat, C11_ABossTurnsOnItOnceItLeadsByThirtyPercent) {
    mostly_the_pets();
    const Vid boss = host.add_monster(10000, true);
    const Vid& chased = host.monsters.at(boss).chased_pet;
    host.hurt(boss, kMe, 600);
    for (int turn = 0; turn < 100 && hp(boss) > 10000 - 600 - 3600; ++turn) {
        EXPECT_EQ(chased, 0U);
        fight(boss, 1, 0);
    }
    EXPECT_EQ(chased, host.bodies.begin()->first);
    host.hurt(boss, kMe, 1);
    EXPECT_EQ(chased, 0U);
}

TEST_F(Combat, C12_ItsKillGivesXpToItAlone) {
    const Vid monster = mostly_the_pets();
    fight(monster, 3);
    EXPECT_FALSE(was_rewarded(monster));
    EXPECT_EQ(pet(id).mob_exp, 2 * 10 + 20);
    EXPECT_EQ(me().events, std::vector<PetEvent>{PetEvent::kill});
}

TEST_F(Combat, C12_ABossRewardsItsOwnerInFull) {
    const Vid boss = mostly_the_pets(true);
    fight(boss, 3);
    EXPECT_TRUE(was_rewarded(boss));
}

TEST_F(Combat, C12_ItsLastHitStealsNothingAndHalfIsNotEnough) {
    mostly_the_pets();
    for (const int owners_part : {500, 499}) {
        const Vid monster = host.add_monster(1000);
        host.hurt(monster, kMe, owners_part);
        play(3);
        EXPECT_EQ(was_rewarded(monster), owners_part == 500);
    }
}

TEST_F(Combat, C12_TheLastHitOfItsKillGivesNothingHoweverHuge) {
    const Vid monster = mostly_the_pets();
    host.hurt(monster, kMe, 2000000000);
    EXPECT_FALSE(was_rewarded(monster));
}

TEST_F(Combat, C12_RecallingWaitingAndReloggingDoNotLaunderItsKill) {
    const Vid monster = mostly_the_pets();
    dismiss();
    play(30);
    log_in();
    play(30);
    host.hurt(monster, kMe, 399);
    EXPECT_FALSE(was_rewarded(monster));
}

TEST_F(Combat, C12_AFriendCannotTakeItsKillEither) {
    const Vid monster = mostly_the_pets();
    Player other(channel, db, kFriend);
    log_out();
    play(10);
    host.hurt(monster, kFriend, 100000);
    EXPECT_FALSE(was_rewarded(monster));
}

TEST_F(Combat, C12_TwoPetsCannotSplitAKillToStayBelowHalf) {
    mostly_the_pets();
    Player other(channel, db, kFriend);
    other.me().level = 100;
    deploy(other, "snow_bear");
    const Vid monster = host.add_monster(2000);
    host.hurt(monster, kFriend, 1);
    fight(monster, 1);
    play(1);
    ASSERT_EQ(hp(monster), 798);
    host.hurt(monster, kMe, 798);
    EXPECT_FALSE(was_rewarded(monster));
}

TEST_F(Combat, C12_AMonsterThatHasHealedIsAnyonesAgain) {
    const Vid monster = mostly_the_pets();
    dismiss();
    host.monsters.at(monster).state.hp = 1000;
    play(10);
    host.hurt(monster, kMe, 1000);
    EXPECT_TRUE(was_rewarded(monster));
}

TEST_F(Combat, C13_ItNeverAttacksWhatIsNoMonster) {
    start_with("snow_bear");
    Player other(channel, db, kFriend);
    deploy(other, "snow_bear");
    module().owner_hit_monster(kMe, host.bodies.rbegin()->first);
    play(3);
    EXPECT_TRUE(body().strikes.empty());
}

TEST_F(Combat, C13_ItIsInForDuelsAndOnPvpMapsAndRestsThere) {
    start_with("snow_bear");
    me().in_pvp = true;
    channel.pulse(kPulsesPerSecond / 2);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(summon(id), "barred_in_pvp");
    me().in_pvp = false;
    play(5);
    EXPECT_TRUE(is_out());
    me().position.map_index = 110;
    play(1);
    EXPECT_TRUE(host.bodies.empty());
    wait(100);
    EXPECT_EQ(view().stamina_s, 3600);
}

TEST_F(Combat, C13_NoHealingReachesADuel) {
    start_with("aura_parrot");
    for (int delay = 0; delay < 12; ++delay) {
        channel.pulse(1);
        me().in_pvp = true;
        me().health.hp = 1000;
        channel.pulse(12);
        ASSERT_EQ(me().health.hp, 1000);
        me().in_pvp = false;
        me().health.hp = 10000;
        sync();
    }
}

TEST_F(Combat, C13_ABystandersAuraDoesNotReachADuel) {
    start_with("mountain_llama");
    Player other(channel, db, kFriend);
    play(1);
    EXPECT_EQ(other.gift("RESIST_EARTH"), 25);
    other.me().in_pvp = true;
    channel.pulse(12);
    EXPECT_EQ(other.gift("RESIST_EARTH"), 0);
    play(3);
    EXPECT_EQ(other.gift("RESIST_EARTH"), 0);
}

TEST_F(Combat, C14_PlayersHealingHealsItButNotPastFullOrDefeat) {
    start_with("snow_bear");
    wound(5000);
    module().pet_healed(kMe, 1200);
    sync();
    EXPECT_EQ(heard().hp_updates, Values{6200});
    module().pet_healed(kMe, 100000);
    EXPECT_EQ(view().hp, 10000);
    wound(10000);
    module().pet_healed(kMe, 100000);
    EXPECT_FALSE(is_out());
}

TEST_F(Combat, C14_ElementsCountInItsDamageAndDefence) {
    reload([](Rules& rules) { rules.companions.species[0].fighter.blow_min_hundredths = 500; });
    start_with("snow_bear");
    EXPECT_EQ((Values{wound(300), wound(300, Element::earth), wound(300, Element::air), wound(5, Element::water)}),
              (Values{300, 200, 350, 1}));
    const Vid monster = host.add_monster(kEndlessHp);
    fight(monster, 2);
    host.monsters.at(monster).state.resist_percent = {0, 100, 0, -50, 0, 0};
    fight(monster, 2);
    EXPECT_EQ(body().strikes, (Values{500 + 100 + 100, 500 + 0 + 150}));
}

TEST_F(Combat, F43_APetWithNoPathJumpsToAnOwnerWhoKeepsFighting) {
    start_with("snow_bear");
    body().is_stuck = true;
    const Vid monster = host.add_monster(kEndlessHp);
    me().position.x = 2000;
    host.monsters.at(monster).state.position.x = 1900;
    fight(monster, 7);
    EXPECT_EQ(body().moves, (std::vector<Gait>{Gait::run, Gait::teleport}));
    EXPECT_FALSE(body().strikes.empty());
}

TEST_F(Combat, F43_APetThatGaveUpOnAFoeIsSentAgain) {
    start_with("snow_bear");
    body().is_stuck = true;
    const Vid monster = host.add_monster(kEndlessHp);
    host.monsters.at(monster).state.position.x = 2000;
    fight(monster, 1);
    act(Action::stance, "passive");
    play(1);
    body().is_stuck = false;
    act(Action::stance, "assist");
    fight(monster, 1);
    EXPECT_FALSE(body().strikes.empty());
}

TEST_F(Combat, F45_ASafeZoneStopsBlowsPoisonAndXpAtOnce) {
    start_with("disabled_fish");
    const Vid monster = host.add_monster(kEndlessHp);
    fight(monster, 2);
    host.monsters.at(monster).in_safe_zone = true;
    const Values before = {hp(monster), pet(id).mob_exp};
    play(5);
    EXPECT_EQ((Values{hp(monster), pet(id).mob_exp}), before);
}

TEST_F(Combat, F45_ADuelStopsBlowsAndPoisonAtOnce) {
    start_with("disabled_fish");
    const Vid monster = host.add_monster(kEndlessHp);
    fight(monster, 1);
    me().in_pvp = true;
    const std::int64_t left = hp(monster);
    play(5);
    EXPECT_EQ(hp(monster), left);
}

TEST_F(Combat, A4_ItsPoisonEndsWithItsRecall) {
    start_with("disabled_fish");
    const Vid monster = host.add_monster(kEndlessHp);
    fight(monster, 1);
    dismiss();
    summon(id);
    const std::int64_t left = hp(monster);
    play(5);
    EXPECT_EQ(hp(monster), left);
}

}  // namespace
}  // namespace m2pets
