// A growth pet's whole life by clicks, drags and /mypet, and the questions on the way.
#include <filesystem>
#include <regex>

#include "common/search.h"
#include "tests/metin2/real_core.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

using Lines = std::vector<std::string>;

const char* const kConfirm = "To go on, type /mypet yes";

class Unpatched : public RealCore {
protected:
    Unpatched() {
        hero.level = 105;
        enter();
        seal = hatch("Bobo");
        gm("summon Bobo");
    }

    Lines heard() {
        settle();
        return std::exchange(chat, {});
    }

    Item get(const std::string& key, std::uint32_t count = 1) {
        return channel.host.add_item(kHero, shipped_rules().item_named(key)->vnum, count);
    }

    Item get_sword() {
        add(kSword);
        hero.items.back().is_equipment = true;
        hero.items.back().sell_yang = 20;
        return hero.items.back();
    }

    Lines type(const std::string& words) {
        EXPECT_TRUE(player_commands.run(kHero, false, "mypet " + words, now_ms += 1000));
        return heard();
    }

    Lines click(const Item& item) {
        clicks.use(kHero, item);
        return heard();
    }

    Lines drag(const Item& item) {
        EXPECT_TRUE(clicks.drag(kHero, item, seal));
        return heard();
    }

    void make_heroic() {
        for (const char* line : {"level 81", "stage heroic", "slots 3"}) gm(line);
        for (const char* book : {"resist_sura_book", "yang_drop_book"}) drag(get(book));
    }

    bool holds(const Item& item) { return channel.host.holds_item(kHero, item.id); }
    PetInfo pet() { return module().pets(kHero).at(0); }

    Item seal;
    std::int64_t now_ms = 0;
};

TEST_F(Unpatched, LookingShowsAllThatTheWindowDoes) {
    get("young_pet_book", 3);
    EXPECT_THAT(drag(get("pet_destiny_orb")), ElementsAre(ContainsRegex("Bobo is of type [A-Z][a-z]+\\.")));
    const Lines lines = type("");
    EXPECT_THAT(lines, testing::IsSupersetOf(std::vector<testing::Matcher<std::string>>{
                           StartsWith("Bobo (#1): Young, level 1, "),
                           "Red bubbles: 0 of 135 EXP from monsters. Blue bubble: 0 of 15 EXP from items.",
                           ContainsRegex("^Age: 0 s. Lifespan: [0-9]+ d. Type: [A-Z]"),
                           ContainsRegex("^Talents: [A-Z]"), ContainsRegex("^Bonuses: HP \\+[0-9]\\.[0-9]%, Defence "),
                           "To become Wild, it needs level 40 and five full bubbles, and you need level 41.",
                           HasSubstr("Young Pet Book 3 / 10"), StartsWith("Usage: /mypet list, ")}));
    for (const std::string& line : lines) EXPECT_LE(line.size(), 105U) << line;
}

TEST_F(Unpatched, OfSeveralPetsItMeansTheSummonedOneOrTheNumber) {
    hatch("Coco");
    heard();
    EXPECT_THAT(type(""), Contains(StartsWith("Bobo")));
    EXPECT_THAT(type("#2"), Contains(StartsWith("Coco")));
    EXPECT_THAT(type("#2 evolve"), ElementsAre("Summon Coco first."));
    EXPECT_THAT(type("#3 evolve"), ElementsAre("You have no such pet."));
    type("dismiss");
    EXPECT_THAT(type("summon"), ElementsAre(StartsWith("Bobo"), StartsWith("Coco"), HasSubstr("/mypet #1")));
    EXPECT_THAT(type("#2 summon"), ElementsAre("Coco is at your side."));
}

TEST_F(Unpatched, ARightClickOnAnyPetItemSaysSomething) {
    for (const ItemRule& rule : shipped_rules().items) {
        const Item item = add(rule.vnum);
        const Lines lines = click(item);
        EXPECT_THAT(lines, Not(IsEmpty())) << rule.key;
        EXPECT_THAT(lines, Not(Contains(ContainsRegex("chat\\.|ui\\.|[a-z]_[a-z]")))) << rule.key;
        hero.items.resize(1);
    }
}

TEST_F(Unpatched, G1_HatchesTheEggThatWasClicked) {
    EXPECT_THAT(type("hatch Webb"), ElementsAre("First right-click an egg in your bag."));
    get("monkey_egg");
    const Item spider = get("spider_egg");
    EXPECT_THAT(type("hatch Webb"), ElementsAre("First right-click an egg in your bag."));
    EXPECT_THAT(click(spider), ElementsAre(StartsWith("It hatches for 100,000 Yang.")));
    EXPECT_THAT(type("hatch We"), ElementsAre("A name needs at least 4 characters."));
    EXPECT_THAT(type("hatch Mr Webb"),
                ElementsAre("Name the pet Mr Webb?", "That uses up 1 x Spider Egg.", "Price: 100,000 Yang", kConfirm));
    EXPECT_THAT(type("yes"), ElementsAre("Mr Webb has hatched."));
    EXPECT_THAT(type("yes"), ElementsAre("Nothing is waiting for your yes."));
}

