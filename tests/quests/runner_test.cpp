// Dispatch, dialogues, states, timers and letters.
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using QuestRunner = QuestBench;

TEST_F(QuestRunner, TheDialectsTokensMeanWhatTheyDoOnARealHost) {
    EXPECT_EQ(print("1 != 2, !nil, 2e6, 3.0, 0.5"), "true true 2000000 3 0.5");
    run("for i = 1, 2 begin say(i) end");
    EXPECT_THAT(page().lines, ElementsAre("1", "2"));
}

TEST_F(QuestRunner, BodiesOfOneTriggerAreJoinedAndATrueWithSkipsTheRest) {
    load_state(R"(
        when levelup begin local shared = 7 chat("first") end
        when levelup with false begin chat("never") end
        when levelup or kill with true begin chat("third " .. tostring(shared)) end
        when levelup begin chat("skipped") end)");
    engine().level_up(kAnna);
    engine().kill(kAnna, 101);
    EXPECT_THAT(take_chat(), ElementsAre("first", "third 7", "third nil"));
}

TEST_F(QuestRunner, EventsReachTheirHandlersWithTheirSubject) {
    load_state(R"(
        when login begin chat("in") end
        when logout begin chat("out") end
        when 101.kill begin chat("dog") end
        when kill begin chat(npc.get_race()) end
        when 55001.use begin chat(item.get_vnum(), " x ", item.get_count()) item.remove() end)");
    engine().kill(kAnna, 101);
    engine().kill(kAnna, 102);
    EXPECT_FALSE(engine().use_item(kAnna, 55001));
    give("protein_snack", 3);
    give("monkey_egg");
    EXPECT_FALSE(engine().use_item(kAnna, 55401));
    EXPECT_TRUE(engine().use_item(kAnna, 55001));
    EXPECT_EQ(count("protein_snack"), 0);
    engine().logout(kAnna);
    engine().kill(kAnna, 101);
    EXPECT_THAT(take_chat(), ElementsAre("in", "dog", "101", "102", "55001 x 3", "out"));
}

TEST_F(QuestRunner, AClickGathersEveryQuestsChatEntriesAndFallsBackToClick) {
    load(R"(
        quest one begin state start begin
            when login begin words = {trade = "Trade"} end
            when 7.chat.words.trade begin say("trading") end
            when 7.chat."Hidden" or 8.chat."Hidden" with false begin end
            when 7.click or 8.click begin say("clicked") end
        end end
        quest two begin state start begin when 7.chat."Gossip" begin say("psst") end end end)");
    ASSERT_TRUE(engine().click_npc(kAnna, 7));
    EXPECT_THAT(page().choices, ElementsAre("Trade", "Gossip", "Close"));
    choose("Gossip");
    EXPECT_EQ(said(), "psst");
    for (const std::uint32_t closing : {0U, 3U, 99U}) {
        engine().click_npc(kAnna, 7);
        ASSERT_TRUE(engine().answer(kAnna, closing, ""));
        EXPECT_EQ(page().prompt, Prompt::none);
        EXPECT_FALSE(engine().answer(kAnna, 1, ""));
    }
    ASSERT_TRUE(engine().click_npc(kAnna, 8));
    EXPECT_EQ(said(), "clicked");
    EXPECT_FALSE(engine().click_npc(kAnna, 9));
}

TEST_F(QuestRunner, ADialogueSuspendsAtEachPrompt) {
    run(R"(say("one[ENTER]two[DELAY value;5]") wait()
           local first = select("a", "b") local second = select_table({"c", 4})
           say(first, second, " ", string.len(input())))");
    EXPECT_THAT(page().lines, ElementsAre("one", "two"));
    EXPECT_EQ(page().prompt, Prompt::next);
    engine().answer(kAnna, 0, "");
    choose("b");
    EXPECT_THAT(page().choices, ElementsAre("c", "4"));
    engine().answer(kAnna, 9, "");
    EXPECT_EQ(page().prompt, Prompt::text);
    type(std::string(63, 'x') + "\xc3\xa9");
    EXPECT_EQ(said(), "29 63");
    EXPECT_EQ(page().prompt, Prompt::none);
}

