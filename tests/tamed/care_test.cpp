// Life with a tamed pet: hunger, loyalty, defeat, levels, talk and trade.
#include "common/search.h"
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

// A Poring loses 3 fullness a minute, and a meal earns it up to 50 loyalty.
struct Care : TamedTest {
    Care() { start_with("poring", 50); }

    Values state() {
        const TamedView now = view();
        return {now.hp, now.sp, now.fullness, now.loyalty, now.down_s};
    }

    std::string last_words() { return heard().speeches.back().notice.key; }
};

TEST_F(Care, T2_ADefeatKeepsItOutOfBattleForFiveMinutes) {
    make_eager();
    const Vid monster = spawn();
    defeat();
    EXPECT_EQ((Values{view().hp, view().down_s, view().helps, heard().count("pet_down")}), (Values{0, 299, 0, 1}));
    set_on(monster);
    EXPECT_EQ(wound(100, monster), 0);
    module().pet_healed(kMe, kDeadly);
    play(5);
    EXPECT_EQ((Values{view().hp, sum(strikes())}), (Values{0, 0}));
    wait(293);
    EXPECT_EQ(view().down_s, 1);
    wait(1);
    EXPECT_NEAR(view().hp, view().max_hp / 2.0, 1);
    EXPECT_EQ(me().events, (std::vector<PetEvent>{PetEvent::died, PetEvent::revived}));
    set_on(monster);
    play(5);
    EXPECT_GT(sum(strikes()), 0);
}

TEST_F(Care, T2_F42_NoRecallLoginCrashOrBoxEndsADefeat) {
    defeat();
    const Values before = state();
    dismiss();
    use(get("transport_box"), id);
    unbox(id);
    summon(id);
    log_out();
    log_in();
    restart_everything();
    EXPECT_EQ(state(), before);
}

TEST_F(Care, F42_WoundsSpAndStatusesCarryOverAndNothingHealsWhileItIsIn) {
    set("sp", 7);
    wound(2000);
    afflict("curse", 1, 600);
    const Values before = state();
    dismiss();
    wait(400);
    summon(id);
    EXPECT_EQ(state(), before);
    Channel next(db, "channel-2");
    change_channel(next);
    const TamedView there = pet(id).tamed.at(0);
    EXPECT_EQ((Values{there.hp, there.sp, there.statuses.at(0).left_s}), (Values{before[0], 7, 200}));
    change_channel(channel);
}

TEST_F(Care, F42_ARecallSkipsNeitherACooldownNorTheTimeOfACast) {
    make_eager(100);
    start_with(breed_at(100));
    act(Action::petskill, "heavens_drive heal");
    const Vid monster = spawn();
    set_on(monster);
    ASSERT_TRUE(plays_until_it_uses("heavens_drive"));
    dismiss();
    summon(id);
    EXPECT_EQ(view().skills.at(0).cooldown_s, 8);
    set_on(monster);
    play(5);
    EXPECT_TRUE(strikes().empty());
    play(1);
    EXPECT_FALSE(strikes().empty());
}

TEST_F(Care, T3_FoodHealsItFullyAndRevivesIt) {
    set("fullness", 30);
    set("sp", 0);
    defeat();
    EXPECT_EQ(use(get("pet_food"), id), "wrong_food");
    EXPECT_EQ(feed({get("apple_juice")}), "meal_enjoyed");
    EXPECT_EQ(state(), (Values{view().max_hp, view().max_sp, 50, 287, 0}));
}

TEST_F(Care, T3_OfSeveralPiecesItEatsThoseThatItWantsAndIsOverfedOnlyByTheFirst) {
    set("fullness", 20);
    EXPECT_EQ(feed({get("apple_juice"), get("pet_food")}), "wrong_food");
    const Offer first = get("apple_juice", 2);
    EXPECT_EQ(feed({first, get("apple_juice", 9)}), "meal_enjoyed");
    EXPECT_EQ((Values{view().fullness, view().loyalty, count("apple_juice")}), (Values{80, 250 + 50 + 37 + 37, 9}));
    EXPECT_EQ(feed({get("apple_juice", 100)}), "overfed");
    EXPECT_EQ((Values{view().fullness, view().loyalty, count("apple_juice")}), (Values{100, 369, 108}));
}

