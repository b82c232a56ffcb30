// The one binary encoding, for client messages, the link and stored records.
//
// A record lists its fields once, with their ranges, in `template <class S> void fields(S& s)`.
// Writer, Reader and the protocol describer all walk that list.
//
//   integer   LEB128; zigzag first if its range starts below zero
//   flag      integer 0 or 1
//   choice    integer, the value's position
//   text      byte count, then the bytes
//   record    its fields, in order
//   list      element count, then the records (`integers` and `texts`: then the values)
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "common/choice.h"

namespace m2pets {

constexpr std::int64_t kInt32Max = 0x7fffffff;
constexpr std::int64_t kUint32Max = 0xffffffff;
constexpr std::int64_t kInt64Max = 0x7fffffffffffffff;

// A value that does not fit its field is an error, which `misfit` names. The bytes then hold the nearest value that
// fits, so that they can still be read, and one wrong value never costs a pet or closes a link.
class Writer {
public:
    explicit Writer(std::string& out) : out_(out) {}

    // The first field whose value did not fit, or null.
    const char* misfit() const { return misfit_; }

    template <class T>
    void integer(const char* name, T& value, std::int64_t low, std::int64_t high) {
        const std::int64_t bounded = fit(name, static_cast<std::int64_t>(value), low, high);
        const auto bits = static_cast<std::uint64_t>(bounded);
        varint(low >= 0 ? bits : (bits << 1U) ^ (bounded < 0 ? ~std::uint64_t(0) : 0));
    }
    void flag(const char*, bool& value) { varint(value ? 1 : 0); }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        integer(name, value, 0, static_cast<std::int64_t>(names_of(value).size()) - 1);
    }
    void text(const char* name, std::string& value, std::size_t bytes_max) {
        out_.append(value, 0, count(name, value.size(), bytes_max));
    }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char* name, std::vector<Record>& values, std::size_t count_max) {
        for (std::size_t i = 0, n = count(name, values.size(), count_max); i < n; ++i) values[i].fields(*this);
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        for (std::size_t i = 0, n = count(name, values.size(), count_max); i < n; ++i) {
            integer(name, values[i], low, high);
        }
    }
    void texts(const char* name, std::vector<std::string>& values, std::size_t count_max, std::size_t bytes_max) {
        for (std::size_t i = 0, n = count(name, values.size(), count_max); i < n; ++i) text(name, values[i], bytes_max);
    }

    void varint(std::uint64_t bits) {
        for (; bits >= 0x80; bits >>= 7U) out_.push_back(static_cast<char>(bits | 0x80U));
        out_.push_back(static_cast<char>(bits));
    }

private:
    template <class T>
    T fit(const char* name, T value, T low, T high) {
        if (value >= low && value <= high) return value;
        if (misfit_ == nullptr) misfit_ = name;
        return value < low ? low : high;
    }
    std::size_t count(const char* name, std::size_t size, std::size_t size_max) {
        const auto bounded = fit<std::size_t>(name, size, 0, size_max);
        varint(bounded);
        return bounded;
    }

    std::string& out_;
    const char* misfit_ = nullptr;
};

// Fails for good at the first value that is cut short or out of range, and reads nothing after it.
class Reader {
public:
    explicit Reader(const std::string& bytes) : at_(bytes.data()), end_(bytes.data() + bytes.size()) {}

    bool read_whole() const { return ok_ && at_ == end_; }

    template <class T>
    void integer(const char*, T& value, std::int64_t low, std::int64_t high) {
        const std::uint64_t bits = varint();
        const auto read = static_cast<std::int64_t>(low >= 0 ? bits : (bits >> 1U) ^ (0 - (bits & 1U)));
        ok_ = ok_ && read >= low && read <= high;
        if (ok_) value = static_cast<T>(read);
    }
    void flag(const char* name, bool& value) { integer(name, value, 0, 1); }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        integer(name, value, 0, static_cast<std::int64_t>(names_of(value).size()) - 1);
    }
    void text(const char*, std::string& value, std::size_t bytes_max) {
        const std::size_t size = count(bytes_max);
        value.assign(at_, size);
        at_ += size;
    }
    template <class Record>
    void record(const char*, Record& value) {
        value.fields(*this);
    }
    template <class Record>
    void list(const char*, std::vector<Record>& values, std::size_t count_max) {
        values.resize(count(count_max));
        for (Record& value : values) value.fields(*this);
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        values.resize(count(count_max));
        for (T& value : values) integer(name, value, low, high);
    }
    void texts(const char* name, std::vector<std::string>& values, std::size_t count_max, std::size_t bytes_max) {
        values.resize(count(count_max));
        for (std::string& value : values) text(name, value, bytes_max);
    }

    std::uint64_t varint() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; ok_ && at_ != end_ && shift < 64; shift += 7) {
            const auto byte = static_cast<std::uint8_t>(*at_++);
            if (shift == 63 && byte > 1) break;
            bits |= static_cast<std::uint64_t>(byte & 0x7fU) << shift;
            if (byte < 0x80) return bits;
        }
        ok_ = false;
        return 0;
    }

private:
    // Every element takes a byte or more, so a count can never claim more memory than its message justifies.
    std::size_t count(std::size_t count_max) {
        const std::uint64_t claimed = varint();
        ok_ = ok_ && claimed <= count_max && claimed <= static_cast<std::uint64_t>(end_ - at_);
        return ok_ ? static_cast<std::size_t>(claimed) : 0;
    }

    const char* at_;
    const char* end_;
    bool ok_ = true;
};

// Gives the first field that did not fit, or null.
template <class Record>
const char* append_record(std::string& out, const Record& record) {
    Writer writer(out);
    const_cast<Record&>(record).fields(writer);  // `fields` serves reading too; a Writer changes nothing
    return writer.misfit();
}

// Ask this wherever a record is first made from outside values, and refuse it unless the answer is null.
template <class Record>
const char* misfit_in(const Record& record) {
    std::string bytes;
    return append_record(bytes, record);
}

inline std::string misfit_line(const std::string& field) {
    return "error: a value does not fit the field '" + field + "' of a record or message";
}

// For a record that was decoded, or has been checked.
template <class Record>
std::string encode_record(const Record& record) {
    std::string bytes;
    append_record(bytes, record);
    return bytes;
}

template <class Record>
bool decode_record(const std::string& bytes, Record& record) {
    Reader reader(bytes);
    record.fields(reader);
    return reader.read_whole();
}

}  // namespace m2pets
