// Getting a companion and handing it back (C1-C4, C15), beside growth pets (A1-A4).
#include "tests/pets/companion_game.h"

namespace m2pets {
namespace {

using Keeping = CompanionTest;

TEST_F(Keeping, C1_TheTokenIsEarnedOnceFromLevel72) {
    me().level = 71;
    EXPECT_EQ(earn(), "owner_level_too_low");
    me().level = 72;
    EXPECT_EQ(earn(), "token_earned");
    EXPECT_EQ(earn(), "token_already_earned");
    EXPECT_EQ(count(kToken), 1U);
    EXPECT_EQ(companions(), 0U);
    adopt("snow_bear");
    restart_everything();
    EXPECT_TRUE(module().has_earned_token(kMe));
    EXPECT_EQ(earn(), "token_already_earned");
}

TEST_F(Keeping, C1_AClientCannotAskForWhatScriptsDecide) {
    for (const Action action :
         {Action::earn_token, Action::adopt, Action::hand_back, Action::grant, Action::grant_skin, Action::give_exp}) {
        EXPECT_EQ(act(action, "snow_bear"), "bad_request") << name_of(action);
    }
}

TEST_F(Keeping, C1_ATokenBuysNothingInOtherHandsAndALostOneIsReplaced) {
    earn();
    const Item first = me().items.at(0);
    Player friendly(channel, db, 2);
    hand_over(holder(first.pet_id), friendly);
    EXPECT_EQ(friendly.order(order_to(Action::adopt, "snow_bear")), "no_token");
    EXPECT_EQ(adopt("snow_bear"), "no_token");

    EXPECT_EQ(act(Action::recover), "token_earned");
    host.give_item(kMe, first);
    EXPECT_EQ(adopt("snow_bear"), "companion_joined");
    EXPECT_TRUE(me().items.empty());  // the new one was spent, and the void one is taken
    EXPECT_EQ(adopt("aura_parrot"), "has_companion");
}

TEST_F(Keeping, C1_ATokenIsNeitherFoodNorAPriceNorAPet) {
    earn();
    const PetId record = me().items.at(0).pet_id;
    new_pet_out();
    set("life_s", 1000);
    EXPECT_EQ(feed({holder(record)}), "wrong_item");
    EXPECT_EQ(sacrifice({holder(record)}), "wrong_item");
    EXPECT_EQ(summon(record), "no_such_pet");
    EXPECT_EQ(use(get("transport_box"), record), "no_such_pet");
    Order priced = order_to(Action::grant, "spider");
    priced.terms.items = {{55800, 1}};
    EXPECT_EQ(order(priced), "not_enough_items");
}

TEST_F(Keeping, C2_TheTokenBuysAnyOfFifteenAfterAPreview) {
    ASSERT_EQ(shipped_rules().companions.species.size(), 15U);
    EXPECT_EQ(adopt("snow_bear"), "no_token");
    earn();
    EXPECT_EQ(adopt("monkey"), "unknown_species");
    for (const CompanionSpecies& species : shipped_rules().companions.species) {
        Order asking = order_to(Action::adopt, species.key);
        asking.preview = true;
        EXPECT_EQ(order(asking), "done");
        EXPECT_EQ(heard().preview.after.at(0).companion.at(0).max_hp, species.fighter.hp);
        EXPECT_EQ(adopt(species.key), "companion_joined");
        EXPECT_EQ(count(kToken), 0U);
        EXPECT_EQ(module().pets(kMe).at(0).species, species.key);
        EXPECT_EQ(hand_back(), "companion_handed_back");
    }
}

TEST_F(Keeping, C3_ItIsNoItemAndStaysWithItsOneCharacter) {
    start_with("snow_bear");
    EXPECT_TRUE(me().items.empty());
    EXPECT_EQ(gm("grant aura_parrot"), "has_companion");
    dismiss();
    EXPECT_EQ(use(get("transport_box"), id), "wrong_kind");
    EXPECT_EQ(Player(channel, db, 2).summon(id), "no_such_pet");
}

TEST_F(Keeping, C4_HandingBackPaysATokenAndLosesItsLevels) {
    EXPECT_EQ(hand_back(), "no_companion");
    start_with("snow_bear");
    set("level", 4);
    train("attack", 3);
    me().cells = 0;
    EXPECT_EQ(hand_back(), "bag_full");
    me().cells = 1;
    EXPECT_EQ(hand_back(), "companion_handed_back");
    EXPECT_EQ((Values{count(kToken), std::int64_t(host.bodies.size())}), (Values{1, 0}));
    EXPECT_TRUE(heard().listed.empty());
    adopt("snow_bear");
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp, view().blow_max, view().unspent_points}), (Values{0, 0, 500, 0}));
}

