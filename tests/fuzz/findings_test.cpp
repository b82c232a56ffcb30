// What the fuzzers have found, each made as plain as it can be.
#include <gtest/gtest.h>

#include "game/pets/growth/life.h"
#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

TEST(FuzzFinding, TheOldestPetThatARecordCanHoldStillGrowsOlder) {
    Pet pet;
    pet.clock.life_s = pet.clock.max_life_s = kDayS;
    pet.clock.age_s = pet.clock.streak_s = kInt64Max;
    ASSERT_TRUE(decode_record(encode_record(pet), pet));
    Moment moment;
    moment.now_s = 4;
    EXPECT_EQ(clock_at(pet, moment).age_s, kSecondsMax + 4);
    EXPECT_EQ(clock_at(pet, moment).streak_s, kSecondsMax + 4);
}

TEST(FuzzFinding, ARefusedRepairIsTriedAgainWithoutSpinning) {
    MemoryDb db(shipped_rules());
    Channel channel(db);
    const auto wire = channel.host.db_wire;
    std::vector<Begun> refusals;
    channel.host.db_wire = [&](const std::string& bytes) {
        GameMessages::dispatch(bytes, [&](const auto& message) {
            if constexpr (std::is_same_v<decltype(message), const Begin&>) {
                refusals.push_back({message.intent.character, message.intent.serial, false, 0});
            } else {
                wire(bytes);
            }
        });
    };
    channel.host.characters[1].marks = {5, 5, 5, 5};  // ahead of the journal, which calls for a repair
    channel.enter(1);
    for (std::size_t i = 0; i < refusals.size() && i < 100; ++i) {
        channel.module().link_message(DbMessages::encode(refusals[i]));
    }
    EXPECT_EQ(refusals.size(), 2U);

    channel.host.db_wire = wire;
    channel.pulse(2 * kPulsesPerSecond);
    EXPECT_TRUE(channel.module().is_settled(1));
}

class StoredCompanion : public testing::Test {
protected:
    StoredCompanion() {
        channel.enter(1);
        channel.module().gm_command(1, "grant " + shipped_rules().companions.species.front().key);
        channel.settle();
        channel.leave(1);
    }

    void load() {
        db.restart();
        channel.restart();
        channel.enter(1);
    }

    PetInfo loaded() {
        load();
        return channel.module().pets(1).at(0);
    }

    MemoryDb db{shipped_rules()};
    Channel channel{db};
};

TEST_F(StoredCompanion, AnyTotalOfLateExpAddsToWhatItHas) {
    db.store.pets.at(1).mob_exp = 3;
    db.store.late_exps[{1, 1}] = kInt64Max;
    const PetInfo pet = loaded();
    EXPECT_TRUE(pet.level > 0 || pet.mob_exp > 3);
}

TEST_F(StoredCompanion, AnOpenIntentWithAGiftForNoPetIsSettled) {
    Intent& intent = db.store.journal.begin()->second;
    intent.state = IntentState::open;
    intent.pets.clear();
    intent.exp_gift = 5;
    intent.gives.push_back({55701, 1, true, 1});
    channel.host.characters.at(1).marks = {intent.serial, 0, 0, 0};
    EXPECT_EQ(loaded().mob_exp, 0);
    EXPECT_EQ(intent.state, IntentState::committed);
}

TEST_F(StoredCompanion, AnIntentAboveTheLastSerialIsRepairedOnce) {
    Intent ahead = db.store.journal.begin()->second;
    ahead.serial = 500;
    ahead.yang = 1;
    db.store.journal[{1, ahead.serial}] = ahead;
    loaded();
    EXPECT_EQ(db.store.journal.size(), 3U);
    EXPECT_EQ(channel.host.characters.at(1).marks.stamp, 501U);
}

TEST_F(StoredCompanion, OneWithNoIdNeverComesOut) {
    channel.host.allows_misfits = true;  // no list of pets can name it
    Pet& pet = db.store.pets.at(1);
    pet.summoned = true;
    pet.id = 0;
    EXPECT_EQ(loaded().id, 0U);
    EXPECT_TRUE(channel.host.bodies.empty());
}

TEST_F(StoredCompanion, ATokenThatIsSummonedAndTiringNeverComesOut) {
    Pet& pet = db.store.pets.at(1);
    pet.summoned = pet.companion.vitals.draining = true;
    pet.species = 0;
    pet.id = 0;
    load();
    EXPECT_TRUE(channel.host.bodies.empty());
}

TEST_F(StoredCompanion, OneWithAGrowthPetsSkillIsSetAside) {
    Pet& pet = db.store.pets.at(1);
    pet.summoned = true;
    pet.type = kTypesMax;
    pet.skills.emplace_back().id = shipped_rules().skills.front().id;
    EXPECT_TRUE(loaded().set_aside);
    EXPECT_TRUE(channel.host.bodies.empty());
}

}  // namespace
}  // namespace m2pets
