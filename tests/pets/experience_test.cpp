// Levels, EXP and evolution (G4-G14). The figures are credited in docs/game-rules.md.
#include "common/search.h"
#include "tests/pets/player.h"

namespace m2pets {
namespace {

using Experience = PlayTest;
using Effects = std::vector<Effect>;

Values progress_of(const PetInfo& pet) { return {pet.level, pet.mob_exp, pet.item_exp}; }

TEST_F(Experience, G4_F19_StopsAtItsOwnersLevelUntilHeRises) {
    me().level = 2;
    new_pet_out();
    fill_bubbles();
    fill_bubbles();
    EXPECT_EQ(progress_of(out()), (Values{2, 360, 40}));
    me().level = 3;
    channel.pulse(12);
    EXPECT_EQ(progress_of(out()), (Values{3, 0, 0}));
}

TEST_F(Experience, G4_F19_StopsAt105) {
    new_hero_out("monkey", 104);
    fill_bubbles();
    fill_bubbles();
    kill(kInt64Max);
    EXPECT_EQ(progress_of(out()), (Values{105, 1057500000, 117500000}));
}

TEST_F(Experience, G4_APetAboveItsHolderIsCarriedButNotSummoned) {
    const PetId id = new_pet_out();
    me().level = 29;
    set("level", 30);
    EXPECT_TRUE(pet(id).summoned);
    dismiss();
    EXPECT_EQ(summon(id), "pet_above_owner");
    me().level = 30;
    EXPECT_EQ(summon(id), "summoned");
}

TEST_F(Experience, G4_APetAboveItsOwnerStaysInAtHisLogin) {
    new_pet_out();
    set("level", 30);
    log_out();
    me().level = 29;
    log_in();
    EXPECT_TRUE(host.bodies.empty());
    me().level = 30;
    channel.pulse(4 * kPulsesPerSecond);
    EXPECT_EQ(host.bodies.size(), 1U);
}

// The hook has no way to hand back less EXP, so F23 holds if the share is of the whole.
TEST_F(Experience, G5_F23_OnlyTheSummonedPetGains70PercentOfTheWholeKill) {
    const PetId idle = new_pet("spider", "Webb");
    const PetId id = new_pet_out();
    set("level", 30);
    kill(1000);
    kill(0);
    kill(-5);
    dismiss();
    kill(1000);
    EXPECT_EQ(pet(id).mob_exp, 700);
    EXPECT_EQ(stored(id).mob_exp, 700);
    EXPECT_EQ(pet(idle).mob_exp, 0);
}

TEST_F(Experience, G6_TheTableHasItsPublishedEndsAndSum) {
    new_pet_out();
    std::map<int, Values> needed;
    Values sum = {0, 0};
    for (int level = 1; level <= 104; ++level) {
        set("level", level);
        const PetInfo now = out();
        needed[level] = {now.mob_exp_needed, now.item_exp_needed};
        sum = {sum[0] + now.mob_exp_needed, sum[1] + now.item_exp_needed};
    }
    EXPECT_EQ(needed[1], (Values{135, 15}));
    EXPECT_EQ(needed[40], (Values{3076350, 341850}));
    EXPECT_EQ(needed[80], (Values{129051000, 14339000}));
    EXPECT_EQ(needed[104], (Values{1039500000, 115500000}));
    EXPECT_EQ(sum, (Values{14777585969, 1641950042}));
}

TEST_F(Experience, G6_BothKindsMustBeFullAndSpareMonsterExpIsLost) {
    new_pet_out();
    kill(1000000);
    EXPECT_EQ(progress_of(out()), (Values{1, 135, 0}));
    sacrifice({gear(28)});
    EXPECT_EQ(progress_of(out()), (Values{1, 135, 14}));
    sacrifice({gear(2)});
    EXPECT_EQ(progress_of(out()), (Values{2, 0, 0}));
    sacrifice({gear(80)});
    kill(1000000);
    EXPECT_EQ(progress_of(out()), (Values{3, 0, 0}));
}

TEST_F(Experience, G7_EquipmentGivesHalfItsPriceAndTreatsTheirOwn) {
    new_pet_out();
    set("level", 80);
    EXPECT_EQ(sacrifice({gear(3001), gear(500)}), "item_exp_gained");
    EXPECT_EQ(out().item_exp, 1750);
    sacrifice({pieces(get("tasty_treat", 5), 2)});
    EXPECT_EQ(out().item_exp, 1750 + 1600000);
    sacrifice({get("tasty_treat_plus")});
    EXPECT_EQ(out().item_exp, 1750 + 1600000 + 716950);
    EXPECT_EQ(count("tasty_treat"), 3U);
    EXPECT_EQ(me().items.size(), 2U);
}

TEST_F(Experience, G8_F20_TheRestFillsOneMoreBlueBubbleAtMost) {
    new_pet_out();
    kill(1000);
    const Offer costly = gear(2000000000);
    EXPECT_EQ(preview(request_to(Action::sacrifice, 0, {costly})), "done");
    EXPECT_EQ((Values{heard().preview.gained, heard().preview.wasted}), (Values{55, 1000000000 - 55}));
    sacrifice({costly});
    EXPECT_EQ(progress_of(out()), (Values{2, 0, 40}));
}

TEST_F(Experience, G8_WithoutALevelTheRestIsLost) {
    new_pet_out();
    const Offer sword = gear(100);
    preview(request_to(Action::sacrifice, 0, {sword}));
    EXPECT_EQ(heard().preview.wasted, 35);
    sacrifice({sword});
    kill(1000);
    EXPECT_EQ(progress_of(out()), (Values{2, 0, 0}));
}

TEST_F(Experience, F11_WhatGivesNothingIsNotDestroyed) {
    EXPECT_EQ(sacrifice({gear(100)}), "no_pet_summoned");
    new_pet_out();
    EXPECT_EQ(sacrifice({}), "item_missing");
    EXPECT_EQ(sacrifice({gear(1)}), "wrong_item");
    EXPECT_EQ(sacrifice({gear(100), get("white_pearl")}), "wrong_item");
    const Offer potion = gear(100);
    item(potion).is_equipment = false;
    EXPECT_EQ(sacrifice({potion}), "wrong_item");
    sacrifice({gear(100)});
    EXPECT_EQ(sacrifice({gear(100)}), "nothing_to_gain");
}

TEST_F(Experience, G9_AnEffectPlaysForEachBubbleAndTheBodyGrows) {
    new_pet_out();
    set("size", 2);
    set("level", 9);  // 10,800 and 1,200
    EXPECT_EQ(body().look.scale_thousandths, 795U);
    for (std::size_t bubble = 1; bubble <= 4; ++bubble) {
        set("mob_exp", 2700 * static_cast<std::int64_t>(bubble) - 8);
        kill(10);
        EXPECT_EQ(body().effects, Effects(bubble - 1, Effect::bubble));
        kill(2);
        EXPECT_EQ(body().effects, Effects(bubble, Effect::bubble));
    }
    body().effects.clear();
    sacrifice({gear(2400)});
    EXPECT_EQ(body().effects, (Effects{Effect::bubble, Effect::level_up}));
    EXPECT_EQ(body().look.scale_thousandths, 800U);
    EXPECT_EQ(heard().count("level_reached"), 1);
}

TEST_F(Experience, G10_TheOwnersDeathCostsFivePercentButNeverALevel) {
    const PetId id = new_pet_out();
    set("level", 9);
    kill(1000);
    sacrifice({gear(100)});
    module().owner_died(kMe);
    EXPECT_EQ(stored(id).mob_exp, 700 - 540);
    module().owner_died(kMe);
    EXPECT_EQ(progress_of(out()), (Values{9, 0, 50}));
    EXPECT_EQ(heard().count("exp_lost"), 2);
}

struct Evolution : PlayTest {
    using Recipe = std::vector<ItemCount>;

