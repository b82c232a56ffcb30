// A protocol as plain values, gathered by walking the messages' own `fields` lists.
#pragma once

#include <algorithm>
#include <boost/core/demangle.hpp>
#include <cstdint>
#include <string>
#include <typeinfo>
#include <vector>

#include "common/message_set.h"

namespace m2pets::protocol {

enum class Kind { integer, flag, choice, text, bytes, record };

struct Field {
    std::string name;
    Kind kind = Kind::integer;
    std::string type_name;  // of a choice or a record
    std::int64_t low = 0;
    std::int64_t high = 0;      // for a text, its most bytes
    std::int64_t initial = 0;   // of an integer, a flag or a choice
    std::size_t count_max = 0;  // above 0 for a list of these
};

struct Choice {
    std::string name;
    std::vector<std::string> values;
};

struct Record {
    std::string name;
    std::vector<Field> fields;
};

struct Direction {
    std::string name;
    std::vector<std::string> messages;
};

struct TextSignature {
    std::string key;
    std::vector<std::string> argument_kinds;
};

struct Schema {
    std::vector<Choice> choices;
    std::vector<Record> records;  // each after those that it contains
    std::vector<Direction> directions;
    std::vector<TextSignature> texts;
};

std::string as_python(const Schema& schema);
std::string as_markdown(const Schema& schema);

class Describer {
public:
    template <class... Messages>
    static void add_direction(Schema& schema, const std::string& name, MessageSet<Messages...> /*set*/) {
        schema.directions.push_back({name, {add_record<Messages>(schema)...}});
    }

    template <class T>
    void integer(const char* name, T& value, std::int64_t low, std::int64_t high) {
        fields_.push_back({name, Kind::integer, "", low, high, static_cast<std::int64_t>(value)});
    }
    void flag(const char* name, bool& value) { fields_.push_back({name, Kind::flag, "", 0, 1, value ? 1 : 0}); }
    template <class T>
    void choice(const char* name, T& value) {
        add_once(schema_.choices, Choice{type_name<T>(), names_of(value)});
        fields_.push_back({name, Kind::choice, type_name<T>(), 0, 0, static_cast<std::int64_t>(value)});
    }
    void text(const char* name, std::string& /*value*/, std::size_t bytes_max) {
        // C++ has one string type, so the field's name is what marks an enclosed message.
        const Kind kind = std::string(name) == "bytes" ? Kind::bytes : Kind::text;
        fields_.push_back({name, kind, "", 0, static_cast<std::int64_t>(bytes_max)});
    }
    template <class T>
    void record(const char* name, T& /*value*/) {
        fields_.push_back({name, Kind::record, add_record<T>(schema_)});
    }
    template <class T>
    void list(const char* name, std::vector<T>& /*values*/, std::size_t count_max) {
        T element;
        record(name, element);
        fields_.back().count_max = count_max;
    }
    template <class T>
    void integers(const char* name, std::vector<T>& /*values*/, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        fields_.push_back({name, Kind::integer, "", low, high, 0, count_max});
    }
    void texts(const char* name, std::vector<std::string>& /*values*/, std::size_t count_max, std::size_t bytes_max) {
        fields_.push_back({name, Kind::text, "", 0, static_cast<std::int64_t>(bytes_max), 0, count_max});
    }

private:
    explicit Describer(Schema& schema) : schema_(schema) {}

    template <class T>
    static std::string type_name() {
        const std::string qualified = boost::core::demangle(typeid(T).name());
        return qualified.substr(qualified.rfind(':') + 1);
    }

    template <class Named>
    static void add_once(std::vector<Named>& known, const Named& added) {
        const auto same = [&](const Named& other) { return other.name == added.name; };
        if (std::none_of(known.begin(), known.end(), same)) known.push_back(added);
    }

    template <class T>
    static std::string add_record(Schema& schema) {
        Describer describer(schema);
        T().fields(describer);
        add_once(schema.records, Record{type_name<T>(), describer.fields_});
        return type_name<T>();
    }

    Schema& schema_;
    std::vector<Field> fields_;
};

}  // namespace m2pets::protocol
