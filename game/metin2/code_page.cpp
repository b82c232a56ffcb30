#include "game/metin2/code_page.h"

#include <cstdint>
#include <stdexcept>

namespace m2pets {

Recoder::Recoder(const std::string& from, const std::string& to) : converter_(iconv_open(to.c_str(), from.c_str())) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
        throw std::runtime_error("iconv cannot convert " + from + " to " + to + "; check CODE_PAGE");
    }
}

Recoder::~Recoder() { iconv_close(converter_); }

std::string Recoder::operator()(std::string text) const {
    std::string converted(4 * text.size() + 4, '\0');
    char* in = &text[0];
    char* out = &converted[0];
    std::size_t in_left = text.size();
    std::size_t out_left = converted.size();
    while (in_left > 0 && out_left > 0) {
        iconv(converter_, &in, &in_left, &out, &out_left);
        // Some converters hold a letter back in case an accent follows.
        iconv(converter_, nullptr, nullptr, &out, &out_left);
        if (in_left == 0 || out_left == 0) break;
        *out++ = '?';
        --out_left;
        ++in;
        --in_left;
    }
    converted.resize(converted.size() - out_left);
    return converted;
}

}  // namespace m2pets
