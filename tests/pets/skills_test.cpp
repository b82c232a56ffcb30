// Learning, upgrading and forgetting, and the four active skills (G27, G28, G30).
#include "tests/pets/player.h"

namespace m2pets {
namespace {

using Learning = PlayTest;

constexpr Vid kMonster = 5000;

TEST_F(Learning, G27_F13_NeedsAHeroABookAndAFreeOpenSlot) {
    const PetId id = new_pet_out();
    set("slots", 2);
    const Offer book = get("drill_book");
    gm("stage valiant");
    EXPECT_EQ(use(book), "stage_too_low");
    gm("stage heroic");
    EXPECT_EQ(use(book, id, 2), "slot_locked");
    EXPECT_EQ(ask(request_to(Action::learn, id, {gear(100)})), "wrong_item");
    EXPECT_EQ(ask(request_to(Action::learn, id, {get("protein_snack")})), "wrong_item");
    EXPECT_EQ(use(book, id, 1), "skill_learnt");
    EXPECT_EQ(upgrade(0), "no_skill_there");
    EXPECT_EQ(upgrade(kAnySlot), "no_skill_there");
    EXPECT_EQ(use(get("drill_book")), "skill_already_known");
    EXPECT_EQ(use(get("haste_book"), id, 1), "slot_taken");
    dismiss();
    EXPECT_EQ(use(get("haste_book"), id), "skill_learnt");
    EXPECT_EQ(use(get("range_book"), id), "no_free_slot");
    EXPECT_EQ(pet(id).skills.at(0).key, "haste");
}

TEST_F(Learning, G28_F9_OneBookIsFreeAndEachLevelTo20CostsTwoMillion) {
    new_hero_out();
    me().yang = 0;
    EXPECT_EQ(use(get("drill_book", 20)), "skill_learnt");
    EXPECT_EQ(count("drill_book"), 19U);
    EXPECT_EQ(out().skills.at(0).level, 1);
    me().yang = 1999999;
    EXPECT_EQ(upgrade(0), "not_enough_yang");
    me().yang = 40000000;
    for (int level = 2; level <= 20; ++level) EXPECT_EQ(upgrade(0), "skill_upgraded");
    EXPECT_EQ(upgrade(0), "skill_at_max");
    EXPECT_EQ(me().yang, 2000000);
    EXPECT_EQ(out().skills.at(0).level, 20);
}

TEST_F(Learning, G30_RevertusClearsOneSlotAndRevertiAll) {
    const PetId id = new_hero_out();
    for (const char* skill : {"drill", "haste", "range"}) teach(skill);
    const Offer revertus = pieces(get("pet_revertus", 2), 1);
    const Offer reverti = pieces(get("pet_reverti", 2), 1);
    EXPECT_EQ(use(revertus, id), "no_skill_there");
    EXPECT_EQ(use(revertus, id, 1), "skill_forgotten");
    EXPECT_EQ(use(revertus, id, 1), "no_skill_there");
    EXPECT_EQ((Values{out().skills.at(0).slot, out().skills.at(1).slot, gift("CAST_SPEED")}), (Values{0, 2, 0}));
    EXPECT_EQ(use(reverti, id), "skills_forgotten");
    EXPECT_EQ(use(reverti, id), "no_skill_there");
    EXPECT_TRUE(out().skills.empty());
    EXPECT_EQ(gift("PENETRATE_PCT"), 0);
}

// Each skill is at level 20, on a pet of level 105 that has no talent for it.
struct ActiveSkills : PlayTest {
    void learn(const std::string& skill) {
        id = new_hero_out(skill == "restoration" ? "baashido" : "monkey");
        set("max_life_s", 1000 * kDayS);
        set("life_s", 1000 * kDayS);
        teach(skill, 20);
    }
    void learn_never_to_fail(const std::string& skill) {
        learn(skill);
        reload([](Rules& rules) {
            for (SkillRule& rule : rules.skills) {
                rule.value_is_chance = false;
                rule.chance = {100, 0, 0, 0, 1};
            }
        });
    }
    int fired() {
        sync();
        return heard().count("skill_fired");
    }
    void wound(std::int64_t hp_left) {
        me().health.hp = hp_left;
        sync();
    }
    void give_every_cue() {
        me().health = {500, 10000, true};
        module().owner_hit_monster(kMe, kMonster);
    }

