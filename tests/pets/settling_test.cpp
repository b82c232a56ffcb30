// One test for each way in which a payment can be left open, and what settles it.
#include <gmock/gmock.h>

#include "tests/pets/crash_test.h"

namespace m2pets {
namespace {

using Settling = CrashTest;

constexpr std::int64_t kHatchYang = 100000;
constexpr std::int64_t kUpgradeYang = 2000000;

TEST_F(Settling, NothingIsTakenBeforeTheIntentIsDurable) {
    const Offer egg = get("monkey_egg");
    propose(hatching(egg));
    EXPECT_EQ(last_intent().state, IntentState::open);
    EXPECT_EQ(count("monkey_egg"), 1U);

    crash_game();
    EXPECT_EQ(last_intent().state, IntentState::cancelled);
    EXPECT_EQ((Values{count("monkey_egg"), me().yang}), (Values{1, kStartYang}));
    EXPECT_TRUE(db.store.pets.empty());
}

TEST_F(Settling, AnIntentStoresItsRolledResult) {
    pay(hatching(get("monkey_egg")));
    const Pet rolled = last_intent().pets.at(0);
    db.restart();
    crash_game();
    EXPECT_EQ(encode_record(stored(rolled.id)), encode_record(rolled));
    EXPECT_EQ(me().yang, kStartYang - kHatchYang);
    EXPECT_EQ(summon(rolled.id), "summoned");
}

TEST_F(Settling, F3_TwoCopiesOfABoxOpenedOnTwoChannelsMakeOnePet) {
    const PetId id = new_pet();
    use(get("transport_box"), id);
    Channel second(db, "channel-2");
    Player other(second, db, 2);
    second.host.give_item(2, item(holder(id)));
    other.pet(id);

    propose(request_to(Action::unbox, id));
    propose(request_to(Action::unbox, id), &second, 2);
    channel.settle();
    second.settle();
    EXPECT_EQ(stored(id).owner_id, kMe);
    EXPECT_EQ(other.heard().answers.back().notice.key, "pet_changed");
    EXPECT_EQ(other.count("monkey_seal"), 0U);

    other.log_in();
    EXPECT_EQ(other.unbox(id), "no_such_pet");
    EXPECT_EQ(reports(Trouble::inert_item), 1);
}

TEST_F(Settling, F3_ASealThatARollbackBringsBackOpensNothing) {
    const PetId id = new_pet();
    const Item old_seal = item(holder(id));
    use(get("transport_box"), id);
    host.give_item(kMe, old_seal);
    crash_game();
    EXPECT_EQ(summon(id), "pet_is_boxed");
    EXPECT_EQ(reports(Trouble::inert_item), 1);

    EXPECT_EQ(unbox(id), "unboxed");
    EXPECT_NE(stored(id).key, old_seal.pet_key);
}

TEST_F(Settling, TheOldKeyWorksUntilThePaymentIsDurable) {
    const PetId id = new_pet();
    const Offer box = get("transport_box");
    const FakeCharacter before = me();
    pay(request_to(Action::use, id, {box}));
    me() = before;  // none of it reached the disk
    crash_game();
    EXPECT_EQ(last_intent().state, IntentState::cancelled);
    EXPECT_EQ(summon(id), "summoned");
}

TEST_F(Settling, F5_ABoxingThatWasCutShortIsFinishedUnderAFreshKey) {
    const PetId id = new_pet();
    const Offer box = get("transport_box");
    const FakeCharacter before = me();
    pay(request_to(Action::use, id, {box}));
    const std::uint32_t first_key = last_intent().pets.at(0).key;
    keep_only_begun_mark(before);
    crash_game();

    ASSERT_EQ(me().items.size(), 1U);
    EXPECT_EQ(me().items[0].pet_key, stored(id).key);
    EXPECT_NE(stored(id).key, first_key);
    EXPECT_EQ(unbox(id), "unboxed");
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(Settling, F5_AnUnboxingThatWasCutShortGivesOneSeal) {
    const PetId id = new_pet();
    use(get("transport_box"), id);
    const FakeCharacter before = me();
    pay(request_to(Action::unbox, id));
    keep_only_begun_mark(before);
    crash_game();
    EXPECT_EQ((Values{count("transport_box"), count("monkey_seal")}), (Values{0, 1}));
    EXPECT_EQ(summon(id), "summoned");
}

TEST_F(Settling, OnlyWhatIsLeftOfAPriceIsTaken) {
    new_pet_out();
    const Offer eaten = get("protein_snack", 5);
    const Offer left = get("protein_snack", 7);
    const FakeCharacter before = me();
    pay(request_to(Action::feed, 0, {pieces(eaten, 5), pieces(left, 2)}));
    keep_only_begun_mark(before);
    lose(eaten);  // that one's deletion got through
    crash_game();
    EXPECT_EQ(count("protein_snack"), 5U);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(Settling, OncePaidIsMarkedItemsAreNeverTakenAgain) {
    new_pet_out();
    const Offer snack = get("protein_snack");
    const Item taken = item(snack);
    pay(request_to(Action::feed, 0, {snack}));
    me().items.push_back(taken);  // another snack, under a reused id
    crash_game();
    EXPECT_EQ(last_intent().state, IntentState::committed);
    EXPECT_EQ(count("protein_snack"), 1U);
}

TEST_F(Settling, ABagThatWasPlayedWithSinceTheCutIsLeftToAGm) {
    new_pet_out();
    const Offer snack = get("protein_snack");
    const FakeCharacter before = me();
    pay(request_to(Action::feed, 0, {snack}));
    keep_only_begun_mark(before);
    channel.restart();
    channel.disconnect();
    log_in();
    log_out();
    channel.connect();
    log_in();
    EXPECT_EQ(count("protein_snack"), 1U);
    EXPECT_EQ(reports(Trouble::items_unsettled), 1);
}

TEST_F(Settling, GoodsAreNotGivenAgainWhenTheStampOfACutPaymentRollsBack) {
    pay(request_to(Action::use, 0, {get("pet_book_chest")}));
    me().marks.paid = 0;
    channel.restart();
    channel.disconnect();
    log_in();
    me().items.clear();  // he passes the prize on
    log_out();
    me().marks.stamp = 0;
    crash_game();
    EXPECT_TRUE(me().items.empty());
    EXPECT_EQ(reports(Trouble::items_unsettled), 1);
}

TEST_F(Settling, ARepairThatTheHostsDbDroppedLeavesThePaymentBeforeItToAGm) {
    new_pet_out();
    const Offer snack = get("protein_snack");
    const FakeCharacter before = me();
    pay(request_to(Action::feed, 0, {snack}));
    const std::uint32_t serial = last_intent().serial;
    keep_only_begun_mark(before);
    lose(snack);  // but only in the host's cache
    crash_game();

    const Marks repaired = me().marks;
    keep_only_begun_mark(before);
    me().marks.seen = repaired.begun;
    crash_game();
    EXPECT_EQ(db.store.reports.count({kMe, Trouble::items_unsettled, serial, out().id}), 1U);
}

TEST_F(Settling, AnIntentEndsEvenIfItsPlayerNeverReturns) {
    for (const bool paid : {true, false}) {
        log_in();
        const Request request = hatching(get("monkey_egg"));
        paid ? pay(request) : propose(request);
        channel.restart();
        channel.pulse(31 * kPulsesPerSecond);
        EXPECT_EQ(last_intent().state, paid ? IntentState::committed : IntentState::cancelled);
        EXPECT_EQ(db.store.pets.size(), 1U);
        EXPECT_EQ(db.store.characters.at(kMe).holder, "");
    }
}

TEST_F(Settling, APaymentThatAnotherProcessSettledWhileHeStayedOnlineIsStillSaved) {
    const Offer egg = get("monkey_egg");
    const ItemId egg_id = item(egg).id;
    pay(hatching(egg));
    channel.disconnect();
    host.mark_reads.clear();
    Channel second(db, "channel-2");
    second.host.characters[kMe].marks.begun = me().marks.begun;  // all that reached the disk
    second.pulse(31 * kPulsesPerSecond);
    ASSERT_EQ(last_intent().state, IntentState::committed);

    channel.connect();
    pulse_without_marks(kPulsesPerSecond);
    EXPECT_EQ(host.removals_saved_again, std::vector<ItemId>{egg_id});
    EXPECT_FALSE(module().is_settled(kMe));
    channel.pulse(kPulsesPerSecond);
    EXPECT_TRUE(module().is_settled(kMe));
    EXPECT_TRUE(db.store.reports.empty());
}

struct LateMarks : CrashTest {
    // The host's db held the payment back for so long that its intent was cancelled.
    FakeCharacter pay_too_late() {
        const FakeCharacter before = me();
        pay(upgrading());
        FakeCharacter paid = std::exchange(me(), before);
        crash_game();
        EXPECT_EQ(last_intent().state, IntentState::cancelled);
        paid.inbox.clear();
        return paid;
    }
};

TEST_F(LateMarks, ReopenACancelledIntent) {
    const PetId id = new_hero_out();
    teach("drill");
    me() = pay_too_late();
    crash_game();
    EXPECT_EQ(last_intent().state, IntentState::committed);
    EXPECT_EQ(pet(id).skills.at(0).level, 2);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(LateMarks, AreReportedIfThePetHasChangedSince) {
    const PetId id = new_hero_out();
    teach("drill");
    const FakeCharacter paid = pay_too_late();
    set("level", 100);
    sync();
    me() = paid;
    crash_game();
    EXPECT_EQ(pet(id).skills.at(0).level, 1);
    ASSERT_EQ(reports(Trouble::paid_for_nothing), 1);
    EXPECT_EQ(db.store.reports.begin()->second.yang, kUpgradeYang);
    EXPECT_EQ(upgrade(0), "skill_upgraded");
}

TEST_F(Settling, ANewSerialExceedsEveryMarkAfterARestore) {
    const PetId id = new_hero_out();
    teach("drill");
    const MemoryStore backup = db.store;
    upgrade(0);
    upgrade(0);
    const std::uint32_t marked = me().marks.paid;

    db.store = backup;
    db.restart();
    channel.connect();
    EXPECT_EQ(pet(id).skills.at(0).level, 1);
    EXPECT_EQ(reports(Trouble::journal_behind), 1);
    EXPECT_EQ(upgrade(0), "skill_upgraded");
    EXPECT_GT(std::next(db.store.journal.find(backup.journal.rbegin()->first))->second.serial, marked);
}

TEST_F(Settling, APaymentThatTheHostsDbDroppedIsSavedAgainUntilSqlShowsIt) {
    new_pet_out();
    const Offer eaten = get("protein_snack", 1);
    const Offer left = get("protein_snack", 7);
    const ItemId eaten_id = item(eaten).id;
    Marks saved = me().marks;
    pay(request_to(Action::feed, 0, {eaten, pieces(left, 1)}));
    pulse_without_marks(6 * kPulsesPerSecond);
    EXPECT_EQ(heard().answers.back().notice.key, "payment_pending");
    EXPECT_EQ(host.removals_saved_again, std::vector<ItemId>(3, eaten_id));

    saved.begun = saved.seen = me().marks.seen;  // the repeat is half-way to the disk
    module().saved_marks_read(kMe, saved);
    db.deliver();
    EXPECT_EQ(last_intent().state, IntentState::open);
    EXPECT_TRUE(item(left).is_locked);

    channel.pulse(kPulsesPerSecond);
    EXPECT_EQ(last_intent().state, IntentState::committed);
    EXPECT_FALSE(item(left).is_locked);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(Settling, AFilledBoxIsSavedAsItArrivesAndAgainOnceTheHostsDbIsBack) {
    const PetId id = new_pet();
    use(get("transport_box"), id);
    const Vnum box = item(holder(id)).vnum;
    Channel second(db, "channel-2");
    Player buyer(second, db, 2);
    hand_over(holder(id), buyer);
    buyer.me().can_pay = false;
    second.module().bag_changed(2);
    second.module().bag_changed(2);
    EXPECT_EQ(second.host.item_saves[box], 1);

    second.pulse(60 * kPulsesPerSecond);
    buyer.me().can_pay = true;
    second.host.item_saves.clear();
    second.pulse(60 * kPulsesPerSecond);
    EXPECT_EQ(second.host.item_saves[box], 2);
}

// A tree whose functions were rewritten may not do as it is told.
struct DeafHost : CrashTest {
    void expect_cancelled(const std::string& answer, const std::string& logged) {
        EXPECT_EQ(answer, "payment_failed");
        EXPECT_EQ(last_intent().state, IntentState::cancelled);
        EXPECT_THAT(host.logged, testing::Contains(testing::HasSubstr(logged)));
        crash_game();
        EXPECT_EQ(last_intent().state, IntentState::cancelled);
    }

    std::string answer_to(const Request& request) {
        pay(request);
        channel.settle();
        return heard().answers.back().notice.key;
    }
};

TEST_F(DeafHost, ThatKeepsTheYangGivesNothingAway) {
    const Offer egg = get("monkey_egg");
    host.keeps_yang = true;
    expect_cancelled(answer_to(hatching(egg)), "told to take 100000 Yang and did so with 0");
    EXPECT_EQ((Values{count("monkey_egg"), me().yang}), (Values{1, kStartYang}));
    EXPECT_TRUE(db.store.pets.empty());
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(DeafHost, ThatKeepsAnItemGivesTheYangBack) {
    const Offer egg = get("monkey_egg");
    host.never_takes = egg.vnum;
    expect_cancelled(answer_to(hatching(egg)), "told to take 1 of item " + std::to_string(egg.vnum));
    EXPECT_EQ((Values{count("monkey_egg"), me().yang}), (Values{1, kStartYang}));
    EXPECT_TRUE(db.store.pets.empty());
}

TEST_F(DeafHost, ThatCannotMakeTheSealGivesTheWholePriceBack) {
    const Offer egg = get("monkey_egg");
    host.never_gives = shipped_rules().species.front().seal_vnum;
    expect_cancelled(answer_to(hatching(egg)), "told to give 1 of item " + std::to_string(host.never_gives));
    EXPECT_EQ((Values{count("monkey_egg"), me().yang}), (Values{1, kStartYang}));
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(DeafHost, IsGivenEquipmentLastSinceThatCannotBeGivenBack) {
    new_hero_out("monkey", 90);
    const Offer sword = gear(1000);
    const Offer treat = get("tasty_treat");
    host.never_takes = treat.vnum;
    expect_cancelled(answer_to(request_to(Action::sacrifice, 0, {sword, treat})), "told to take");
    EXPECT_TRUE(item(sword).is_equipment);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(DeafHost, IsNotAskedForALostSealInALoop) {
    const PetId id = new_pet();
    host.never_gives = item(holder(id)).vnum;
    lose(holder(id));
    log_in();
    channel.pulse(60 * kPulsesPerSecond);
    EXPECT_EQ(db.store.journal.size(), 2U);
    host.never_gives = 0;
    log_in();
    EXPECT_EQ(summon(id), "summoned");
}

TEST_F(Settling, F38_EverythingIsCheckedAgainWhenTheIntentIsDurable) {
    const std::vector<std::pair<std::string, std::function<void(const Offer&)>>> changes = {
        {"item_missing", [&](const Offer& egg) { lose(egg); }},
        {"item_missing", [&](const Offer& egg) { item(egg).is_locked = true; }},
        {"cannot_act_now", [&](const Offer&) { me().can_pay = false; }},
        {"not_enough_yang", [&](const Offer&) { me().yang = 1; }}};
    for (const auto& [refusal, change] : changes) {
        me().can_pay = true;
        const Offer egg = get("monkey_egg");
        propose(hatching(egg));
        change(egg);
        channel.settle();
        EXPECT_EQ(heard().answers.back().notice.key, refusal);
        EXPECT_EQ(last_intent().state, IntentState::cancelled);
    }
    EXPECT_EQ(me().marks.begun, 0U);
}

TEST_F(Settling, ExpEarnedWhileAnIntentIsOpenIsKept) {
    const PetId id = new_hero_out("monkey", 90);
    teach("drill");
    pay(upgrading());
    module().owner_gained_exp(kMe, 1000);
    pulse_without_marks(2 * kPulsesPerSecond);
    crash_game();
    EXPECT_EQ((Values{pet(id).mob_exp, pet(id).skills.at(0).level}), (Values{700, 2}));
}

struct RolledBackYang : CrashTest {
    RolledBackYang() {
        new_hero_out();
        teach("drill");
        const FakeCharacter saved = me();
        for (int i = 0; i < 3; ++i) upgrade(0);
        log_out();
        me().yang = rich = saved.yang;
        me().marks.stamp = old_stamp = saved.marks.stamp;
    }

    std::int64_t rich = 0;
    std::uint32_t old_stamp = 0;
};

TEST_F(RolledBackYang, IsChargedOnceMoreAndMovesTheStamp) {
    log_in();
    EXPECT_EQ(me().yang, rich - 3 * kUpgradeYang);
    EXPECT_EQ(me().marks.stamp, last_intent().serial);
    crash_game();
    EXPECT_EQ(me().yang, rich - 3 * kUpgradeYang);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(RolledBackYang, IsNotDoubledWhenTheSecondChargeRollsBackToo) {
    log_in();
    log_out();
    me().yang = rich;
    me().marks.stamp = old_stamp;
    log_in();
    EXPECT_EQ(me().yang, rich - 3 * kUpgradeYang);
}

TEST_F(RolledBackYang, IsReportedAfterTheHostsCacheWindow) {
    host.clock_ms += (shipped_rules().settings.host_cache_s + 1) * std::int64_t(1000);
    log_in();
    EXPECT_EQ(me().yang, rich);
    EXPECT_EQ(reports(Trouble::yang_unpaid), 3);
}

TEST_F(RolledBackYang, PutsNobodyInDebt) {
    me().yang = kUpgradeYang + 5;
    log_in();
    EXPECT_EQ(me().yang, 5);
    EXPECT_EQ(reports(Trouble::yang_unpaid), 2);
}

TEST_F(Settling, YangIsCountedIn64BitsAndOtherInventoriesCount) {
    reload([](Rules& rules) { rules.species[0].hatch_yang = 5000000000; });
    me().yang = 7000000000;
    Offer egg = get("monkey_egg");
    item(egg).window = 9;
    egg.window = 9;
    EXPECT_EQ(hatch(egg, "Bobo"), "hatched");
    EXPECT_EQ(me().yang, 2000000000);
}

}  // namespace
}  // namespace m2pets
