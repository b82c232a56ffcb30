// Errands: a GM's commands about anyone's pets.
#include <gmock/gmock.h>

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
    void pass_s(int seconds) {
        for (int pulses = 0; pulses < seconds * kPulsesPerSecond; ++pulses) {
            channel.pulse();
            second.pulse();
        }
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

TEST_F(SupportTest, AMoveThatIsCutAnywhereLeavesThePetWithOneOfTheTwo) {
    const PetId pet = ann.new_pet();
    int times_returned = 0;
    for (int cut = 0; cut < 40; ++cut) {
        const CharacterId owner = row(pet).owner_id;
        send_errand("move " + to_string(pet) + " " + to_string(owner == kAnn ? kBen : kAnn));
        for (int step = 0; step < cut / 2; ++step) db.step();
        cut % 2 == 0 ? db.restart() : channel.disconnect();
        if (cut % 2 == 0) second.connect();
        channel.connect();
        const bool was_in_transit = is_in_transit(row(pet));
        pass_s(6);
        ASSERT_EQ(row(pet).place, Place::sealed) << cut;
        times_returned += was_in_transit && row(pet).owner_id == owner ? 1 : 0;
    }
    EXPECT_GT(times_returned, 1);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(SupportTest, APetInTransitReturnsOnceItsOwnerHasRoomAndThenIsLeftAlone) {
    const PetId pet = ann.new_pet();
    ann.new_pet_out();
    ann.log_out();
    db.store.pets.at(pet).place = Place::boxed;
    reload([](Rules& rules) { rules.settings.pets_per_character = 1; });
    db.restart();
    for (Channel* game : {&channel, &second}) game->connect();
    ann.log_in();
    pass_s(6);
    EXPECT_TRUE(is_in_transit(row(pet)));
    reload([](Rules& rules) { rules.settings.pets_per_character = 2; });
    pass_s(30);
    EXPECT_EQ(ann.item(ann.holder(pet)).pet_key, row(pet).key);
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    pass_s(31);
    EXPECT_EQ(row(pet).place, Place::boxed);
    EXPECT_TRUE(heard().announcements.empty());
}

TEST_F(SupportTest, SettingAPetWhoseBoxHasHadNoOwnerSaysToWaitForItsOpening) {
    const PetId pet = ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    db.store.pets.at(pet).owner_id = 0;  // as an import leaves one that lay in a storeroom
    db.restart();
    for (Channel* game : {&channel, &second}) game->connect();
    EXPECT_EQ(errand("set " + to_string(pet) + " size 2"), "box_has_no_owner");
    ASSERT_EQ(ann.unbox(pet), "unboxed");
    EXPECT_EQ(errand("set " + to_string(pet) + " size 2"), "done");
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
    const PetId pet = ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    ASSERT_EQ(ann.ask(request_to(Action::list)), "done");  // he has looked into it
    ASSERT_EQ(errand("reissue " + to_string(pet) + " " + to_string(kMe)), "done");
    ASSERT_EQ(ann.count("transport_box"), 1U);
    Request unbox = request_to(Action::unbox, pet);
    unbox.serial = ++late_serial;
    second.module().client_message(kAnn, ClientMessages::encode(unbox));
    second.settle();
    EXPECT_EQ(ann.heard().answers.back().notice.key, "pet_changed");
    EXPECT_EQ(ann.count("transport_box"), 0U);
    EXPECT_EQ(ann.heard().count("void_item_taken"), 1);
}

TEST_F(SupportTest, AVoidedBoxIsTakenAlsoIfItIsLookedIntoDuringItsUnboxing) {
    const PetId pet = ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    ASSERT_EQ(ann.ask(request_to(Action::list)), "done");
    ASSERT_EQ(errand("reissue " + to_string(pet) + " " + to_string(kMe)), "done");
    for (Request request : {request_to(Action::list), request_to(Action::unbox, pet)}) {
        request.serial = ++late_serial;
        second.module().client_message(kAnn, ClientMessages::encode(request));
    }
    second.settle();
    EXPECT_EQ(ann.count("transport_box"), 0U);
}

TEST_F(SupportTest, AVoidedBoxIsTakenAlsoWhileItsPetIsInAnothersPayment) {
    const PetId pet = ann.new_pet();
    ASSERT_EQ(ann.use(ann.get("transport_box"), pet), "boxed");
    ASSERT_EQ(ann.ask(request_to(Action::list)), "done");
    ASSERT_EQ(errand("reissue " + to_string(pet) + " " + to_string(kMe)), "done");
    channel.settle();
    pay(request_to(Action::use, pet, {get("transport_box")}));
    ann.ask(request_to(Action::list));
    ASSERT_EQ(last_intent().state, IntentState::open);
    EXPECT_EQ(ann.count("transport_box"), 0U);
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

}  // namespace
}  // namespace m2pets
