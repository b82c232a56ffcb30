// When a tamed pet fights and loots, whom its kills reward, and when what it grants ends.
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

struct Battle : TamedTest {
    // In how many of 400 fresh fights one `deed` makes the pet strike that monster.
    double percent_joined(const std::function<void(Vid)>& deed) {
        constexpr int kFights = 400;
        int joined = 0;
        for (int fight = 0; fight < kFights; ++fight) {
            host.monsters.clear();
            const Vid monster = spawn(dummy(), kWildDog);
            deed(monster);
            host.clock_ms += 2000;
            play_turn();
            joined += lost_hp(monster) > 0 ? 1 : 0;
        }
        return 100.0 * joined / kFights;
    }

    void start_with_rates(std::uint16_t attack_bp, std::uint16_t defence_bp, std::uint16_t change_bp) {
        reload([&](Rules& rules) {
            rules.tamed.skill_chance_percent = 0;
            for (TamedSpecies& species : rules.tamed.species) {
                species.nature.attack_rate_bp = attack_bp;
                species.nature.defence_rate_bp = defence_bp;
                species.nature.change_rate_bp = change_bp;
                species.nature.hunger_per_tick = 0;
            }
        });
        start_with("picky");
    }

    void owner_hits(Vid monster) { host.hurt(monster, kMe, 0); }
    void owner_is_hit(Vid monster) { module().monster_strikes(monster, kMe, BlowKind::melee, 1); }
};

// It joins every fight, with a blow of about 900 a second.
struct EagerPet : Battle {
    EagerPet() {
        make_eager();
        start_with(breed_at(100));
    }

    Vid attacker_with(std::int64_t hp) {
        Breed breed = dummy();
        breed.max_hp = hp;
        const Vid monster = spawn(breed);
        owner_is_hit(monster);
        return monster;
    }

    bool is_rewarded(Vid monster) {
        EXPECT_LE(host.monsters.at(monster).state.hp, 0);
        return host.monsters.at(monster).rewarded;
    }
};

TEST_F(Battle, T1_ItsRatesAreItsChancesToJoinToAnswerAndToSwitch) {
    start_with_rates(1000, 3500, 2500);  // doubled by the loyalty that it starts with
    EXPECT_EQ((Values{view().attack_rate_bp, view().defence_rate_bp, view().change_rate_bp}),
              (Values{2000, 7000, 5000}));
    EXPECT_NEAR(percent_joined([&](Vid monster) { owner_hits(monster); }), 20, 6);
    EXPECT_NEAR(percent_joined([&](Vid monster) { owner_is_hit(monster); }), 70, 7);
    const auto while_it_is_busy = [&](Vid monster) {
        wound(1, spawn(dummy(), kWildDog));
        owner_is_hit(monster);
    };
    EXPECT_NEAR(percent_joined(while_it_is_busy), 35, 7);
}

TEST_F(Battle, T3_ItHelpsFromTheFirstDayAndMoreOftenAsLoyaltyGrows) {
    start_with_rates(1500, 0, 0);
    set("loyalty", 1);
    EXPECT_NEAR(percent_joined([&](Vid monster) { owner_hits(monster); }), 15, 6);
    set("loyalty", 1000);
    EXPECT_NEAR(percent_joined([&](Vid monster) { owner_hits(monster); }), 75, 7);
}

TEST_F(EagerPet, T1_MonstersFightBackAndLeaveItOnceItIsDown) {
    const Vid monster = spawn();
    owner_hits(monster);
    play(2);
    EXPECT_EQ(host.monsters.at(monster).chased_pet, host.bodies.begin()->first);
    EXPECT_EQ(wound(1000, monster), 1000 - view().defence);
    EXPECT_EQ(view().hp, view().max_hp - 1000 + view().defence);
    wound(kDeadly, monster);
    EXPECT_EQ(host.monsters.at(monster).chased_pet, 0U);
}

