// An old seal that turns up after the import.
#include <gtest/gtest.h>

#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

constexpr Vnum kRazadorSeal = 55703;
constexpr Vnum kBox = 55002;
constexpr std::uint32_t kOldId = 70000001;

struct OldSeals : testing::Test {
    // A pet of the public system, whose seal showed level 12.
    void await(PetId id, std::uint32_t old_id, bool by_item_id = true) {
        Pet& pet = db.store.pets[id];
        pet.id = db.store.totals.last_pet_id = id;
        pet.key = 5555;
        pet.version = pet.species = 1;
        pet.place = Place::boxed;
        pet.box_expires_at_s = kInt32Max;
        pet.name = "Bobo";
        db.store.awaited_seals[old_id] = {old_id, by_item_id, 1, 12, 12, id, pet.key};
    }

    static FakeCharacter& hand(Channel& on, CharacterId to, ItemId id, Vnum vnum,
                               std::array<std::uint32_t, 3> sockets) {
        FakeCharacter& character = on.host.characters.count(to) != 0 ? on.host.characters.at(to) : on.enter(to);
        Item& item = on.host.add_item(to, vnum);
        item.id = id;
        std::tie(item.pet_id, item.pet_key, item.socket2) = std::tie(sockets[0], sockets[1], sockets[2]);
        return character;
    }

    static std::size_t look(Channel& on, CharacterId as) {
        on.module().pets(as);
        on.settle();
        return on.module().pets(as).size();
    }

    MemoryDb db{shipped_rules()};
    Channel channel{db};
};

TEST_F(OldSeals, OneIsTradedForOursAndNamesTheSpecies) {
    await(1, kOldId);
    const FakeCharacter& me = hand(channel, 1, kOldId, kRazadorSeal, {0, 12, 0});
    EXPECT_EQ(look(channel, 1), 1U);
    const Pet& pet = db.store.pets.at(1);
    EXPECT_TRUE(pet.place == Place::sealed && pet.owner_id == 1 && pet.species == 3 && pet.key != 5555);
    ASSERT_EQ(me.items.size(), 1U);
    EXPECT_TRUE(me.items[0].vnum == kRazadorSeal && me.items[0].pet_id == 1 && me.items[0].pet_key == pet.key);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(OldSeals, ABoxStaysABox) {
    await(1, kOldId);
    const FakeCharacter& me = hand(channel, 1, kOldId, kBox, {3, 0, 0});
    EXPECT_EQ(look(channel, 1), 1U);
    const Pet& pet = db.store.pets.at(1);
    EXPECT_TRUE(pet.place == Place::boxed && pet.species == 3 && me.items.at(0).pet_key == pet.key);
    EXPECT_TRUE(db.store.reports.empty());
}

TEST_F(OldSeals, AReusedItemIdOpensNothing) {
    await(1, kOldId);
    CharacterId character = 0;
    // Another old pet's seal, one that a GM made, and one of ours.
    for (const auto& sockets : {std::array<std::uint32_t, 3>{0, 13, 0}, {0, 0, 0}, {7, 123456789, 0}}) {
        hand(channel, ++character, kOldId, kRazadorSeal, sockets);
        EXPECT_EQ(look(channel, character), 0U);
    }
    hand(channel, 9, kOldId, kBox, {0, 0, 0});
    EXPECT_EQ(look(channel, 9), 0U);
    EXPECT_EQ(db.store.pets.at(1).version, 1U);
}

TEST_F(OldSeals, F3_CopiesUsedAtOnceOrLaterMakeOnePet) {
    await(1, 40, false);
    Channel second(db, "channel-2");
    hand(channel, 1, 501, 55701, {1750000000, 86400, 40});
    hand(second, 2, 502, 55701, {1750000000, 86400, 40});
    channel.module().pets(1);
    second.module().pets(2);
    db.deliver();
    const std::size_t first_has = look(channel, 1);
    EXPECT_EQ(first_has + look(second, 2), 1U);
    hand(channel, 3, 503, 55701, {1750000000, 86400, 40});
    EXPECT_EQ(look(channel, 3), 0U);
    EXPECT_EQ(db.store.pets.at(1).version, 2U);
    EXPECT_GE(db.store.count_reports(Trouble::inert_item), 1);
}

TEST_F(OldSeals, SeveralConvertInTurnOnceHeCanPay) {
    await(1, 40, false);
    await(2, 41, false);
    hand(channel, 1, 501, 55701, {1750000000, 86400, 40});
    FakeCharacter& me = hand(channel, 1, 502, 55701, {1750000000, 86400, 41});
    me.can_pay = false;
    EXPECT_EQ(look(channel, 1), 0U);
    me.can_pay = true;
    look(channel, 1);
    EXPECT_EQ(look(channel, 1), 2U);
}

TEST_F(OldSeals, ACrashAtAnyStepLeavesOnePetWithItsSeal) {
    for (std::uint32_t steps = 0; steps < 12; ++steps) {
        const PetId id = steps + 1;
        await(id, kOldId + id);
        const FakeCharacter& me = hand(channel, id, kOldId + id, kRazadorSeal, {1, 12, 0});
        channel.module().pets(id);
        for (std::uint32_t step = 0; step < steps; ++step) {
            if (!db.step()) channel.host.answer_mark_reads();
        }
        db.restart();
        channel.restart();
        channel.enter(id);
        EXPECT_EQ(look(channel, id), 1U) << steps;
        ASSERT_EQ(me.items.size(), 1U);
        EXPECT_EQ(me.items[0].pet_key, db.store.pets.at(id).key);
    }
}

}  // namespace
}  // namespace m2pets
