// A .quest file cut into tokens, the way a host's patched Lua 5.0 cuts it.
#pragma once

#include <string>
#include <vector>

namespace m2pets::quest {

struct Token {
    enum class Kind { name, number, string, symbol, end_of_file };  // keywords are symbols

    Kind kind = Kind::end_of_file;
    std::string text;  // a string's without its quotes; `begin`, `!=` and `!` read as `do`, `~=` and `not`
    int line = 1;

    bool is(const char* symbol) const { return kind == Kind::symbol && text == symbol; }
};

// Every refusal is a std::runtime_error that starts with "file:line: ".
class Tokens {
public:
    Tokens(std::string file, const std::string& source);

    std::size_t position() const { return position_; }
    Token& at(std::size_t position);  // the end of the file, for a position past it
    Token& peek(std::size_t ahead = 0) { return at(position_ + ahead); }
    Token& previous() { return at(position_ - 1); }
    Token& take() { return at(position_++); }

    bool accept(const char* symbol);
    void expect(const char* symbol);
    const std::string& name();

    [[noreturn]] void refuse(int line, const std::string& why) const;
    [[noreturn]] void refuse_next(const std::string& expected);

private:
    std::string file_;
    std::vector<Token> tokens_;
    std::size_t position_ = 0;
};

}  // namespace m2pets::quest
