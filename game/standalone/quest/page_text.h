// A script's text, as a player gets to see it.
#pragma once

#include <string>
#include <vector>

#include "game/standalone/quest/quest_engine.h"

namespace m2pets::quest {

// Never in the middle of a UTF-8 character.
std::string cut_to_bytes(const std::string& text, std::size_t bytes_max);

// A real client shows nothing of what is in brackets, and breaks the line at [ENTER]. Throws
// std::invalid_argument for a line that it would break in the middle of a word.
std::vector<std::string> shown_lines(const std::string& marked_up);

// Throws std::invalid_argument for a label that would break a real client's menu, or be wider than its button.
std::string menu_label(const std::string& text);

constexpr std::size_t kStockButtonsMax = 7;  // with 8, a stock client offers a second page, which is empty
constexpr std::size_t kItemPictureLines = 2;

// Throws std::invalid_argument if a part of the page would hang out of a stock client's board.
void check_page_fits(const QuestPage& page, std::size_t picture_lines);

}  // namespace m2pets::quest
