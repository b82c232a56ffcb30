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
    expect_last_word("I cannot do that just now.");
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

// The runner ends a dialogue whose page a stock client would show wrongly, so each purchase also proves its pages.
TEST_F(PetTrainer, A5_EveryItemWithAPriceCanBeBought) {
    reload([](Rules& rules) {
        for (const char* key : {"young_pet_book", "light_as_a_feather_book", "mystery_box"}) {
            find_by(rules.items, &ItemRule::key, key)->shop_yang = 1234567890;
        }
    });
    const std::map<ItemUse, const char*> shelves = {{ItemUse::lure, "Lures"},
                                                    {ItemUse::necklace, "necklace"},
                                                    {ItemUse::meal, "Food"},
                                                    {ItemUse::accessory, "Acc"}};
    std::map<ItemUse, int> places;  // those of `material` stand for all that are on no shelf
    for (const ItemRule& item : db.rules_on_disk.items) {
        if (item.shop_yang == 0) continue;
        anna().items.clear();
        anna().yang = item.shop_yang;
        const bool is_for_tamed = shelves.count(item.use) != 0;
        talk({is_for_tamed ? "Taming" : "Buy"});
        if (is_for_tamed) choose(shelves.at(item.use));
        int place = places[is_for_tamed ? item.use : ItemUse::material]++;
        for (; place >= 5 && page().choices.at(5) == "More"; place -= 5) choose("More");
        EXPECT_THAT(page().choices, testing::Each(testing::Not(testing::EndsWith(".."))));
        engine().answer(kAnna, static_cast<std::uint32_t>(place + 1), "");
        choose("Yes");
        EXPECT_EQ(count(item.key), 1) << item.key;
        EXPECT_EQ(anna().yang, 0) << item.key;
    }
}

TEST_F(PetTrainer, G7_TakesTheVeryPieceThatHeWasHandedAfterAsking) {
    hatch("Bobo");
    const auto add_sword = [&] {
        host().add_item(kAnna, 19);
        anna().items.back().is_equipment = true;
        anna().items.back().sell_yang = 1000;
        return anna().items.back().id;
    };
    const ItemId kept = add_sword(), handed = add_sword();
    ASSERT_TRUE(engine().hand_item(kAnna, kPetTrainer, handed));
    expect_last_word("Summon your pet first.");
    gm("summon Bobo");
    engine().hand_item(kAnna, kPetTrainer, handed);
    EXPECT_THAT(page().lines, ElementsAre("Pet Trainer:", "Sacrifice Item 19? It will be gone for good.",
                                          "Bobo gains 15 item EXP.", "Wasted: 485 EXP that does not fit."));
    choose("Yes");
    EXPECT_TRUE(host().holds_item(kAnna, kept));
    EXPECT_FALSE(host().holds_item(kAnna, handed));
    EXPECT_EQ(pets().at(0).item_exp, 15);
    give("spider_egg");
    engine().hand_item(kAnna, kPetTrainer, anna().items.back().id);
    type("Webb");
    choose("Yes");
    EXPECT_EQ(pets().at(1).name, "Webb");
}

TEST_F(PetTrainer, G28_G30_RaisesAndForgetsASkillAndRenames) {
    hatch("Bobo");
    for (const char* item : {"resist_sura_book", "pet_revertus", "pet_name_scroll"}) give(item);
    for (const char* line : {"summon Bobo", "level 81", "stage heroic", "use resist_sura_book"}) gm(line);
    talk({"my pets", "Raise", "Sura"});
    EXPECT_THAT(said(), testing::ContainsRegex("level 1, gives 1%.\nLevel 2 gives no more.\nLevel [3-9] gives 2%."));
    choose("Yes");
    EXPECT_EQ(pets().at(0).skills.at(0).level, 2);
    talk({"my pets", "Forget", "Sura", "Yes"});
    EXPECT_THAT(pets().at(0).skills, IsEmpty());
    EXPECT_THAT(walk(kPetTrainer, "pets name Bo|bo retry Rexy yes"), HasSubstr("cannot hold brackets"));
    EXPECT_EQ(pets().at(0).name, "Rexy");
    EXPECT_EQ(anna().yang, kPurse - 2000000 - 100000);
}

TEST_F(PetTrainer, TheLongestNamesAndListsFitAStockClient) {
    reload([](Rules& rules) {
        for (const ItemRule& item : rules.items) {
            const bool is_new = find_by(rules.stages[1].materials, &ItemCount::vnum, item.vnum) == nullptr;
            if (is_new && rules.stages[1].materials.size() < kMaterialsMax)
                rules.stages[1].materials.push_back({item.vnum, 1});
        }
    });
    std::string name;
    for (int letter = 0; letter < 20; ++letter) name += "龍";
    for (int pet = 0; pet < 8; ++pet) hatch(name);
    EXPECT_THAT(walk(kPetTrainer, "pets more level evolution"), HasSubstr("to be summoned"));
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
    EXPECT_THAT(said(), HasSubstr("banned or reserved"));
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
    expect_last_word("You need 1 x Monkey Egg and have 0.");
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
    talk({"my pets"});
    expect_last_word("Hatch a pet first");
    hatch("Bobo");
    give("young_pet_book", 3);
    talk({"my pets", "Evolution"});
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
    talk({"my pets", "Momo", "Evolution"});
    EXPECT_THAT(page().lines, Contains("- an age above 30 days (now 31)"));
    choose("Yes, evolve");
    gm("dismiss");
    talk({"my pets", "Momo", "Evolution"});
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
    talk({"my pets"});
    EXPECT_THAT(page().choices, ElementsAre("(ENTER)a/b,c, level 1", "Momo, level 1", "Cancel"));
    choose("ENTER");
    choose("Evolution");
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
