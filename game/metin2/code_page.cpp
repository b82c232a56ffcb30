#include "game/metin2/code_page.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <winsock2.h>  // windows.h alone would bring an older one, which db_socket.cpp cannot use
#else
// On FreeBSD, GNU's header may come first on the include path. This makes it declare the C library's functions.
#define LIBICONV_PLUG 1
#include <iconv.h>
#endif

namespace m2pets {

#ifdef _WIN32

struct Recoder::System {
    static UINT number_of(const std::string& name) {
        const bool is_numbered = _strnicmp(name.c_str(), "CP", 2) == 0;
        const UINT number = _stricmp(name.c_str(), "UTF-8") == 0 ? CP_UTF8 : is_numbered ? std::atoi(&name[2]) : 0;
        if (!IsValidCodePage(number))
            throw std::runtime_error("Windows has no code page " + name + "; check CODE_PAGE");
        return number;
    }

    UINT from;
    UINT to;
};

Recoder::Recoder(const std::string& from, const std::string& to)
    : system_(new System{System::number_of(from), System::number_of(to)}) {}

Recoder::~Recoder() = default;

std::string Recoder::operator()(std::string text) const {
    const int bytes = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int letters = MultiByteToWideChar(system_->from, 0, text.data(), bytes, &wide[0], bytes);
    std::replace(wide.begin(), wide.end(), L'\xfffd', L'?');
    // A best fit would let a letter that the host lacks pass as another.
    const DWORD flags = system_->to == CP_UTF8 ? 0 : WC_NO_BEST_FIT_CHARS;
    text.resize(4 * text.size());
    text.resize(WideCharToMultiByte(system_->to, flags, wide.data(), letters, &text[0], 4 * bytes, nullptr, nullptr));
    return text;
}

#else

struct Recoder::System {
    iconv_t converter;
};

Recoder::Recoder(const std::string& from, const std::string& to)
    : system_(new System{iconv_open(to.c_str(), from.c_str())}) {
    if (reinterpret_cast<std::intptr_t>(system_->converter) == -1) {
        throw std::runtime_error("iconv cannot convert " + from + " to " + to + "; check CODE_PAGE");
    }
}

Recoder::~Recoder() { iconv_close(system_->converter); }

std::string Recoder::operator()(std::string text) const {
    std::string converted(4 * text.size() + 4, '\0');
    char* in = &text[0];
    char* out = &converted[0];
    std::size_t in_left = text.size();
    std::size_t out_left = converted.size();
    while (in_left > 0 && out_left > 0) {
        iconv(system_->converter, &in, &in_left, &out, &out_left);
        // Some converters hold a letter back in case an accent follows.
        iconv(system_->converter, nullptr, nullptr, &out, &out_left);
        if (in_left == 0 || out_left == 0) break;
        *out++ = '?';
        --out_left;
        ++in;
        --in_left;
    }
    converted.resize(converted.size() - out_left);
    return converted;
}

#endif

}  // namespace m2pets
