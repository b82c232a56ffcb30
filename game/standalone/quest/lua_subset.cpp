#include "game/standalone/quest/lua_subset.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace m2pets::quest {
namespace {

constexpr int kNestingMax = 100;

class Checker {
public:
    Checker(Tokens& tokens, const FunctionNames& functions) : tokens_(tokens), functions_(functions) {}

    // Precedence cannot make an expression wrong, so operands and operators simply alternate.
    void expression() {
        descend();
        do {
            while (accept_any({"not", "-"})) {
            }
            operand();
        } while (accept_any({"+", "-", "*", "/", "^", "..", "==", "~=", "<", "<=", ">", ">=", "and", "or"}));
        --nesting_;
    }

    void block() {
        const std::size_t outer = locals_.size();
        statements();
        locals_.resize(outer);
    }

    void function() {
        const std::size_t outer = locals_.size();
        ++function_depth_;
        tokens_.expect("(");
        if (!tokens_.peek().is(")")) declare(names(), Role::plain);
        tokens_.expect(")");
        block();
        tokens_.expect("end");
        --function_depth_;
        locals_.resize(outer);
    }

private:
    enum class Role { plain, loop_variable, hidden_from_until };
    enum class Ending { call, variable, loop_variable, value };

    struct Local {
        std::string name;
        Role role = Role::plain;
        int function_depth = 0;
    };

    [[noreturn]] void refuse(const std::string& why) { tokens_.refuse(tokens_.previous().line, why); }

    void descend() {
        if (++nesting_ > kNestingMax) refuse("the code is nested too deeply");
    }

    bool next_is_any(std::initializer_list<const char*> symbols) {
        return std::any_of(symbols.begin(), symbols.end(), [&](const char* text) { return tokens_.peek().is(text); });
    }

    bool accept_any(std::initializer_list<const char*> symbols) {
        return std::any_of(symbols.begin(), symbols.end(), [&](const char* text) { return tokens_.accept(text); });
    }

    bool block_ends() {
        return next_is_any({"end", "else", "elseif", "until"}) || tokens_.peek().kind == Token::Kind::end_of_file;
    }

    std::vector<std::string> names() {
        std::vector<std::string> found{tokens_.name()};
        while (tokens_.accept(",")) found.push_back(tokens_.name());
        return found;
    }

    void declare(const std::vector<std::string>& declared, Role role) {
        for (const std::string& name : declared) locals_.push_back({name, role, function_depth_});
    }

    void expressions() {
        do {
            expression();
        } while (tokens_.accept(","));
    }

    void statements() {
        descend();
        while (!block_ends()) {
            const bool must_be_last = next_is_any({"return", "break"});
            statement();
            tokens_.accept(";");
            if (must_be_last && !block_ends()) refuse("in Lua 5.0 `break` and `return` must end their block");
        }
        --nesting_;
    }

    void statement() {
        if (tokens_.accept("if")) return if_statement();
        if (tokens_.accept("for")) return for_statement();
        if (tokens_.accept("repeat")) return repeat_statement();
        if (tokens_.accept("return")) return return_statement();
        if (tokens_.accept("local")) return local_statement();
        if (tokens_.accept("function")) refuse_named_function();
        if (tokens_.accept("break")) return;
        if (tokens_.accept("while")) {
            expression();
            return do_block();
        }
        if (tokens_.peek().is("do")) return do_block();
        call_or_assignment();
    }

    [[noreturn]] void refuse_named_function() { refuse("qc allows a named function only directly inside a state"); }

    void do_block() {
        tokens_.expect("do");
        block();
        tokens_.expect("end");
    }

    void if_statement() {
        do {
            expression();
            tokens_.expect("then");
            block();
        } while (tokens_.accept("elseif"));
        if (tokens_.accept("else")) block();
        tokens_.expect("end");
    }

    void for_statement() {
        const std::vector<std::string> variables = names();
        if (!tokens_.accept("=")) {
            tokens_.expect("in");
            if (tokens_.peek().text != "ipairs") refuse("`for ... in` needs ipairs(...) to work on every host");
        }
        expressions();
        const std::size_t outer = locals_.size();
        declare(variables, Role::loop_variable);
        do_block();
        locals_.resize(outer);
    }

    void repeat_statement() {
        const std::size_t outer = locals_.size();
        statements();
        tokens_.expect("until");
        for (std::size_t index = outer; index < locals_.size(); ++index) locals_[index].role = Role::hidden_from_until;
        expression();
        locals_.resize(outer);
    }

