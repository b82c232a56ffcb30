// Life, food, death and revival (G15-G19), and the Transport Box (G31, G32).
#include "tests/pets/player.h"

namespace m2pets {
namespace {

Values clock_of(const PetInfo& pet) { return {pet.life_s, pet.age_s}; }

// With a summoned newborn that has ten days to live.
struct Life : PlayTest {
    Life() {
        set("max_life_s", 10 * kDayS);
        set("life_s", 10 * kDayS);
    }
    void die_aged(std::int64_t age_s) {
        set("age_s", age_s);
        set("life_s", 0);
    }

    const PetId id = new_pet_out();
};

TEST_F(Life, G15_F26_RunsSummonedOrNotOnlineOrNot) {
    wait(kDayS);
    dismiss();
    wait(kDayS);
    log_out();
    wait(kDayS);
    log_in();
    EXPECT_EQ(clock_of(pet(id)), (Values{7 * kDayS, 3 * kDayS}));
}

TEST_F(Life, G15_ADeathIsRaisedOnceWhetherItIsOutInOrOffline) {
    const auto deaths = [&] { return std::count(me().events.begin(), me().events.end(), PetEvent::died); };
    const auto raise_again = [&] {
        EXPECT_EQ(use(get("protein_snack"), id), "revived");
        me().events.clear();
    };
    wait(10 * kDayS);
    wait(1);
    EXPECT_EQ(deaths(), 1);

    raise_again();
    wait(5 * kDayS - 1);
    EXPECT_EQ(deaths(), 0);
    wait(1);
    wait(1);
    EXPECT_EQ(deaths(), 1);

    raise_again();
    log_out();
    wait(30 * kDayS);
    log_in();
    EXPECT_EQ(deaths(), 1);
    me().events.clear();
    log_out();
    log_in();
    wait(1);
    EXPECT_EQ(deaths(), 0);
}

TEST_F(Life, G15_F26_AtZeroItDiesAndItsAgeStops) {
    wait(10 * kDayS - 1);
    EXPECT_FALSE(pet(id).dead);
    log_out();
    wait(30 * kDayS);
    log_in();
    EXPECT_TRUE(pet(id).dead);
    EXPECT_EQ(clock_of(pet(id)), (Values{0, 10 * kDayS}));
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_EQ(summon(id), "pet_dead");
}

TEST_F(Life, G15_AProcessThatIsBehindCountsNoSecondTwice) {
    wait(kDayS);
    dismiss();
    wait(-2);
    EXPECT_EQ(clock_of(pet(id)), (Values{9 * kDayS, kDayS}));
    summon(id);
    wait(3);
    EXPECT_EQ(clock_of(pet(id)), (Values{9 * kDayS - 1, kDayS + 1}));
}

TEST_F(Life, G16_EatsEggsAndPetsDeadOnesToo) {
    const PetId living = new_pet("meley", "Mell");
    const PetId dead = new_pet_out("spider", "Webb");
    set("life_s", 0);
    summon(id);
    set("life_s", kDayS);
    EXPECT_EQ(feed({holder(living), holder(dead), get("razador_egg")}), "fed");
    EXPECT_EQ(pet(id).life_s, kDayS + 10 * kDayS * (5 + 3 + 4) / 100);
    EXPECT_EQ(heard().listed, std::vector<PetId>{id});
    EXPECT_EQ(me().items.size(), 1U);
}

TEST_F(Life, G16_F9_OneSnackRestoresAllAndNoMore) {
    const Offer snacks = get("protein_snack", 20);
    wait(9 * kDayS);
    EXPECT_EQ(feed({pieces(snacks, 1)}), "fed");
    EXPECT_EQ(clock_of(pet(id)), (Values{10 * kDayS, 9 * kDayS}));
    dismiss();
    wait(kDayS);
    EXPECT_EQ(use(pieces(snacks, 19), id), "fed");
    EXPECT_EQ(clock_of(pet(id)), (Values{10 * kDayS, 10 * kDayS}));
    EXPECT_EQ(count("protein_snack"), 18U);
    EXPECT_EQ(preview(request_to(Action::use, id, {pieces(snacks, 1)})), "done");
    EXPECT_EQ((Values{heard().preview.gained, heard().preview.wasted}), (Values{0, 10 * kDayS}));
}

TEST_F(Life, G16_NoPetEatsItselfOrWhatIsNoFoodOrWhenDead) {
    EXPECT_EQ(feed({holder(id)}), "cannot_eat_itself");
    EXPECT_EQ(feed({gear(100)}), "wrong_item");
    EXPECT_EQ(feed({get("transport_box")}), "wrong_item");
    reload([](Rules& rules) { rules.species.front().food_percent = 0; });
    EXPECT_EQ(feed({get("spider_egg"), get("monkey_egg")}), "wrong_item");
    wait(10 * kDayS);
    EXPECT_EQ(feed({get("protein_snack")}), "no_pet_summoned");
}

TEST_F(Life, F15_EveryEntryIsCheckedBeforeAnyIsUsed) {
    const Offers eggs = {get("monkey_egg"), get("monkey_egg"), get("monkey_egg")};
    const Offers swords = {gear(2), gear(2)};
    item(eggs[2]).is_locked = true;
    item(swords[1]).is_locked = true;
    EXPECT_EQ(feed(eggs), "item_locked");
    EXPECT_EQ(sacrifice(swords), "item_locked");
    EXPECT_EQ(feed({eggs[0], eggs[1], eggs[0]}), "item_listed_twice");
    EXPECT_EQ(feed({eggs[0], pieces(eggs[1], 2)}), "not_enough_items");
}

TEST_F(Life, G17_ASnackRevivesWithHalfItsLifeAtAgeZero) {
    wait(20 * kDayS);
    EXPECT_EQ(use(get("protein_snack"), id), "revived");
    EXPECT_EQ(clock_of(pet(id)), (Values{5 * kDayS, 0}));
    EXPECT_FALSE(pet(id).summoned);
    EXPECT_EQ(summon(id), "summoned");
}

TEST_F(Life, G18_DivineBitesCostATenthOfTheDaysAndKeepFourFifthsOfTheAge) {
    get("divine_protein_bites", 200);
    for (const auto& [days, bites] : std::map<int, std::uint32_t>{{0, 1}, {19, 1}, {20, 2}, {59, 5}, {400, 40}}) {
        const std::uint32_t before = count("divine_protein_bites");
        die_aged(days * kDayS);
        wait(30 * kDayS);
        EXPECT_EQ(revive(id), "revived");
        EXPECT_EQ(before - count("divine_protein_bites"), bites);
        EXPECT_EQ(clock_of(pet(id)), (Values{10 * kDayS, days * kDayS * 8 / 10}));
        summon(id);
    }
}

TEST_F(Life, G18_F1_F14_RevivalChecksTheItemItsCountAndThePet) {
    const Offer bite = get("divine_protein_bites");
    EXPECT_EQ(revive(id, {bite}), "pet_alive");
    die_aged(50 * kDayS);
    EXPECT_EQ(revive(id, {pieces(bite, 5)}), "not_enough_items");
    EXPECT_EQ(revive(id, {bite}), "not_enough_items");
    EXPECT_EQ(revive(id, Offers(5, bite)), "item_listed_twice");
    EXPECT_EQ(revive(id, {get("white_pearl", 5)}), "wrong_item");
    EXPECT_EQ(use(get("divine_protein_bites", 5), id), "wrong_item");
    EXPECT_EQ(use(get("enchant_pet"), id), "pet_dead");
}

TEST_F(Life, G19_BothRevivalsKeepLevelBonusesAndSkills) {
    const PetId hero = new_hero_out("meley", 90);
    teach("haste", 3);
    const Values bonuses = tenths_of(out());
    get("divine_protein_bites");
    for (const bool divine : {true, false}) {
        die_aged(kDayS);
        EXPECT_EQ(divine ? revive(hero) : use(get("protein_snack"), hero), "revived");
        summon(hero);
        EXPECT_EQ((Values{out().level, out().skills.at(0).level}), (Values{90, 3}));
        EXPECT_EQ(tenths_of(out()), bonuses);
    }
}

struct Boxes : Life {
    void box_it() {
        dismiss();
        ASSERT_EQ(use(get("transport_box"), id), "boxed");
    }

