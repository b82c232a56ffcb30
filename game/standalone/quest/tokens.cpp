#include "game/standalone/quest/tokens.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace m2pets::quest {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kNameBytes = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_keyword(std::string_view word) {
    static const std::set<std::string_view> keywords = {
        "and",  "break", "do",    "else",  "elseif", "end",  "false",  "for",    "function",
        "if",   "in",    "local", "nil",   "not",    "or",   "repeat", "return", "then",
        "true", "until", "while", "quest", "state",  "when", "with"};
    return keywords.count(word) != 0;
}

class Lexer {
public:
    Lexer(const Tokens& tokens, std::string_view source) : tokens_(tokens), rest_(source) {}

    Token next() {
        skip_space_and_comments();
        if (rest_.empty()) return {Token::Kind::end_of_file, "the end of the file", line_};
        if (starts_with_one_of(kDigits) || (rest_[0] == '.' && starts_with_one_of(kDigits, 1))) return number();
        if (starts_with_one_of(kNameBytes)) return word();
        if (starts_with_one_of("\"'")) return checked_string(quoted());
        if (accept("[[")) return checked_string(bracketed());
        return symbol();
    }

private:
    [[noreturn]] void refuse(const std::string& why) const { tokens_.refuse(line_, why); }

    bool starts_with_one_of(std::string_view bytes, std::size_t offset = 0) const {
        return offset < rest_.size() && bytes.find(rest_[offset]) != std::string_view::npos;
    }

    std::string take(std::size_t bytes) {
        std::string taken(rest_.substr(0, bytes));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string take_all(std::string_view bytes) { return take(rest_.find_first_not_of(bytes)); }

    bool accept(std::string_view text) {
        if (rest_.substr(0, text.size()) != text) return false;
        rest_.remove_prefix(text.size());
        return true;
    }

    void count_lines(const std::string& text) { line_ += static_cast<int>(std::count(text.begin(), text.end(), '\n')); }

    void skip_space_and_comments() {
        for (count_lines(take_all(" \t\r\n")); accept("--"); count_lines(take_all(" \t\r\n"))) {
            if (accept("[=")) refuse("Lua 5.0 has no `[=[`");
            if (accept("[[")) {
                count_lines(bracketed());
            } else {
                take(rest_.find('\n'));
            }
        }
    }

    // In Lua 5.0 long brackets nest.
    std::string bracketed() {
        std::string text;
        for (int depth = 1;;) {
            if (rest_.empty()) refuse("`[[` is never closed");
            if (accept("[[")) {
                ++depth;
                text += "[[";
            } else if (!accept("]]")) {
                text += take(1);
            } else if (--depth > 0) {
                text += "]]";
            } else {
                return text;
            }
        }
    }

    std::string quoted() {
        const std::string quote = take(1);
        std::string text = take(rest_.find_first_of(quote + "\n"));
        if (!accept(quote)) refuse("the string is not closed on its line");
        return text;
    }

    Token checked_string(std::string text) const {
        if (text.find_first_of(std::string_view("\\\"\r\n\0", 5)) != std::string::npos) {
            refuse("qc breaks a string that holds a backslash, a double quote or a line break");
        }
        std::size_t read = 0;
        while (read < text.size()) read += static_cast<unsigned char>(text[read]) > 127 ? 2 : 1;
        if (read > text.size()) refuse("a byte above 127 would swallow the closing quote; end with an ASCII character");
        return {Token::Kind::string, std::move(text), line_};
    }

    Token number() {
        if (accept("0x") || accept("0X")) refuse("Lua 5.0 has no hexadecimal numbers");
        std::string text = take_all(kDigits);
        text += take_all(".");
        text += take_all(kDigits);
        if (starts_with_one_of("eE")) {
            text += take(starts_with_one_of("+-", 1) ? 2 : 1);
            text += take_all(kDigits);
        }
        char* end = nullptr;
        static_cast<void>(std::strtod(text.c_str(), &end));
        if (*end != '\0') refuse("malformed number `" + text + "`");
        return {Token::Kind::number, text, line_};
    }

    Token word() {
        std::string text = take_all(kNameBytes);
        if (text == "begin") text = "do";
        if (text == "goto") refuse("Lua 5.0 has no `goto`");
        return {is_keyword(text) ? Token::Kind::symbol : Token::Kind::name, text, line_};
    }

    Token symbol() {
        if (accept("!=")) return {Token::Kind::symbol, "~=", line_};
        if (accept("!")) return {Token::Kind::symbol, "not", line_};
        if (accept("...")) refuse("`...` does not work in both Lua 5.0 and 5.4");
        for (const char* text : {"..", "==", "~=", "<=", ">="}) {
            if (accept(text)) return {Token::Kind::symbol, text, line_};
        }
        for (const char* text : {"//", "<<", ">>", "::", "[=", "#", "%", "&", "|", "~"}) {
            if (accept(text)) refuse(std::string("Lua 5.0 has no `") + text + "`");
        }
        if (accept(":")) refuse("qc refuses method calls; write string.len(s) for s:len()");
        if (!starts_with_one_of("+-*/^<>=(){}[];,.")) {
            refuse("unexpected byte " + std::to_string(static_cast<unsigned char>(rest_[0])) +
                   "; outside strings and comments a quest is ASCII, with no byte order mark");
        }
        return {Token::Kind::symbol, take(1), line_};
    }

    const Tokens& tokens_;
    std::string_view rest_;
    int line_ = 1;
};

}  // namespace

Tokens::Tokens(std::string file, const std::string& source) : file_(std::move(file)) {
    Lexer lexer(*this, source);
    do {
        tokens_.push_back(lexer.next());
    } while (tokens_.back().kind != Token::Kind::end_of_file);
}

Token& Tokens::at(std::size_t position) { return tokens_[std::min(position, tokens_.size() - 1)]; }

bool Tokens::accept(const char* symbol) {
    if (!peek().is(symbol)) return false;
    ++position_;
    return true;
}

void Tokens::expect(const char* symbol) {
    if (!accept(symbol))
        refuse_next(std::string_view(symbol) == "do" ? "`begin` or `do`" : std::string("`") + symbol + "`");
}

const std::string& Tokens::name() {
    if (peek().kind != Token::Kind::name) refuse_next("a name");
    return take().text;
}

void Tokens::refuse(int line, const std::string& why) const {
    throw std::runtime_error(file_ + ":" + std::to_string(line) + ": " + why);
}

void Tokens::refuse_next(const std::string& expected) {
    const Token& found = peek();
    const std::string quote = found.kind == Token::Kind::end_of_file ? "" : "`";
    const std::string reserved = found.kind == Token::Kind::symbol && is_keyword(found.text) ? "the keyword " : "";
    refuse(found.line, "expected " + expected + ", found " + reserved + quote + found.text + quote);
}

}  // namespace m2pets::quest