TEST_F(Care, T3_AMealsLoyaltyFollowsHungerAndOverfeedingUpsetsIt) {
    const std::map<int, int> change_at = {{0, 25},  {10, 25}, {11, 50},  {25, 50},  {26, 37},   {75, 37},
                                          {76, -5}, {90, -5}, {91, -50}, {99, -50}, {100, -100}};
    for (const auto& [fullness, change] : change_at) {
        set("fullness", fullness);
        set("loyalty", 500);
        EXPECT_EQ(meal(), change < 0 ? "overfed" : "meal_enjoyed");
        EXPECT_EQ((Values{view().loyalty, view().fullness}), (Values{500 + change, std::min(100, fullness + 20)}));
    }
    EXPECT_EQ(count("apple_juice"), 0U);
}

TEST_F(Care, T3_HungerRunsOnlyWhileItIsOutAndRecallsDoNotDodgeIt) {
    wait(600);
    EXPECT_EQ(view().fullness, 70);
    for (int round = 0; round < 4; ++round) {
        wait(30);
        dismiss();
        wait(kDayS);
        summon(id);
    }
    EXPECT_EQ(view().fullness, 64);
    log_out();
    host.clock_ms += kDayS * 1000;
    log_in();
    EXPECT_EQ(view().fullness, 64);
}

TEST_F(Care, T3_HungerStandsStillInAnOutage) {
    set("fullness", 3);
    channel.disconnect();
    play(1);
    wait(kDayS);
    EXPECT_EQ(meal(), "storage_unavailable");
    channel.connect();
    play(1);
    EXPECT_EQ((Values{view().fullness, view().loyalty, info().summoned}), (Values{3, 250, 1}));
    wait(60);
    EXPECT_EQ(view().fullness, 0);
}

TEST_F(Care, T3_ACrashGivesBackSecondsOfHungerAtMost) {
    play(80);
    crash_game();
    EXPECT_EQ(view().fullness, 97);
    wait(40 + 16);
    EXPECT_EQ(view().fullness, 94);
}

TEST_F(Care, T3_AStarvingPetStopsFightingAndLosesLoyalty) {
    set("fullness", 3);
    wait(60);
    EXPECT_EQ((Values{view().loyalty, view().helps, heard().count("pet_starving")}), (Values{250, 0, 1}));
    const Vid monster = spawn();
    set_on(monster);
    wound(1, monster);
    play(5);
    EXPECT_TRUE(strikes().empty());
    wait(180);
    EXPECT_EQ(view().loyalty, 235);
}

TEST_F(Care, T3_TheOwnersDeathCostsLoyaltyUnlessTheMapSparesIt) {
    module().owner_died(kMe);
    EXPECT_EQ((Values{view().loyalty, heard().count("loyalty_lost")}), (Values{230, 1}));
    reload([](Rules& rules) {
        rules.maps.assign(1, MapRule());
        rules.maps[0].map_index = 1;
        rules.maps[0].spares_loyalty = true;
    });
    module().owner_died(kMe);
    EXPECT_EQ(stored(id).tamed.condition.loyalty, 230);
}

TEST_F(Care, T3_ItsOwnerIsNotSettledUntilItHasRunAway) {
    me().can_pay = false;
    gm("loyalty 0");
    play(1);
    EXPECT_EQ(stored(id).place, Place::sealed);
    me().can_pay = true;
    EXPECT_FALSE(module().is_settled(kMe));
    play(1);
    EXPECT_EQ(stored(id).place, Place::fled);
    EXPECT_TRUE(module().is_settled(kMe));
}

TEST_F(Care, T3_AtZeroLoyaltyItRunsAwayAndAGmCanBringItBack) {
    for (int time = 1; time <= 2; ++time) {
        set("loyalty", 100);
        if (time == 2) dismiss();
        EXPECT_EQ(meal(), "overfed");
        play(1);
        EXPECT_EQ((Values{heard().count("ran_away"), count("poring_egg")}), (Values{time, 0}));
        EXPECT_TRUE(host.bodies.empty());
        EXPECT_EQ(stored(id).place, Place::fled);
        EXPECT_EQ(summon(id), "no_such_pet");
        gm("bring_back " + std::to_string(id));
        play(1);
        ASSERT_EQ(summon(id), "summoned");
        EXPECT_EQ((Values{view().loyalty, info().level, count("poring_egg")}), (Values{250, 50, 1}));
    }
}