    PetId id = 0;
};

TEST_F(ActiveSkills, F18_RestorationHealsItsValueBelow20PercentEvery8Minutes) {
    learn_never_to_fail("restoration");
    wound(2000);
    EXPECT_EQ(me().health.hp, 2000);
    wound(0);
    EXPECT_EQ(me().health.hp, 0);
    wound(1999);
    EXPECT_EQ(me().health.hp, 8999);
    me().health = {100, 5000, false};
    wait(479);
    EXPECT_EQ(me().health.hp, 100);
    wait(1);
    EXPECT_EQ(me().health.hp, 5000);
    EXPECT_EQ(fired(), 2);
}

TEST_F(ActiveSkills, F28_ImmortalStopsDamageFor2700Milliseconds) {
    learn_never_to_fail("immortal");
    EXPECT_EQ(module().owner_takes_damage(kMe, 9000), 9000);
    EXPECT_EQ(module().owner_takes_damage(kMe, 9001), 0);
    host.clock_ms += 2699;
    EXPECT_EQ(module().owner_takes_damage(kMe, 50000), 0);
    host.clock_ms += 1;
    EXPECT_EQ(module().owner_takes_damage(kMe, 50000), 50000);
    EXPECT_NEAR(out().skills.at(0).cooldown_s, 600 - 2.7, 1);
}

TEST_F(ActiveSkills, F28_A4_ImmortalEndsWithARecallOrInTimeWhateverTheWallClockDoes) {
    learn_never_to_fail("immortal");
    EXPECT_EQ(module().owner_takes_damage(kMe, 9500), 0);
    dismiss();
    summon(id);
    EXPECT_EQ(module().owner_takes_damage(kMe, 9500), 9500);
    wait(600);
    EXPECT_EQ(module().owner_takes_damage(kMe, 9500), 0);
    host.move_wall_clock(-3600000);
    channel.pulse(10 * kPulsesPerSecond);
    EXPECT_EQ(module().owner_takes_damage(kMe, 9500), 9500);
}

TEST_F(ActiveSkills, G27_PanaceaEndsBadStatusesEvery8Minutes) {
    learn_never_to_fail("panacea");
    EXPECT_EQ(fired(), 0);
    me().health.has_bad_status = true;
    EXPECT_EQ(fired(), 1);
    EXPECT_FALSE(me().health.has_bad_status);
    EXPECT_EQ(out().skills.at(0).cooldown_s, 480);
}

TEST_F(ActiveSkills, G27_LightAsAFeatherStrikesFiveTimesAfterTheOwnersHit) {
    learn_never_to_fail("light_as_a_feather");
    EXPECT_EQ(fired(), 0);
    module().owner_hit_monster(kMe, kMonster);
    channel.pulse(2 * kPulsesPerSecond);
    EXPECT_EQ(body().strikes.size(), 2U);
    channel.pulse(8 * kPulsesPerSecond);
    EXPECT_EQ(body().strikes.size(), 5U);
    for (const std::int64_t damage : body().strikes) EXPECT_TRUE(damage >= 175 && damage <= 350) << damage;
    EXPECT_EQ(out().skills.at(0).cooldown_s, 170);
}

TEST_F(ActiveSkills, G27_NoStrikeDealsMoreThan1400) {
    learn_never_to_fail("light_as_a_feather");
    reload([](Rules& rules) { rules.skills.back().curve = {5000, 0, 0, 0, 1}; });
    module().owner_hit_monster(kMe, kMonster);
    channel.pulse(8 * kPulsesPerSecond);
    EXPECT_EQ(body().strikes, Values(5, 1400));
}

TEST_F(ActiveSkills, G27_F27_ACooldownSurvivesRecallLoginRestartAndTrade) {
    learn_never_to_fail("immortal");
    module().owner_takes_damage(kMe, 9500);
    log_out();
    wait(100);
    log_in();
    restart_everything();
    EXPECT_EQ(module().owner_takes_damage(kMe, 9500), 9500);
    dismiss();
    use(get("transport_box"), id);
    Player buyer(channel, db, 2);
    hand_over(holder(id), buyer);
    buyer.unbox(id);
    buyer.summon(id);
    EXPECT_EQ(buyer.out().skills.at(0).cooldown_s, 500);
    EXPECT_EQ(module().owner_takes_damage(2, 9500), 9500);
}

TEST_F(ActiveSkills, G27_EachFiresAtItsPublishedChance) {
    const std::map<std::string, int> percents = {
        {"restoration", 57}, {"immortal", 52}, {"panacea", 41}, {"light_as_a_feather", 57}};
    for (const auto& [skill, percent] : percents) {
        me().health = Health{10000, 10000, false};
        learn(skill);
        int fires = 0;
        for (int round = 0; round < 2000; ++round) {
            host.clock_ms += 600 * 1000;
            give_every_cue();
            fires += module().pets(kMe).back().skills.at(0).cooldown_s > 0 ? 1 : 0;
        }
        EXPECT_NEAR(fires / 20.0, percent, 3.5) << skill;
    }
}

TEST_F(ActiveSkills, G27_AFailedRollWaitsFiveSecondsAndStartsNoCooldown) {
    learn("panacea");
    int failures = 0;
    for (int round = 0; round < 30; ++round) {
        me().health.has_bad_status = false;
        wait(480);
        give_every_cue();
        if (!me().health.has_bad_status) continue;
        ++failures;
        for (int second = 0; second < 4; ++second) wait(1);
        EXPECT_TRUE(me().health.has_bad_status);
        EXPECT_EQ(out().skills.at(0).cooldown_s, 0);
    }
    EXPECT_GT(failures, 5);
}

}  // namespace
}  // namespace m2pets
