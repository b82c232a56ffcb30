// Crashes, outages and hand-overs between processes, away from any payment.
#include "tests/pets/crash_test.h"

namespace m2pets {
namespace {

using Crashes = CrashTest;
using Outages = CrashTest;

constexpr int kMinutePulses = 60 * kPulsesPerSecond;

TEST_F(Crashes, F4_BonusesComeBackOnceWithThePet) {
    const PetId id = new_hero_out();
    const auto gifts = me().added_points;
    sync();
    crash_game();
    EXPECT_EQ(me().added_points, gifts);
    EXPECT_EQ(summon(id), "already_summoned");
    dismiss();
    EXPECT_TRUE(me().added_points.empty());
}

TEST_F(Crashes, F6_PaymentsAndAllButTwoSecondsOfExpSurvive) {
    const PetId id = new_hero_out("monkey", 90);
    teach("drill");
    const std::int64_t yang = me().yang;
    for (int i = 0; i < 5; ++i) upgrade(0);
    constexpr int kKills = 20 * kPulsesPerSecond;
    for (int kills = 1; kills <= kKills; ++kills) {
        module().owner_gained_exp(kMe, 10);
        channel.pulse();
        ASSERT_GE(stored(id).mob_exp, 7 * (kills - 2 * kPulsesPerSecond));
    }
    db.restart();
    crash_game();
    EXPECT_EQ((Values{pet(id).skills.at(0).level, me().yang}), (Values{6, yang - 10000000}));
    EXPECT_GE(pet(id).mob_exp, 7 * (kKills - 2 * kPulsesPerSecond));
}

TEST_F(Crashes, ASealThatTheHostLostComesBackAtLogin) {
    const PetId id = new_pet_out();
    sync();
    const std::uint32_t lost_key = stored(id).key;
    lose(holder(id));
    crash_game();
    EXPECT_EQ(heard().count("seal_reissued"), 1);
    EXPECT_NE(stored(id).key, lost_key);
    EXPECT_TRUE(pet(id).summoned);
}

TEST_F(Crashes, F29_AnswersThatComeAfterALogoutFindNobody) {
    const PetId id = new_hero_out();
    teach("light_as_a_feather", 20);
    for (int i = 0; i < 200; ++i) {
        module().owner_hit_monster(kMe, 77);
        host.clock_ms += 6000;
    }
    propose(request_to(Action::use, id, {get("protein_snack")}));
    module().character_left(kMe);
    host.characters.erase(kMe);  // from here on, the host throws at any call that names him
    db.deliver();
    pulse_without_marks(kMinutePulses);
    EXPECT_EQ(last_intent().state, IntentState::cancelled);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_TRUE(module().is_drained());
}

TEST_F(Crashes, F30_APurgedBodyReturnsWithItsProgress) {
    const PetId id = new_hero_out("monkey", 90);
    module().owner_gained_exp(kMe, 1000);
    host.bodies.clear();
    channel.pulse(kPulsesPerSecond);
    EXPECT_EQ(body().look.level, 90);
    crash_game();
    EXPECT_EQ(pet(id).mob_exp, 700);
}

TEST_F(Crashes, F31_APetThatIsBeingBoxedCannotComeOut) {
    const PetId id = new_pet();
    propose(request_to(Action::use, id, {get("transport_box")}));
    EXPECT_EQ(module().order(kMe, {Action::summon, false, "Bobo", {}, "", ""}).notice.key, "busy");
    crash_game();
    EXPECT_TRUE(host.bodies.empty());
}

TEST_F(Crashes, F32_AnEatenPetStaysEatenAndADeletedCharactersPetsAreListed) {
    const PetId meal = new_pet("spider", "Lunch");
    const PetId eater = new_pet_out();
    pay(request_to(Action::feed, 0, {holder(meal)}));
    crash_game();
    EXPECT_EQ(stored(meal).place, Place::eaten);
    EXPECT_EQ(count("spider_seal"), 0U);

    log_out();
    module().characters_deleted({kMe, 99});
    db.deliver();
    EXPECT_EQ(db.store.orphans, std::set<PetId>{eater});
}

TEST_F(Outages, PetsGoOnAndPaidActionsAreRefusedUntilTheLinkIsBack) {
    const PetId id = new_hero_out("monkey", 90);
    const Offer snack = get("protein_snack");
    db.restart();
    kill(1000);
    EXPECT_EQ(feed({snack}), "storage_unavailable");
    EXPECT_EQ(dismiss(), "dismissed");
    EXPECT_EQ(summon(id), "summoned");
    EXPECT_FALSE(module().is_settled(kMe));

    channel.connect();
    sync();
    EXPECT_EQ(stored(id).mob_exp, 700);
    EXPECT_EQ(feed({snack}), "fed");
}

TEST_F(Outages, ChangesAreKeptUntilTheyAreAcknowledged) {
    const PetId id = new_hero_out("monkey", 90);
    module().owner_gained_exp(kMe, 1000);
    module().flush(kMe);
    channel.disconnect();  // with the Save on its way
    log_out();
    channel.pulse(kMinutePulses);
    EXPECT_FALSE(module().is_drained());
    channel.connect();
    EXPECT_EQ(stored(id).mob_exp, 700);
    EXPECT_TRUE(module().is_drained());
}

TEST_F(Outages, TheOldHolderFlushesBeforeANewLeaseIsGranted) {
    const PetId id = new_hero_out("monkey", 90);
    Channel second(db, "channel-2");
    db.restart();
    kill(1000);
    second.connect();
    change_channel(second);
    second.pulse(3 * kPulsesPerSecond);
    EXPECT_EQ(summon(id), "still_loading");

    channel.connect();
    second.pulse(1);
    EXPECT_EQ(out().mob_exp, 700);
    EXPECT_TRUE(db.store.late_exps.empty());
}

TEST_F(Outages, LateExpArrivesOnceHoweverOftenItIsSent) {
    const PetId id = new_hero_out("monkey", 90);
    Channel second(db, "channel-2");
    channel.disconnect();
    kill(1000);
    change_channel(second);
    second.pulse(11 * kPulsesPerSecond);
    kill(100);
    EXPECT_EQ(out().mob_exp, 70);

    channel.connect();
    for (int repeats = 0; repeats < 3; ++repeats) {
        for (int i = 0; i < 6; ++i) module().pulse();
        db.step();
        channel.connect();  // before the acknowledgement
    }
    for (int logins = 0; logins < 2; ++logins) {
        log_out();
        log_in();
        EXPECT_EQ(pet(id).mob_exp, 770);
    }
}

TEST_F(Outages, AHolderThatLostItsLeaseCannotWrite) {
    const PetId id = new_hero_out("monkey", 90);
    Channel second(db, "channel-2");
    second.host.characters[kMe] = me();
    second.enter(kMe);
    second.pulse(10 * kPulsesPerSecond - 3);
    ASSERT_EQ(db.store.characters.at(kMe).holder, "channel-1");

    dismiss();
    db.tick(1000);
    module().flush(kMe);  // the Save crosses the revocation
    db.deliver();
    EXPECT_EQ(db.store.characters.at(kMe).holder, "channel-2");
    EXPECT_TRUE(stored(id).summoned);
}

TEST_F(Outages, ASilentDbProcessIsGivenUp) {
    for (int i = 0; i < 5 * kPulsesPerSecond; ++i) module().pulse();
    EXPECT_TRUE(module().is_linked());
    for (int i = 0; i < 2 * kPulsesPerSecond; ++i) module().pulse();
    EXPECT_FALSE(module().is_linked());
    EXPECT_EQ(host.links_given_up, 1);
}

}  // namespace
}  // namespace m2pets
