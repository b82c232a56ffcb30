// Catching a monster, and what the Necklace of Oblivion makes of it.
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

using Capture = TamedTest;

struct Oblivions : TamedTest {
    Nature nature_of(const Breed& breed) { return stored(capture(spawn(breed))).tamed.oblivion.at(0).nature; }
};

TEST_F(Capture, T10_ALureCatchesItsOwnSpeciesAtTheMonstersLevel) {
    const Vid dog = spawn(breed_at(7), kWildDog);
    EXPECT_EQ(ask(capturing(dog, "soft_apron")), "wrong_lure");
    EXPECT_EQ(ask(capturing(spawn(breed_at(7)), "unripe_apple")), "wrong_lure");
    capture(dog, "unripe_apple");
    EXPECT_EQ(info().species + " " + info().name + " " + std::to_string(info().level), "poring Poring 7");
    EXPECT_EQ((Values{view().fullness, view().loyalty, view().hp}), (Values{100, 250, view().max_hp}));
    EXPECT_EQ(count("poring_egg"), 1U);
    EXPECT_EQ(host.monsters.count(dog), 0U);
    EXPECT_EQ(me().events, std::vector<PetEvent>{PetEvent::captured});
}

TEST_F(Capture, AFailedAttemptCostsOneLureAndLeavesTheMonster) {
    me().level = 1;
    me().target = spawn(breed_at(100), kWildDog);
    EXPECT_EQ(use(get("unripe_apple", 5)), "capture_failed");
    EXPECT_EQ(count("unripe_apple"), 4U);
    EXPECT_EQ(host.monsters.count(me().target), 1U);
    EXPECT_TRUE(db.store.pets.empty());
}

TEST_F(Capture, TheFirstNameIsFreeAndTheNextTakesAScroll) {
    EXPECT_EQ(ask(capturing(spawn(), kNecklace, "Banned")), "name_not_allowed");
    capture(spawn(breed_at(5)));
    EXPECT_EQ(act(Action::christen, "No"), "name_too_short");
    EXPECT_EQ(act(Action::christen, "Żółć"), "renamed");
    EXPECT_EQ(act(Action::christen, "Momo"), "already_named");
    EXPECT_EQ(rename(id, get("pet_name_scroll"), "Momo"), "renamed");
    capture(spawn(breed_at(5)), kNecklace, "Bobo");
    EXPECT_EQ(info().name, "Bobo");
    EXPECT_EQ(act(Action::christen, "Momo"), "already_named");
}

TEST_F(Capture, AMonstersNameWithMarkupIsNotTakenOver) {
    Breed breed = breed_at(5);
    breed.name = "|cffff0000[Boss]";
    capture(spawn(breed));
    EXPECT_EQ((info().name + view().monster_name).find_first_of("|["), std::string::npos);
}

TEST_F(Capture, F46_AFarHiddenDeadOrCaughtMonsterIsRefused) {
    const auto attempt = [&](void (*change)(FakeMonster&)) {
        const Vid monster = spawn();
        change(host.monsters.at(monster));
        return ask(capturing(monster));
    };
    EXPECT_EQ(attempt([](FakeMonster& one) { one.state.position.x = 1100; }), "monster_too_far");
    EXPECT_EQ(attempt([](FakeMonster& one) { one.state.position.map_index = 2; }), "monster_too_far");
    EXPECT_EQ(attempt([](FakeMonster& one) { one.state.is_hidden = true; }), "no_monster");
    EXPECT_EQ(attempt([](FakeMonster& one) { one.state.hp = 0; }), "no_monster");
    EXPECT_EQ(attempt([](FakeMonster& one) { one.in_safe_zone = true; }), "monster_out_of_bounds");
    EXPECT_EQ(ask(capturing(0)), "no_monster");
    const Vid monster = spawn();
    summon(capture(monster));
    EXPECT_EQ(ask(capturing(monster)), "no_monster");
    EXPECT_EQ(ask(capturing(host.bodies.begin()->first)), "no_monster");
}

TEST_F(Capture, F46_AMonsterThatAQuestNeedsIsRefusedAndCostsNothing) {
    const Vid monster = spawn(breed_at(7), kWildDog);
    host.monsters.at(monster).is_needed = true;
    EXPECT_EQ(ask(capturing(monster)), "monster_needed");
    EXPECT_EQ(ask(capturing(monster, "unripe_apple")), "monster_needed");
    EXPECT_EQ((Values{count(kNecklace), count("unripe_apple")}), (Values{1, 1}));
    EXPECT_EQ(host.monsters.count(monster), 1U);
}