TEST_F(Battle, T1_NoElementMakesAPetImmuneToAMonster) {
    start_with("deviruchi");
    EXPECT_EQ(wound(1000, 0, Element::shadow, BlowKind::skill), 250);
    EXPECT_EQ(wound(1000, 0, Element::holy, BlowKind::skill), 1250);
}

TEST_F(EagerPet, C13_ItAttacksNoPlayerOrPetAndComesInForADuel) {
    Player other(channel, db, 2);
    deploy(other, "snow_bear");
    const Vid his_pet = host.bodies.rbegin()->first;
    module().owner_hit_monster(kMe, his_pet);
    owner_is_hit(his_pet);
    play(3);
    EXPECT_TRUE(strikes().empty());
    other.dismiss();
    me().in_pvp = true;
    channel.pulse(kPulsesPerSecond / 2);
    EXPECT_TRUE(host.bodies.empty());
    me().in_pvp = false;
    play(5);
    EXPECT_EQ(host.bodies.size(), 1U);
}

TEST_F(EagerPet, T5_MoreThanTenLevelsAboveItsOwnerItOnlyHitsBack) {
    act(Action::petskill, "bash heal");
    me().level = 89;
    me().health.hp = 1;
    const Vid monster = spawn();
    owner_hits(monster);
    owner_is_hit(monster);
    play(3);
    EXPECT_EQ((Values{lost_hp(monster), me().health.hp, view().helps}), (Values{0, 1, 0}));
    wound(1, monster);
    play(3);
    EXPECT_GT(lost_hp(monster), 0);
    me().level = 90;
    EXPECT_TRUE(plays_until_it_uses("heal", 1));
}

TEST_F(Battle, T6_HealingHealsAnUndeadPet) {
    start_with("munak");
    afflict("undead");
    set("hp", 1000);
    module().pet_healed(kMe, 500);
    EXPECT_EQ(view().hp, 1500);
    ASSERT_TRUE(plays_until_it_uses("heal", 1));
    EXPECT_GT(view().hp, 3000);
}

TEST_F(Battle, T7_ItUsesItsMonstersSkillsMoreOftenTheMoreSpItHas) {
    make_eager(50);
    start_with(breed_at(100, {"DEATHBLOW", "ATT_WIND"}));
    const auto uses_at = [&](std::int64_t sp) {
        heard().speeches.clear();
        for (int blow = 0; blow < 200; ++blow) {
            host.monsters.clear();
            host.clock_ms += 10000;
            module().gm_command(kMe, "sp " + std::to_string(sp));
            channel.settle();
            owner_hits(spawn(dummy(), kWildDog));
            play_turn();
        }
        return Values{uses_of("head_crush"), uses_of("double_strafe")};
    };
    const Values at_full = uses_at(view().max_sp);
    EXPECT_NEAR(at_full[0], 50, 18);
    EXPECT_NEAR(at_full[1], 50, 18);
    EXPECT_NEAR(sum(uses_at(view().max_sp / 5)), 20, 12);
    EXPECT_EQ(sum(uses_at(0)), 0);
}

TEST_F(Battle, T7_ItWastesNoSkillOnAMonsterThatIsImmuneToItOrHasItAlready) {
    make_eager(100);
    start_with(breed_at(100));
    act(Action::petskill, "venom_dust heal");
    set_on(spawn(dummy({"RANK_BOSS"})));
    EXPECT_FALSE(plays_until_it_uses("venom_dust", 10));
    host.monsters.clear();
    set_on(spawn());
    EXPECT_TRUE(plays_until_it_uses("venom_dust", 3));
    EXPECT_FALSE(plays_until_it_uses("venom_dust", 10));
}

