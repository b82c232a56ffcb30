// Walks over a record's `fields`, so that the ranges stated there are the ones that rule files obey.
#pragma once

#include <string>
#include <vector>

#include "common/choice.h"
#include "db/rules/row.h"

namespace m2pets {

// A walker derives from this, and hides the kinds of field that it cares about.
struct SkipFields {
    template <class... Any>
    void integer(Any&&...) {}
    template <class... Any>
    void integers(Any&&...) {}
    template <class... Any>
    void flag(Any&&...) {}
    template <class... Any>
    void choice(Any&&...) {}
    template <class... Any>
    void text(Any&&...) {}
    template <class... Any>
    void texts(Any&&...) {}
    template <class... Any>
    void record(Any&&...) {}
    template <class... Any>
    void list(Any&&...) {}
};

struct ListLimit : SkipFields {
    std::string wanted;
    std::size_t found = 0;

    template <class Values>
    void list(const char* name, Values& /*values*/, std::size_t count_max) {
        if (name == wanted) found = count_max;
    }
};

// The most elements that a record's list may hold.
template <class Record>
std::size_t list_max(const std::string& list) {
    ListLimit limit{{}, list};
    Record().fields(limit);
    return limit.found;
}

struct RowFields : SkipFields {
    Row& row;

    template <class T>
    void integer(const char* name, T& value, std::int64_t low, std::int64_t high) {
        if (const auto read = row.integer(name, low, high)) value = static_cast<T>(*read);
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        for (const std::int64_t read : row.integers(name, count_max, low, high)) values.push_back(static_cast<T>(read));
    }
    void flag(const char* name, bool& value) { value = row.flag(name).value_or(value); }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        if (const auto read = row.choice(name, names_of(value))) value = static_cast<Choice>(*read);
    }
    void text(const std::string& name, std::string& value, std::size_t bytes_max) {
        if (name == "name" || name == "role" || name == "cry") value = row.label(name, bytes_max);
        if (name == "key") value = row.key(name);
    }
};

// Fills each field that has a column of its own name; an empty cell leaves the record's default.
// References to other tables are left to the caller.
template <class Record>
Record read_record(Row& row) {
    Record record;
    RowFields walker{{}, row};
    record.fields(walker);
    return record;
}

}  // namespace m2pets