TEST_F(Capture, F46_AnothersKillIsRefusedButAPartyMembersIsNot) {
    Player rival(channel, db, 2);
    const Vid monster = spawn();
    const Request request = capturing(monster);
    host.hurt(monster, 2, 100);
    EXPECT_EQ(preview(request), "monster_is_anothers");
    EXPECT_EQ(ask(request), "monster_is_anothers");
    EXPECT_EQ(count(kNecklace), 1U);
    me().party = {3};
    EXPECT_EQ(ask(request), "monster_is_anothers");
    me().party = {3, 2};
    EXPECT_NE(capture(monster), 0U);
}

TEST_F(Capture, F46_OfTwoWhoFightAMonsterOneMayAlwaysCatchIt) {
    Player rival(channel, db, 2);
    const Vid monster = spawn();
    const Request mine = capturing(monster);
    Request his = mine;
    his.items = {rival.get(kNecklace)};
    host.hurt(monster, kMe, 100);
    host.hurt(monster, 2, 99);
    EXPECT_EQ(preview(mine) + " " + rival.preview(his), "done monster_is_anothers");
    host.hurt(monster, 2, 2);
    EXPECT_EQ(preview(mine) + " " + rival.preview(his), "monster_is_anothers done");
}

TEST_F(Capture, F46_AClaimLapsesFifteenSecondsAfterTheLastHit) {
    Player rival(channel, db, 2);
    const Vid monster = spawn();
    const Request request = capturing(monster);
    for (int round = 0; round < 2; ++round) {
        host.hurt(monster, 2, 100);
        play(14);
        EXPECT_EQ(preview(request), "monster_is_anothers");
    }
    play(1);
    EXPECT_NE(capture(monster), 0U);
}

TEST_F(Capture, F46_AMonsterThatBecomesAnothersBeforeThePaymentCostsNothing) {
    Player rival(channel, db, 2);
    const Vid monster = spawn();
    propose(capturing(monster));
    host.hurt(monster, 2, 100);
    channel.settle();
    EXPECT_EQ(heard().answers.back().notice.key, "monster_is_anothers");
    EXPECT_EQ(count(kNecklace), 1U);
    EXPECT_EQ(host.monsters.count(monster), 1U);
}

TEST_F(Capture, F46_TwoPlayersAtOnceMakeOnePetAndTheSecondKeepsHisNecklace) {
    reload([](Rules& rules) { rules.tamed.catch_floor_bp = kCertainBp; });
    Player rival(channel, db, 2);
    Request mine = capturing(spawn());
    Request his = mine;
    his.items = {rival.get(kNecklace)};
    mine.serial = his.serial = late_serial;
    module().client_message(kMe, ClientMessages::encode(mine));
    module().client_message(2, ClientMessages::encode(his));
    channel.settle();
    EXPECT_EQ(heard().answers.back().notice.key, "captured");
    EXPECT_EQ(rival.heard().answers.back().notice.key, "no_monster");
    EXPECT_EQ((Values{count(kNecklace), rival.count(kNecklace)}), (Values{0, 1}));
    EXPECT_EQ(db.store.pets.size(), 1U);
}

TEST_F(Capture, F46_AMonsterThatDiesOrLeavesBeforeThePaymentCostsNothing) {
    for (const bool dies : {true, false}) {
        const Vid monster = spawn();
        propose(capturing(monster));
        Monster& state = host.monsters.at(monster).state;
        state.hp = dies ? 0 : state.hp;
        state.position.x = dies ? 0 : 5000;
        channel.settle();
        EXPECT_FALSE(heard().answers.back().ok);
    }
    EXPECT_EQ(count(kNecklace), 2U);
    EXPECT_TRUE(db.store.pets.empty());
}

TEST_F(Capture, F41_ACrashAfterThePaymentKeepsTheRoll) {
    const std::string egg = shipped_rules().item(shipped_rules().tamed.oblivion_egg_vnum)->key;
    for (int attempt = 0; attempt < 12; ++attempt) {
        const std::size_t before = module().pets(kMe).size();
        const Vid monster = spawn(breed_at(5));
        pay(capturing(monster));
        const std::size_t caught = 1 - host.monsters.count(monster);
        crash_game();
        ASSERT_EQ(module().pets(kMe).size(), before + caught);
        ASSERT_EQ((Values{count(kNecklace), count(egg)}), (Values{0, std::int64_t(before + caught)}));
    }
    EXPECT_GT(count(egg), 0U);
    EXPECT_LT(count(egg), 12U);
}

