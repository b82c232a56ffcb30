// A fuzzer's bytes as a series of choices, and as messages that are well formed whatever they say.
#pragma once

#include <array>
#include <iterator>

#include "common/message_set.h"

namespace m2pets::fuzz {

// Once the bytes are spent, every choice is the first.
class Input {
public:
    explicit Input(std::string bytes) : bytes_(std::move(bytes)) {}

    bool is_spent() const { return at_ == bytes_.size(); }
    std::uint8_t byte() { return is_spent() ? 0 : static_cast<std::uint8_t>(bytes_[at_++]); }
    std::size_t below(std::size_t count) { return (count > 256 ? bits(4) : byte()) % count; }
    bool one_in(std::size_t count) { return below(count) == count - 1; }

    std::uint64_t bits(std::size_t bytes) {
        std::uint64_t value = 0;
        while (bytes-- > 0) value = value << 8U | byte();
        return value;
    }

    // Mostly near zero, where ids and counts are, and often at the ends, where overflows are.
    std::int64_t number(std::int64_t low, std::int64_t high) {
        const std::uint8_t how = byte();
        if (how < 160) return std::clamp<std::int64_t>(how % 5, low, high);
        if (how < 200) return how < 170 ? low : high;
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        return low + static_cast<std::int64_t>(bits(1 + how % 8) % count);
    }

    template <class Rows>
    auto& pick(Rows& rows) {
        return *std::next(std::begin(rows), below(std::size(rows)));
    }

    std::string take(std::size_t size) {
        const std::string taken = bytes_.substr(at_, size);
        at_ += taken.size();
        return taken;
    }
    // A size in one byte, then that many.
    std::string chunk() { return take(byte()); }
    std::string rest() { return take(bytes_.size()); }

private:
    std::string bytes_;
    std::size_t at_ = 0;
};

inline std::string as_chunk(const std::string& bytes) { return static_cast<char>(bytes.size()) + bytes; }

// Walks a record's `fields`, and gives one in every so many a new value within its stated range.
class Scrambler {
public:
    Scrambler(Input& input, std::size_t one_in) : input_(input), one_in_(one_in) {}

    template <class T>
    void integer(const char*, T& value, std::int64_t low, std::int64_t high) {
        if (is_due()) value = static_cast<T>(input_.number(low, high));
    }
    void flag(const char*, bool& value) { value = is_due() ? input_.one_in(2) : value; }
    template <class Choice>
    void choice(const char*, Choice& value) {
        if (is_due()) value = static_cast<Choice>(input_.below(names_of(value).size()));
    }
    void text(const char*, std::string& value, std::size_t bytes_max) {
        if (is_due()) value = input_.take(static_cast<std::size_t>(input_.number(0, bytes_max)));
    }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char*, std::vector<Record>& values, std::size_t count_max) {
        for (Record& value : resized(values, count_max)) value.fields(*this);
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        for (T& value : resized(values, count_max)) integer(name, value, low, high);
    }
    void texts(const char* name, std::vector<std::string>& values, std::size_t count_max, std::size_t bytes_max) {
        for (std::string& value : resized(values, count_max)) text(name, value, bytes_max);
    }

private:
    bool is_due() { return one_in_ == 1 || input_.one_in(one_in_); }

    template <class T>
    std::vector<T>& resized(std::vector<T>& values, std::size_t count_max) {
        if (is_due()) values.resize(input_.below(std::min<std::size_t>(count_max, 3) + 1));
        return values;
    }

    Input& input_;
    std::size_t one_in_;
};

template <class Set, class Message>
std::string made_up(Input& input) {
    Message message;
    Scrambler scrambler(input, 1);
    message.fields(scrambler);
    return Set::encode(message);
}

// Mostly a message of the set with any values, and otherwise any bytes.
template <class... Messages>
std::string any_message(MessageSet<Messages...>, Input& input) {
    constexpr std::array makers = {&made_up<MessageSet<Messages...>, Messages>...};
    return input.one_in(8) ? input.chunk() : input.pick(makers)(input);
}

}  // namespace m2pets::fuzz
