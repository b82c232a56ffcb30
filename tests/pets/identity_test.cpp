// A pet belongs to a character, not to the id that the host may give out again.
#include <gmock/gmock.h>

#include "tests/pets/companion_game.h"

namespace m2pets {
namespace {

using std::to_string;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr CharacterId kBuyer = 2;
const Identity kNewborn = {100, 7, "Bob"};

struct IdentityTest : CompanionTest {
    // The host's row is replaced. Its items and marks go too, unless they are in tables that were not wiped.
    FakeCharacter replace_me(const Identity& identity, bool keeps_other_tables = false) {
        log_out();
        heard();
        FakeCharacter before = std::exchange(me(), FakeCharacter());
        me().identity = identity;
        me().yang = kStartYang;
        if (keeps_other_tables) {
            me().items = before.items;
            me().marks = before.marks;
            me().marks.stamp = 0;
        }
        log_in();
        return before;
    }
    void come_back(const FakeCharacter& character) {
        log_out();
        me() = character;
        log_in();
    }
    std::vector<PetId> my_pets() {
        std::vector<PetId> ids;
        for (const PetInfo& info : module().pets(kMe)) ids.push_back(info.id);
        return ids;
    }
    void expect_a_clean_start() {
        play(1);
        EXPECT_THAT(my_pets(), IsEmpty());
        EXPECT_FALSE(module().has_earned_token(kMe));
        EXPECT_THAT(host.bodies, IsEmpty());
        EXPECT_EQ(me().yang, kStartYang);
        for (const auto& [key, report] : db.store.reports) EXPECT_NE(report.character, kMe) << name_of(report.trouble);
    }
    // As release 0.1.0 left it.
    void forget_identities() {
        log_out();
        db.store.identities.clear();
        db.store.characters[kMe].tag = 0;
        db.restart();
        channel.restart();
    }
    std::string errand(const std::string& line) {
        module().gm_command(kMe, line);
        play(1);
        return heard().announcements.back().notice.key;
    }
};

TEST_F(IdentityTest, AfterAWipeTheNextCharacterInheritsNothingAndTheFirstGetsAllBack) {
    const PetId pet = new_pet_out();
    earn();
    kill(100);
    const FakeCharacter first = replace_me(kNewborn);
    expect_a_clean_start();
    const PetId his = new_pet("spider", "Legs");

    FakeCharacter second = me();
    come_back(first);
    EXPECT_THAT(my_pets(), ElementsAre(pet));
    EXPECT_GT(out().mob_exp, 0);
    EXPECT_EQ(me().yang, first.yang);
    EXPECT_EQ(adopt("snow_bear"), "companion_joined");
    come_back(second);
    EXPECT_THAT(my_pets(), ElementsAre(his));
    EXPECT_THAT(db.store.reports, IsEmpty());
}

TEST_F(IdentityTest, TheSameNameOnTheSameAccountIsStillANewCharacter) {
    new_pet();
    Identity again = me().identity;
    again.tag = kNewborn.tag;
    replace_me(again);
    expect_a_clean_start();
}

TEST_F(IdentityTest, SealsBoxesAndMarksThatOutliveTheirCharacterGiveAndCostTheNextNothing) {
    const PetId sealed = new_pet();
    const PetId boxed = new_pet("spider", "Legs");
    ASSERT_EQ(use(get("transport_box"), boxed), "boxed");
    earn();
    const FakeCharacter first = replace_me(kNewborn, true);
    expect_a_clean_start();
    EXPECT_THAT(me().items, IsEmpty());
    EXPECT_EQ(unbox(boxed), "no_such_pet");

    come_back(first);
    play(7);
    EXPECT_THAT(my_pets(), testing::UnorderedElementsAre(sealed, boxed));
    EXPECT_EQ(summon(boxed), "summoned");
    EXPECT_TRUE(module().has_earned_token(kMe));
}

TEST_F(IdentityTest, ABoxThatWasSoldBeforeItsSellerWasReplacedStillOpens) {
    Player buyer(channel, db, kBuyer);
    const PetId pet = new_pet();
    ASSERT_EQ(use(get("transport_box"), pet), "boxed");
    hand_over(holder(pet), buyer);
    replace_me(kNewborn);
    buyer.sync();
    EXPECT_EQ(buyer.unbox(pet), "unboxed");
}

TEST_F(IdentityTest, AnOpenPaymentIsNotTheNextCharactersAndIsFinishedIfItsPayerComesBack) {
    pay(hatching(get("monkey_egg")));
    channel.restart();
    const FakeCharacter payer = replace_me(kNewborn);
    expect_a_clean_start();
    const PetId his = new_pet("spider", "Legs");
    play(31);
    EXPECT_THAT(db.store.open().open_intents, IsEmpty());
    EXPECT_THAT(my_pets(), ElementsAre(his));

    come_back(payer);
    EXPECT_EQ(module().pets(kMe).at(0).name, "Bobo");
    EXPECT_EQ(me().yang, payer.yang);
}

TEST_F(IdentityTest, ReportsAndLateExpStayWithTheFirstCharacter) {
    const PetId pet = new_pet_out();
    log_out();
    me().marks.stamp = 0;
    me().yang = 0;
    log_in();
    sync();
    ASSERT_EQ(reports(Trouble::yang_unpaid), 1);
    channel.disconnect();
    kill(100);
    const FakeCharacter first = replace_me(kNewborn);
    EXPECT_THAT(host.bodies, IsEmpty()) << "the process still had the first one's pets";
    channel.connect();
    expect_a_clean_start();
    EXPECT_EQ(reports(Trouble::yang_unpaid), 1);
    come_back(first);
    EXPECT_GT(this->pet(pet).mob_exp, 0);
}

TEST_F(IdentityTest, PetsThatWereAskedForBeforeHeEnteredAreNotShownToHim) {
    new_pet_out();
    log_out();
    module().character_entered(kMe);
    module().character_left(kMe);
    me().identity = kNewborn;
    module().character_entered(kMe);
    while (db.step()) ASSERT_THAT(host.bodies, IsEmpty());
}

TEST_F(IdentityTest, ACharacterKeepsHisPetsThroughARenameAndAMoveToAnotherAccount) {
    replace_me(kNewborn);
    const PetId pet = new_pet();
    me().identity = {kNewborn.tag, 8, "Robert"};
    restart_everything();
    EXPECT_THAT(my_pets(), ElementsAre(pet));
    EXPECT_EQ(db.store.identities.at({kMe, kNewborn.tag}).identity.name, "Robert");
}

TEST_F(IdentityTest, ACharacterKeepsHisPetsIfTheTableOfIdentitiesIsEmptied) {
    replace_me(kNewborn);
    const PetId pet = new_pet();
    db.store.identities.clear();
    restart_everything();
    EXPECT_THAT(my_pets(), ElementsAre(pet));
}

TEST_F(IdentityTest, ACharacterWhoseTagWasLostIsKnownByHisAccount) {
    const PetId pet = new_pet();
    FakeCharacter first = me();
    first.identity = {3, first.identity.account, "OldName"};
    come_back(first);
    EXPECT_THAT(my_pets(), ElementsAre(pet));

    replace_me(kNewborn);
    const PetId his = new_pet("spider", "Legs");
    me().identity.tag = 5;
    restart_everything();
    EXPECT_THAT(my_pets(), ElementsAre(his));
    replace_me({7, 99, kNewborn.name});
    expect_a_clean_start();
}

TEST_F(IdentityTest, AWipeRightAfterTheUpgradeLeavesTheOldPetsToTheCharacterFromBeforeTags) {
    const PetId pet = new_pet();
    forget_identities();
    const FakeCharacter first = replace_me({kNewborn.tag, me().identity.account, me().identity.name});
    expect_a_clean_start();
    come_back(first);
    EXPECT_THAT(my_pets(), ElementsAre(pet));
    replace_me({3, 99, "Zed"});
    expect_a_clean_start();
}

TEST_F(IdentityTest, ImportedPetsGoToWhoeverHadTheirSealsAndNeverToANewborn) {
    const PetId imported = new_pet();
    const auto as_imported = [&] {
        log_out();
        db.store.journal.clear();
        db.store.characters.clear();
        me().marks = Marks();
        db.restart();
        channel.restart();
    };
    // The id was a test character's before the host's real tables were loaded.
    as_imported();
    FakeCharacter real = replace_me({3, 99, "Zed"}, true);
    EXPECT_THAT(my_pets(), ElementsAre(imported));

    as_imported();
    forget_identities();
    real = replace_me(kNewborn, true);
    expect_a_clean_start();
    come_back(real);
    EXPECT_THAT(my_pets(), ElementsAre(imported));
}

TEST_F(IdentityTest, SupportReturnsAPetAndACompanionToThePlayersNewCharacter) {
    const PetId pet = new_pet();
    const PetId companion = deploy(*this, "snow_bear");
    replace_me(kNewborn);
    EXPECT_EQ(errand("bring_back " + to_string(pet)), "no_such_character");
    for (const PetId lost : {pet, companion}) errand("bring_back " + to_string(lost) + " " + to_string(kMe));
    EXPECT_EQ(summon(pet), "summoned");
    ASSERT_EQ(dismiss(), "dismissed");
    EXPECT_EQ(summon(companion), "summoned");

    replace_me({102, 9, "Cid"});
    earn();
    EXPECT_EQ(errand("bring_back " + to_string(companion) + " " + to_string(kMe)), "token_already_earned");
}

TEST_F(IdentityTest, AStaleDeletionOrphansNoPetOfWhoeverHasTheIdNow) {
    replace_me(kNewborn);
    new_pet();
    module().characters_deleted({kMe});
    channel.settle();
    EXPECT_THAT(db.store.orphans, IsEmpty());

    // As if the host's table was read while a restore had emptied it.
    log_out();
    module().characters_deleted({kMe});
    channel.settle();
    ASSERT_EQ(db.store.orphans.size(), 1U);
    log_in();
    EXPECT_THAT(db.store.orphans, IsEmpty());
}

}  // namespace
}  // namespace m2pets
