// What steps of the wall clock, pauses, downtimes, unlinked cores and restores do to pets: nothing.
#include <gmock/gmock.h>

#include "tests/pets/crash_test.h"

namespace m2pets {
namespace {

constexpr std::int64_t kClockPulseMs = 1000 / kPulsesPerSecond;
constexpr std::int64_t kMonthMs = 31 * kDayS * 1000;
constexpr std::int64_t kLifeS = 100;

// He has a pet with 100 s to live, on the first of two channels.
struct OneClock : CrashTest {
    OneClock() {
        set("life_s", kLifeS);
        sync();
    }

    // Channels that are not named stand still.
    void pass(std::int64_t seconds, const std::vector<Channel*>& running) {
        for (std::int64_t pulse = 0; pulse < seconds * kPulsesPerSecond; ++pulse) {
            for (Channel* each : running) {
                each->host.move_wall_clock(kClockPulseMs);
                each->module().pulse();
            }
            db.tick(kClockPulseMs);
            for (Channel* each : running) each->settle();
        }
    }
    void pass(std::int64_t seconds) { pass(seconds, {&channel, &second}); }

    // The hands are told in whole seconds, and run on for two after the last ping.
    static auto about(std::int64_t seconds) {
        return testing::AllOf(testing::Ge(seconds - 2), testing::Le(seconds + 2));
    }
    std::int64_t life_lost_s() { return kLifeS - pet(id).life_s; }

    PetId new_tamed_pet_out() {
        EXPECT_EQ(gm("grant_to 1 poring"), "done");
        const PetId tamed = db.store.totals.last_pet_id;
        EXPECT_EQ(summon(tamed), "summoned");
        return tamed;
    }

    // Gives the seconds that were given.
    std::int64_t give_life_since(std::int64_t from_ms) {
        Errand errand;
        errand.chore = Chore::give_life;
        errand.downtime = {from_ms / 1000, db.date_ms / 1000};
        const std::size_t before = db.store.clock.downtimes.size();
        host.send_to_db(GameMessages::encode(errand));
        pass(1);
        const std::vector<Downtime>& given = db.store.clock.downtimes;
        std::int64_t given_s = 0;
        for (std::size_t i = before; i < given.size(); ++i) given_s += given[i].life.length_s();
        return given_s;
    }