TEST_F(Capture, A3_NeitherAPreviewNorARefusalGivesTheRollAway) {
    const Request request = capturing(spawn(breed_at(5)));
    std::set<std::string> shown;
    for (int attempt = 0; attempt < 30; ++attempt) {
        ASSERT_EQ(preview(request), "done");
        shown.insert(encode_record(heard().preview));
    }
    EXPECT_EQ(shown.size(), 1U);

    get(kNecklace, 2);
    item(request.items.front()).count = 2;  // so using one frees no cell
    me().cells = static_cast<std::uint32_t>(me().items.size());
    for (int attempt = 0; attempt < 30; ++attempt) ASSERT_EQ(ask(request), "bag_full");
}

TEST_F(Capture, A3_ABagThatFillsBeforeThePaymentIsRefusedWhateverWasRolled) {
    Request request = capturing(spawn(breed_at(5)));
    item(request.items.front()).count = 50;
    for (int attempt = 0; attempt < 20; ++attempt) {
        me().cells = 2;
        propose(request);
        me().cells = 1;
        channel.settle();
        ASSERT_EQ(heard().answers.back().notice.key, "bag_full");
    }
    EXPECT_EQ(count(kNecklace), 50U);
}

TEST_F(Capture, T17_TheServersRateLevelsAndWoundsMakeTheChance) {
    const Vid bandit = spawn(breed_at(100, {"ORC"}));
    EXPECT_EQ(chance_bp(bandit), 2667);  // 20% and two thirds of 20 - 10
    me().level = 110;
    EXPECT_NEAR(chance_bp(bandit), 2667 * 1.2, 1);
    me().level = 90;
    EXPECT_NEAR(chance_bp(bandit), 2667 * 0.8, 1);
    me().level = 100;
    Monster& state = host.monsters.at(bandit).state;
    state.hp = state.max_hp / 2;
    EXPECT_NEAR(chance_bp(bandit), 2667 * 1.5, 1);
    state.hp = 1;
    EXPECT_EQ(chance_bp(bandit), 2 * 2667);
    me().level = 120;
    EXPECT_EQ(chance_bp(spawn(breed_at(120, {"DEVIL", "RANK_BOSS", "RANK_S_KNIGHT"}))), 2000);  // a base below 0
}

TEST_F(Oblivions, T12_AnyMonsterButTopBossesPlantsStonesAndTheHarmless) {
    for (const char* flag : {"RANK_KING", "TREE", "TYPE_STONE"}) {
        EXPECT_EQ(ask(capturing(spawn(breed_at(50, {flag})))), "monster_untamable") << flag;
    }
    Breed harmless = breed_at(50);
    harmless.blow_min = harmless.blow_max = 0;
    EXPECT_EQ(ask(capturing(spawn(harmless))), "monster_untamable");
    for (const char* flag : {"RANK_BOSS", "ANIMAL", "UNDEAD", "a flag that the rules do not know"}) {
        EXPECT_NE(capture(spawn(breed_at(50, {flag}))), 0U);
    }
}

TEST_F(Oblivions, T12_ABossLosesItsImmunityAndARootedMonsterCrawls) {
    Breed stunner = dummy();
    stunner.inflicts_percent[static_cast<std::size_t>(Ailment::stun)] = 100;
    start_with(breed_at(20, {"RANK_BOSS", "NOMOVE"}));
    EXPECT_EQ(body().look.speed_percent, 25U);
    const Vid monster = spawn(stunner);
    for (int blow = 0; blow < 20; ++blow) wound(1, monster);
    EXPECT_EQ(view().statuses.at(0).key, "stun");
}

TEST_F(Oblivions, T13_OneEggPetFoodNoAccessoryAndTheNearestVoice) {
    capture(spawn(breed_at(30, {"ANIMAL"})));
    const Vnum egg = holder(id).vnum;
    start_with(breed_at(30, {"UNDEAD"}));
    EXPECT_EQ(holder(id).vnum, egg);
    EXPECT_EQ(info().species + " " + info().name, "oblivion Wild Thing");
    EXPECT_EQ(body().look.monster_vnum, last_vnum);
    EXPECT_EQ(heard().speeches.back().notice.key, "say_eerie_greeting");
    EXPECT_EQ(use(get("backpack")), "wrong_item");
    EXPECT_EQ(use(get("apple_juice")), "wrong_food");
    set("fullness", 20);
    EXPECT_EQ(use(get("pet_food")), "meal_enjoyed");
}

