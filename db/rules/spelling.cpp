#include "db/rules/spelling.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kSlipsMax = 3;

// Whether at most `slips` letters added, dropped, changed or swapped turn one word into the other.
bool is_within(std::string_view a, std::string_view b, std::size_t slips) {
    if (a.size() < b.size()) std::swap(a, b);
    if (a.size() - b.size() > slips) return false;
    const auto same = static_cast<std::size_t>(std::mismatch(b.begin(), b.end(), a.begin()).first - b.begin());
    if (same == b.size()) return true;
    if (slips == 0) return false;
    const auto rest_is_within = [&](std::size_t past_a, std::size_t past_b) {
        return is_within(a.substr(same + past_a), b.substr(same + past_b), slips - 1);
    };
    const bool is_swap = same + 1 < b.size() && a[same] == b[same + 1] && a[same + 1] == b[same];
    return rest_is_within(1, 1) || rest_is_within(1, 0) || rest_is_within(0, 1) || (is_swap && rest_is_within(2, 2));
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
    std::size_t too_many = std::min(kSlipsMax, (spelling.size() + 1) / 3) + 1;
    std::string best;
    for (const std::string& one : known) {
        const std::string candidate = folded(one);
        for (; too_many > 0 && is_within(spelling, candidate, too_many - 1); --too_many) best = one;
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