TEST_F(QuestRunner, RefusesWhatAStockClientWouldPageOrClip) {
    const auto refusal = [&](int lines, const std::string& then) {
        run("for i = 1, " + std::to_string(lines) + " do say('x') end " + then);
        const std::vector<std::string> log = take_log();
        return log.empty() ? "" : log.front();
    };
    const std::string seven = "select(1, 2, 3, 4, 5, 6, 7)";
    for (const auto& [lines, then] : std::vector<std::pair<int, std::string>>{
             {3, seven}, {15, "wait()"}, {13, "input()"}, {12, "say_item_vnum(55001)"}, {14, "say('x')"}}) {
        EXPECT_EQ(refusal(lines, then), "") << then;
        EXPECT_THAT(refusal(lines + 1, then), HasSubstr("the page is full")) << then;
    }
    EXPECT_THAT(refusal(0, "select(1, 2, 3, 4, 5, 6, 7, 8)"), HasSubstr("more than 7 choices"));
    EXPECT_EQ(refusal(0, "say('" + std::string(59, 'x') + "') select('" + std::string(34, 'x') + "')"), "");
    EXPECT_THAT(refusal(0, "say('" + std::string(60, 'x') + "')"), HasSubstr("more than 59 bytes"));
    EXPECT_THAT(refusal(0, "select('" + std::string(35, 'x') + "')"), HasSubstr("more than 34 characters"));

    std::string entries;
    for (int entry = 0; entry < 7; ++entry) entries += "when 1.chat.\"Entry\" begin end ";
    load_state(entries);
    engine().click_npc(kAnna, 1);
    EXPECT_EQ(page().choices.size(), 7U);
    EXPECT_THAT(take_log(), ElementsAre(HasSubstr("more than 6 chat entries")));
}

TEST_F(QuestRunner, LinesAndLabelMakeAnyTextFit) {
    std::string dragons;
    for (int letter = 0; letter < 41; ++letter) dragons += "龍";
    run("local text = input() for _, line in ipairs(growthpet.lines('a [b] ' .. text .. text)) do say(line) end "
        "select(growthpet.label(text .. text))");
    type(dragons);  // cut to 21
    EXPECT_THAT(page().lines,
                ElementsAre("a (b)", dragons.substr(0, 57), dragons.substr(0, 57), dragons.substr(0, 12)));
    EXPECT_THAT(page().choices, ElementsAre(dragons.substr(0, 96) + ".."));
}

TEST_F(QuestRunner, WhileADialogueWaitsEventsAreDroppedAndTimersWait) {
    load_state(R"(
        when 1.click begin timer("bell", 1) wait() end
        when levelup begin chat("level") end
        when bell.timer begin chat("bell") end)");
    engine().click_npc(kAnna, 1);
    engine().level_up(kAnna);
    pass_seconds(5);
    EXPECT_THAT(take_chat(), IsEmpty());
    engine().answer(kAnna, 0, "");
    pass_seconds(0);
    EXPECT_THAT(take_chat(), ElementsAre("bell"));
}

TEST_F(QuestRunner, LogoutAbandonsTheDialogueAndTheTimers) {
    load_state(R"(
        when 1.click begin timer("bell", 1) wait() chat("resumed") end
        when bell.timer begin chat("bell") end)");
    engine().click_npc(kAnna, 1);
    engine().logout(kAnna);
    engine().login(kAnna);
    EXPECT_FALSE(engine().answer(kAnna, 0, ""));
    pass_seconds(5);
    EXPECT_THAT(take_chat(), IsEmpty());
}

TEST_F(QuestRunner, TimersFireOnceOrUntilCleared) {
    load_state(R"(
        when login begin timer("once", 3) loop_timer("again", 2) end
        when once.timer begin chat("once") end
        when again.timer begin chat("again") end
        when levelup begin cleartimer("again") end)");
    for (int second = 0; second < 5; ++second) pass_seconds(1);
    engine().level_up(kAnna);
    pass_seconds(100);
    EXPECT_THAT(take_chat(), ElementsAre("again", "once", "again"));
}

