#include "db/rules/text.h"

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

namespace m2pets {
namespace {

namespace utf = boost::locale::utf;

constexpr std::array<std::string_view, 8> kSpaces = {" ", "\t", "\r", "\n", "\u00a0", "\u202f", "\u200b", "\ufeff"};

// Takes one character off the front. Gives 0 for bytes that are not one.
utf::code_point take_character(std::string_view& text) {
    const char* at = text.data();
    const utf::code_point character = utf::utf_traits<char>::decode(at, text.data() + text.size());
    text.remove_prefix(static_cast<std::size_t>(at - text.data()));
    return utf::is_valid_codepoint(character) ? character : 0;
}

}  // namespace

std::size_t valid_utf8_bytes(std::string_view text) {
    std::size_t valid = 0;
    for (std::string_view rest = text; !rest.empty() && take_character(rest) != 0;) valid = text.size() - rest.size();
    return valid;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view before = text;
        const utf::code_point character = take_character(text);
        const bool is_control = character < 0x20 || (character >= 0x7f && character < 0xa0);
        shown += is_control ? "?" : before.substr(0, before.size() - text.size());
    }
    return shown;
}

std::string trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : kSpaces) {
            if (starts_with(text, space)) text.remove_prefix(space.size());
            if (ends_with(text, space)) text.remove_suffix(space.size());
        }
    }
    return std::string(text);
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        if (byte == separator) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
        lines.push_back(text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

bool starts_with(std::string_view text, std::string_view start) { return text.substr(0, start.size()) == start; }

bool ends_with(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

bool is_made_of(std::string_view text, std::string_view characters) {
    return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

}  // namespace m2pets
