// The rule sets in rules/examples play as they claim.
#include "tests/pets/player.h"

namespace m2pets {
namespace {

struct Extended : PlayTest {
    Extended() : PlayTest(shipped_rules("examples/extended")) {}
};

struct Immortal : PlayTest {
    Immortal() : PlayTest(shipped_rules("examples/immortal")) {}
};

TEST_F(Extended, AFifthStageLeadsOnToLevel120) {
    new_hero_out();
    fill_bubbles();
    EXPECT_EQ(out().level, 105);
    get("champion_pet_book", 10);
    get("blood_red_pearl", 5);
    EXPECT_EQ(evolve(), "too_young");
    set("age_s", 61 * kDayS);
    me().yang = 9999999;
    EXPECT_EQ(evolve(), "not_enough_yang");
    me().yang = 10000000;
    EXPECT_EQ(evolve(), "evolved");
    EXPECT_EQ(out().stage, "champion");
    EXPECT_EQ((Values{out().level, me().yang}), (Values{106, 0}));
    me().level = 130;
    for (int level = 106; level < 125; ++level) fill_bubbles();
    EXPECT_EQ(out().level, 120);
}

TEST_F(Extended, AFourthSlotOpensAt90DaysAndKeepsItsSkillThroughARevival) {
    const PetId id = new_hero_out();
    for (const char* skill : {"drill", "haste", "range"}) teach(skill);
    dismiss();
    const Offer book = get("bulwark_book");
    wait(90 * kDayS - 1);
    EXPECT_EQ(use(book, id), "no_free_slot");
    wait(1);
    EXPECT_EQ(use(book, id), "skill_learnt");
    summon(id);
    set("life_s", 0);
    use(get("protein_snack"), id);
    summon(id);
    EXPECT_EQ((Values{out().age_s, out().slots, out().skills.at(3).slot, gift("BLOCK")}), (Values{0, 4, 3, 1}));
}

TEST_F(Extended, ANewSpeciesHasANewBonusFoodAndSkill) {
    const PetId id = new_hero_out("ember_fox");
    EXPECT_EQ(me().yang, kStartYang - 250000);
    EXPECT_EQ(body().look.mob_vnum, 34901U);
    set("type", 5);
    EXPECT_EQ(out().bonuses.at(3).key, "attack");
    EXPECT_GE(out().bonuses[3].tenths, 5 + 10 + 3);
    EXPECT_EQ(gift("ATT_GRADE_BONUS"), out().bonuses[3].tenths);
    teach("keen_edge", 20);
    EXPECT_EQ(gift("CRITICAL_PCT"), 20 * (105 + 48) / 240);

    set("life_s", 1);
    feed({get("honey_cake")});
    use(get("honey_cake"), id);
    EXPECT_EQ(out().life_s, 1 + out().max_life_s / 2);
    set("life_s", 0);
    EXPECT_EQ(use(get("honey_cake"), id), "pet_dead");
}

TEST_F(Extended, LifeRunsOnlyWhileThePetIsOut) {
    const PetId id = new_pet();
    const std::int64_t lifespan_s = pet(id).max_life_s;
    wait(100 * kDayS);
    summon(id);
    wait(1000);
    log_out();
    wait(100 * kDayS);
    log_in();
    wait(30);
    dismiss();
    wait(100 * kDayS);
    EXPECT_EQ((Values{pet(id).life_s, pet(id).age_s}), (Values{lifespan_s - 1030, 300 * kDayS + 1030}));
    summon(id);
    wait(lifespan_s);
    EXPECT_TRUE(pet(id).dead);
}

TEST_F(Extended, ARestartGivesBackLessThanAMinuteOfLife) {
    const PetId id = new_pet_out();
    wait(3600);
    wait(59);
    restart_everything();
    EXPECT_EQ(pet(id).max_life_s - pet(id).life_s, 3600);
}

TEST_F(Immortal, PetsAgeButNeverDieOrTakeFood) {
    const PetId id = new_pet_out();
    wait(1000 * kDayS);
    restart_everything();
    EXPECT_EQ((Values{out().life_s, out().age_s}), (Values{out().max_life_s, 1000 * kDayS}));
    EXPECT_EQ(use(get("protein_snack"), id), "nothing_to_gain");
    EXPECT_EQ(feed({get("monkey_egg")}), "nothing_to_gain");
}

}  // namespace
}  // namespace m2pets