TEST_F(Oblivions, T14_PetskillGivesOneOffensiveAndOneSupportSkill) {
    start_with(breed_at(30));
    EXPECT_TRUE(view().skills.empty());
    for (const char* wrong : {"bash", "bash pierce", "heal heal", "bash heal gloria", "bash holy_light", "x y"}) {
        EXPECT_EQ(act(Action::petskill, wrong), "unknown_skills") << wrong;
    }
    EXPECT_EQ(act(Action::petskill, "heal bash"), "skills_picked");
    EXPECT_EQ(view().skills.at(0).key + " " + view().skills.at(1).key, "bash heal");
    EXPECT_EQ(preview(request_to(Action::petskill)), "done");
    EXPECT_TRUE(heard().preview.after.empty());
    EXPECT_EQ(act(Action::petskill), "skills_picked");
    ASSERT_EQ(view().skills.size(), 2U);
    EXPECT_EQ(view().skills[0].role, SkillRole::offensive);
    EXPECT_EQ(view().skills[1].role, SkillRole::support);
    start_with("poring");
    EXPECT_EQ(act(Action::petskill), "has_set_skills");
}

TEST_F(Oblivions, T14_ChangingSkillsStacksNoBlessingsAndSkipsNoCooldown) {
    start_with(breed_at(100));
    act(Action::petskill, "bash angelus");
    set("hp", 100);
    me().health.hp = 100;
    ASSERT_TRUE(plays_until_it_uses("angelus"));
    ASSERT_TRUE(plays_until_it_uses("angelus"));
    ASSERT_EQ((Values{gift("DEF_GRADE_BONUS"), std::int64_t(view().statuses.size())}), (Values{500, 1}));
    act(Action::petskill, "bash impositio_manus");
    EXPECT_FALSE(plays_until_it_uses("impositio_manus", 9));
    EXPECT_TRUE(me().added_points.empty());
    EXPECT_TRUE(view().statuses.empty());
    EXPECT_TRUE(plays_until_it_uses("impositio_manus", 2));
}

TEST_F(Oblivions, T15_RatesFollowStatsAndModes) {
    const auto rates_of = [&](const Breed& breed) {
        const Nature nature = nature_of(breed);
        return Values{nature.attack_rate_bp, nature.defence_rate_bp, nature.change_rate_bp};
    };
    const Values plain = rates_of(breed_at(50));
    const auto rises = [&](const Breed& breed) {
        const Values rates = rates_of(breed);
        return Values{rates[0] > plain[0], rates[1] > plain[1], rates[2] > plain[2]};
    };
    const auto with_more = [](Stat stat) {
        Breed breed = breed_at(50);
        breed.stats[static_cast<std::size_t>(stat)] += 20;
        return breed;
    };
    EXPECT_EQ(rises(with_more(Stat::strength)), (Values{1, 0, 0}));
    EXPECT_EQ(rises(with_more(Stat::vitality)), (Values{0, 1, 0}));
    EXPECT_EQ(rises(with_more(Stat::dexterity)), (Values{0, 0, 1}));
    EXPECT_EQ(rises(with_more(Stat::luck)), (Values{0, 0, 1}));
    EXPECT_EQ(rises(breed_at(50, {"AGGR"})), (Values{1, 0, 1}));    // aggressive, and a target changer
    for (const char* flag : {"BATTLE_MAGIC", "INSECT", "HUMAN"}) {  // a cast sensor, a detector and a looter
        EXPECT_EQ(rises(breed_at(50, {flag})), (Values{0, 1, 0})) << flag;
    }
}

TEST_F(Oblivions, T16_RaceElementAndRankMakeItsTemper) {
    const auto temper = [&](const std::vector<std::string>& flags) {
        const Nature nature = nature_of(breed_at(10, flags));
        return Values{nature.catch_bp, nature.hunger_every_ms, nature.loyalty_per_meal, nature.owner_death_loss};
    };
    EXPECT_EQ(temper({"ORC"}), (Values{1900, 60000, 20, 20}));
    EXPECT_EQ(temper({"ANIMAL"}), (Values{2400, 30000, 20, 19}));
    EXPECT_EQ(temper({"ORC", "ATT_EARTH"}), (Values{1900, 60000, 30, 21}));
    EXPECT_EQ(temper({"DEVIL"}), (Values{1400, 48000, 13, 25}));
    EXPECT_EQ(temper({"ORC", "RANK_S_KNIGHT"}), (Values{1750, 60000, 19, 21}));  // element level 2
    EXPECT_EQ(temper({"ORC", "RANK_BOSS"}), (Values{800, 60000, 9, 27}));        // element level 3, and a boss
}

}  // namespace
}  // namespace m2pets