    Player buyer{channel, db, 2};
};

TEST_F(Boxes, G31_F10_ThePetFollowsItsBoxWithNoHookCalled) {
    kill(100);
    EXPECT_EQ(use(get("transport_box"), id), "pet_is_summoned");
    box_it();
    EXPECT_EQ(count("monkey_seal"), 0U);
    EXPECT_EQ(summon(id), "pet_is_boxed");
    hand_over(holder(id), buyer);
    EXPECT_EQ(unbox(id), "no_such_pet");
    EXPECT_TRUE(buyer.pet(id).boxed);
    EXPECT_EQ(buyer.unbox(id), "unboxed");
    EXPECT_EQ((Values{buyer.count("monkey_seal"), buyer.count("transport_box")}), (Values{1, 0}));
    EXPECT_EQ(buyer.summon(id), "summoned");
    EXPECT_EQ(buyer.out().mob_exp, 70);
    EXPECT_EQ(buyer.unbox(id), "pet_not_boxed");
    EXPECT_EQ(ask(request_to(Action::recover)), "seal_not_lost");
}

TEST_F(Boxes, G31_ABuyerWhoIsShownABoxMayLookInside) {
    box_it();
    Request look = request_to(Action::inspect, id);
    look.pet_key = item(holder(id)).pet_key;
    EXPECT_EQ(buyer.ask(look), "done");
    const PetInfo shown = buyer.heard().preview.after.at(0);
    EXPECT_EQ(shown.name, "Bobo");
    EXPECT_EQ(shown.type, 0);
    EXPECT_EQ(buyer.unbox(id), "no_such_pet");
    look.pet_key ^= 1U;
    EXPECT_EQ(buyer.ask(look), "no_such_pet");
}

TEST_F(Boxes, G31_ABareSealGivesItsTakerNothing) {
    dismiss();
    hand_over(holder(id), buyer);
    EXPECT_EQ(buyer.summon(id), "no_such_pet");
    EXPECT_EQ(buyer.use(buyer.get("transport_box"), id), "no_such_pet");
}

TEST_F(Boxes, G32_F25_LifeAndAgeStandStillEvenInAnExpiredBox) {
    wait(10 * kDayS - 3600);
    box_it();
    wait(30 * kDayS - 1);
    EXPECT_EQ(pet(id).box_left_s, 1);
    EXPECT_EQ(preview(request_to(Action::unbox, id)), "done");
    wait(1);
    EXPECT_EQ(unbox(id), "box_expired");
    wait(400 * kDayS);
    box_it();
    EXPECT_EQ(count("transport_box"), 1U);
    EXPECT_EQ(pet(id).box_left_s, 30 * kDayS);
    wait(kDayS);
    EXPECT_EQ(unbox(id), "unboxed");
    EXPECT_EQ(clock_of(pet(id)), (Values{3600, 10 * kDayS - 3600}));
    wait(3600);
    EXPECT_TRUE(pet(id).dead);
}

TEST_F(Boxes, F25_ADeadPetComesOutDead) {
    wait(11 * kDayS);
    box_it();
    EXPECT_EQ(use(get("protein_snack"), id), "pet_is_boxed");
    unbox(id);
    EXPECT_EQ(clock_of(pet(id)), (Values{0, 10 * kDayS}));
}

TEST_F(Boxes, F8_AFilledBoxTakesNoSecondPetLiveOrExpired) {
    box_it();
    const PetId other = new_pet("spider", "Webb");
    EXPECT_EQ(use(holder(id), other), "box_occupied");
    wait(31 * kDayS);
    EXPECT_EQ(use(holder(id), other), "box_occupied");
    EXPECT_EQ(use(holder(id), id), "box_occupied");
}

TEST_F(Boxes, ABoxedPetCountsTowardsTheLimitOnlyOnceItIsUnboxed) {
    reload([](Rules& rules) { rules.settings.pets_per_character = 1; });
    box_it();
    new_pet();
    EXPECT_EQ(unbox(id), "too_many_pets");
}

TEST_F(Boxes, F7_F15_UnboxingNeedsNoFreeCellButAFreeBox) {
    box_it();
    me().cells = 1;
    item(holder(id)).is_locked = true;
    EXPECT_EQ(unbox(id), "item_locked");
    item(holder(id)).is_locked = false;
    EXPECT_EQ(unbox(id), "unboxed");
    EXPECT_EQ(count("monkey_seal"), 1U);
}

}  // namespace
}  // namespace m2pets
