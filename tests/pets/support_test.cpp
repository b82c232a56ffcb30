// Errands: a GM's commands about anyone's pets, and giving back the life of a downtime.
#include <gmock/gmock.h>

#include "game/pets/growth/life.h"
#include "game/pets/support/wording.h"
#include "tests/pets/crash_test.h"

namespace m2pets {
namespace {

using std::to_string;

constexpr CharacterId kAnn = 2;
constexpr CharacterId kBen = 3;

struct SupportTest : CrashTest {
    Channel second{db, "channel-2"};
    Player ann{second, db, kAnn};

    std::string errand(const std::string& line) {
        const std::size_t answers = heard().answers.size();
        send_errand(line);
        for (int pulses = 0; pulses < 300 && heard().answers.size() == answers; ++pulses) {
            channel.pulse();
            second.pulse();
        }
        second.pulse();
        return heard().answers.size() > answers ? heard().answers.back().notice.key : "no answer";
    }
    void send_errand(const std::string& line) {
        Request request = request_to(Action::command, 0, {}, kAnySlot, line);
        request.serial = ++late_serial;
        module().client_message(kMe, ClientMessages::encode(request));
    }
    const Pet& row(PetId id) { return db.store.pets.at(id); }
};

TEST_F(SupportTest, APlayerReachesNoErrand) {
    const std::string pet = to_string(ann.new_pet());
    me().is_gm = false;
    for (const std::string& line :
         {std::string("find Bobo"), std::string("owner 2"), "show " + pet, "history " + pet, "set " + pet + " level 9",
          std::string("grant_to 1 monkey"), "move " + pet + " 1", "reissue " + pet, "bring_back " + pet}) {
        EXPECT_EQ(errand(line), "gm_only") << line;
    }
    EXPECT_EQ(db.store.journal.size(), 1U);
}

TEST_F(SupportTest, AGrantToAnOfflinePlayerGivesHimItsSealAtLogin) {
    ann.log_out();
    ASSERT_EQ(errand("grant_to 2 monkey Gift"), "done");
    EXPECT_EQ(last_intent(kAnn).author.gm, kMe);
    EXPECT_EQ(db.store.characters.at(kAnn).holder, "");
    ann.log_in();
    EXPECT_EQ(ann.summon(1), "summoned");
    EXPECT_EQ(last_intent(kAnn).action, Action::recover);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(SupportTest, AMoveTakesAPetThatIsOutAndItsOldSealOpensNothing) {
    const PetId pet = ann.new_pet_out();
    ann.kill(100);
    const std::int64_t exp = ann.out().mob_exp;
    ASSERT_EQ(errand("move " + to_string(pet) + " 1"), "done");
    EXPECT_TRUE(second.host.bodies.empty());
    EXPECT_EQ(ann.summon(pet), "no_such_pet");
    EXPECT_EQ(row(pet).owner_id, kMe);
    EXPECT_EQ(row(pet).mob_exp, exp);
    EXPECT_EQ(item(holder(pet)).pet_key, row(pet).key);
    EXPECT_EQ(ann.count("monkey_seal"), 0U);
}

TEST_F(SupportTest, AMoveToSomeoneWithNoRoomLeavesThePetAlone) {
    const PetId pet = ann.new_pet();
    new_pet();
    reload([](Rules& rules) { rules.settings.pets_per_character = 1; });
    EXPECT_EQ(errand("move " + to_string(pet) + " 1"), "too_many_pets");
    EXPECT_EQ(ann.summon(pet), "summoned");
}

TEST_F(SupportTest, AMoveThatIsCutAnywhereIsFinishedByRepeatingIt) {
    const PetId pet = ann.new_pet();
    int times_in_transit = 0;
    for (int steps = 0; steps < 20; ++steps) {
        const CharacterId receiver = steps % 2 == 0 ? kBen : kAnn;
        const std::string line = "move " + to_string(pet) + " " + to_string(receiver);
        send_errand(line);
        for (int step = 0; step < steps; ++step) db.step();
        db.restart();
        times_in_transit += is_in_transit(row(pet)) ? 1 : 0;
        channel.connect();
        second.connect();
        for (Channel* game : {&channel, &second}) game->pulse(kPulsesPerSecond);
        EXPECT_THAT(errand(line), testing::AnyOf("done", "pet_not_gone")) << steps;
        EXPECT_EQ(row(pet).owner_id, receiver);
        EXPECT_EQ(row(pet).place, Place::sealed);
    }
    EXPECT_GT(times_in_transit, 0);
    EXPECT_EQ(ann.summon(pet), "summoned");
}

TEST_F(SupportTest, AReissueVoidsTheBoxWhereverItLies) {
    const PetId pet = ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    ann.hand_over(ann.holder(pet), *this);
    ASSERT_EQ(errand("reissue " + to_string(pet)), "done");
    EXPECT_EQ(ann.summon(pet), "summoned");
    log_in();
    EXPECT_EQ(ask(request_to(Action::list)), "done");
    EXPECT_EQ(count("transport_box"), 0U);
    EXPECT_EQ(heard().count("void_item_taken"), 1);
    EXPECT_EQ(reports(Trouble::inert_item), 1);  // he may have paid for it
}

TEST_F(SupportTest, ABoxThatIsVoidedInHisHandsIsTakenAtItsFirstUse) {
    const PetId pet = new_pet();
    ASSERT_EQ(use(get("transport_box"), pet), "boxed");
    ASSERT_EQ(errand("reissue " + to_string(pet) + " " + to_string(kAnn)), "done");
    EXPECT_EQ(unbox(pet), "pet_changed");
    EXPECT_EQ(count("transport_box"), 0U);
    EXPECT_EQ(heard().count("void_item_taken"), 1);
}

TEST_F(SupportTest, NoSealOrBoxIsTakenThatARestoreHasOutdated) {
    const PetId older = ann.new_pet();
    ann.log_out();
    const MemoryStore backup = db.store;
    ann.log_in();
    ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), older), "boxed");
    ann.log_out();
    db.store = backup;
    db.restart();
    second.restart();
    ann.log_in();
    EXPECT_EQ(ann.ask(request_to(Action::list)), "done");
    EXPECT_EQ(ann.count("transport_box"), 1U);
    EXPECT_EQ(ann.count("monkey_seal"), 2U);  // the newer pet's, and the one that was reissued
    EXPECT_EQ(reports(Trouble::inert_item), 2);
}

