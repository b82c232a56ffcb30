// Names, from whatever bytes the old server stored.
#include <boost/locale/encoding_utf.hpp>
#include <optional>

#include "admin/import/conversion.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"
#include "game/metin2/code_page.h"
#include "game/pets/names.h"

namespace m2pets::importing {
namespace {

using boost::locale::conv::utf_to_utf;

// What MySQL's latin1 has at 0x80 to 0x9f. No iconv table has all of it.
constexpr std::u32string_view kLatin1Extras = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
constexpr std::size_t kColourCodeLength = 10;  // |cAARRGGBB
constexpr char32_t kLastLatin = 0x21b;         // of the letters that European languages use
constexpr char32_t kLastCode = 0x10ffff;

bool is_ascii(const std::string& bytes) {
    return std::all_of(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

// A column that was too narrow may have cut the last character.
bool is_utf8(const std::string& bytes) {
    const std::size_t valid = valid_utf8_bytes(bytes);
    return !is_ascii(bytes.substr(0, valid)) && bytes.size() - valid < 4 &&
           (valid == bytes.size() || static_cast<unsigned char>(bytes[valid]) >= 0xc2);
}

// The bytes that were mistaken for latin1 to make this text, if it can have come about so.
std::optional<std::string> as_latin1(const std::string& utf8) {
    std::string bytes;
    for (const char32_t code : utf_to_utf<char32_t>(utf8)) {
        const std::size_t extra = kLatin1Extras.find(code);
        if (code > 0xff && extra == std::u32string_view::npos) return std::nullopt;
        bytes += static_cast<char>(code > 0xff ? 0x80 + extra : code);
    }
    return bytes;
}

bool is_letter_or_ascii(char32_t code) {
    return code < 0x80 ||
           (code >= 0xc0 && code < 0x2000 && code != U'×' && code != U'÷' && (code < 0x2b0 || code > 0x2ff));
}

// Two letters of a code page can happen to make one character of UTF-8, as in "PÓŁNOC" and "Пёс". The owner has stated
// the code page, so it is overruled only if it gives no word, or UTF-8 gives a Latin one or three characters in all.
bool is_utf8_despite_page(const Terms& terms, const std::string& bytes, bool page_is_utf8) {
    if (!is_utf8(bytes)) return false;
    if (page_is_utf8) return true;
    const std::u32string by_page = utf_to_utf<char32_t>((*terms.to_utf8)(bytes));
    const bool is_word =
        std::all_of(by_page.begin(), by_page.end(), is_letter_or_ascii) &&
        std::count(by_page.begin(), by_page.end(), U'?') == std::count(bytes.begin(), bytes.end(), '?');
    const std::u32string codes = utf_to_utf<char32_t>(bytes);
    const auto count = [&](char32_t low, char32_t high) {
        return std::count_if(codes.begin(), codes.end(), [=](char32_t code) { return code >= low && code <= high; });
    };
    return !is_word || count(0x80, kLastCode) >= 3 || (count('A', 'z') > 0 && count(kLastLatin + 1, kLastCode) == 0);
}

std::string decode(const Terms& terms, std::string bytes, Converted& result) {
    if (is_ascii(bytes)) return bytes;
    const bool page_is_utf8 = replaced(folded(terms.mapping.code_page), "_", "") == "utf8";
    const auto holds_utf8 = [&](const std::string& some) { return is_utf8_despite_page(terms, some, page_is_utf8); };
    if (terms.names_are_unicode ? is_utf8(bytes) : holds_utf8(bytes)) {
        std::optional<std::string> inner = as_latin1(bytes);
        const bool is_doubled = inner && holds_utf8(*inner);
        for (; inner && holds_utf8(*inner); inner = as_latin1(bytes)) bytes = *inner;
        if (inner && !is_doubled && !page_is_utf8 && terms.names_are_unicode) return (*terms.to_utf8)(*inner);
        if (is_doubled) {
            result.note(Verdict::repaired, "its name was encoded twice");
        } else if (!page_is_utf8 && !terms.names_are_unicode) {
            result.note(Verdict::repaired, "its name was UTF-8, and not in the code page");
        }
    } else if (!page_is_utf8) {
        std::string text = (*terms.to_utf8)(bytes);
        if (std::count(text.begin(), text.end(), '?') == std::count(bytes.begin(), bytes.end(), '?')) return text;
        result.note(Verdict::repaired, "bytes that are no character were taken out of its name");
        return replaced(text, "?", "");
    }
    std::string text = utf_to_utf<char>(bytes);
    if (text != bytes) result.note(Verdict::repaired, "bytes that are no character were taken out of its name");
    return text;
}

std::string without_markup(const std::string& text) {
    const std::u32string codes = utf_to_utf<char32_t>(text);
    std::u32string kept;
    for (std::size_t at = 0; at < codes.size(); ++at) {
        const char32_t tag = codes[at] == '|' && at + 1 < codes.size() ? codes[at + 1] : 0;
        if (tag == 'c' && at + kColourCodeLength <= codes.size()) {
            at += kColourCodeLength - 1;
        } else if (tag == 'H') {
            at = std::min(codes.find(U"|h", at), codes.size()) + 1;
        } else if (tag == 'r' || tag == 'h') {
            ++at;
        } else if (is_plain_text(utf_to_utf<char>(kept.empty() ? std::u32string{codes[at], 'a'}
                                                               : std::u32string{'a', codes[at], 'a'}))) {
            kept += codes[at];
        }
    }
    kept.resize(std::min(kept.size(), kNameCharactersMax));
    while (!kept.empty() && !is_plain_text(utf_to_utf<char>(kept))) kept.pop_back();
    return utf_to_utf<char>(kept);
}

}  // namespace

// A name that is too short or long for a new pet stays: the rules test a length only when one is typed.
void convert_name(const Terms& terms, const OldPet& old, Converted& result) {
    std::string& name = result.pet.name;
    name = result.old_name = decode(terms, old.name_bytes, result);
    if (name.size() > kNameCharactersMax || !is_plain_text(name)) name = without_markup(name);
    if (name.empty()) {
        name = result.species_known ? without_markup(terms.rules.species_with_id(result.pet.species)->name) : "Pet";
        result.note(Verdict::repaired, "it had no name, and is given one");
    } else if (name != result.old_name) {
        result.note(Verdict::repaired, "its name lost markup, hidden characters or all past the 24th");
    }
}

}  // namespace m2pets::importing
