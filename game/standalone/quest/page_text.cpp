#include "game/standalone/quest/page_text.h"

#include <algorithm>
#include <stdexcept>

#include "game/pets/lua/dialogue_text.h"
#include "game/standalone/quest/quest_file.h"

namespace m2pets::quest {
namespace {

// The board is 300 pixels high. A line takes 16, a button twice that, and the field for typing as much as a button.
constexpr std::size_t kStockBoardLines = 17;

}  // namespace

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
    for (const std::string& line : lines) {
        if (line.size() <= kDialogueLineBytesMax) continue;
        throw std::invalid_argument("a client breaks a line of more than 59 bytes inside a word; use growthpet.lines");
    }
    return lines;
}

std::string menu_label(const std::string& text) {
    if (text.find_first_of(kMenuLabelBreakers) != std::string::npos) {
        throw std::invalid_argument("`|`, `;` and `]` break a menu label; pass it through growthpet.plain");
    }
    if (count_characters(text) > kMenuLabelCharactersMax) {
        throw std::invalid_argument("a label of more than 34 characters is wider than its button; use growthpet.label");
    }
    return cut_to_bytes(text, kPageLineBytesMax);
}

void check_page_fits(const QuestPage& page, std::size_t picture_lines) {
    if (page.choices.size() > kStockButtonsMax) {
        throw std::invalid_argument("a client shows more than 7 choices wrongly; offer some of them under More");
    }
    const std::size_t buttons = page.prompt == Prompt::text ? 2 : std::max<std::size_t>(1, page.choices.size());
    if (page.lines.size() + picture_lines + 2 * buttons > kStockBoardLines) {
        throw std::invalid_argument("the page is full: it holds 17 lines, and a button takes two; call wait() first");
    }
}

}  // namespace m2pets::quest