TEST_F(SupportTest, AnErrandStartsTheLifeOfNoOtherPetOfAnAbsentPlayer) {
    const PetId pet = ann.new_pet();
    ann.log_out();
    db.store.pets.at(pet).clock.life_runs = false;  // as an import leaves it
    db.restart();
    channel.connect();
    second.connect();
    ASSERT_EQ(errand("grant_to 2 monkey"), "done");
    EXPECT_FALSE(row(pet).clock.life_runs);
    ann.log_in();
    EXPECT_TRUE(ann.stored(pet).clock.life_runs);
}

TEST_F(SupportTest, TheUsageNamesEveryCommandInLinesThatFitTheChat) {
    ASSERT_EQ(gm("help"), "command_usage");
    std::vector<Notice> lines = {heard().answers.back().notice};
    for (const Announcement& told : heard().announcements) lines.push_back(told.notice);
    std::string all;
    for (const Notice& line : lines) {
        EXPECT_LE(line.arguments.at(0).text.size(), 200U);
        all += line.arguments.at(0).text + ",";
    }
    for (const char* word : {" reload,", " lower_level,", " find,", " bring_back,", " loyalty"}) {
        EXPECT_THAT(all, testing::HasSubstr(word));
    }
}

struct GivingLifeTest : SupportTest {
    std::int64_t now_s() { return host.clock_ms / 1000; }
    // Gives the seconds that were given.
    std::int64_t give_life_since(std::int64_t from_s) {
        Errand errand;
        errand.chore = Chore::give_life;
        errand.downtime = {from_s, now_s(), now_s(), 0};
        host.send_to_db(GameMessages::encode(errand));
        channel.settle();
        std::int64_t given_s = 0;
        for (const Downtime& part : db.store.downtimes) given_s += part.to_s - part.from_s;
        return given_s;
    }
};

