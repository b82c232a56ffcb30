// A faulty script ends its own dialogue and nothing else.
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using testing::StartsWith;

class QuestSandbox : public QuestBench {
protected:
    // The code stands on line 3.
    void expect_stopped(const std::string& code, const std::string& cause) {
        load_state(
            "function deeper() return 1 + test.deeper() end when 2.click begin say('alive') end\n"
            "when 1.click begin\n" +
            code + " chat('went on') end");
        ASSERT_TRUE(engine().click_npc(kAnna, 1));
        EXPECT_EQ(page().prompt, Prompt::none) << code;
        EXPECT_THAT(take_log(), ElementsAre(AllOf(StartsWith("test.quest:"), HasSubstr(cause)))) << code;
        EXPECT_THAT(take_chat(), testing::Not(testing::Contains("went on"))) << code;
        engine().click_npc(kAnna, 2);
        EXPECT_EQ(said(), "alive") << code;
    }
};

TEST_F(QuestSandbox, AnErrorIsLoggedWithItsLine) {
    expect_stopped("local n = nil + 1", "test.quest:3: attempt to perform arithmetic");
    expect_stopped("pc.setqf('a', 'b')", "test.quest:3: setqf: argument 2 must be a whole number");
    expect_stopped("pc.change_gold(-1)", "test.quest:3: change_gold: the Yang");
    expect_stopped("pc.remove_item(55001)", "test.quest:3: remove_item: the items are missing");
    expect_stopped("select('a' .. '|b')", "test.quest:3: select: `|`");
    expect_stopped("select_table({})", "a menu needs a choice");
    expect_stopped("string.gsub('a', 'a', function() wait() end)", "yield");
}

TEST_F(QuestSandbox, ARunawayIsStopped) {
    expect_stopped("while true do end", "test.quest:3: the script ran too long");
    expect_stopped("while true do growthpet.species() end", "test.quest:3: the script ran too long");
    expect_stopped("local s = '' while true do s = s .. 'xxxxxxxx' end", "the script ran too long");
    expect_stopped("local s = 'x' while true do s = s .. s end", "test.quest:3: not enough memory");
    expect_stopped("test.deeper()", "test.quest:1: ");
    expect_stopped("while true do say('x') end", "the page is full");
    expect_stopped("while true do chat('x') end", "too many chat lines");
    expect_stopped("for i = 1, 99 do timer('t' .. i, 5) end", "too many timers");
}

TEST_F(QuestSandbox, AMistakeInALoopCannotFloodTheLog) {
    run("for i = 1, 1000 do growthpet.summon() end");
    EXPECT_THAT(take_log(), SizeIs(16));
}

TEST_F(QuestSandbox, StatesThatPassAPlayerAroundAreStopped) {
    load(R"(quest ring begin
        state start begin when levelup or enter begin set_state(other) end end
        state other begin when enter begin set_state(start) end end end)");
    engine().level_up(kAnna);
    EXPECT_THAT(take_log(), ElementsAre("test.quest: the states change without end"));
}

TEST_F(QuestSandbox, OneQuestsErrorLeavesOtherQuestsAndPlayersAlone) {
    load(R"(quest bad begin state start begin when levelup begin local n = {} + 1 end end end
            quest good begin state start begin
                when levelup begin chat("good") end when 1.click begin wait() say("still here") end end end)");
    engine().login(kBert);
    engine().click_npc(kBert, 1);
    engine().level_up(kAnna);
    EXPECT_THAT(take_log(), SizeIs(1));
    EXPECT_THAT(take_chat(), ElementsAre("good"));
    engine().answer(kBert, 0, "");
    EXPECT_EQ(said(), "still here");
}

TEST_F(QuestSandbox, AConditionCannotPrompt) {
    load_state("when 1.chat.'Hi' with wait() begin end");
    EXPECT_FALSE(engine().click_npc(kAnna, 1));
    EXPECT_THAT(take_log(), ElementsAre("test.quest:1: `with` cannot prompt"));
}

TEST_F(QuestSandbox, ScriptsReachNothingOutsideTheGame) {
    for (const char* global : {"io", "os", "require", "package", "load", "loadfile", "dofile", "debug", "coroutine",
                               "pcall", "setmetatable", "getmetatable", "collectgarbage", "_G", "string['rep']"}) {
        EXPECT_EQ(print(global), "nil") << global;
    }
    expect_stopped("local dump = ('').dump", "attempt to index a string");
}

}  // namespace
}  // namespace m2pets
