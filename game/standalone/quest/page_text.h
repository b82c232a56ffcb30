// A script's text, as a player gets to see it.
#pragma once

#include <string>
#include <vector>

namespace m2pets::quest {

// Never in the middle of a UTF-8 character.
std::string cut_to_bytes(const std::string& text, std::size_t bytes_max);

// A real client shows nothing of what is in brackets, and breaks the line at [ENTER].
std::vector<std::string> shown_lines(const std::string& marked_up);

// Throws std::invalid_argument for a label that would break a real client's menu.
std::string menu_label(const std::string& text);

}  // namespace m2pets::quest
