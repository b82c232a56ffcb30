// Every example of docs/scripting.md, read from that file.
#include <fstream>
#include <sstream>

#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

std::ifstream open_manual() { return std::ifstream(M2PETS_SOURCE_DIR "/docs/scripting.md"); }

// By their first lines.
std::map<std::string, std::string> lua_examples() {
    std::ifstream manual = open_manual();
    std::map<std::string, std::string> examples;
    for (std::string line, opening; std::getline(manual, line);) {
        if (line != "```lua" || !std::getline(manual, opening)) continue;
        std::string& text = examples[opening] = opening;
        while (std::getline(manual, line) && line != "```") text += "\n" + line;
    }
    return examples;
}

class Manual : public QuestBench {
protected:
    void load_example(const std::string& name) { load(lua_examples().at("quest " + name + " begin")); }
};

TEST_F(Manual, HasNoExampleThatIsNotRunHere) {
    EXPECT_THAT(lua_examples(), ElementsAre(Key("quest drill_yard begin"), Key("quest kennel_report begin"),
                                            Key("quest pet_milestones begin"), Key("quest snack_time begin")));
}

TEST_F(Manual, NamesEveryFunction) {
    std::ostringstream manual;
    manual << open_manual().rdbuf();
    std::ifstream functions(M2PETS_SOURCE_DIR "/quest/quest_functions");
    for (std::string name; functions >> name;) {
        EXPECT_NE(manual.str().find("`" + name.substr(name.find('.') + 1) + "("), std::string::npos) << name;
    }
}

TEST_F(Manual, SnackTimeFeedsThePet) {
    load_example("snack_time");
    EXPECT_FALSE(engine().click_npc(kAnna, kPetTrainer));
    hatch("Bobo");
    gm("summon Bobo");
    gm("life_s 100");
    give("protein_snack");
    EXPECT_THAT(walk(kPetTrainer, "feed feed"), HasSubstr("It is delighted."));
    EXPECT_EQ(pets().at(0).life_s, pets().at(0).max_life_s);
}

TEST_F(Manual, DrillYardSellsExp) {
    run("growthpet.grant('snow_bear')");
    load_example("drill_yard");
    give("protein_snack", 2);
    EXPECT_THAT(walk(kPetKeeper, "drill pay"), HasSubstr("Not now: not_enough_yang"));
    anna().yang = 50000;
    EXPECT_THAT(walk(kPetKeeper, "drill pay"), HasSubstr("Good work"));
    EXPECT_EQ(pets().at(0).mob_exp, 50);
    EXPECT_EQ(anna().yang, 0);
    EXPECT_THAT(anna().items, IsEmpty());
}

TEST_F(Manual, KennelReportListsBothKinds) {
    hatch("Bobo");
    run("growthpet.grant('snow_bear')");
    load_example("kennel_report");
    walk(kPetKeeper, "pets");
    EXPECT_THAT(page().lines, ElementsAre("Bobo, level 1", "Snow Bear, level 0", "It can fight for 60 minutes."));
}

TEST_F(Manual, PetMilestonesHearsALevel) {
    run("growthpet.grant('snow_bear')");
    load_example("pet_milestones");
    gm("summon \"Snow Bear\"");
    Order gift;
    gift.action = Action::give_exp;
    gift.terms.exp = pets().at(0).mob_exp_needed;
    ASSERT_TRUE(channel.module().order(kAnna, gift).ok);
    pass_on_events();
    EXPECT_THAT(take_chat(), ElementsAre("Snow Bear is level 1!"));
    EXPECT_EQ(quest_flag(kAnna, "pet_milestones.best"), 1);
}

TEST_F(Manual, EveryTalkLineWalksToItsEnd) {
    run("growthpet.earn_token()");
    for (const char* line : {"grant poring", "summon Poring", "level 90"}) gm(line);
    load_folder(M2PETS_SOURCE_DIR "/quest");
    anna().yang = 5000000;
    const std::map<std::string, Vnum> npcs = {
        {"pet_trainer", kPetTrainer}, {"animal_smuggler", kAnimalSmuggler}, {"pet_keeper", kPetKeeper}};
    std::ifstream manual = open_manual();
    for (std::string line, npc, words; std::getline(manual, line);) {
        if (line.rfind("    talk ", 0) != 0) continue;
        std::istringstream command(line);
        std::getline(command >> npc >> npc, words);
        walk(npcs.at(npc), words);
        EXPECT_EQ(page().prompt, Prompt::none) << line;
    }
    EXPECT_EQ(count("protein_snack"), 10);
    EXPECT_EQ(print("growthpet.pet('Pinky').level"), "60");
    EXPECT_EQ(print("growthpet.pet('Bobo').species, growthpet.companion().species"), "monkey storm_tiger");
}

}  // namespace
}  // namespace m2pets