TEST_F(GivingLifeTest, AnOutageThatWasSparedIsNotGivenAgain) {
    const std::int64_t from_s = now_s();
    channel.pulse(10 * kPulsesPerSecond);
    channel.disconnect();
    channel.pulse(30 * kPulsesPerSecond);
    channel.connect();
    db.restart();
    channel.connect();
    channel.pulse(5 * kPulsesPerSecond);
    EXPECT_EQ(give_life_since(from_s), 15);
}

TEST_F(GivingLifeTest, NorIsATimeInWhichTheRulesLetNobodyFeed) {
    const std::int64_t from_s = now_s();
    reload([](Rules& rules) { rules.settings.gm_only = true; });
    channel.pulse(20 * kPulsesPerSecond);
    reload([](Rules& rules) { rules.settings.gm_only = false; });
    channel.pulse(5 * kPulsesPerSecond);
    EXPECT_EQ(give_life_since(from_s), 5);
}

TEST_F(SupportTest, AReissueOfThePetThatIsOutBringsItOutAgainWithItsNewSeal) {
    const PetId pet = ann.new_pet_out();
    ASSERT_EQ(errand("reissue " + to_string(pet)), "done");
    EXPECT_EQ(ann.count("monkey_seal"), 1U);
    EXPECT_EQ(ann.item(ann.holder(pet)).pet_key, row(pet).key);
    EXPECT_TRUE(db.store.reports.empty());
    EXPECT_EQ(second.host.bodies.size(), 1U);
}

TEST_F(SupportTest, OnlyAPetThatIsGoneIsBroughtBack) {
    const PetId lunch = ann.new_pet("monkey", "Lunch");
    ann.new_pet_out();
    EXPECT_EQ(errand("bring_back " + to_string(lunch) + " 1"), "pet_not_gone");
    ann.set("life_s", 1000);
    ASSERT_EQ(ann.feed({ann.holder(lunch)}), "fed");
    EXPECT_EQ(errand("move " + to_string(lunch) + " 1"), "pet_gone");
    EXPECT_EQ(errand("bring_back " + to_string(lunch)), "done");
    EXPECT_EQ(ann.summon(lunch), "summoned");
}

TEST_F(SupportTest, APetThatRanAwayComesBackAndStays) {
    ASSERT_EQ(errand("grant_to 2 " + shipped_rules().tamed.species.front().key), "done");
    ASSERT_EQ(ann.summon(1), "summoned");
    ASSERT_EQ(errand("set 1 loyalty 0"), "done");
    second.pulse(kPulsesPerSecond);
    ASSERT_EQ(row(1).place, Place::fled);
    EXPECT_EQ(errand("bring_back 1"), "done");
    EXPECT_EQ(ann.summon(1), "summoned");
    second.pulse(kPulsesPerSecond);
    EXPECT_EQ(row(1).place, Place::sealed);
}

TEST_F(SupportTest, WhatAGmGivesHimselfIsInTheHistoryWithHisId) {
    ASSERT_EQ(gm("grant monkey"), "hatched");
    EXPECT_EQ(last_intent().author.gm, kMe);
    new_pet();
    EXPECT_EQ(last_intent().author.gm, 0U);
}

TEST_F(SupportTest, ACompanionStaysWithItsCharacter) {
    ASSERT_EQ(errand("grant_to 2 snow_bear"), "done");
    EXPECT_EQ(errand("move 1 1"), "wrong_kind");
    EXPECT_EQ(errand("reissue 1"), "wrong_kind");
    EXPECT_EQ(errand("set 1 mob_exp 7"), "done");
    EXPECT_EQ(row(1).mob_exp, 7);
}

TEST_F(SupportTest, SettingOneFieldKeepsTheExpThatIsEarnedMeanwhile) {
    const PetId pet = new_pet_out();
    send_errand("size 2");
    module().owner_gained_exp(kMe, 100);
    channel.settle();
    EXPECT_EQ(row(pet).size, 2);
    EXPECT_EQ(row(pet).mob_exp, 70);
    EXPECT_EQ(last_intent().note, "set size 2");
    EXPECT_EQ(last_intent().author.gm, kMe);
}

