// The Service alone: what it holds back, batches, caches and refuses.
#include "db/service/service.h"

#include <gmock/gmock.h>

#include "tests/support/memory_store.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr LinkId kLink = 1;
constexpr std::int64_t kLongMs = std::int64_t(20) * 60 * 1000;

struct DbService : testing::Test, Links {
    DbService() {
        for (PetId id = 1; id <= 3; ++id) {
            Pet& pet = store.pets[id];
            pet.id = pet.owner_id = store.totals.last_pet_id = id;
        }
        service.emplace(store.open(), rulebook, *this, 0);
        say(Hello{kLinkProtocol, "channel-1", 7, 0, 0});
        run();
        sent.clear();
    }

    void send(LinkId, const std::string& message) override { sent.push_back(message); }
    void close(LinkId link, const std::string&) override { closed.push_back(link); }
    void log_error(const std::string& line) override { ADD_FAILURE() << line; }

    template <class Message>
    void say(const Message& message, LinkId link = kLink) {
        service->link_message(link, GameMessages::encode(message));
    }

    void finish(const Batch& batch) {
        store.write(batch);
        queries += static_cast<int>(batch.character_queries.size());
        service->batch_done(store.read(batch));
    }

    void run() {
        while (const std::optional<Batch> batch = service->take_batch()) finish(*batch);
    }

    void acquire(CharacterId character) {
        say(Acquire{character, 0, true, 0, 0, {}, {}});
        run();
        sent.clear();
    }

    void pay(std::uint32_t serial, bool committed) {
        Begin begin;
        begin.intent.character = 1;
        begin.intent.serial = serial;
        say(begin);
        say(Save{serial, {{1, {{serial, committed, {}}}, {}}}, {}, {}, {}, {}});
        run();
    }

    Granted grant_of(CharacterId character, std::uint32_t from_serial) {
        say(Acquire{character, 0, true, 0, from_serial, {}, {}});
        run();
        Granted granted;
        EXPECT_TRUE(decode_record(sent.back().substr(1), granted));
        return granted;
    }

    static Save exp_save(std::int64_t number, PetId pet, std::int64_t exp) {
        return {number, {}, {{pet, exp}}, {}, {}, {}};
    }
    static std::string saved(std::int64_t number) { return DbMessages::encode(Saved{number}); }

    MemoryStore store;
    Rulebook rulebook{{shipped_rules()}, {}};
    std::optional<Service> service;
    std::vector<std::string> sent;
    std::vector<LinkId> closed;
    int queries = 0;
};

TEST_F(DbService, AnswersWaitForTheCommitThatCoversThem) {
    acquire(1);
    say(exp_save(1, 1, 10));
    const Batch first = service->take_batch().value();
    say(exp_save(2, 1, 20));
    EXPECT_FALSE(service->take_batch());
    EXPECT_THAT(sent, IsEmpty());

    finish(first);
    const Batch second = service->take_batch().value();
    EXPECT_THAT(sent, ElementsAre(saved(1)));
    finish(second);
    EXPECT_THAT(sent, ElementsAre(saved(1), saved(2)));
}

TEST_F(DbService, SavesThatArriveTogetherShareACommitAndOneNarrowRowAPet) {
    acquire(1);
    acquire(2);
    for (int number = 1; number <= 10; ++number) say(exp_save(number, number % 2 + 1, number));
    const Batch batch = service->take_batch().value();
    ASSERT_EQ(batch.exps.size(), 2U);
    EXPECT_EQ(batch.exps[0].mob_exp + batch.exps[1].mob_exp, 19);
    EXPECT_THAT(batch.pets, IsEmpty());
}

TEST_F(DbService, APetIsWrittenOnlyUnderItsOwnersLease) {
    acquire(2);
    say(Save{1, {}, {}, {}, {}, {2}});
    acquire(1);
    Pet stolen = store.pets.at(2);
    stolen.owner_id = 1;
    say(Save{2, {{1, {}, {stolen}}}, {{2, 50}, {3, 50}, {99, 50}}, {}, {}, {}});
    run();
    EXPECT_EQ(store.pets.at(2).owner_id, 2U);
    EXPECT_EQ(store.pets.at(2).mob_exp + store.pets.at(3).mob_exp, 0);
}