    // With one piece too few of each in turn, and then with one to spare.
    void evolve_with_exactly(const Recipe& recipe) {
        Offers stacks;
        for (const ItemCount& one : recipe) stacks.push_back(get(std::to_string(one.vnum), one.count + 1));
        for (const Offer& stack : stacks) {
            item(stack).count -= 2;
            EXPECT_EQ(evolve(), "not_enough_items");
            item(stack).count += 2;
        }
        const std::int64_t yang = me().yang;
        ASSERT_EQ(evolve(stacks), "evolved");
        for (const Offer& stack : stacks) EXPECT_EQ(item(stack).count, 1U);
        EXPECT_EQ(me().yang, yang);
    }
};

TEST_F(Evolution, G11_G14_YoungWaitsAt40AndBecomesWildAt41) {
    new_pet_out();
    set("level", 39);
    EXPECT_EQ(evolve(), "level_too_low");
    fill_bubbles();
    kill(10000000);
    EXPECT_EQ(evolve(), "exp_not_full");
    fill_bubbles();
    EXPECT_EQ(progress_of(out()), (Values{40, 3076350, 341850}));
    me().level = 40;
    EXPECT_EQ(evolve(), "owner_level_too_low");
    me().level = 41;
    EXPECT_TRUE(out().can_evolve);
    evolve_with_exactly({{55003, 10}, {30058, 10}, {30073, 10}, {30041, 10}, {30017, 10}, {30074, 5}, {30088, 5}});
    EXPECT_EQ(out().stage, "wild");
    EXPECT_EQ(progress_of(out()), (Values{41, 0, 0}));
}

TEST_F(Evolution, G12_G14_WildWaitsAt80AndBecomesValiantAt81) {
    new_pet_out();
    gm("stage wild");
    set("level", 80);
    EXPECT_EQ(evolve(), "exp_not_full");
    fill_bubbles();
    EXPECT_EQ(out().level, 80);
    evolve_with_exactly({{55004, 10}, {27994, 2}, {30035, 10}, {30089, 10}, {30031, 10}, {30011, 10}, {30080, 5}});
    EXPECT_EQ(out().stage, "valiant");
    EXPECT_EQ(progress_of(out()), (Values{81, 0, 0}));
}

TEST_F(Evolution, G13_G14_G20_F24_ValiantBecomesHeroicOnlyPast30Days) {
    new_pet_out();
    gm("stage valiant");
    set("level", 81);
    set("max_life_s", 40 * kDayS);
    set("life_s", 40 * kDayS);
    wait(2 * kDayS);
    EXPECT_EQ(evolve(), "too_young");
    wait(28 * kDayS);
    EXPECT_EQ(evolve(), "too_young");
    wait(1);
    const Values before = tenths_of(out());
    evolve_with_exactly({{55005, 10}, {30083, 10}, {27992, 2}, {27993, 2}, {30086, 10}, {30077, 10}, {30550, 5}});
    EXPECT_EQ(out().stage, "heroic");
    EXPECT_EQ(out().level, 81);
    EXPECT_EQ(tenths_of(out()), (Values{before[0] + 1, before[1] + 1, before[2] + 1}));
    EXPECT_EQ(body().look.mob_vnum, 34042U);
    EXPECT_EQ(body().effects, Effects{Effect::evolve});
    EXPECT_EQ(evolve(), "last_stage");
}

TEST_F(Evolution, G13_ValiantWaitsAt81) {
    new_pet_out();
    gm("stage valiant");
    set("level", 81);
    fill_bubbles();
    EXPECT_EQ(out().level, 81);
    set("age_s", 31 * kDayS);
    EXPECT_EQ(evolve(get_materials("heroic")), "evolved");
    EXPECT_EQ(progress_of(out()), (Values{82, 0, 0}));
}

TEST_F(Evolution, G14_F2_F37_MaterialsCountAcrossStacksAndEachCellOnce) {
    new_pet_out();
    set("level", 40);
    fill_bubbles();
    const Offers stacks = get_materials("wild");
    const Offer books = *find_by(stacks, &Offer::vnum, 55003U);
    EXPECT_EQ(evolve(Offers(7, books)), "item_listed_twice");
    EXPECT_EQ(evolve({books, gear(100)}), "wrong_item");
    item(books).count = 4;
    const Offer more = get("young_pet_book", 9);
    item(more).is_locked = true;
    EXPECT_EQ(evolve(), "not_enough_items");
    item(more).is_locked = false;
    EXPECT_EQ(evolve(), "evolved");
    const Argument stage = heard().answers.at(0).notice.arguments.at(1);
    EXPECT_EQ(stage.kind, ArgumentKind::stage);
    EXPECT_EQ(stage.text, "wild");
    EXPECT_EQ(count("young_pet_book"), 3U);
}

TEST_F(Evolution, APreviewListsTheMaterialsLongBeforeThePetIsRipe) {
    new_pet_out();
    get("young_pet_book", 4);
    EXPECT_EQ(preview(request_to(Action::evolve)), "level_too_low");
    ASSERT_EQ(heard().preview.needs.size(), 7U);
    const Need books = *find_by(heard().preview.needs, &Need::vnum, 55003U);
    EXPECT_EQ((Values{books.held, books.needed}), (Values{4, 10}));
}

}  // namespace
}  // namespace m2pets