TEST_F(Unpatched, G8_ATreatThatIsMostlyWastedAsksOnEveryWayIn) {
    const Item treat = get("tasty_treat");
    const auto question = ElementsAre("Use Tasty Treat on Bobo?", "Gains 15 item EXP. Wasted: 799,985.", kConfirm);
    EXPECT_THAT(click(treat), question);
    EXPECT_THAT(drag(treat), question);
    EXPECT_TRUE(holds(treat));
    EXPECT_THAT(type("yes"), ElementsAre(StartsWith("Bobo gains 15 item EXP")));
    EXPECT_FALSE(holds(treat));
    gm("level 100");
    EXPECT_THAT(click(get("tasty_treat")), Contains(StartsWith("Bobo gains 800,000 item EXP")));
}

TEST_F(Unpatched, G16_ASnackAsksOnlyWhileMoreThanHalfOfTheLifeIsLeft) {
    const Item snack = get("protein_snack");
    gm("life_s " + std::to_string(pet().max_life_s * 51 / 100));
    EXPECT_THAT(click(snack), Contains(kConfirm));
    EXPECT_THAT(drag(snack), Contains(kConfirm));
    gm("life_s " + std::to_string(pet().max_life_s * 49 / 100));
    EXPECT_THAT(drag(snack), ElementsAre(StartsWith("Bobo has eaten")));
}

TEST_F(Unpatched, G7_TheVeryPieceThatWasDraggedIsSacrificedUnderTheHostsNameForIt) {
    const Item kept = get_sword(), dragged = get_sword();
    EXPECT_THAT(drag(dragged), ElementsAre("That uses up 1 x Miecz \xb3owcy+9.", "Gains 10 item EXP.", kConfirm));
    type("yes");
    EXPECT_TRUE(holds(kept));
    EXPECT_FALSE(holds(dragged));
    EXPECT_FALSE(clicks.drag(kHero, add(27001), seal));
}

TEST_F(Unpatched, G16_EggsAndPetsAreEatenOnlyAfterAYes) {
    const Item coco = hatch("Coco");
    gm("life_s 600");
    EXPECT_THAT(drag(get("spider_egg")), ElementsAre("Use Spider Egg on Bobo?", StartsWith("Gains "), kConfirm));
    EXPECT_THAT(drag(coco), ElementsAre("Coco (level 1) will be gone for good.", StartsWith("Gains "), kConfirm));
    EXPECT_EQ(module().pets(kHero).size(), 2U);
    EXPECT_THAT(type("yes"), ElementsAre(StartsWith("Bobo has eaten")));
    EXPECT_EQ(module().pets(kHero).size(), 1U);
}

TEST_F(Unpatched, AYesIsOnlyForWhatWasAsked) {
    const Item sword = get_sword();
    hatch("Coco");
    drag(sword);
    gm("item_exp 14");
    EXPECT_THAT(type("yes"), Contains("Gains 1 item EXP. Wasted: 9.")) << "it gives less now";
    gm("summon Coco");
    EXPECT_THAT(type("yes"), ElementsAre("Summon Bobo first.")) << "another pet is out";
    gm("summon Bobo");
    drag(sword);
    type("hatch Webb");
    EXPECT_THAT(type("yes"), ElementsAre("Nothing is waiting for your yes.")) << "another attempt came between";
    drag(sword);
    clients.leave(kHero);
    enter();
    EXPECT_THAT(type("yes"), Contains("Nothing is waiting for your yes."));
    EXPECT_TRUE(holds(sword));
}

TEST_F(Unpatched, G11_Evolves) {
    gm("level 40");
    gm("mob_exp " + std::to_string(pet().mob_exp_needed));
    gm("item_exp " + std::to_string(pet().item_exp_needed));
    for (const ItemCount& need : shipped_rules().stages[1].materials) get(std::to_string(need.vnum), need.count);
    EXPECT_THAT(type(""), Contains("It is ready. Type /mypet evolve"));
    EXPECT_THAT(type("evolve"), Contains("Bobo has evolved and is now Wild."));
}