TEST_F(SupportTest, ErrandsLeaveACutPaymentToTheAudit) {
    const Offer egg = get("monkey_egg");
    const FakeCharacter before = me();
    pay(hatching(egg));
    keep_only_begun_mark(before);
    channel.restart();
    EXPECT_EQ(ann.gm("grant_to 1 monkey Gift"), "done");
    log_in();
    EXPECT_EQ(count("monkey_egg"), 0U);
    EXPECT_EQ(me().yang, kStartYang - shipped_rules().species_of_item(egg.vnum)->hatch_yang);
    EXPECT_EQ(heard().listed.size(), 2U);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(SupportTest, ErrandsAfterARestoreDoNotHideThatTheJournalIsBehind) {
    log_out();
    me().marks = {2, 2, 0, 2};
    for (int i = 0; i < 3; ++i) ASSERT_EQ(ann.gm("grant_to 1 monkey"), "done");
    log_in();
    EXPECT_EQ(reports(Trouble::journal_behind), 1);
}

TEST(SupportWording, NamesFromTheDatabaseStayText) {
    ErrandAnswer answer;
    answer.pets.emplace_back();
    answer.pets[0].name = "|cFF\x1b[2J\n\xff";
    answer.pets[0].owner_id = 7;
    answer.names.push_back({7, "\xe2\x80\xae[GM]"});
    EXPECT_THAT(lines_of(answer, Chore::find, shipped_rules(), Moment()),
                testing::ElementsAre("#0 ?cFF??2J??: set aside, level 1, dead; sealed, owner ????GM? (7)"));
}

// The server is down from hour 10 to hour 20, and life is given back at hour 30.
struct DowntimeTest : testing::Test {
    static constexpr std::int64_t kHourS = 3600;
    std::vector<Downtime> downtimes;

    static Pet born(std::int64_t hour, std::int64_t life_hours) {
        Pet pet;
        pet.clock.as_of_s = hour * kHourS;
        pet.clock.life_s = pet.clock.max_life_s = life_hours * kHourS;
        pet.clock.life_runs = true;
        return pet;
    }
    std::int64_t wind(Pet& pet, std::int64_t hour) {
        if (hour >= 30) downtimes = {{10 * kHourS, 20 * kHourS, 30 * kHourS, 0}};
        pet.clock = clock_at(pet, {hour * kHourS, 0, 0, &downtimes});
        return pet.clock.life_s / kHourS;
    }
};

TEST_F(DowntimeTest, APetGetsBackWhatItSpentInItHoweverOftenItIsWound) {
    struct Case {
        std::int64_t born_at, life, life_at_32;
    };
    // It lives on; dies before, in and after the downtime; is born after it.
    for (const Case one : {Case{0, 100, 78}, Case{0, 9, 0}, Case{0, 14, 2}, Case{0, 25, 8}, Case{21, 100, 89}}) {
        for (const std::vector<int>& hours : {std::vector<int>{}, {22}, {22, 29, 30, 31, 31}}) {
            downtimes.clear();
            Pet pet = born(one.born_at, one.life);
            for (const int hour : hours) wind(pet, hour);
            EXPECT_EQ(wind(pet, 32), one.life_at_32) << one.life << " " << hours.size();
        }
    }
}

TEST_F(DowntimeTest, APetThatWasInItsBoxGetsNothing) {
    Pet pet = born(0, 100);
    wind(pet, 5);
    pet.place = Place::boxed;
    EXPECT_EQ(wind(pet, 32), 95);
}

TEST_F(DowntimeTest, WhereAPetWasThenCountsAndNotWhereItIsNow) {
    struct Case {
        int boxed_at, unboxed_at, life_at_32;
    };
    // In its box through the downtime, before it, and after it.
    for (const Case one : {Case{5, 25, 88}, Case{2, 7, 83}, Case{21, 29, 86}}) {
        downtimes.clear();
        Pet pet = born(0, 100);
        wind(pet, one.boxed_at);
        pet.place = Place::boxed;
        wind(pet, one.unboxed_at);
        pet.place = Place::sealed;
        EXPECT_EQ(wind(pet, 32), one.life_at_32) << one.boxed_at;
    }
}

TEST_F(DowntimeTest, APetWhoseLifeStoodStillGetsNothing) {
    Pet pet = born(0, 100);
    pet.clock.life_s /= 2;
    pet.clock.life_runs = false;
    wind(pet, 25);
    pet.clock.life_runs = true;
    EXPECT_EQ(wind(pet, 32), 43);
}

}  // namespace
}  // namespace m2pets
