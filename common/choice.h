// Enumerations that know their own names, for the wire, rule files, logs and scripts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace m2pets {

std::vector<std::string> split_names(const char* comma_separated);

// Values are sent and stored by position, so add new ones at the end.
#define M2PETS_CHOICE(Type, ...)                                                 \
    enum class Type : std::uint8_t { __VA_ARGS__ };                              \
    inline const std::vector<std::string>& names_of(Type) {                      \
        static const std::vector<std::string> names = split_names(#__VA_ARGS__); \
        return names;                                                            \
    }

template <class Choice>
const std::string& name_of(Choice value) {
    return names_of(value)[static_cast<std::size_t>(value)];
}

// A set of up to 32 values of one enumeration.
template <class Choice>
struct Choices {
    std::uint32_t bits = 0;

    bool has(Choice value) const { return (bits >> static_cast<unsigned>(value) & 1U) != 0; }
    void add(Choice value) { bits |= 1U << static_cast<unsigned>(value); }
};

template <class Choice>
bool parse_choice(const std::string& name, Choice& value) {
    const std::vector<std::string>& names = names_of(value);
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) {
            value = static_cast<Choice>(index);
            return true;
        }
    }
    return false;
}

}  // namespace m2pets