TEST_F(Care, T3_NoLogoutBoxOrMealSavesOneThatHasLostAllLoyalty) {
    set("loyalty", 20);
    me().can_pay = false;  // he is dead
    module().owner_died(kMe);
    log_out();
    log_in();
    me().can_pay = true;
    item(holder(id)).is_locked = true;
    EXPECT_EQ(summon(id), "ran_away");
    EXPECT_EQ(use(get("transport_box"), id), "ran_away");
    EXPECT_EQ(use(get("apple_juice"), id), "ran_away");
    item(holder(id)).is_locked = false;
    play(1);
    EXPECT_EQ(stored(id).place, Place::fled);
}

TEST_F(Care, T4_ItGainsAllOfItsOwnersExpAndMayPassHim) {
    me().level = 50;
    kill(1234);
    EXPECT_EQ(stored(id).mob_exp, 1234);
    const TamedView before = view();
    kill(info().mob_exp_needed);
    EXPECT_EQ((Values{info().level, info().mob_exp, body().look.level}), (Values{51, 1234, 51}));
    EXPECT_GT(view().max_hp, before.max_hp);
    EXPECT_GT(view().max_sp, before.max_sp);
    EXPECT_GT(view().blow_max, before.blow_max);
    dismiss();
    kill(1000);
    EXPECT_EQ(info().mob_exp, 1234);
}

TEST_F(Care, T5_OnlyAScriptLowersItsLevel) {
    Order lower = order_to(Action::lower_level);
    for (const int level : {0, 50, 51}) {
        lower.terms.level = level;
        EXPECT_EQ(order(lower), "value_out_of_range");
    }
    EXPECT_EQ(act(Action::lower_level), "bad_request");
    wound(2000);
    kill(500);
    lower.terms.level = 5;
    EXPECT_EQ(order(lower), "level_lowered");
    EXPECT_EQ((Values{stored(id).level, info().mob_exp, view().hp, view().down_s}), (Values{5, 0, 1, 0}));
}

TEST_F(Care, T8_ItTalksBySpeciesAndMood) {
    EXPECT_EQ(last_words(), "say_sweet_greeting");
    const std::vector<std::tuple<int, int, std::string>> moods = {{95, 500, "stuffed"}, {5, 500, "starving"},
                                                                  {20, 500, "hungry"},  {50, 500, "content"},
                                                                  {50, 100, "wary"},    {50, 950, "devoted"}};
    for (const auto& [fullness, loyalty, mood] : moods) {
        set("fullness", fullness);
        set("loyalty", loyalty);
        heard().speeches.clear();
        EXPECT_EQ(act(Action::talk), "done");
        EXPECT_EQ(last_words(), "say_sweet_" + mood);
    }
    start_with("orc_warrior");
    defeat();
    EXPECT_EQ(last_words(), "say_gruff_defeated");
    EXPECT_EQ(heard().speeches.back().vid, host.bodies.begin()->first);
    dismiss();
    EXPECT_EQ(act(Action::talk), "no_pet_summoned");
}

TEST_F(Care, T8_AnAccessoryChangesOnlyItsLook) {
    const TamedView bare = view();
    const Vnum bare_look = body().look.mob_vnum;
    EXPECT_EQ(act(Action::undress), "not_dressed");
    EXPECT_EQ(use(get("wig")), "wrong_item");
    EXPECT_EQ(use(get("backpack", 2)), "dressed");
    EXPECT_EQ(use(get("backpack")), "already_dressed");
    EXPECT_NE(body().look.mob_vnum, bare_look);
    TamedView dressed = view();
    EXPECT_TRUE(std::exchange(dressed.is_dressed, false));
    EXPECT_EQ(encode_record(dressed), encode_record(bare));
    EXPECT_EQ(act(Action::undress), "undressed");
    EXPECT_EQ((Values{count("backpack"), body().look.mob_vnum}), (Values{3, bare_look}));
}

TEST_F(Care, G31_ItChangesHandsInABoxWhereHungerStandsStill) {
    Player buyer(channel, db, 2);
    set("fullness", 40);
    EXPECT_EQ(use(get("transport_box"), id), "pet_is_summoned");
    dismiss();
    host.give_item(2, item(holder(id)));  // a copy of the egg
    EXPECT_EQ(buyer.summon(id), "no_such_pet");
    buyer.me().items.clear();
    EXPECT_EQ(use(get("transport_box"), id), "boxed");
    EXPECT_EQ(use(get("apple_juice"), id), "pet_is_boxed");
    hand_over(holder(id), buyer);
    wait(20 * kDayS);
    buyer.pet(id);
    EXPECT_EQ(buyer.unbox(id), "unboxed");
    EXPECT_EQ(buyer.summon(id), "summoned");
    EXPECT_EQ((Values{buyer.pet(id).tamed.at(0).fullness, buyer.count("poring_egg")}), (Values{40, 1}));
    EXPECT_EQ(summon(id), "no_such_pet");
}

