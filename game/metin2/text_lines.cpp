#include "game/metin2/text_lines.h"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace m2pets {

std::vector<std::string> read_text_lines(std::istream& file, const std::string& file_name) {
    const std::string text((std::istreambuf_iterator<char>(file)), std::istreambuf_iterator<char>());
    if (text.find('\0') != std::string::npos) {
        throw std::runtime_error(file_name + " is saved as UTF-16 (\"Unicode\"); save it as UTF-8");
    }
    std::vector<std::string> lines;
    for (std::size_t start = text.compare(0, 3, "\xef\xbb\xbf") == 0 ? 3 : 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return lines;
}

}  // namespace m2pets