TEST_F(Battle, T7_SupportGoesByThePartysHp) {
    Player member(channel, db, 2);
    Player stranger(channel, db, 3);
    me().party = {2};
    start_with("munak");
    stranger.me().health.hp = member.me().health.hp = 6001;
    EXPECT_FALSE(plays_until_it_uses("heal", 2));
    stranger.me().health.hp = member.me().health.hp = 100;
    member.me().in_pvp = true;
    EXPECT_FALSE(plays_until_it_uses("heal", 2));
    member.me().in_pvp = false;
    member.me().position.x = 5000;
    EXPECT_FALSE(plays_until_it_uses("heal", 2));
    member.me().position.x = 500;
    EXPECT_TRUE(plays_until_it_uses("heal", 2));
    EXPECT_GT(member.me().health.hp, 100);
    EXPECT_EQ(stranger.me().health.hp, 100);
}

TEST_F(EagerPet, T9_AfterAMinuteOfDoingNothingItsKillsRewardNobody) {
    wait(55);
    const Vid in_time = attacker_with(2000);
    play(4);
    EXPECT_TRUE(is_rewarded(in_time));
    wait(1);
    const Vid too_late = attacker_with(2000);
    play(4);
    EXPECT_FALSE(is_rewarded(too_late));
    me().position.x += 1000;
    play(1);
    const Vid after_a_walk = attacker_with(2000);
    play(4);
    EXPECT_TRUE(is_rewarded(after_a_walk));
}

TEST_F(EagerPet, T9_ALastTapDoesNotEarnWhatItDidWhileHeWasAway) {
    wait(60);
    const Vid monster = attacker_with(10000);
    play(8);
    host.hurt(monster, kMe, kDeadly);
    EXPECT_FALSE(is_rewarded(monster));
}

TEST_F(EagerPet, T9_WhatAnIdleOwnerReflectsEarnsNothingEither) {
    wait(60);
    const Vid monster = attacker_with(10000);
    host.hurt(monster, kMe, 7000, false);
    play(5);
    EXPECT_FALSE(is_rewarded(monster));
}

TEST_F(EagerPet, T9_WhatItDidWhileHePlayedStillRewardsAnotherOnceHeHasLeft) {
    Player other(channel, db, 2);
    const Vid monster = attacker_with(10000);
    play(8);
    log_out();
    host.clock_ms += 100000;
    host.hurt(monster, 2, kDeadly);
    EXPECT_TRUE(is_rewarded(monster));
}

TEST_F(Battle, T11_F41_ALooterFetchesItsCapacityATripByTheHostsOwnPickup) {
    start_with("poring");
    me().drops_lie_at.x = 900;
    me().drops_in_reach = 25;
    const std::string bag = std::to_string(me().items.size());
    while (me().drops_in_reach == 25) channel.pulse();
    EXPECT_EQ(me().drops_in_reach, 15U);
    EXPECT_GT(body().position.x, 700);
    body().is_stuck = true;
    play(3);
    EXPECT_EQ(me().drops_in_reach, 15U);  // it has not been back yet
    crash_game();
    EXPECT_EQ(me().drops_in_reach, 15U);
    play(5);
    EXPECT_EQ(me().drops_in_reach, 0U);
    EXPECT_EQ(std::to_string(me().items.size()), bag);  // the module itself gave nothing
}

TEST_F(Battle, T11_ItDoesNotLootFarOffWhileDownOrForAnIdleOwner) {
    start_with("poring");
    me().drops_in_reach = 5;
    me().drops_lie_at.x = 1200;
    play(3);
    wait(60);
    me().drops_lie_at.x = 0;
    wound(1, spawn(breed_at(1)));
    play(5);
    defeat();
    owner_hits(spawn());
    play(3);
    EXPECT_EQ(me().drops_in_reach, 5U);
    meal();
    play(2);
    EXPECT_EQ(me().drops_in_reach, 0U);
}

TEST_F(EagerPet, F43_WithNoPathToItsFoeItDoesNotStrikeAndIsNotLost) {
    const Vid monster = spawn();
    host.monsters.at(monster).state.position.x = 2000;
    body().is_stuck = true;
    owner_hits(monster);
    me().position.x = -1000;
    play(7);
    EXPECT_EQ(lost_hp(monster), 0);
    EXPECT_NEAR(body().position.x, -1000, 300);
}

