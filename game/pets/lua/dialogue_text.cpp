#include "game/pets/lua/dialogue_text.h"

#include <algorithm>

namespace m2pets {
namespace {

bool starts_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80; }

}  // namespace

std::size_t count_characters(const std::string& utf8) {
    return static_cast<std::size_t>(std::count_if(utf8.begin(), utf8.end(), starts_character));
}

std::string without_dialogue_markup(std::string text) {
    const std::string markup = "[]|;";
    const std::string stand_ins = "()/,";
    for (char& byte : text) {
        const std::size_t position = markup.find(byte);
        if (position != std::string::npos) byte = stand_ins[position];
        if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') byte = ' ';
    }
    return text;
}

std::vector<std::string> wrap_for_dialogue(const std::string& utf8) {
    std::vector<std::string> lines;
    std::size_t start = 0;
    while (utf8.size() - start > kDialogueLineBytesMax) {
        const std::string most = utf8.substr(start, kDialogueLineBytesMax + 1);
        std::size_t length = most.rfind(' ');
        const bool has_space = length != std::string::npos && length > 0;
        if (!has_space) length = kDialogueLineBytesMax;
        while (length > 1 && !starts_character(most[length])) --length;
        lines.push_back(most.substr(0, length));
        start += length + (has_space ? 1 : 0);
    }
    lines.push_back(utf8.substr(start));
    return lines;
}

std::string fit_on_button(const std::string& utf8) {
    if (count_characters(utf8) <= kMenuLabelCharactersMax) return utf8;
    std::size_t end = 0;
    for (std::size_t characters = 0; characters < kMenuLabelCharactersMax - 2 || !starts_character(utf8[end]); ++end) {
        if (starts_character(utf8[end])) ++characters;
    }
    return utf8.substr(0, end) + "..";
}

}  // namespace m2pets
