#include "game/standalone/quest/quest_file.h"

#include <algorithm>
#include <boost/crc.hpp>
#include <cmath>
#include <cstdlib>
#include <sstream>
#include <utility>

namespace m2pets::quest {
namespace {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool empty() const { return begin == end; }
};

std::int32_t status_of(const std::string& state) {
    boost::crc_32_type crc;
    crc.process_bytes(state.data(), state.size());
    return state == "start" ? 0 : static_cast<std::int32_t>(crc.checksum());
}

bool is_among(QuestEvent event, std::initializer_list<QuestEvent> events) {
    return std::find(events.begin(), events.end(), event) != events.end();
}

class QuestParser {
public:
    QuestParser(Tokens& tokens, const FunctionNames& functions) : tokens_(tokens), functions_(functions) {}

    QuestSource parse() {
        const std::size_t first = tokens_.position();
        tokens_.expect("quest");
        read_quest_name();
        if (const Span span = condition(); !span.empty()) quest_.condition = giving(span);
        tokens_.expect("do");
        quest_.table = quest_.name + " = {";
        while (tokens_.accept("state")) state();
        if (!tokens_.accept("end")) tokens_.refuse_next("`state` or `end`");
        for (const auto& [name, status] : quest_.states) {
            quest_.table += "[\"" + name + "\"] = " + std::to_string(status) + ", ";
        }
        quest_.table += "}";
        check_calls({first, tokens_.position()});
        check_state_names();
        return std::move(quest_);
    }

private:
    [[noreturn]] void refuse(const std::string& why) { tokens_.refuse(tokens_.previous().line, why); }

    template <class Check>
    Span checked(Check check) {
        const std::size_t begin = tokens_.position();
        check(tokens_, functions_);
        return {begin, tokens_.position()};
    }

    Span condition() { return tokens_.accept("with") ? checked(check_expression) : Span(); }

    void read_quest_name() {
        const std::string& name = quest_.name = tokens_.name();
        quest_.line = tokens_.previous().line;
        static const FunctionNames host_tables = {"pet",   "newpet", "q",   "d",     "party",
                                                  "guild", "horse",  "mob", "target"};
        if (host_tables.count(name) != 0 || functions_.count(name) != 0 || is_library(functions_, name)) {
            refuse("a quest's name becomes a global, and `" + name + "` is taken");
        }
        if (name.size() > kScriptNameBytesMax) refuse("a quest's name has at most 32 characters");
    }

    void state() {
        const std::string& name = tokens_.name();
        const std::int32_t status = quest_.states[name] = status_of(name);
        tokens_.expect("do");
        while (!tokens_.accept("end")) {
            if (tokens_.accept("when")) {
                when(status);
            } else if (tokens_.accept("function")) {
                function();
            } else {
                tokens_.refuse_next("`when`, `function` or `end`");
            }
        }
    }

    void function() {
        const std::string& name = tokens_.name();
        own_functions_.insert({name, tokens_.previous().line});
        quest_.table += name + " = function ";
        print(checked(check_function), quest_.table);
        quest_.table += ", ";
    }

    void when(std::int32_t status) {
        std::vector<std::pair<Trigger, Span>> triggers;
        do {
            const Trigger trigger = read_trigger();
            triggers.emplace_back(trigger, trigger_argument(trigger.event));
        } while (tokens_.accept("or"));
        const Span test = condition();
        tokens_.expect("do");
        const Span body = checked(check_when_body);
        tokens_.expect("end");
        quote_state_names(body);
        for (const auto& [trigger, label] : triggers) {
            if (trigger.event == QuestEvent::chat) {
                quest_.handlers.push_back({trigger, status, "", giving(label), test.empty() ? "" : giving(test)});
                print(body, quest_.handlers.back().body);
            } else {
                join(joined_body(trigger, status), test, body);
            }
        }
    }

    Trigger read_trigger() {
        Trigger trigger;
        const Token& first = tokens_.peek();
        const bool has_vnum = first.kind == Token::Kind::number;
        if (has_vnum) {
            // `20001.chat` is the number `20001.` and a name.
            if (first.text.back() != '.') tokens_.refuse_next("a vnum and an event, as in 20001.click");
            trigger.who = std::to_string(std::strtoul(tokens_.take().text.c_str(), nullptr, 10));
        } else if (tokens_.peek(1).is(".")) {
            trigger.who = tokens_.name();
            tokens_.take();
        }
        const std::string event = tokens_.take().text;
        if (!parse_choice(event, trigger.event)) refuse("there is no event `" + event + "`");
        using E = QuestEvent;
        const bool needs_name = is_among(trigger.event, {E::timer, E::server_timer, E::target});
        const bool needs_vnum = is_among(trigger.event, {E::click, E::chat, E::take, E::use, E::pick, E::sig_use});
        const bool takes_vnum = needs_vnum || is_among(trigger.event, {E::kill, E::party_kill, E::in, E::out});
        const bool has_name = !has_vnum && !trigger.who.empty();
        if (needs_name && !has_name) refuse("`" + event + "` needs a name before it");
        if (needs_vnum && !has_vnum) refuse("`" + event + "` needs a vnum before it");
        if ((has_name && !needs_name) || (has_vnum && !takes_vnum))
            refuse("`" + event + "` cannot follow `" + trigger.who + "`");
        return trigger;
    }

