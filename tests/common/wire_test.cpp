// The binary encoding and the message sets.
#include <gtest/gtest.h>

#include <random>

#include "common/client_messages.h"
#include "common/link_messages.h"

namespace m2pets {
namespace {

// Fills any record from its `fields`, with values at the ends of their ranges or between them.
class Filler {
public:
    explicit Filler(unsigned seed) : dice_(seed) {}

    template <class T>
    void integer(const char* name, T& value, std::int64_t low, std::int64_t high) {
        const std::int64_t choices[] = {low, high, std::uniform_int_distribution<std::int64_t>(low, high)(dice_)};
        const std::int64_t chosen = choices[dice_() % 3];
        value = static_cast<T>(chosen);
        EXPECT_EQ(static_cast<std::int64_t>(value), chosen) << name << " is too narrow for its range";
    }
    void flag(const char* name, bool& value) { integer(name, value, 0, 1); }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        integer(name, value, 0, static_cast<std::int64_t>(names_of(value).size()) - 1);
    }
    void text(const char*, std::string& value, std::size_t bytes_max) {
        value.resize(size(bytes_max));
        for (char& byte : value) byte = static_cast<char>(dice_());
    }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char*, std::vector<Record>& values, std::size_t count_max) {
        values.resize(size(count_max));
        for (Record& value : values) value.fields(*this);
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        values.resize(size(count_max));
        for (T& value : values) integer(name, value, low, high);
    }
    void texts(const char* name, std::vector<std::string>& values, std::size_t count_max, std::size_t bytes_max) {
        values.resize(size(count_max));
        for (std::string& value : values) text(name, value, bytes_max);
    }

private:
    std::size_t size(std::size_t size_max) { return std::min<std::size_t>(dice_() % 3, size_max); }

    std::mt19937 dice_;
};

template <class Set>
struct Echo {
    std::string& bytes;

    template <class Message>
    void operator()(const Message& message) const {
        bytes = Set::encode(message);
    }
};

template <class Set>
void expect_read_only_whole(const std::string& bytes) {
    std::string echo;
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_FALSE(Set::dispatch(bytes.substr(0, size), Echo<Set>{echo})) << size;
    }
    EXPECT_FALSE(Set::dispatch(bytes + '\0', Echo<Set>{echo}));
    EXPECT_EQ(echo, "");
    EXPECT_TRUE(Set::dispatch(bytes, Echo<Set>{echo}));
    EXPECT_EQ(echo, bytes);
}

template <class Message>
Message filled(unsigned seed) {
    Message message;
    Filler filler(seed);
    message.fields(filler);
    return message;
}

template <class... Messages>
void check_set(MessageSet<Messages...>) {
    using Set = MessageSet<Messages...>;
    for (unsigned seed = 0; seed < 20; ++seed) (expect_read_only_whole<Set>(Set::encode(filled<Messages>(seed))), ...);
    std::string echo;
    EXPECT_FALSE(Set::dispatch(std::string(1, static_cast<char>(sizeof...(Messages))), Echo<Set>{echo}));
}

TEST(MessageSets, ClientMessagesComeBackWholeAndNeverCutOrPadded) { check_set(ClientMessages()); }
TEST(MessageSets, ServerMessagesComeBackWholeAndNeverCutOrPadded) { check_set(ServerMessages()); }
TEST(MessageSets, GameMessagesComeBackWholeAndNeverCutOrPadded) { check_set(GameMessages()); }
TEST(MessageSets, DbMessagesComeBackWholeAndNeverCutOrPadded) { check_set(DbMessages()); }

TEST(MessageSets, AMessageIsItsPositionAndThenItsFields) {
    const Request request = {300, Action::hatch, true, 0, 0, kAnySlot, {{0, 5, 55401, 1}}, "Bo", 0, {}};
    EXPECT_EQ(ClientMessages::encode(request), std::string("\1\xac\2\2\1\0\0\x08\1\0\5\xe9\xb0\3\1\2Bo\0", 19));
}

std::string written(std::int64_t value, std::int64_t low, std::int64_t high) {
    std::string bytes;
    Writer(bytes).integer("", value, low, high);
    return bytes;
}

bool reads_as(const std::string& bytes, std::int64_t wanted, std::int64_t low, std::int64_t high) {
    std::int64_t value = 0;
    Reader reader(bytes);
    reader.integer("", value, low, high);
    return reader.read_whole() && value == wanted;
}

