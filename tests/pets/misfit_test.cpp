// A value that does not fit its record is an error, before anything is paid.
#include <gmock/gmock.h>

#include "tests/pets/crash_test.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct MisfitTest : CrashTest {
    MisfitTest() { host.allows_misfits = true; }
};

// Walks a record's `fields`, and makes each as large as it may be.
struct Enlarger {
    PetKind kind;

    template <class T>
    void integer(const char* name, T& value, std::int64_t, std::int64_t high) {
        value = static_cast<T>(high);
        EXPECT_EQ(static_cast<std::int64_t>(value), high) << name;
    }
    void flag(const char*, bool&) {}
    template <class Choice>
    void choice(const char*, Choice&) {}
    void choice(const char*, PetKind& value) const { value = kind; }
    void text(const char*, std::string& value, std::size_t bytes_max) { value.assign(bytes_max, 'x'); }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char*, std::vector<Record>& values, std::size_t count_max) {
        values.resize(count_max);
        for (Record& value : values) value.fields(*this);
    }
    template <class T>
    void integers(const char*, std::vector<T>& values, std::size_t count_max, std::int64_t, std::int64_t high) {
        values.assign(count_max, static_cast<T>(high));
    }
};

// The sizes are those of sql/pets. A field whose type is too narrow for its range would be cut as it is read.
TEST(Misfit, TheLargestRecordsFitTheirTypesAndColumns) {
    for (const PetKind kind : {PetKind::growth, PetKind::companion, PetKind::tamed}) {
        Intent intent;
        Enlarger enlarger{kind};
        intent.fields(enlarger);
        EXPECT_EQ(misfit_in(intent), nullptr);
        EXPECT_LE(encode_record(intent.pets.front()).size(), 4096U);
        EXPECT_LE(encode_record(intent).size(), 65535U);
    }
    for (const std::string& action : names_of(Action())) EXPECT_LE(action.size(), 16U) << action;
    for (const std::string& trouble : names_of(Trouble())) EXPECT_LE(trouble.size(), 32U) << trouble;
}

TEST(Misfit, EachKindOfFieldIsNamedAndTheBytesStayReadable) {
    const auto misfit_after = [](const std::function<void(Intent&)>& spoil) {
        Intent intent;
        intent.character = intent.serial = 1;
        intent.gives.push_back({1, 1, false, 1});
        intent.pets.emplace_back();
        spoil(intent);
        Intent read;
        EXPECT_TRUE(decode_record(encode_record(intent), read));
        const char* field = misfit_in(intent);
        return std::string(field != nullptr ? field : "none");
    };
    EXPECT_EQ(misfit_after([](Intent&) {}), "none");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.gives.push_back(intent.gives[0]); }), "gives");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.yang = -1; }), "yang");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.gives[0].count = kCountMax + 1; }), "count");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.pets[0].name.assign(kNameBytesMax + 1, 'x'); }), "name");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.pets[0].void_keys = {0}; }), "void_keys");
    EXPECT_EQ(misfit_after([](Intent& intent) { intent.state = static_cast<IntentState>(9); }), "state");
}

TEST_F(MisfitTest, SuchAPaymentIsRefusedAndLoggedOnceAndHoldsUpNobody) {
    const PetId pet = new_pet();
    log_out();
    db.store.characters.at(kMe).last_serial = kInt32Max;
    db.restart();
    channel.restart();
    log_in();
    host.logged.clear();

    const Offer egg = get("monkey_egg");
    for (int tries = 0; tries < 2; ++tries) EXPECT_EQ(hatch(egg, "Second"), "cannot_be_stored");
    EXPECT_THAT(host.logged, ElementsAre(HasSubstr("does not fit the field 'serial'")));
    EXPECT_EQ(summon(pet), "summoned");
    Player other(channel, db, 2);
    EXPECT_EQ(other.hatch(other.get("monkey_egg"), "Other"), "hatched");
    EXPECT_EQ(host.links_given_up, 0);
}

TEST_F(MisfitTest, WithNoPetIdLeftAHatchIsRefused) {
    log_out();
    db.store.totals.last_pet_id = kInt32Max;
    db.restart();
    channel.restart();
    log_in();
    EXPECT_EQ(hatch(get("monkey_egg"), "Late"), "pet_changed");
    EXPECT_TRUE(db.store.journal.empty());
}

}  // namespace
}  // namespace m2pets
