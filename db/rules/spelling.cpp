#include "db/rules/spelling.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kSlipsMax = 3;

// Letters added, dropped, changed or swapped. Gives up, with some larger number, once there are more than `limit`.
std::size_t slips_between(const std::string& a, const std::string& b, std::size_t limit) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > limit) return limit + 1;
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
        if (*std::min_element(row.begin(), row.end()) > limit) return limit + 1;
    }
    return row.back();
}

}  // namespace

std::string folded(const std::string& word) {
    // U+0307 is the dot that lower-casing İ outside Turkey leaves behind.
    std::string result = replaced(replaced(replaced(trimmed(word), "İ", "i"), "ı", "i"), "\u0307", "");
    result = replaced(result, "\u00a0", " ");
    for (char& byte : result) {
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
        if (byte == ' ' || byte == '-') byte = '_';
    }
    return result;
}

std::optional<bool> parse_flag(const std::string& word) {
    // `folded` leaves letters beyond ASCII as they are, so those words appear in both cases.
    static const std::set<std::string> yes = {"1",      "y",   "yes",  "true", "doğru",    "doĞru",    "evet",
                                              "prawda", "tak", "wahr", "ja",   "adevărat", "adevĂrat", "da"};
    static const std::set<std::string> no = {"0",     "n",     "no",  "false",  "yanliş", "yanliŞ", "hayir",
                                             "fałsz", "faŁsz", "nie", "falsch", "nein",   "fals",   "nu"};
    const std::string spelling = folded(word);
    if (yes.count(spelling) + no.count(spelling) == 0) return std::nullopt;
    return yes.count(spelling) > 0;
}

std::string closest(const std::string& word, const std::vector<std::string>& known) {
    const std::string spelling = folded(word);
    std::size_t fewest = std::min(kSlipsMax, (spelling.size() + 1) / 3) + 1;
    std::string best;
    for (auto one = known.begin(); one != known.end() && fewest > 0; ++one) {
        const std::size_t slips = slips_between(spelling, folded(*one), fewest - 1);
        if (slips < fewest) {
            fewest = slips;
            best = *one;
        }
    }
    return best;
}

std::string did_you_mean(const std::string& meant, const std::string& otherwise) {
    return meant.empty() ? otherwise : "; did you mean " + in_quotes(meant) + "?";
}

std::string not_a_choice(const std::string& word, const std::vector<std::string>& choices) {
    return in_quotes(word) + " is not a choice" +
           did_you_mean(closest(word, choices), "; use one of " + joined(choices));
}

}  // namespace m2pets