TEST_F(Battle, F45_ASafeZoneOrADuelStopsBlowsAndPoisonAtOnce) {
    make_eager(100);
    start_with("spore");
    for (const bool duel : {false, true}) {
        const Vid monster = spawn();
        set_on(monster);
        ASSERT_TRUE(plays_until_it_uses("venom_dust"));
        host.monsters.at(monster).in_safe_zone = !duel;
        me().in_pvp = duel;
        const std::int64_t lost = lost_hp(monster);
        play(6);
        EXPECT_EQ(lost_hp(monster), lost);
    }
}

TEST_F(Battle, F45_APetThatIsCalledInMidSkillDealsNoMoreOfIt) {
    make_eager(100);
    const PetId companion = deploy(*this, "snow_bear");
    start_with("picky");
    const Vid monster = spawn();
    set_on(monster);
    int hits = 0;
    host.meanwhile = [&] {
        ++hits;
        module().gm_command(kMe, "summon #" + std::to_string(companion));
    };
    play(3);
    EXPECT_EQ((Values{hits, uses_of("sonic_blow") + uses_of("fireball")}), (Values{1, 1}));
}

struct Ending {
    const char* key;
    void (*happen)(TamedTest&);
};

const std::vector<Ending> kEndings = {
    {"recall", [](TamedTest& game) { game.dismiss(); }},
    {"defeat", [](TamedTest& game) { game.defeat(); }},
    {"starvation", [](TamedTest& game) { game.set("fullness", 0); }},
    {"running_away", [](TamedTest& game) { game.set("loyalty", 0); }},
    {"level_gap", [](TamedTest& game) { game.me().level = 10; }},
    {"duel", [](TamedTest& game) { game.me().in_pvp = true; }},
    {"logout", [](TamedTest& game) { game.log_out(); }},
    {"switch", [](TamedTest& game) { game.start_with("poring"); }},
    {"reload", [](TamedTest& game) { game.reload([](Rules& rules) { rules.levels.resize(99); }); }}};

struct Grants : TamedTest, testing::WithParamInterface<Ending> {};

TEST_P(Grants, A4_EndWith) {
    Player member(channel, db, 2);
    me().party = {2};
    start_with("smokie");
    for (FakeCharacter* one : {&me(), &member.me()}) one->health = {100, 10000, false, 100, 2000, {}, true};
    const Vid monster = spawn();
    play(12);
    ASSERT_EQ((Values{gift("STR"), member.gift("STR")}), (Values{5, 5}));
    ASSERT_EQ(module().monster_strikes(monster, kMe, BlowKind::melee, 100), 0);
    GetParam().happen(*this);
    play(1);
    EXPECT_EQ((Values{gift("STR"), member.gift("STR")}), (Values{0, 0}));
    EXPECT_EQ(module().monster_strikes(monster, kMe, BlowKind::melee, 100), 100);
}

INSTANTIATE_TEST_SUITE_P(All, Grants, testing::ValuesIn(kEndings), ByKey());

TEST_F(Battle, A4_TwoPetsBlessingsOfOneKindCountOnceAndARecallFreesItsFoes) {
    make_eager(100);
    Player member(channel, db, 2);
    member.me().party = {kMe};
    member.gm("grant picky");
    member.summon(member.me().items.back().pet_id);
    me().health.hp = 100;
    play(1);
    EXPECT_EQ(gift("ATT_GRADE_BONUS"), 5);
    start_with("spore");
    module().give_status(kMe, false, "impositio_manus", 3, 60);
    EXPECT_EQ(gift("ATT_GRADE_BONUS"), 15);
    const Vid monster = spawn();
    set_on(monster);
    while (host.monsters.at(monster).weakened.empty()) play(1);
    dismiss();
    EXPECT_EQ(gift("ATT_GRADE_BONUS"), 5);
    EXPECT_TRUE(host.monsters.at(monster).weakened.empty());
}

}  // namespace
}  // namespace m2pets