TEST(Wire, IntegersAreLeb128AndZigzagBelowZero) {
    EXPECT_EQ(written(127, 0, 1000), "\x7f");
    EXPECT_EQ(written(128, 0, 1000), "\x80\x01");
    EXPECT_EQ(written(-1, -5, 5), "\x01");
    EXPECT_EQ(written(1, -5, 5), "\x02");
    for (const std::int64_t value : {-kInt64Max - 1, std::int64_t{-1}, kUint32Max + 1, kInt64Max}) {
        EXPECT_TRUE(reads_as(written(value, -kInt64Max - 1, kInt64Max), value, -kInt64Max - 1, kInt64Max));
    }
}

TEST(Wire, TheReaderTakesOnlyWhatIsInRangeAndTheWriterWritesNothingElse) {
    for (const std::int64_t low : {-3, 2}) {
        for (std::int64_t value = low - 1; value <= 10; ++value) {
            const bool in_range = value >= low && value <= 9;
            EXPECT_EQ(reads_as(written(value, low - 1, 10), value, low, 9), in_range) << value;
            EXPECT_TRUE(reads_as(written(value, low, 9), std::clamp<std::int64_t>(value, low, 9), low, 9));
        }
    }
}

TEST(Wire, IntegersPast64BitsAreRefused) {
    EXPECT_FALSE(reads_as(std::string(9, '\xff') + "\x01", -1, 0, kInt64Max));
    EXPECT_FALSE(reads_as(std::string(9, '\x80') + "\x02", 0, 0, kInt64Max));
    EXPECT_FALSE(reads_as(std::string(10, '\x80') + '\0', 0, 0, kInt64Max));
}

TEST(Wire, F12_ACountIsBoundByItsLimitAndByTheBytesThatFollow) {
    Holding holding;
    EXPECT_FALSE(decode_record(written(kLinkRowsMax, 0, kInt32Max) + "\1\1\1", holding));
    EXPECT_EQ(holding.characters.capacity(), 0U);
    Notice notice;
    EXPECT_TRUE(decode_record("\x30" + std::string(48, 'a') + '\0', notice));
    EXPECT_FALSE(decode_record("\x31" + std::string(49, 'a') + '\0', notice));
    notice.key.assign(100, 'a');
    notice.arguments.resize(9);
    EXPECT_TRUE(decode_record(encode_record(notice), notice));
    EXPECT_EQ(notice.key.size() + notice.arguments.size(), 48U + 4U);
}

TEST(Wire, APetStoredInFormat4StaysReadableAndALaterFormatIsRefused) {
    std::string bytes(
        "\4\7\x09\x2a\3\0\0\1\0\4Bobo\6\x51\3\5\2\3\x0b\x0c\x0d\0\0"
        "\x64\5\x14\x1e\x28\x0a\1"
        "\1\2\x21\0\1"
        "\1\2\x0a\x14\x65"
        "\3\0\x50\x5f\2\x0a\x14\x1e\x28",
        51);
    Pet pet;
    ASSERT_TRUE(decode_record(bytes, pet));
    EXPECT_EQ(pet.name, "Bobo");
    EXPECT_EQ((std::vector<std::int64_t>{pet.id, pet.owner_id, pet.key, pet.species, pet.level, pet.stage, pet.type,
                                         pet.mob_exp, pet.item_exp, pet.clock.life_s, pet.clock.age_s,
                                         pet.bonuses.at(0).tenths, pet.skills.at(0).level}),
              (std::vector<std::int64_t>{7, 9, 42, 6, 81, 3, 5, 12, 13, 20, 40, 33, 20}));
    ASSERT_TRUE(decode_record(encode_record(pet), pet));
    const PetClock& clock = pet.clock;
    EXPECT_EQ((std::vector<std::int64_t>{clock.as_of_s, clock.life_as_of_s, clock.downtimes_seen, clock.ran.from_s,
                                         clock.ran.to_s, clock.ran_before.from_s, clock.ran_before.to_s}),
              (std::vector<std::int64_t>{100, 95, 3, 80, 95, 10, 40}));
    bytes[0] = static_cast<char>(kPetFormat + 1);
    EXPECT_FALSE(decode_record(bytes, pet));
}

TEST(Choices, KnowTheirNames) {
    Action action = Action::list;
    EXPECT_TRUE(parse_choice("sacrifice", action));
    EXPECT_EQ(action, Action::sacrifice);
    EXPECT_EQ(name_of(Action::repair), "repair");
    EXPECT_FALSE(parse_choice(" hatch", action));
}

}  // namespace
}  // namespace m2pets
