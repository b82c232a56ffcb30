// quest/pet_trainer.quest, from the click to the paid result.
#include "common/search.h"
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

constexpr std::int64_t kPurse = 5000000;

class PetTrainer : public QuestBench {
protected:
    PetTrainer() {
        load_folder(M2PETS_SOURCE_DIR "/quest");
        anna().yang = kPurse;
    }

    void talk(std::initializer_list<const char*> choices) {
        ASSERT_TRUE(engine().click_npc(kAnna, 20950));
        for (const char* choice : choices) choose(choice);
    }

    void name_an_egg(const std::string& name) {
        give("monkey_egg");
        talk({"Hatch", "Monkey"});
        type(name);
    }

    void expect_last_word(const std::string& text) {
        EXPECT_THAT(said(), HasSubstr(text));
        EXPECT_EQ(page().prompt, Prompt::none);
    }
};

TEST_F(PetTrainer, SellsAtTheRulesPrices) {
    talk({"Buy"});
    EXPECT_THAT(page().choices, Contains("Tasty Treat - 1,600,000 Yang"));
    choose("Monkey Egg");
    EXPECT_THAT(page().choices, ElementsAre("Yes, one for 250,000 Yang", "Cancel"));
    choose("Yes");
    expect_last_word("Here you are.");
    talk({"Buy", "Snack", "Ten"});
    EXPECT_EQ(count("monkey_egg"), 1);
    EXPECT_EQ(count("protein_snack"), 10);
    EXPECT_EQ(anna().yang, kPurse - 250000 - 2000000);
}

TEST_F(PetTrainer, A3_SaysWhyHeCannotSell) {
    talk({"Buy", "Tasty Treat", "Ten"});
    expect_last_word("That costs 16,000,000 Yang");
    anna().cells = 0;
    talk({"Buy", "Monkey", "Yes"});
    expect_last_word("Make some room");
    anna().cells = 90;
    channel.disconnect();
    talk({"Buy", "Monkey", "Yes"});
    expect_last_word("(storage unavailable)");
    EXPECT_EQ(anna().yang, kPurse);
}

TEST_F(PetTrainer, CancelAndUnknownChoicesCostNothing) {
    for (const std::uint32_t choice : {0U, 2U, 3U, 255U, 4294967295U}) {
        talk({"Buy", "Monkey"});
        engine().answer(kAnna, choice, "");
        EXPECT_EQ(page().prompt, Prompt::none);
    }
    name_an_egg("");
    EXPECT_EQ(page().prompt, Prompt::none);
    name_an_egg("Bobo");
    choose("Cancel");
    EXPECT_EQ(anna().yang, kPurse);
    EXPECT_THAT(pets(), IsEmpty());
}

TEST_F(PetTrainer, ALongListOfGoodsHasPages) {
    reload([](Rules& rules) {
        for (ItemRule& item : rules.items) item.shop_yang = item.use == ItemUse::seal ? 0 : 7;
    });
    talk({"Buy", "More", "Aamon's Egg", "Yes"});
    EXPECT_EQ(count("aamon_egg"), 1);
    EXPECT_EQ(anna().yang, kPurse - 7);
}

TEST_F(PetTrainer, G1_HatchesTheChosenEgg) {
    talk({"Hatch"});
    expect_last_word("Bring me an egg");
    give("monkey_egg");
    give("spider_egg");
    talk({"Hatch"});
    EXPECT_THAT(page().choices, ElementsAre("Monkey Egg", "Spider Egg", "Cancel"));
    choose("Spider");
    type("\xc5\x9eirin");
    EXPECT_THAT(said(), HasSubstr("Hatch \xc5\x9eirin for 100,000 Yang?"));
    choose("Yes");
    expect_last_word("cracking");
    ASSERT_THAT(pets(), SizeIs(1));
    EXPECT_EQ(pets()[0].name, "\xc5\x9eirin");
    EXPECT_EQ(pets()[0].species, "spider");
    EXPECT_EQ(count("monkey_egg"), 1);
    EXPECT_EQ(anna().yang, kPurse - 100000);
}