TEST_F(DbService, AWarpIsServedFromTheCacheUntilTheCharacterHasBeenAwayForLong) {
    for (const std::int64_t away_ms : std::vector<std::int64_t>{0, 1000, kLongMs}) {
        service->tick(away_ms, 0);
        run();
        acquire(1);
        say(Save{1, {}, {}, {}, {}, {1}});
        run();
        EXPECT_EQ(queries, away_ms > 1000 ? 2 : 1);
    }
}

TEST_F(DbService, OldPaymentsLeaveTheCacheAndAreReadAgainOnlyForAHostThatHasRolledBack) {
    acquire(1);
    for (std::uint32_t serial = 1; serial <= 3; ++serial) pay(serial, true);
    service->tick(kLongMs, 0);
    run();
    EXPECT_EQ(grant_of(1, 2).journal.size(), 2U);
    EXPECT_EQ(queries, 2);

    service->tick(2 * kLongMs, 0);
    run();
    EXPECT_EQ(grant_of(1, 3).journal.size(), 1U);
    EXPECT_EQ(queries, 2);
}

TEST_F(DbService, ACancelledIntentCanBeReopenedAfterOldPaymentsHaveLeftTheCache) {
    acquire(1);
    for (std::uint32_t serial = 1; serial <= 3; ++serial) pay(serial, serial != 1);
    service->tick(kLongMs, 0);
    run();
    pay(1, true);
    EXPECT_EQ(store.journal.at({1, 1}).state, IntentState::committed);
}

TEST_F(DbService, AWholePetTakesANarrowRowAlongOnlyIfItsExpHasChanged) {
    acquire(1);
    Pet pet = store.pets.at(1);
    const auto narrow_rows = [&](const std::vector<PetExp>& before) {
        say(Save{1, {}, before, {}, {}, {}});
        say(Save{2, {{1, {}, {pet}}}, {}, {}, {}, {}});
        const Batch batch = service->take_batch().value();
        finish(batch);
        EXPECT_EQ(batch.pets.size(), 1U);
        return batch.exps.size();
    };
    EXPECT_EQ(narrow_rows({}), 0U);
    pet.mob_exp = 10;
    EXPECT_EQ(narrow_rows({}), 1U);
    pet.mob_exp = 20;
    EXPECT_EQ(narrow_rows({{1, 20}}), 1U);
}

TEST_F(DbService, APetThatIsReadTwiceIsGrantedOnceWithItsLateExpOnce) {
    say(Save{1, {}, {}, {{1, 7, 20}, {1, 8, 30}}, {}, {}});
    const Granted granted = grant_of(1, 0);
    ASSERT_EQ(granted.pets.size(), 1U);
    EXPECT_EQ(granted.pets[0].late_exp_total, 50);
}

TEST_F(DbService, AMessageThatIsMalformedOrOutOfTurnClosesOnlyItsLink) {
    service->link_message(2, "\xff\xff");
    say(Acquire{1, 0, true, 0, 0, {}, {}}, 3);
    say(Hello{kLinkProtocol + 1, "channel-2", 1, 0, 0}, 4);
    say(Hello(), 5);
    say(exp_save(1, 1, 10), 5);  // a shell command
    EXPECT_THAT(closed, ElementsAre(2, 3, 4, 5));
    acquire(1);
    EXPECT_EQ(store.characters.at(1).holder, "channel-1");
}

TEST_F(DbService, ANewLinkInAProcessesNameReplacesTheOldOne) {
    acquire(1);
    say(Hello{kLinkProtocol, "channel-1", 8, 0, 0}, 2);
    EXPECT_THAT(closed, ElementsAre(kLink));
    say(exp_save(1, 1, 10), 2);
    run();
    EXPECT_EQ(store.pets.at(1).mob_exp, 0);
}

}  // namespace
}  // namespace m2pets