TEST_F(Care, A1_F41_OnePetOfAnyKindIsOutEvenIfASwitchIsCutShort) {
    const PetId monkey = new_pet_out();
    deploy(*this, "snow_bear");
    summon(id);
    EXPECT_EQ(host.bodies.size(), 1U);
    Request other = request_to(Action::summon, monkey);
    other.serial = late_serial;
    module().client_message(kMe, ClientMessages::encode(other));
    crash_game();
    const std::vector<PetInfo> pets = module().pets(kMe);
    EXPECT_EQ(std::count_if(pets.begin(), pets.end(), [](const PetInfo& one) { return one.summoned; }), 1);
    EXPECT_EQ((Values{std::int64_t(pets.size()), std::int64_t(host.bodies.size())}), (Values{3, 1}));
}

TEST_F(Care, A1_TheyCanBeSwitchedOffAndBarredByMap) {
    me().position.map_index = 112;
    play(1);
    EXPECT_TRUE(host.bodies.empty());
    me().position.map_index = 1;
    play(5);
    EXPECT_EQ(host.bodies.size(), 1U);
    reload([](Rules& rules) { rules.tamed.switched_on = false; });
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(meal(), "pets_switched_off");
    EXPECT_EQ(ask(capturing(spawn())), "pets_switched_off");
    EXPECT_NE(new_pet_out(), 0U);
}

TEST_F(Care, A2_F43_ItFollowsJumpsWhenItHasNoPathAndIsOutAfterALogin) {
    me().position.x = 2000;
    play(2);
    EXPECT_GT(body().position.x, 1600);
    body().is_stuck = true;
    me().position.x = 4000;
    play(6);
    EXPECT_EQ(body().moves.back(), Gait::teleport);
    log_out();
    EXPECT_TRUE(host.bodies.empty());
    log_in();
    EXPECT_EQ(body().position.x, 4000);
}

TEST_F(Care, A3_WhatIsForOtherKindsOfPetIsRefused) {
    for (const char* item : {"protein_snack", "drill_book", "enchant_pet", "pet_destiny_orb", "pet_reverti"}) {
        EXPECT_EQ(use(get(item), id), "wrong_kind") << item;
    }
    EXPECT_EQ(evolve(), "wrong_kind");
    EXPECT_EQ(sacrifice({gear(1000)}), "wrong_kind");
    const PetId monkey = new_pet_out();
    wait(3600);
    EXPECT_EQ(feed({holder(id)}), "wrong_kind");
    EXPECT_EQ(use(get("apple_juice"), monkey), "wrong_kind");
    EXPECT_EQ(ask(request_to(Action::petskill)), "wrong_kind");
}

TEST_F(Care, F44_AnUnknownSpeciesSkillOrStatusSetsItAsideUntouched) {
    const PetId poring = id;
    start_with(breed_at(30));
    act(Action::petskill, "bash heal");
    const PetId skilled = id;
    start_with("picky");
    afflict("orc_head");
    sync();
    log_out();
    const std::map<PetId, Pet> before = db.store.pets;
    Rules& rules = db.rules_on_disk;
    erase_where(rules.tamed.species, [](const TamedSpecies& one) { return one.key != "picky"; });
    erase_where(rules.tamed.skills, [](const TamedSkill& one) { return one.key == "bash"; });
    erase_where(rules.combat.statuses, [](const StatusRule& one) { return one.key == "orc_head"; });
    Player admin(channel, db, 2);
    ASSERT_EQ(admin.gm("reload"), "rules_reloaded");
    log_in();
    play(2);
    for (const PetId aside : {poring, skilled, id}) {
        EXPECT_TRUE(pet(aside).set_aside);
        EXPECT_EQ(summon(aside), "pet_set_aside");
        EXPECT_EQ(encode_record(stored(aside)), encode_record(before.at(aside)));
    }
    EXPECT_EQ(reports(Trouble::pet_set_aside), 3);
    reload([](Rules& restored) { restored = shipped_rules(); });
    EXPECT_EQ(summon(skilled), "summoned");
}

}  // namespace
}  // namespace m2pets