    // A string, or a dotted global.
    Span trigger_argument(QuestEvent event) {
        if (event != QuestEvent::chat && event != QuestEvent::target) return {};
        tokens_.expect(".");
        const std::size_t begin = tokens_.position();
        if (tokens_.peek().kind != Token::Kind::string) {
            do {
                tokens_.name();
            } while (tokens_.accept("."));
        } else if (tokens_.take().text.find_first_of(kMenuLabelBreakers) != std::string::npos) {
            refuse("`|`, `;` and `]` break a menu label");
        }
        return {begin, tokens_.position()};
    }

    std::string& joined_body(const Trigger& trigger, std::int32_t status) {
        const auto [entry, is_new] = joined_.try_emplace({trigger, status}, quest_.handlers.size());
        if (is_new) quest_.handlers.push_back({trigger, status, "", "", ""});
        return quest_.handlers[entry->second].body;
    }

    void join(std::string& chunk, Span test, Span body) {
        if (test.empty()) return print(body, chunk);
        chunk += "if ";
        print(test, chunk);
        chunk += "then ";
        print(body, chunk);
        chunk += "return end ";
    }

    std::string giving(Span expression) {
        std::string chunk = "return ";
        print(expression, chunk);
        return chunk;
    }

    void print(Span span, std::string& chunk) {
        auto line = 1 + std::count(chunk.begin(), chunk.end(), '\n');
        for (std::size_t position = span.begin; position < span.end; ++position) {
            const Token& token = tokens_.at(position);
            for (; line < token.line; ++line) chunk += '\n';
            if (token.kind == Token::Kind::string) {
                chunk += '"' + token.text + '"';
            } else {
                chunk += token.kind == Token::Kind::number ? printed_number(token) : token.text;
            }
            chunk += ' ';
        }
    }

    // A whole number comes out as an integer, which 5.4 prints as 5.0 does.
    std::string printed_number(const Token& token) const {
        const double value = std::strtod(token.text.c_str(), nullptr);
        std::ostringstream as_qc_prints;
        as_qc_prints << value;
        if (std::isinf(value) || std::strtod(as_qc_prints.str().c_str(), nullptr) != value) {
            tokens_.refuse(token.line, "qc keeps 6 digits, and turns " + token.text + " into " + as_qc_prints.str());
        }
        return value == std::floor(value) && value < 1e15 ? std::to_string(std::llround(value)) : token.text;
    }

    void quote_state_names(Span body) {
        for (std::size_t position = body.begin; position < body.end; ++position) {
            const Token& token = tokens_.at(position);
            const bool sets_state = token.text == "set_state" || token.text == "setstate" || token.text == "newstate";
            if (token.kind != Token::Kind::name || !sets_state) continue;
            Token& state_name = tokens_.at(position + 2);
            if (state_name.kind == Token::Kind::name) state_name.kind = Token::Kind::string;
            named_states_.push_back(state_name);
        }
    }

    void check_state_names() const {
        for (const Token& token : named_states_) {
            if (quest_.states.count(token.text) != 0) continue;
            tokens_.refuse(token.line, "qc takes `" + token.text + "` as a state's name, and there is no such state");
        }
        for (const auto& [name, line] : own_functions_) {
            if (quest_.states.count(name) != 0) tokens_.refuse(line, "a state is called `" + name + "` too");
        }
    }

    // qc knows no scopes: it looks up whatever stands before a `(`.
    void check_calls(Span span) {
        for (std::size_t position = span.begin + 2; position < span.end; ++position) {
            const Token& token = tokens_.at(position);
            const Token& before = tokens_.at(position - 1);
            if (token.kind != Token::Kind::name || !tokens_.at(position + 1).is("(") || before.is("function")) continue;
            const std::string table = before.is(".") ? tokens_.at(position - 2).text + "." : "";
            const bool is_own = table == quest_.name + "." && own_functions_.count(token.text) != 0;
            if (is_own || functions_.count(table + token.text) != 0) continue;
            tokens_.refuse(token.line,
                           "`" + table + token.text + "` is neither available to quests nor a function of this one");
        }
    }

    Tokens& tokens_;
    const FunctionNames& functions_;
    QuestSource quest_;
    std::map<std::string, int> own_functions_;  // with their lines
    std::map<std::pair<Trigger, std::int32_t>, std::size_t> joined_;
    std::vector<Token> named_states_;
};

}  // namespace

std::vector<QuestSource> parse_quests(const std::string& file, const std::string& source,
                                      const FunctionNames& functions) {
    Tokens tokens(file, source);
    std::vector<QuestSource> quests;
    while (tokens.peek().kind != Token::Kind::end_of_file) quests.push_back(QuestParser(tokens, functions).parse());
    return quests;
}

}  // namespace m2pets::quest
