// Records as JSON, by the `fields` list that each has.
#pragma once

#include <nlohmann/json.hpp>

#include "common/choice.h"

namespace m2pets::support {

using Json = nlohmann::ordered_json;

template <class Record>
Json json_of(Record record);

struct JsonWriter {
    Json out = Json::object();

    template <class T>
    void integer(const char* name, T& value, std::int64_t, std::int64_t) {
        out[name] = value;
    }
    void flag(const char* name, bool& value) { out[name] = value; }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        out[name] = name_of(value);
    }
    void text(const char* name, std::string& value, std::size_t) { out[name] = value; }
    template <class Record>
    void record(const char* name, Record& value) {
        out[name] = json_of(value);
    }
    template <class Record>
    void list(const char* name, std::vector<Record>& values, std::size_t) {
        Json& rows = out[name] = Json::array();
        for (const Record& value : values) rows.push_back(json_of(value));
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t, std::int64_t, std::int64_t) {
        out[name] = values;
    }
    void texts(const char* name, std::vector<std::string>& values, std::size_t, std::size_t) { out[name] = values; }
};

template <class Record>
Json json_of(Record record) {
    JsonWriter writer;
    record.fields(writer);
    return writer.out;
}

// One line of ASCII. A byte that is not UTF-8 becomes U+FFFD.
inline std::string text_of(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

}  // namespace m2pets::support
