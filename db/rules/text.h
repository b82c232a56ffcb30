// Small jobs on UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace m2pets {

constexpr std::string_view kDigits = "0123456789";

// How many bytes at the start are UTF-8 without a NUL.
std::size_t valid_utf8_bytes(std::string_view text);

// With "?" for each control character and each byte that is not UTF-8.
std::string printable(std::string_view text);

// Without spaces at either end, the no-break and zero-width kinds included.
std::string trimmed(std::string_view text);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string> split(std::string_view text, char separator);

// Each with its line end, which is LF, CRLF or CR.
std::vector<std::string_view> split_lines(std::string_view text);

bool starts_with(std::string_view text, std::string_view start);
bool ends_with(std::string_view text, std::string_view end);
bool is_made_of(std::string_view text, std::string_view characters);  // false if empty

}  // namespace m2pets
