#include "game/standalone/words.h"

#include <boost/locale/utf.hpp>
#include <charconv>

namespace m2pets {

bool is_plain_text(const std::string& text) {
    namespace utf = boost::locale::utf;
    for (auto at = text.begin(); at != text.end();) {
        const utf::code_point point = utf::utf_traits<char>::decode(at, text.end());
        const bool is_control = point < 0x20 || (point >= 0x7f && point <= 0x9f);
        if (is_control || point == utf::illegal || point == utf::incomplete) return false;
    }
    return true;
}

std::optional<std::int64_t> parse_number(const std::string& word, std::int64_t low, std::int64_t high) {
    std::int64_t number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    if (error != std::errc() || stop != end || number < low || number > high) return std::nullopt;
    return number;
}

}  // namespace m2pets
