// Text that fits the dialogue window of a stock client.
#pragma once

#include <string>
#include <vector>

namespace m2pets {

constexpr std::size_t kDialogueLineBytesMax = 59;    // the client breaks a line after 60 bytes, even inside a word
constexpr std::size_t kMenuLabelCharactersMax = 34;  // a button is 200 pixels wide, and a letter about 6

std::size_t count_characters(const std::string& utf8);

// Brackets are markup in a dialogue, `|` in chat, and `|`, `;` and `]` end a menu label.
std::string without_dialogue_markup(std::string text);

// Broken between words where that is possible, and never inside a character. At least one line.
std::vector<std::string> wrap_for_dialogue(const std::string& utf8);

// One that is too long ends in two dots.
std::string fit_on_button(const std::string& utf8);

}  // namespace m2pets