TEST_F(Unpatched, G28_AnUpgradeSaysWhichLevelGivesMoreAndAsksAgainAtANewPrice) {
    make_heroic();
    EXPECT_THAT(type("upgrade"), ElementsAre(StartsWith("Skill 1: Resistance (Sura), level 1, gives 1%."),
                                             ContainsRegex("^Skill 2: Yang Drop, level 1, gives [0-9]+\\.[0-9]%"),
                                             "Usage: /mypet #1 upgrade NUMBER"));
    EXPECT_THAT(type("upgrade 1"), ElementsAre("Raise Resistance (Sura) to level 2?",
                                               ContainsRegex("^Level 2 gives no more. Level [3-9] gives 2%.$"),
                                               "Price: 2,000,000 Yang", kConfirm));
    db.rules_on_disk.settings.skill_upgrade_yang = 3000000;
    gm("reload");
    EXPECT_THAT(type("yes"), Contains("Price: 3,000,000 Yang"));
    EXPECT_THAT(type("yes"), ElementsAre("Bobo has raised Resistance (Sura) to level 2."));
}

TEST_F(Unpatched, G30_ForgettingNamesWhatIsLost) {
    make_heroic();
    EXPECT_THAT(type("forget 2"), ElementsAre("You need 1 x Pet Revertus and have 0."));
    EXPECT_THAT(drag(get("pet_reverti")),
                ElementsAre("Use Pet Reverti on Bobo?", "Resistance (Sura) will be forgotten.",
                            "Yang Drop will be forgotten.", kConfirm));
    EXPECT_THAT(drag(get("pet_revertus")), Contains("Usage: /mypet #1 forget NUMBER"));
    EXPECT_THAT(type("forget 2"), ElementsAre("Use Pet Revertus on Bobo?", "Yang Drop will be forgotten.", kConfirm));
    EXPECT_THAT(type("yes"), ElementsAre("Bobo has forgotten Yang Drop."));
    EXPECT_EQ(pet().skills.size(), 1U);
}

TEST_F(Unpatched, G3_G25_RenamesAndEnchants) {
    EXPECT_THAT(type("name Rexy"), ElementsAre("You need 1 x Pet Name Scroll and have 0."));
    get("pet_name_scroll");
    EXPECT_THAT(type("name Re  xy"), ElementsAre(HasSubstr("two in a row")));
    EXPECT_THAT(type("name Rexy"), Contains("Price: 100,000 Yang"));
    EXPECT_THAT(type("yes"), ElementsAre("Bobo is now called Rexy."));
    type("dismiss");
    EXPECT_THAT(drag(get("enchant_pet")), ElementsAre("Enchant Rexy? The result may be worse.", kConfirm));
    EXPECT_THAT(type("yes"), ElementsAre(StartsWith("Rexy has been enchanted")));
}

TEST_F(Unpatched, G17_G18_EachRevivalSaysWhatItCosts) {
    gm("age_s 2600000");
    gm("life_s 0");
    EXPECT_THAT(drag(get("protein_snack")), Contains(StartsWith("Its age starts again from zero.")));
    EXPECT_THAT(drag(get("divine_protein_bites", 5)),
                ElementsAre("Revive Bobo?", "That uses up 3 x Divine Protein Bites.", kConfirm));
    EXPECT_THAT(type("yes"), ElementsAre("Bobo is alive again."));
}

TEST_F(Unpatched, G32_ANewBoxAsksWhileTheOldOneIsGood) {
    type("dismiss");
    EXPECT_THAT(drag(get("transport_box")), ElementsAre(StartsWith("Bobo is in the box")));
    seal = hero.items.back();
    EXPECT_THAT(drag(get("transport_box")), Contains(kConfirm));
}

TEST_F(Unpatched, T3_OverfeedingAsks) {
    for (const char* line : {"grant poring", "summon Poring", "fullness 100", "loyalty 50"}) gm(line);
    EXPECT_THAT(click(get("apple_juice")), ElementsAre("Poring is not hungry, and would lose 50 loyalty.",
                                                       "It would run away for good.", kConfirm));
}

TEST(ChatTexts, EveryKeyThatTheAdapterNamesHasASentence) {
    const std::regex key("\"((chat|ui|unit)\\.[a-z_.]*[a-z])\"");
    const Sentences sentences = english();
    int keys = 0;
    for (const auto& entry : std::filesystem::directory_iterator(M2PETS_SOURCE_DIR "/game/metin2")) {
        if (entry.path().extension() != ".cpp") continue;
        std::ifstream file(entry.path());
        std::smatch found;
        for (std::string line; std::getline(file, line);) {
            for (; std::regex_search(line, found, key); line = found.suffix(), ++keys) {
                EXPECT_NE(sentences.sentence({found[1], {}}, nullptr), found[1]);
            }
        }
    }
    EXPECT_GT(keys, 40);
}

}  // namespace
}  // namespace m2pets
