// What the runner refuses at load, because a real qc or Lua 5.0 would break on it.
#include <gmock/gmock.h>

#include <random>
#include <stdexcept>

#include "game/standalone/quest/quest_file.h"

namespace m2pets::quest {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

const FunctionNames kFunctions = {"say", "ipairs", "set_state", "math.floor", "pc.get_level", "growthpet.pets"};

std::string refusal_of(const std::string& source) {
    try {
        parse_quests("a.quest", source, kFunctions);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
}

// Both put the code on line 2.
std::string in_state(const std::string& code) { return "quest a begin state start begin\n" + code + "\nend end"; }
std::string in_body(const std::string& code) { return in_state("when login begin " + code + " end"); }

struct Case {
    const char* code;
    const char* cause;
};

void expect_refused(std::string (*wrap)(const std::string&), std::initializer_list<Case> cases) {
    for (const Case& bad : cases) {
        EXPECT_THAT(refusal_of(wrap(bad.code)), AllOf(StartsWith("a.quest:2: "), HasSubstr(bad.cause))) << bad.code;
    }
}

TEST(QuestGrammar, RefusesSyntaxThatLua50Lacks) {
    expect_refused(in_body, {{"local n = #t", "`#`"},
                             {"local n = 5 % 2", "`%`"},
                             {"local n = 5 // 2", "`//`"},
                             {"local n = 5 & 2", "`&`"},
                             {"local n = 5 | 2", "`|`"},
                             {"local n = ~5", "`~`"},
                             {"local n = 1 << 2", "`<<`"},
                             {"goto done", "`goto`"},
                             {"::done::", "`::`"},
                             {"local n = 0x10", "hexadecimal"},
                             {"local s = [=[x]=]", "`[=`"},
                             {"--[=[ x ]=]", "`[=[`"},
                             {"local f = function(...) end", "`...`"},
                             {"local n = s:len()", "method"},
                             {"local n <const> = 1", "attributes"},
                             {"say(1);;", "expected a statement"},
                             {"while true do break say(1) end", "must end their block"},
                             {"say(1..2)", "malformed number"}});
    EXPECT_THAT(refusal_of(in_body("say\n(1)")), StartsWith("a.quest:3: in Lua 5.0 a call's `(`"));
}

TEST(QuestGrammar, RefusesWhatTheTwoVersionsReadDifferently) {
    expect_refused(in_body, {{"for k, v in t do end", "needs ipairs"},
                             {"for i = 1, 3 do i = 2 end", "loop variable"},
                             {"for _, v in ipairs(t) do x, v = 1, 2 end", "loop variable"},
                             {"for i = 1, 3 do f = function() return i end end", "closures share"},
                             {"repeat local done = true until done", "`until` cannot see"},
                             {"local n = math.huge", "`math.huge`"},
                             {"local n = table.getn(t)", "`table.getn`"}});
}

TEST(QuestGrammar, RefusesWhatQcWouldBreak) {
    expect_refused(in_body, {{"local n = 1234567", "turns 1234567 into 1.23457e+06"},
                             {R"(say("a\nb"))", "backslash"},
                             {R"(say('a"b'))", "double quote"},
                             {"say([[a\nb]])", "line break"},
                             {"say(\"caf\xe9\")", "swallow"},
                             {"say(\"open)", "not closed"},
                             {"local n = t.state", "the keyword `state`"},
                             {"local when = 1", "the keyword `when`"},
                             {"pairs(t)", "`pairs` is neither"},
                             {"local f = say f(1)", "`f` is neither"},
                             {"a.missing()", "`a.missing` is neither"},
                             {"local function f() end", "named function"},
                             {"local s = 'start' set_state(s)", "qc takes `s`"},
                             {"say(1) return", "join more code"},
                             {"if x then return 1 end", "suspension"}});
}

TEST(QuestGrammar, RefusesBadStatesAndTriggers) {
    expect_refused(in_state, {{"local n = 1", "expected `when`, `function` or `end`"},
                              {"when lunch begin end", "no event `lunch`"},
                              {"when click begin end", "needs a vnum"},
                              {"when smith.click begin end", "needs a vnum"},
                              {"when timer begin end", "needs a name"},
                              {"when 101.login begin end", "cannot follow `101`"},
                              {"when 101.enter begin end", "malformed number"},
                              {"when 101.chat begin end", "expected `.`"},
                              {"when 101.chat.\"a|b\" begin end", "menu label"},
                              {"function start() end", "a state is called `start`"}});
}

TEST(QuestGrammar, RefusesAnythingOutsideAQuestAndNamesThatAreTaken) {
    EXPECT_THAT(refusal_of("define X 1\nquest a begin end"), StartsWith("a.quest:1: expected `quest`"));
    EXPECT_THAT(refusal_of("\xef\xbb\xbfquest a begin end"), HasSubstr("byte order mark"));
    EXPECT_THAT(refusal_of("quest a begin\nstate start begin\n"),
                AllOf(StartsWith("a.quest:3"), HasSubstr("end of the file")));
    for (const std::string name : {"pet", "newpet", "growthpet", "say", "pc"}) {
        EXPECT_THAT(refusal_of("quest " + name + " begin end"), HasSubstr("`" + name + "` is taken"));
    }
}

TEST(QuestGrammar, RefusesDeepNestingBeforeTheStackRunsOut) {
    EXPECT_THAT(refusal_of(in_body("x = " + std::string(100000, '('))), HasSubstr("nested too deeply"));
}

TEST(QuestGrammar, AcceptsWhatOnlyLooksLikeATrap) {
    for (const char* code :
         {"local n = 2000000", "say('end # % if') -- end #\n", "--[[ a [[ end ]]\n # ]] say([[it's]])",
          "say('caf\xc3\xa9')", "if x then return end", "do return end", "for i = 1, 3 do local i = i i = 2 end",
          "for _, row in ipairs(t) do row.n = 1 end", "local pc = {a = 1; [2] = 3,} say(pc.a)",
          "local done repeat done = true until done", "t[1](2) say 'x' say {}", "x = function(a) return a, - -a end"}) {
        EXPECT_EQ(refusal_of(in_body(code)), "") << code;
    }
    EXPECT_EQ(refusal_of(in_state("when 1234567.kill or boss.target.click or 5.take begin end")), "");
}

TEST(QuestGrammar, AStateIsStoredAsTheCrc32OfItsName) {
    const auto quests = parse_quests("a.quest", "quest a begin state start begin end state run begin end end", {});
    EXPECT_EQ(quests.at(0).states, (std::map<std::string, std::int32_t>{{"start", 0}, {"run", 1349952704}}));
}

TEST(QuestGrammar, ADamagedFileLoadsOrIsRefusedWithItsLine) {
    const std::string whole = in_state(
        "function f(a) return {a, [1] = 'x'} end when 1.chat.\"Hi\" or login with !x begin --[[ c ]]\n"
        "for i = 1, 2.5e1 do if i != 2 then say(a.f(i)) else set_state(start) end end repeat until x end");
    ASSERT_EQ(refusal_of(whole), "");
    std::mt19937 dice(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): tests must repeat
    for (int round = 0; round < 2000; ++round) {
        std::string damaged = whole;
        const std::size_t position = dice() % whole.size();
        const std::string inserted(dice() % 3, static_cast<char>(round));
        damaged.replace(position, dice() % 9, inserted);
        EXPECT_THAT(refusal_of(damaged), testing::AnyOf("", testing::ContainsRegex("^a.quest:[0-9]+: "))) << damaged;
    }
}

}  // namespace
}  // namespace m2pets::quest
