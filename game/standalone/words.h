// Checks on what players type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace m2pets {

// Well-formed UTF-8 without control characters, and so safe to show to others.
bool is_plain_text(const std::string& text);

// Decimal digits alone, within the range.
std::optional<std::int64_t> parse_number(const std::string& word, std::int64_t low, std::int64_t high);

}  // namespace m2pets
