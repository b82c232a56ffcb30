// Numbers as players type them.
#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>

namespace m2pets {

// Empty unless the whole word is a decimal number within the range.
inline std::optional<std::int64_t> parse_number(const std::string& word, std::int64_t low, std::int64_t high) {
    std::int64_t number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc() || stop != end || number < low || number > high) return std::nullopt;
    return number;
}

}  // namespace m2pets
