#include "db/rules/whole_number.h"

#include <algorithm>
#include <vector>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kDigitsMax = 18;  // fits 64 bits
constexpr std::size_t kNowhere = std::string::npos;

// Digits in threes, as in "12.345.678".
bool is_grouped(const std::string& text, char separator) {
    const std::vector<std::string> groups = split(text, separator);
    return groups.size() > 1 && is_made_of(groups[0], kDigits) && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](const std::string& group) { return group.size() == 3 && is_made_of(group, kDigits); });
}

std::string without_grouping(const std::string& text) {
    for (const char separator : {' ', '.', ','}) {
        if (is_grouped(text, separator)) return replaced(text, std::string(1, separator), "");
    }
    return text;
}

bool is_scientific(const std::string& text) {
    const std::size_t e = text.find_first_of("eE");
    return e != kNowhere && is_made_of(text.substr(0, e), "0123456789.,") &&
           is_made_of(text.substr(e + 1), "0123456789+-");
}

// Spelled out, if the mantissa of "1.05E+02" holds every digit down to the units. Any other text is left as it is.
std::string without_exponent(const std::string& text) {
    const std::size_t e = text.find_first_of("eE");
    if (!is_scientific(text) || text.find_first_not_of(kDigits) != 1) return text;
    const std::string exponent = text.substr(e + (text[e + 1] == '+' ? 2 : 1));
    if (!is_made_of(exponent, kDigits) || exponent.size() > 2) return text;
    const std::string decimals = e == 1 ? "" : text.substr(2, e - 2);
    const std::size_t places = std::stoul(exponent);
    if (places > decimals.size() || decimals.find_first_not_of('0', places) != kNowhere) return text;
    return text[0] + decimals.substr(0, places);
}

// Such as "01.02.1900", "5/1", "2-Jan", "03. Mai" or "Oca.25".
bool looks_like_date(const std::string& text) {
    return text.find_first_of(kDigits) != kNowhere && text.find_first_of("./-:") < text.size() - 1;
}

std::string why_not_a_number(const std::string& text) {
    if (is_scientific(text)) {
        return "is in scientific notation, which may have lost digits; format the column as Number with no decimals "
               "and check the value";
    }
    if (starts_with(text, "#")) return "is a spreadsheet's error, or its sign for a column too narrow; type it again";
    if (ends_with(text, "%")) return "has a percent sign; format the column as General and write the number alone";
    if (looks_like_date(text)) {
        return "is not a whole number, and may be a cell that became a date; format the column as General and type "
               "the number again";
    }
    return "is not a whole number; write digits only, after a - if it is negative";
}

// `text` has no sign, and a space for any separator that cannot be a decimal mark.
WholeNumber parse_magnitude(const std::string& text) {
    const std::size_t mark = text.find_last_of(".,");
    const bool has_one_mark = mark != kNowhere && text.find(text[mark]) == mark;
    if (has_one_mark && is_grouped(text, text[mark])) {
        return {0, "could be thousands or a decimal; write it without a separator, as " + without_grouping(text) +
                       " if it is thousands"};
    }
    const std::string digits = without_grouping(has_one_mark ? text.substr(0, mark) : text);
    const std::string fraction = has_one_mark ? text.substr(mark + 1) : "0";
    if (!is_made_of(digits, kDigits) || !is_made_of(fraction, kDigits)) return {0, why_not_a_number(text)};
    if (!is_made_of(fraction, "0")) {
        return {0, "has a fraction; only whole numbers are used, and a column of tenths takes 15 for 1.5"};
    }
    if (digits.size() > kDigitsMax) return {0, "is far too large"};
    return {std::stoll(digits), ""};
}

}  // namespace

WholeNumber parse_whole_number(const std::string& cell) {
    std::string text = replaced(cell, "\u2212", "-");
    for (const char* separator : {"\u00a0", "\u202f", "\u2009", "\u2019", "'", "_"}) {
        text = replaced(text, separator, " ");
    }
    const bool negative = starts_with(text, "-");
    WholeNumber number = parse_magnitude(without_exponent(text.substr(negative || starts_with(text, "+") ? 1 : 0)));
    if (negative) number.value = -number.value;
    if (!number.mistake.empty()) number.mistake = in_quotes(cell) + " " + number.mistake;
    return number;
}

}  // namespace m2pets