    void return_statement() {
        const bool has_value = !block_ends() && !tokens_.peek().is(";");
        if (function_depth_ == 0 && has_value) refuse("a host reads a value returned from `when` as a suspension");
        if (function_depth_ == 0 && nesting_ == 1)
            refuse("qc may join more code on after a `when` body's last `return`");
        if (has_value) expressions();
    }

    void local_statement() {
        if (tokens_.accept("function")) refuse_named_function();
        const std::vector<std::string> declared = names();
        if (tokens_.accept("<")) refuse("Lua 5.0 has no attributes such as `<const>`");
        if (tokens_.accept("=")) expressions();
        declare(declared, Role::plain);
    }

    void call_or_assignment() {
        if (tokens_.peek().kind != Token::Kind::name) tokens_.refuse_next("a statement");
        Ending ending = chain();
        if (ending == Ending::call) return;
        for (;; ending = chain()) {
            if (ending == Ending::loop_variable) refuse("assigning to a loop variable differs between Lua 5.0 and 5.4");
            if (!tokens_.accept(",")) break;
        }
        tokens_.expect("=");
        expressions();
    }

    void operand() {
        const Token::Kind kind = tokens_.peek().kind;
        if (kind == Token::Kind::number || kind == Token::Kind::string || next_is_any({"nil", "true", "false"})) {
            tokens_.take();
        } else if (tokens_.accept("function")) {
            function();
        } else if (tokens_.accept("{")) {
            table_fields();
        } else {
            chain();
        }
    }

    void table_fields() {
        while (!tokens_.peek().is("}")) {
            if (tokens_.accept("[")) {
                enclosed("]");
                tokens_.expect("=");
            } else if (tokens_.peek(1).is("=")) {
                tokens_.name();
                tokens_.take();
            }
            expression();
            if (!accept_any({",", ";"})) break;
        }
        tokens_.expect("}");
    }

    void enclosed(const char* closing) {
        expression();
        tokens_.expect(closing);
    }

    // A name or a parenthesis, then any fields, indexes and calls.
    Ending chain() {
        Ending ending = Ending::value;
        if (tokens_.accept("(")) {
            enclosed(")");
        } else {
            ending = variable();
        }
        for (;;) {
            if (call_arguments()) {
                ending = Ending::call;
                continue;
            }
            if (tokens_.accept(".")) {
                tokens_.name();
            } else if (tokens_.accept("[")) {
                enclosed("]");
            } else {
                return ending;
            }
            ending = Ending::variable;
        }
    }

    bool call_arguments() {
        if (tokens_.peek().is("{") || tokens_.peek().kind == Token::Kind::string) {
            operand();
            return true;
        }
        const int line = tokens_.previous().line;
        if (!tokens_.accept("(")) return false;
        if (tokens_.previous().line != line) refuse("in Lua 5.0 a call's `(` cannot start a line");
        if (!tokens_.peek().is(")")) expressions();
        tokens_.expect(")");
        return true;
    }

    Ending variable() {
        if (tokens_.peek().kind != Token::Kind::name) tokens_.refuse_next("a value");
        const std::string& name = tokens_.take().text;
        const auto local =
            std::find_if(locals_.rbegin(), locals_.rend(), [&](const Local& other) { return other.name == name; });
        if (local == locals_.rend()) {
            const std::string member = name + "." + tokens_.peek(1).text;
            if (tokens_.peek().is(".") && is_library(functions_, name) && functions_.count(member) == 0) {
                refuse("`" + member + "` is not available to quests");
            }
            return Ending::variable;
        }
        if (local->role == Role::hidden_from_until) refuse("in Lua 5.0 `until` cannot see the loop's `" + name + "`");
        if (local->role != Role::loop_variable) return Ending::variable;
        if (local->function_depth != function_depth_)
            refuse("in Lua 5.0 closures share the loop variable `" + name + "`");
        return Ending::loop_variable;
    }

    Tokens& tokens_;
    const FunctionNames& functions_;
    std::vector<Local> locals_;
    int function_depth_ = 0;
    int nesting_ = 0;
};

}  // namespace

bool is_library(const FunctionNames& functions, const std::string& global) {
    const auto first = functions.lower_bound(global + ".");
    return first != functions.end() && first->rfind(global + ".", 0) == 0;
}

void check_expression(Tokens& tokens, const FunctionNames& functions) { Checker(tokens, functions).expression(); }
void check_when_body(Tokens& tokens, const FunctionNames& functions) { Checker(tokens, functions).block(); }
void check_function(Tokens& tokens, const FunctionNames& functions) { Checker(tokens, functions).function(); }

}  // namespace m2pets::quest