TEST_F(Keeping, C15_ASkinChangesItsLookAndNothingElse) {
    start_with("snow_bear");
    const Vnum own_look = body().look.mob_vnum;
    EXPECT_EQ(act(Action::wear_skin, "black_bear"), "no_such_skin");
    EXPECT_EQ(gm("grant_skin black_bear"), "skin_granted");
    EXPECT_EQ(gm("grant_skin black_bear"), "skin_already_owned");
    gm("grant_skin white_tiger");
    EXPECT_EQ(act(Action::wear_skin, "white_tiger"), "no_such_skin");
    wound(1000);
    CompanionView before = view();
    EXPECT_EQ(act(Action::wear_skin, "black_bear"), "skin_changed");
    EXPECT_NE(body().look.mob_vnum, own_look);
    before.skin = "black_bear";
    EXPECT_EQ(encode_record(view()), encode_record(before));
    act(Action::wear_skin);
    EXPECT_EQ(body().look.mob_vnum, own_look);

    hand_back();
    adopt("storm_tiger");
    EXPECT_EQ(view().skins, std::vector<std::string>{"white_tiger"});
}

TEST_F(Keeping, A5_C15_ACompanionEarnsSkinsByItsLevel) {
    start_with("snow_bear");
    const auto earn_up_to = [&](int level) {
        while (pet(id).level < level) {
            ASSERT_EQ(gm("give_exp " + std::to_string(pet(id).mob_exp_needed)), "exp_given");
            play(1);
        }
    };
    earn_up_to(4);
    EXPECT_EQ(act(Action::wear_skin, "black_bear"), "no_such_skin");
    heard();
    earn_up_to(5);
    EXPECT_EQ(heard().count("skin_granted"), 1);
    EXPECT_EQ(act(Action::wear_skin, "black_bear"), "skin_changed");
    earn_up_to(10);
    EXPECT_EQ(view().skins, (std::vector<std::string>{"black_bear", "phoenix"}));
}

TEST_F(Keeping, A1_A4_OnePetOfEitherKindIsOutAndOnlyItsGiftsHold) {
    start_with("mountain_llama");
    play(1);
    EXPECT_EQ(gift("RESIST_EARTH"), 25);
    new_pet_out();
    EXPECT_EQ((Values{std::int64_t(host.bodies.size()), is_out(), gift("RESIST_EARTH")}), (Values{1, 0, 0}));
    EXPECT_GT(gift("MAX_HP"), 0);
    summon(id);
    play(3);
    EXPECT_EQ((Values{std::int64_t(host.bodies.size()), gift("MAX_HP"), gift("RESIST_EARTH")}), (Values{1, 0, 25}));
}

TEST_F(Keeping, A1_EachKindHasItsOwnSwitchAndMaps) {
    start_with("snow_bear");
    const PetId monkey = new_pet();
    reload([](Rules& rules) { rules.settings.growth_pets = false; });
    EXPECT_TRUE(is_out());
    reload([](Rules& rules) {
        rules.settings.growth_pets = true;
        rules.companions.switched_on = false;
    });
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(summon(id), "pets_switched_off");
    EXPECT_EQ(hand_back(), "pets_switched_off");
    reload([](Rules& rules) {
        rules.companions.switched_on = true;
        rules.settings.actions_off = {"hand_back"};
    });
    EXPECT_EQ(hand_back(), "action_switched_off");
    me().position.map_index = 112;
    EXPECT_EQ(summon(monkey), "summoned");
    EXPECT_EQ(summon(id), "barred_on_map");
}