TEST_F(PetTrainer, G3_ARefusedNameMayBeRetried) {
    name_an_egg("Bo");
    EXPECT_THAT(said(), HasSubstr("at least 4"));
    choose("Retry");
    type(std::string(21, 'o'));
    EXPECT_THAT(said(), HasSubstr("at most 20"));
    choose("Retry");
    type("Banned");
    EXPECT_THAT(said(), HasSubstr("No pet may be called that."));
    choose("Retry");
    type("Bobo");
    choose("Yes");
    EXPECT_EQ(pets().at(0).name, "Bobo");
    EXPECT_EQ(anna().yang, kPurse - 100000);
}

TEST_F(PetTrainer, F38_TheEggIsCheckedAgainAtConfirmation) {
    name_an_egg("Bobo");
    anna().items.clear();
    choose("Yes");
    expect_last_word("no longer in your bag");
    EXPECT_THAT(pets(), IsEmpty());
    EXPECT_EQ(anna().yang, kPurse);
}

TEST_F(PetTrainer, F38_TheYangIsCheckedAgainAtConfirmation) {
    name_an_egg("Bobo");
    anna().yang = 99999;
    choose("Yes");
    expect_last_word("more than you carry");
    EXPECT_EQ(count("monkey_egg"), 1);
}

TEST_F(PetTrainer, F38_APriceThatChangedMeanwhileIsNotCharged) {
    name_an_egg("Bobo");
    reload([](Rules& rules) { rules.species[0].hatch_yang = 900000; });
    choose("Yes");
    expect_last_word("prices have just changed");
    talk({"Buy", "Monkey"});
    reload([](Rules& rules) { find_by(rules.items, &ItemRule::key, "monkey_egg")->shop_yang = 900000; });
    choose("Yes");
    expect_last_word("prices have just changed");
    EXPECT_EQ(anna().yang, kPurse);
}

TEST_F(PetTrainer, G11_TellsWhatTheNextEvolutionNeeds) {
    talk({"evolution"});
    expect_last_word("Hatch a pet first");
    hatch("Bobo");
    give("young_pet_book", 3);
    talk({"evolution"});
    EXPECT_THAT(page().lines, testing::IsSupersetOf({"To become Wild, Bobo needs:", "- level 40 (now 1)",
                                                     "- every bubble full, and you at level 41",
                                                     "- 10 x Young Pet Book (you have 3)"}));
}

TEST_F(PetTrainer, G13_KnowsTheAgeGateAndTheLastStage) {
    hatch("Bobo");
    hatch("Momo");
    for (const char* line : {"summon Momo", "level 81", "stage valiant", "age_s 2700000"}) gm(line);
    for (const ItemCount& material : db.rules_on_disk.stages.back().materials) {
        host().add_item(kAnna, material.vnum, material.count);
    }
    talk({"evolution"});
    EXPECT_THAT(page().lines, Contains("- an age above 30 days (now 31)"));
    expect_last_word("All is ready.");
    gm("evolve");
    gm("dismiss");
    talk({"evolution", "Momo"});
    expect_last_word("Momo has no evolution left.");
}

TEST_F(PetTrainer, ANameNeverBecomesMarkup) {
    hatch("Bobo");
    hatch("Momo");
    // Such a name can come from an import, or from looser rules.
    channel.leave(kAnna);
    channel.pulse(100);
    db.store.pets.begin()->second.name = "[ENTER]a|b;c";
    db.restart();
    channel.connect();
    channel.enter(kAnna);
    talk({"evolution"});
    EXPECT_THAT(page().choices, ElementsAre("(ENTER)a/b,c, level 1", "Momo, level 1", "Cancel"));
    choose("ENTER");
    EXPECT_THAT(page().lines, Contains("To become Wild, (ENTER)a/b,c needs:"));
}

TEST_F(PetTrainer, ReissuesALostSeal) {
    hatch("Bobo");
    talk({"Recover"});
    expect_last_word("None of your seals is lost.");
    anna().items.clear();
    talk({"Recover"});
    expect_last_word("Here is a new seal.");
    EXPECT_EQ(count("monkey_seal"), 1);
}

}  // namespace
}  // namespace m2pets
