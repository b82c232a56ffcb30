#include "game/standalone/quest/page_text.h"

#include <stdexcept>

#include "game/standalone/quest/quest_engine.h"
#include "game/standalone/quest/quest_file.h"

namespace m2pets::quest {

std::string cut_to_bytes(const std::string& text, std::size_t bytes_max) {
    if (text.size() <= bytes_max) return text;
    std::size_t end = bytes_max;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) --end;
    return text.substr(0, end);
}

std::vector<std::string> shown_lines(const std::string& marked_up) {
    std::vector<std::string> lines(1);
    for (std::size_t position = 0; position < marked_up.size() && lines.size() <= kPageLinesMax;) {
        const std::size_t open = marked_up.find('[', position);
        lines.back() += marked_up.substr(position, open - position);
        const std::size_t close = marked_up.find(']', open);
        if (close == std::string::npos) break;
        if (marked_up.compare(open, close + 1 - open, "[ENTER]") == 0) lines.emplace_back();
        position = close + 1;
    }
    for (std::string& line : lines) line = cut_to_bytes(line, kPageLineBytesMax);
    return lines;
}

std::string menu_label(const std::string& text) {
    if (text.find_first_of(kMenuLabelBreakers) != std::string::npos) {
        throw std::invalid_argument("`|`, `;` and `]` break a menu label; pass it through growthpet.plain");
    }
    return cut_to_bytes(text, kPageLineBytesMax);
}

}  // namespace m2pets::quest