TEST_F(Keeping, A2_ItFollowsAndIsOutAgainAfterALoginOrAChannelChange) {
    start_with("snow_bear");
    me().position.x = 20000;
    play(1);
    EXPECT_EQ(body().moves, std::vector<Gait>{Gait::teleport});
    restart_everything();
    EXPECT_TRUE(is_out());
    Channel second(db, "channel-2");
    change_channel(second);
    EXPECT_EQ((Values{std::int64_t(host.bodies.size()), std::int64_t(second.host.bodies.size())}), (Values{0, 1}));
}

TEST_F(Keeping, A3_WhatIsForGrowthPetsIsRefusedAndTakesNothing) {
    EXPECT_EQ(act(Action::train, "attack"), "no_companion");
    start_with("snow_bear");
    EXPECT_EQ(feed({get("protein_snack")}), "wrong_kind");
    EXPECT_EQ(sacrifice({gear(1000)}), "wrong_kind");
    EXPECT_EQ(evolve(), "wrong_kind");
    EXPECT_EQ(use(get("drill_book")), "wrong_kind");
    EXPECT_EQ(use(get("enchant_pet"), id), "wrong_kind");
    EXPECT_EQ(act(Action::train, "luck"), "bad_request");
    EXPECT_EQ(act(Action::stance, "berserk"), "bad_request");
}

TEST_F(Keeping, F44_ASpeciesThatTheRulesDropIsSetAsideAndCanBeHandedBack) {
    start_with("disabled_fish");
    set("level", 3);
    fight(host.add_monster(kEndlessHp), 1);
    const auto drop = [](Rules& rules) { rules.companions.species.erase(rules.companions.species.begin() + 1); };
    reload(drop);
    play(5);
    const std::string record = encode_record(stored(id));
    restart_everything();
    EXPECT_TRUE(pet(id).set_aside);
    EXPECT_EQ(summon(id), "pet_set_aside");
    EXPECT_GE(reports(Trouble::pet_set_aside), 1);
    EXPECT_EQ(encode_record(stored(id)), record);

    reload([](Rules& rules) { rules = shipped_rules(); });
    EXPECT_EQ(out().level, 3);
    reload(drop);
    EXPECT_EQ(hand_back(), "companion_handed_back");
}

TEST_F(Keeping, AGrantNeedsNoEggAndUsesUpAToken) {
    Order named = order_to(Action::grant, "monkey");
    named.text = "Banned";
    EXPECT_EQ(order(named), "name_not_allowed");
    named.text = "Bobo";
    EXPECT_EQ(order(named), "hatched");
    earn();
    EXPECT_EQ(order(order_to(Action::grant, "snow_bear")), "companion_joined");
    EXPECT_EQ((Values{count("monkey_seal"), count(kToken), me().yang}), (Values{1, 0, kStartYang}));
}

TEST_F(Keeping, AnExpGiftRaisesLevelsAndTellsWhatIsWasted) {
    start_with("snow_bear");
    EXPECT_EQ(gm("give_exp 0"), "value_out_of_range");
    EXPECT_EQ(gm("give_exp 16005"), "exp_given");
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp}), (Values{2, 5}));
    Order gift = order_to(Action::give_exp);
    gift.terms.exp = 1000000;
    EXPECT_EQ(order(gift), "exp_given");
    EXPECT_EQ(heard().preview.wasted, 1000000 - (300000 - 16005));
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp}), (Values{10, 0}));
    EXPECT_EQ(order(gift), "nothing_to_gain");
}

TEST_F(Keeping, C8_AnExpGiftRaisesTheLevelOfOneThatIsIn) {
    start_with("snow_bear");
    dismiss();
    EXPECT_EQ(gm("give_exp 16005 #" + std::to_string(id)), "exp_given");
    EXPECT_EQ((Values{pet(id).level, pet(id).mob_exp, view().unspent_points}), (Values{2, 5, 2}));
    EXPECT_EQ(heard().count("points_unspent"), 1);
    EXPECT_EQ(me().events, std::vector<PetEvent>{PetEvent::level});
    restart_everything();
    EXPECT_EQ(stored(id).level, 2);
    EXPECT_EQ(gm("grant unicorn"), "unknown_species");
}

