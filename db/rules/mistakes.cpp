#include "db/rules/mistakes.h"

#include <algorithm>
#include <tuple>

#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kQuotedBytesMax = 60;
constexpr std::size_t kLaterLinesShown = 8;

std::string also_on(const std::vector<std::size_t>& lines) {
    if (lines.empty()) return "";
    std::vector<std::string> shown;
    for (std::size_t i = 0; i < std::min(lines.size(), kLaterLinesShown); ++i) {
        shown.push_back(std::to_string(lines[i]));
    }
    const std::size_t rest = lines.size() - shown.size();
    return (lines.size() == 1 ? " (also on line " : " (also on lines ") + joined(shown) +
           (rest > 0 ? " and " + std::to_string(rest) + " more)" : ")");
}

}  // namespace

void Mistakes::add(const Spot& spot, const std::string& cause) {
    const auto known = found_.find({spot.file, cause});
    if (known != found_.end()) {
        if (spot.line != known->second.first.line) known->second.later_lines.push_back(spot.line);
    } else if (found_.size() < kMistakesMax) {
        found_[{spot.file, cause}].first = spot;
    } else {
        overflowed_ = true;
    }
}

std::vector<std::string> Mistakes::lines() const {
    std::vector<std::tuple<std::string, std::size_t, std::size_t, std::string>> sorted;
    sorted.reserve(found_.size() + 1);
    for (const auto& [file_and_cause, places] : found_) {
        sorted.emplace_back(places.first.file, places.first.line, places.first.column,
                            file_and_cause.second + also_on(places.later_lines));
    }
    std::sort(sorted.begin(), sorted.end());
    if (overflowed_) {
        sorted.emplace_back(".", 1, 1, "there are more mistakes; mend these first, then check again");
    }
    std::vector<std::string> lines;
    lines.reserve(sorted.size());
    for (auto& [file, line, column, cause] : sorted) {
        file += ":" + std::to_string(line) + ":" + std::to_string(column) + ": " + cause;
        lines.push_back(printable(file));
    }
    return lines;
}

std::string in_quotes(const std::string& text) {
    if (text.size() <= kQuotedBytesMax) return "\"" + text + "\"";
    const std::string start = text.substr(0, kQuotedBytesMax);
    return "\"" + start.substr(0, valid_utf8_bytes(start)) + "...\"";
}

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : ", ") + word;
    return text;
}

std::string out_of_range(std::int64_t value, std::int64_t low, std::int64_t high) {
    return std::to_string(value) + " is out of range; it must be from " + std::to_string(low) + " to " +
           std::to_string(high);
}

}  // namespace m2pets
