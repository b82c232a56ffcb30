#include "db/rules/row.h"

#include <algorithm>

#include "common/limits.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"
#include "db/rules/whole_number.h"

namespace m2pets {

Row::Row(const Sheet& sheet, const CsvLine& line, const Layout& layout, Mistakes& mistakes)
    : spot_{sheet.header.file, line.number}, mistakes_(&mistakes) {
    for (const auto& [column, position] : sheet.positions) {
        cells_[column] = {position < line.cells.size() ? line.cells[position] : "", position + 1};
    }
    for (const std::vector<std::string>* columns : {&layout.filled, &layout.sparse}) {
        for (const std::string& column : *columns) {
            if (sheet.positions.count(column) == 0) distrust(column);
        }
    }
    for (const std::string& column : layout.filled) {
        if (text(column).empty()) refuse(column, "the cell is empty, and needs a value");
    }
}

const std::string& Row::text(const std::string& column) const {
    static const std::string nothing;
    const auto cell = cells_.find(column);
    return cell != cells_.end() && cell->second.is_sound ? cell->second.text : nothing;
}

bool Row::is_sound(const std::string& column) const {
    const auto cell = cells_.find(column);
    return cell == cells_.end() || cell->second.is_sound;
}

std::optional<std::int64_t> Row::parse(const std::string& column, const std::string& digits, std::int64_t low,
                                       std::int64_t high) {
    const WholeNumber number = parse_whole_number(digits);
    if (!number.mistake.empty()) refuse(column, number.mistake);
    if (number.value < low || number.value > high) refuse(column, out_of_range(number.value, low, high));
    return is_sound(column) ? std::optional(number.value) : std::nullopt;
}

std::optional<std::int64_t> Row::integer(const std::string& column, std::int64_t low, std::int64_t high) {
    return text(column).empty() ? std::nullopt : parse(column, text(column), low, high);
}

std::vector<std::int64_t> Row::integers(const std::string& column, std::size_t count_max, std::int64_t low,
                                        std::int64_t high) {
    if (text(column).empty()) return {};
    const std::vector<std::string> parts = split(text(column), '|');
    if (parts.size() > count_max) refuse(column, "holds more than " + std::to_string(count_max) + " numbers");
    // A spreadsheet formats a list of one as a number. Spaces or several commas may be meant to separate.
    const bool is_one_number =
        parts.size() == 1 && split(parts[0], ',').size() <= 2 && parts[0].find(' ') == std::string::npos;
    std::vector<std::int64_t> values;
    for (auto part = parts.begin(); part != parts.end() && is_sound(column); ++part) {
        const std::string digits = trimmed(*part);
        if (!is_made_of(digits, kDigits) && !(is_one_number && parse_whole_number(digits).mistake.empty())) {
            refuse(column, in_quotes(text(column)) + " is not a list; write plain numbers with | between them");
        }
        if (const auto value = parse(column, digits, low, high)) values.push_back(*value);
    }
    return values;
}

std::optional<std::int64_t> Row::thousandths(const std::string& column, std::int64_t low, std::int64_t high) {
    const std::string written = text(column);
    if (written.empty()) return std::nullopt;
    const std::size_t mark = written.find_last_of(".,");
    const std::string decimals = mark != std::string::npos ? written.substr(mark + 1) : "";
    // Three decimals could be thousands, which the whole number's own check says.
    const bool has_decimals =
        decimals.size() <= 2 && is_made_of(decimals, kDigits) && written.find_first_of(".,") == mark;
    const auto whole = parse(column, has_decimals ? written.substr(0, mark) : written, low / 1000, high / 1000);
    if (!whole) return std::nullopt;
    const std::int64_t fraction = has_decimals ? std::stoll((decimals + "00").substr(0, 3)) : 0;
    const bool is_negative = starts_with(written, "-") || starts_with(written, "\u2212");
    return std::clamp(*whole * 1000 + (is_negative ? -fraction : fraction), low, high);
}

std::vector<std::string> Row::words(const std::string& column, std::size_t count_max) {
    if (text(column).empty()) return {};
    std::vector<std::string> parts = split(text(column), '|');
    for (std::string& part : parts) part = trimmed(part);
    if (parts.size() > count_max) refuse(column, "holds more than " + std::to_string(count_max) + " words");
    return is_sound(column) ? parts : std::vector<std::string>();
}

std::optional<bool> Row::flag(const std::string& column) {
    if (text(column).empty()) return std::nullopt;
    const std::optional<bool> value = parse_flag(text(column));
    if (!value) refuse(column, in_quotes(text(column)) + " must be yes or no");
    return value;
}

std::optional<std::size_t> Row::choice(const std::string& column, const std::vector<std::string>& choices) {
    if (text(column).empty()) return std::nullopt;
    const auto found = std::find(choices.begin(), choices.end(), folded(text(column)));
    if (found != choices.end()) return found - choices.begin();
    refuse(column, not_a_choice(text(column), choices));
    return std::nullopt;
}

std::string Row::key(const std::string& column) {
    if (text(column).empty()) return "";
    const std::string spelling = folded(text(column));
    if (!is_made_of(spelling, "abcdefghijklmnopqrstuvwxyz0123456789_") || spelling.size() > kKeyBytesMax) {
        refuse(column, in_quotes(text(column)) + " must be at most " + std::to_string(kKeyBytesMax) +
                           " of a to z, digits and _");
    } else if (is_made_of(spelling, "0123456789_")) {
        refuse(column, in_quotes(text(column)) + " needs a letter, or commands would take it for a number");
    }
    return is_sound(column) ? spelling : "";
}

std::string Row::label(const std::string& column, std::size_t bytes_max) {
    const std::string label = replaced(text(column), "\u00a0", " ");
    if (label.size() > bytes_max) {
        refuse(column, in_quotes(label) + " is longer than " + std::to_string(bytes_max) + " bytes");
    } else if (label != printable(label) || label.find('|') != std::string::npos) {
        refuse(column, in_quotes(label) + " holds a line break, a control character or |, which is chat markup");
    } else if (label.find("\ufffd") != std::string::npos) {
        refuse(column, in_quotes(label) + " lost a letter when it was saved in another encoding; type it again");
    } else if (label.find_first_of("#=") == 0) {
        refuse(column, in_quotes(label) + " looks like a spreadsheet's formula or error; type the text again");
    }
    return is_sound(column) ? label : "";
}

void Row::refuse(const std::string& column, const std::string& cause) {
    if (!is_sound(column)) return;
    mistakes_->add({spot_.file, spot_.line, cells_[column].number}, column + ": " + cause);
    distrust(column);
}

void Row::require(bool condition, std::initializer_list<const char*> columns, const std::string& cause) {
    const auto sound = [&](const char* column) { return is_sound(column); };
    if (!condition && std::all_of(columns.begin(), columns.end(), sound)) refuse(*columns.begin(), cause);
}

void Row::require_in_order(const char* low_column, std::int64_t low, const char* high_column, std::int64_t high) {
    require(low <= high, {low_column, high_column},
            std::to_string(low) + " is above " + high_column + ", which is " + std::to_string(high));
}

}  // namespace m2pets
