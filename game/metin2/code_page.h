// The module speaks UTF-8; a host and its clients speak their own code page.
#pragma once

#include <memory>
#include <string>

namespace m2pets {

class Recoder {
public:
    // Names as iconv knows them; on Windows, UTF-8 or CP and a number. Throws std::runtime_error for any other.
    Recoder(const std::string& from, const std::string& to);
    ~Recoder();
    Recoder(const Recoder&) = delete;
    Recoder& operator=(const Recoder&) = delete;

    // A byte that cannot be converted becomes a question mark.
    std::string operator()(std::string text) const;

private:
    struct System;
    std::unique_ptr<System> system_;
};

struct CodePage {
    explicit CodePage(const std::string& name) : to_host("UTF-8", name), to_utf8(name, "UTF-8") {}

    bool can_show(const std::string& utf8) const { return to_utf8(to_host(utf8)) == utf8; }

    Recoder to_host;
    Recoder to_utf8;
};

}  // namespace m2pets
