// A value that outgrows its column is a row that MySQL refuses for ever, and with it every batch that holds it.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "common/intent.h"
#include "common/report.h"

namespace m2pets {
namespace {

constexpr std::size_t kBlobBytesMax = 65535;

// Gives every field its longest value.
struct Inflater {
    template <class T>
    void integer(const char*, T& value, std::int64_t, std::int64_t high) {
        value = static_cast<T>(high);
    }
    void flag(const char*, bool&) {}
    template <class Choice>
    void choice(const char*, Choice&) {}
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

template <class Record>
std::size_t most_bytes() {
    Record record;
    Inflater inflater;
    record.fields(inflater);
    return encode_record(record).size();
}

template <class Choice>
std::size_t longest_name() {
    std::size_t longest = 0;
    for (const std::string& name : names_of(Choice())) longest = std::max(longest, name.size());
    return longest;
}

// The N of the last "DECLARATION(N)" in the migrations, or 0.
std::size_t width_of(const std::string& declaration) {
    const std::filesystem::directory_iterator folder(M2PETS_SOURCE_DIR "/sql/pets");
    std::size_t width = 0;
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        std::ifstream stream(file);
        for (std::string line; std::getline(stream, line);) {
            const std::size_t at = line.find(" " + declaration + "(");
            if (at != std::string::npos) width = std::stoul(line.substr(at + declaration.size() + 2));
        }
    }
    return width;
}

TEST(Columns, HoldTheLargestRecords) {
    EXPECT_LE(most_bytes<Pet>(), width_of("record VARBINARY"));
    EXPECT_LE(most_bytes<Intent>(), kBlobBytesMax);
}

TEST(Columns, HoldTheLongestNames) {
    EXPECT_LE(kNameBytesMax, width_of("name VARCHAR"));
    EXPECT_LE(kKeyBytesMax, width_of("holder VARBINARY"));
    EXPECT_LE(longest_name<Place>(), width_of("place VARCHAR"));
    EXPECT_LE(longest_name<IntentState>(), width_of("state VARCHAR"));
    EXPECT_LE(longest_name<Action>(), width_of("action VARCHAR"));
    EXPECT_LE(longest_name<Trouble>(), width_of("trouble VARCHAR"));
}

}  // namespace
}  // namespace m2pets
