// Words as people and spreadsheets spell them.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace m2pets {

// The one spelling of a header, key or choice: lower case, with "_" for a space or hyphen, and "i" for Turkish İ and ı.
std::string folded(const std::string& word);

// Yes or no in English, Turkish, Polish, German or Romanian, a spreadsheet's TRUE or FALSE in those, or 1 or 0.
std::optional<bool> parse_flag(const std::string& word);

// The known word that a slip of the fingers would turn into `word`. Empty if there is none.
std::string closest(const std::string& word, const std::vector<std::string>& known);

// `; did you mean "meant"?`, or `otherwise` if nothing was meant.
std::string did_you_mean(const std::string& meant, const std::string& otherwise = "");

std::string not_a_choice(const std::string& word, const std::vector<std::string>& choices);

}  // namespace m2pets
