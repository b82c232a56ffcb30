// Unicode, as far as names need it.
#pragma once

#include <string>

namespace m2pets {

// False unless all of it is valid UTF-8.
bool decode_utf8(const std::string& bytes, std::u32string& codes);

// Controls, the markup of chat and dialogues, and what hides or reorders the text around it.
bool is_unsafe_character(char32_t code);

// Whether the character at that place draws nothing, has nothing to be drawn on, or is a second way to write what
// other characters write. A plain space is none of these.
bool is_unseen_character(const std::u32string& codes, std::size_t at);

}  // namespace m2pets