    Channel second{db, "channel-2"};
    const PetId id = new_pet_out();
};

TEST_F(OneClock, G15_LifeAndAgeRunInRealTime) {
    pass(60);
    EXPECT_THAT(life_lost_s(), about(60));
    EXPECT_THAT(pet(id).age_s, about(60));
}

TEST_F(OneClock, A7_AStepOfAnyWallClockMovesNothing) {
    const PetId boxed = new_pet("spider", "Crate");
    ASSERT_EQ(use(get("transport_box"), boxed), "boxed");
    const PetId tamed = new_tamed_pet_out();
    const std::int64_t box_left_s = pet(boxed).box_left_s;
    for (const std::int64_t step_ms : {kMonthMs, -2 * kMonthMs, kMonthMs}) {
        host.move_wall_clock(step_ms);
        pass(5);
        db.date_ms += step_ms;
        pass(5);
    }
    EXPECT_THAT(life_lost_s(), about(30));
    EXPECT_THAT(pet(id).age_s, about(30));
    EXPECT_THAT(box_left_s - pet(boxed).box_left_s, about(30));
    EXPECT_TRUE(pet(tamed).summoned);
    EXPECT_GT(pet(tamed).tamed.at(0).fullness, 0);
}

TEST_F(OneClock, TheJournalKeepsDates) {
    host.move_wall_clock(kMonthMs);
    new_pet("spider", "Later");
    EXPECT_EQ(last_intent().at_s, host.now_ms() / 1000);
}

TEST_F(OneClock, A7_NothingMovesWhileTheMachineIsPaused) {
    host.move_wall_clock(kMonthMs);
    db.tick(kMonthMs);
    pass(10);
    EXPECT_THAT(life_lost_s(), about(11));
    EXPECT_THAT(pet(id).age_s, about(11));
}

TEST_F(OneClock, G15_NothingMovesWhileNoGameRunsThoughTheDbProcessDoes) {
    log_out();
    pass(600, {});
    db.restart();
    pass(600, {});
    second.restart();
    crash_game();
    EXPECT_THAT(life_lost_s(), about(1));
    EXPECT_THAT(pet(id).age_s, about(1));
}

TEST_F(OneClock, G15_WithoutTheDbProcessLifeStandsStillAndAgeGoesOn) {
    db.restart();
    pass(300);
    EXPECT_EQ(out().life_s, kLifeS);
    channel.connect();
    crash_game();
    EXPECT_EQ(life_lost_s(), 0);
    EXPECT_THAT(pet(id).age_s, about(300));
}

TEST_F(OneClock, G15_AnEmptyCoreWithoutALinkStopsNobodysLife) {
    second.disconnect();
    pass(60);
    second.connect();
    pass(1);
    EXPECT_THAT(life_lost_s(), about(61));
}

// Life runs on for all others, for three times as long as his pet has.
struct UnlinkedCore : OneClock {
    void cut_off_for_long() {
        const std::int64_t before_s = db.store.clock.hands.life_s;
        channel.disconnect();
        pass(3 * kLifeS);
        EXPECT_THAT(db.store.clock.hands.life_s - before_s, about(3 * kLifeS));
    }
};

TEST_F(UnlinkedCore, A7_ItsPlayersLoseNoLife) {
    cut_off_for_long();
    channel.connect();
    pass(10);
    EXPECT_TRUE(pet(id).summoned);
    db.restart();
    crash_game();
    EXPECT_THAT(life_lost_s(), about(10));
}

TEST_F(UnlinkedCore, A7_NorIfItIsRestarted) {
    cut_off_for_long();
    channel.restart();
    pass(10);
    log_in();
    EXPECT_THAT(life_lost_s(), about(10));
}

TEST_F(UnlinkedCore, A7_NorIfTheyGoToAnother) {
    cut_off_for_long();
    change_channel(second);
    EXPECT_THAT(life_lost_s(), about(0));
}

TEST_F(UnlinkedCore, A7_NorWhileTheyWaitThereForTheirPets) {
    log_out();
    channel.disconnect();
    pass(20);
    log_in();
    pass(3 * kLifeS);
    channel.connect();
    EXPECT_THAT(life_lost_s(), about(20));
}

TEST_F(UnlinkedCore, APetThatHadDiedBeforeStaysDead) {
    log_out();
    pass(kLifeS + 5);
    channel.disconnect();
    log_in();
    pass(20);
    channel.connect();
    EXPECT_TRUE(pet(id).dead);
    EXPECT_EQ(heard().count("pet_died"), 1);
}

TEST_F(OneClock, T3_ACoreThatWasPausedAloneCatchesUpWithoutHungerOrLife) {
    const PetId tamed = new_tamed_pet_out();
    set("fullness", 1);
    pass(300, {&second});
    pass(2);
    EXPECT_THAT((second.module().moment().now_ms - module().moment().now_ms) / 1000, about(0));
    EXPECT_EQ(pet(tamed).tamed.at(0).fullness, 1);
    EXPECT_THAT(life_lost_s(), about(2));
    pass(60);
    EXPECT_EQ(pet(tamed).tamed.at(0).fullness, 0);
}

TEST_F(OneClock, ARestoreTurnsNoHandBackAndCostsNoLife) {
    log_out();
    const MemoryStore backup = db.store;
    pass(3 * kLifeS);
    const ClockHands before = db.store.clock.hands;
    db.store = backup;
    db.restart();
    second.restart();  // one that knows of nothing links first
    channel.connect();
    pass(10);
    EXPECT_THAT(db.store.clock.hands.life_s - before.life_s, about(10));
    EXPECT_THAT((db.store.clock.hands.time_ms - before.time_ms) / 1000, about(10));
    log_in();
    EXPECT_THAT(life_lost_s(), about(10));
}

TEST_F(OneClock, ARecordFromTheFutureGoesOnFromNow) {
    log_out();
    PetClock& clock = db.store.pets.at(id).clock;
    clock.as_of_s += 30 * kDayS;
    clock.life_as_of_s += 30 * kDayS;
    restart_everything();
    pass(20);
    EXPECT_THAT(life_lost_s(), about(20));
    EXPECT_THAT(pet(id).age_s, about(20));
}

TEST_F(OneClock, LifeIsGivenOnlyForDatesInWhichItRanAndOnlyOnce) {
    pass(10);
    const std::int64_t from_ms = db.date_ms;
    pass(20);
    db.restart();
    pass(30);
    channel.connect();
    reload([](Rules& rules) { rules.settings.gm_only = true; });
    pass(30);
    reload([](Rules& rules) { rules.settings.gm_only = false; });
    db.date_ms += kMonthMs;
    pass(15);
    EXPECT_THAT(give_life_since(from_ms), about(35));
    EXPECT_THAT(life_lost_s(), about(11));
    EXPECT_THAT(give_life_since(from_ms), about(1));
}

}  // namespace
}  // namespace m2pets