TEST_F(Keeping, C7_AnExhaustedOneShowsOnlyWholeSecondsRegained) {
    start_with("snow_bear");
    host.clock_ms += 40;
    wait(3600);
    EXPECT_EQ(view().stamina_s, 0);
    host.clock_ms += 900;
    wait(199);
    EXPECT_EQ(view().stamina_s, 399);
    EXPECT_EQ(summon(id), "too_tired");
}

TEST_F(Keeping, C5_ACrashAfterAFlushGivesNoStaminaBack) {
    start_with("snow_bear");
    wait(600);
    wait(10);
    restart_everything();
    EXPECT_EQ(view().stamina_s, 3600 - 610);
}

TEST_F(Keeping, AScriptsPriceIsPaidWithTheActionOrNotAtAll) {
    earn();
    Order priced = order_to(Action::adopt, "snow_bear");
    priced.terms.yang = kStartYang + 1;
    priced.terms.items = {{get("white_pearl", 2).vnum, 3}};
    EXPECT_EQ(order(priced), "not_enough_items");
    get("white_pearl", 2);
    EXPECT_EQ(order(priced), "not_enough_yang");
    priced.terms.yang = -1;
    EXPECT_EQ(order(priced), "bad_request");
    priced.terms.yang = 500;
    EXPECT_EQ(order(priced), "companion_joined");
    EXPECT_EQ(order(priced), "has_companion");
    EXPECT_EQ((Values{count("white_pearl"), count(kToken), me().yang}), (Values{1, 0, kStartYang - 500}));
}

// How much of a payment had reached the host's disk.
enum class OnDisk { nothing, begun_mark, items, all };

// One order that moves the token, on a server of its own.
struct TokenCrash : CompanionTest {
    void TestBody() override {}

    void interrupt(Action action, int steps, OnDisk saved, bool db_too) {
        if (action != Action::earn_token) earn();
        if (action == Action::hand_back) adopt("aura_parrot");
        const FakeCharacter before = me();
        ASSERT_TRUE(module().order(kMe, order_to(action, "snow_bear")).ok);
        for (int step = 0; step < steps; ++step) {
            if (!db.step()) host.answer_mark_reads();
        }
        if (!host.mark_reads.empty()) lose_saves(before, saved);
        if (db_too) db.restart();
        crash_game();
        play(1);
    }

    void lose_saves(const FakeCharacter& before, OnDisk saved) {
        if (saved == OnDisk::nothing) me() = before;
        if (saved == OnDisk::begun_mark) keep_only_begun_mark(before);
        if (saved == OnDisk::items) me().marks = {me().marks.begun, before.marks.paid, 0, before.marks.stamp};
    }

    void expect_one_token_or_companion(Action action) {
        if (action == Action::earn_token && count(kToken) == 0) earn();
        EXPECT_EQ(count(kToken) + companions(), 1U);
        EXPECT_EQ(earn(), "token_already_earned");
        if (companions() == 1) hand_back();
        EXPECT_EQ(adopt("iron_boar"), "companion_joined");
        EXPECT_EQ(count(kToken), 0U);
    }
};

TEST(Token, C1_ACrashAtAnyStepNeitherLosesNorDoublesIt) {
    for (const Action action : {Action::earn_token, Action::adopt, Action::hand_back}) {
        for (int steps = 0; steps <= 5; ++steps) {
            for (const OnDisk saved : {OnDisk::nothing, OnDisk::begun_mark, OnDisk::items, OnDisk::all}) {
                for (const bool db_too : {false, true}) {
                    SCOPED_TRACE(testing::Message() << name_of(action) << ", " << steps << " steps, saves "
                                                    << static_cast<int>(saved) << ", db too " << db_too);
                    TokenCrash game;
                    game.interrupt(action, steps, saved, db_too);
                    game.expect_one_token_or_companion(action);
                }
            }
        }
    }
}

}  // namespace
}  // namespace m2pets