TEST_F(QuestRunner, AStateChangeRaisesLeaveEnterAndLetterAfterTheBodyAndOutlastsALogin) {
    load(R"(quest errand begin
        state start begin
            when levelup begin set_state(run) chat("body") end
            when leave begin chat("leave") end
        end
        state run begin
            when enter begin chat("enter") end
            when letter begin chat("letter") send_letter("An errand") end
            when button begin say("Go!") clear_letter() end
        end end)");
    engine().level_up(kAnna);
    engine().level_up(kAnna);
    EXPECT_THAT(take_chat(), ElementsAre("body", "leave", "enter", "letter"));
    engine().logout(kAnna);
    engine().login(kAnna);
    EXPECT_THAT(take_chat(), ElementsAre("letter"));
    EXPECT_THAT(engine().letters(kAnna), ElementsAre("An errand"));
    ASSERT_TRUE(engine().open_letter(kAnna, "An errand"));
    EXPECT_EQ(said(), "Go!");
    EXPECT_FALSE(engine().open_letter(kAnna, "An errand"));
}

TEST_F(QuestRunner, AQuestsOwnWithIsTestedOnlyUntilItHasBegun) {
    load(
        "quest late with pc.get_gold() > 5 begin state start begin when levelup begin chat(pc.get_gold()) end end end");
    for (const int amount : {1, 9, 2}) {
        anna().yang = amount;
        engine().level_up(kAnna);
    }
    EXPECT_THAT(take_chat(), ElementsAre("9", "2"));
}

TEST_F(QuestRunner, FunctionsOfAllStatesLandInTheQuestsTable) {
    load(R"(quest sums begin
        state start begin when 1.click begin say(sums.twice(4)) end end
        state other begin function twice(n) return 2 * n end end end)");
    engine().click_npc(kAnna, 1);
    EXPECT_EQ(said(), "8");
}

TEST_F(QuestRunner, FlagsBelongToAQuestAndAPlayer) {
    run(R"(pc.setqf("a", -5) pc.setf("other", "b", 6) pc.setqf("c", 1) pc.delqf("c") game.set_event_flag("e", 7)
           say(pc.getf("test", "a"), pc.getqf("b"), pc.getqf("c"), game.get_event_flag("e"), game.get_event_flag("f")))");
    EXPECT_EQ(said(), "-50070");
    EXPECT_EQ(quest_flag(kAnna, "other.b"), 6);
    EXPECT_EQ(quest_flag(kBert, "other.b"), 0);
}

TEST_F(QuestRunner, StockFunctionsReadAndChangeThePlayer) {
    anna().yang = 100;
    anna().level = 12;
    run(R"(pc.change_gold(-30) local id = pc.give_item2(55001, 5) pc.remove_item(55001, 2)
           say(pc.get_name(), " ", pc.get_level(), " ", pc.get_gold(), " ", pc.count_item(55001))
           say(tostring(item.select(id)), " ", item.get_count(), " ", tostring(pc.enough_inventory(55001)))
           say_item_vnum(55001) say(number(4, 4), " ", get_time()))");
    EXPECT_THAT(page().lines, ElementsAre("Anna 12 70 3", "true 3 true", "Protein Snack",
                                          "4 " + std::to_string(host().now_ms() / 1000)));
}

TEST_F(QuestRunner, AnNpcIsLockedForOnePlayerUntilHisDialogueEnds) {
    load_state("when 1.click begin if npc.lock() then wait() else say('busy') end end");
    engine().login(kBert);
    engine().click_npc(kAnna, 1);
    engine().click_npc(kBert, 1);
    EXPECT_EQ(said(), "busy");
    engine().answer(kAnna, 0, "");
    engine().click_npc(kBert, 1);
    EXPECT_EQ(page().prompt, Prompt::next);
}

TEST_F(QuestRunner, TwoQuestsCannotShareAName) {
    EXPECT_THAT([&] { load("quest a begin end\nquest a begin end"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("test.quest:2: test.quest already has a quest")));
}

}  // namespace
}  // namespace m2pets
