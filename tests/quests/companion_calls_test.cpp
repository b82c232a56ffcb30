// The calls of `growthpet` for companions, for gifts and for a script's own price.
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

using CompanionCalls = QuestBench;

TEST_F(CompanionCalls, C1_C2_C4_TheTokenIsEarnedOnceSpentAndGivenBack) {
    EXPECT_EQ(print("growthpet.has_earned_token(), growthpet.adopt('snow_bear')"), "false false no_token");
    EXPECT_EQ(print("growthpet.earn_token(), growthpet.has_earned_token()"), "true false");
    EXPECT_EQ(print("growthpet.has_earned_token(), growthpet.earn_token()"), "true false token_already_earned");
    EXPECT_EQ(print("growthpet.companion()"), "nil");
    EXPECT_EQ(print("growthpet.adopt('snow_bear', 'Frost')"), "true");
    EXPECT_THAT(anna().items, IsEmpty());
    EXPECT_EQ(print("growthpet.companion().name, growthpet.hand_back()"), "Frost true");
    EXPECT_THAT(anna().items, SizeIs(1));
}

TEST_F(CompanionCalls, GrantGivesEitherKindAndQueriesTellThemApart) {
    EXPECT_EQ(print("growthpet.grant('monkey', 'Bobo')"), "true");
    EXPECT_EQ(print("growthpet.grant('dodo')"), "false unknown_species dodo");
    EXPECT_EQ(print("growthpet.grant('aura_parrot')"), "true");
    EXPECT_EQ(print("growthpet.pets('growth')[1].name, growthpet.pets('companion')[1].name, growthpet.pets()[2].kind"),
              "Bobo Aura Parrot companion");
    EXPECT_EQ(print("growthpet.pet(growthpet.pet('Bobo').id).kind, growthpet.pet('Bobo').companion"), "growth");
    EXPECT_EQ(print("growthpet.grant('monkey', 'Bobo')"), "true");
    EXPECT_EQ(print("growthpet.pet('Bobo') or growthpet.pet('Momo') or growthpet.pet(999)"), "nil");
}

TEST_F(CompanionCalls, C8_C9_ExpGivesPointsThatAreSpentAndReset) {
    run("growthpet.grant('snow_bear')");
    EXPECT_EQ(print("growthpet.summon('Snow Bear'), growthpet.train('attack')"),
              "true false no_unspent_points Snow Bear");
    EXPECT_EQ(print("growthpet.give_exp(growthpet.companion().mob_exp_needed)"), "true");
    channel.pulse(kPulsesPerSecond);
    EXPECT_EQ(print("growthpet.companion().companion.unspent_points, growthpet.train('attack')"), "1 true");
    run("local own = growthpet.companion().companion "
        "say(own.books.attack.points, ' ', own.books.ability.points_max, ' ', own.blow_min, ' ', own.max_stamina_s)");
    EXPECT_EQ(said(), "1 0 528 3600");
    EXPECT_EQ(print("growthpet.reset_points()"), "true");
    EXPECT_EQ(print("growthpet.stance('passive')"), "true");
    EXPECT_EQ(print("growthpet.companion().companion.blow_min, growthpet.companion().companion.stance"), "480 passive");
}

TEST_F(CompanionCalls, C15_ASkinIsGrantedWornAndTakenOff) {
    run("growthpet.grant('snow_bear')");
    EXPECT_EQ(print("growthpet.skins()[1].species, growthpet.wear_skin('black_bear')"), "snow_bear false no_such_skin");
    EXPECT_EQ(print("growthpet.grant_skin(growthpet.skins()[1].key)"), "true");
    EXPECT_EQ(print("growthpet.wear_skin(growthpet.companion().companion.skins[1])"), "true");
    EXPECT_EQ(print("growthpet.companion().companion.skin, growthpet.wear_skin()"), "black_bear true");
    EXPECT_EQ(print("growthpet.companion().companion.skin"), "nil");
}

TEST_F(CompanionCalls, C16_ASpeciesFiguresFollowTheLevelAndTheServersScale) {
    const std::string fish =
        "local fish = growthpet.companion_species(75)[2] say(fish.blow_min, '-', fish.blow_max, ' ', fish.max_hp, ' ', "
        "fish.regen_per_s, ' ', fish.defences[2].amount, ' ', fish.abilities[1].amount_thousandths)";
    run(fish);
    EXPECT_EQ(said(), "75-150 6000 600 100 1250000");
    reload([](Rules& rules) { rules.combat.scale_percent = 200; });
    run(fish);
    EXPECT_EQ(said(), "150-300 12000 1200 200 2500000");
    run("growthpet.grant('disabled_fish')");
    run("growthpet.summon('Disabled Fish')");
    EXPECT_EQ(channel.module().pet_takes_blow(kAnna, 1000, Element::water), 1000 - 200);
}

TEST_F(CompanionCalls, PayTakesTheWholePriceWithTheActionOrNothing) {
    const std::string deal = "5000, {{'protein_snack', 2}, 55401}, 'grant', 'spider', 'Webby'";
    anna().yang = 4999;
    give("protein_snack", 3);
    EXPECT_EQ(print("growthpet.pay(" + deal + ")"), "false not_enough_items 55401 0 1");
    give("monkey_egg");
    EXPECT_EQ(print("growthpet.pay(" + deal + ")"), "false not_enough_yang 5000");
    anna().yang = 5001;
    EXPECT_EQ(print("growthpet.pay(5000, {55401}, 'grant', 'spider', 'W')"), "false name_too_short 4");
    run("local plan = growthpet.preview('pay', " + deal + ") say(tostring(plan.ok), plan.price, plan.needs[1].held)");
    EXPECT_EQ(said(), "true50003");
    EXPECT_EQ(anna().yang, 5001);
    EXPECT_EQ(count("protein_snack") + count("monkey_egg"), 4);
    EXPECT_THAT(pets(), IsEmpty());

    EXPECT_EQ(print("growthpet.pay(" + deal + ")"), "true");
    EXPECT_EQ(anna().yang, 1);
    EXPECT_EQ(count("protein_snack"), 1);
    EXPECT_EQ(count("monkey_egg"), 0);
    EXPECT_EQ(pets().at(0).name, "Webby");
}

TEST_F(CompanionCalls, PayAddsToTheActionsOwnPriceAndCountsNoPieceTwice) {
    anna().yang = 100007;
    give("monkey_egg");
    EXPECT_THAT(print("growthpet.pay(7, {55401}, 'hatch', 55401, 'Bobo')"), HasSubstr("false not_enough_items"));
    EXPECT_THAT(print("growthpet.pay(7, {55401, 55401}, 'grant', 'monkey')"), HasSubstr("false not_enough_items"));
    EXPECT_EQ(print("growthpet.pay(7, nil, 'hatch', 55401, 'Bobo')"), "true");
    EXPECT_EQ(anna().yang, 0);
}

TEST_F(CompanionCalls, AWrongQueryIsLoggedAndGivesItsEmptyShape) {
    run("\nsay(type(growthpet.pets('wild')), type(growthpet.companion_species()), type(growthpet.pet(true)))");
    EXPECT_EQ(said(), "tabletablenil");
    EXPECT_THAT(take_log(), ElementsAre("test.quest:2: growthpet.pets: argument 1 must be the name of a kind of pet",
                                        HasSubstr("growthpet.companion_species: "), HasSubstr("growthpet.pet: ")));
}

}  // namespace
}  // namespace m2pets
