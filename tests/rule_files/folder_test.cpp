// Files and base folders: missing, stray, oversized or damaged.
#include <sys/stat.h>

#include <random>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"
#include "tests/rule_files/rule_copy.h"

namespace m2pets {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

// `row` once for each number from `first` to `last`, with the number in place of each "@".
std::string rows(const std::string& row, int first, int last) {
    std::string text;
    for (int number = first; number <= last; ++number) text += replaced(row, "@", std::to_string(number)) + "\n";
    return text;
}

TEST(Folder, ThatDoesNotExistIsNamed) {
    const RuleCopy copy;
    const fs::path missing = copy.folder() / "nowhere";
    EXPECT_THAT(load_rules(missing).mistakes, ElementsAre(mistake(missing.string() + ":1:1", "no such folder")));
}

TEST(Folder, AMissingOrEmptyFileIsOneMistake) {
    for (const std::string& file : RuleCopy().files()) {
        const RuleCopy copy;
        copy.write(file, "");
        EXPECT_THAT(copy.mistakes(), ElementsAre(mistake(file + ":1:1", "")));
        fs::remove(copy.folder() / file);
        if (file == "drops.csv" || file == "host_items.csv") continue;  // rule sets may do without them
        EXPECT_THAT(copy.mistakes(), ElementsAre(mistake(file + ":1:1", "the file is missing")));
    }
}

TEST(Folder, AnEmptiedTableIsOneMistake) {
    const RuleCopy copy;
    copy.write("curves.csv", "key,a,b,c,power,divisor\n");
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("curves.csv:1:1", "no rows")));
}

TEST(Folder, StrayFilesAreNamedAndClutterIsNot) {
    const RuleCopy copy;
    for (const char* file : {"README.md", ".items.csv.swp", "~$items.csv", "items.csv.bak"}) copy.write(file, "");
    EXPECT_TRUE(copy.gives_default_rules());
    fs::rename(copy.folder() / "items.csv", copy.folder() / "Items.csv.txt");
    copy.write("levels.xlsx", "");
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("Items.csv.txt:1:1", "did you mean \"items.csv\"?"),
                                             mistake("levels.xlsx:1:1", "no effect")));
}

TEST(Folder, APipeOrADeadLinkIsNotRead) {
    const RuleCopy copy;
    fs::remove(copy.folder() / "maps.csv");
    ASSERT_EQ(mkfifo((copy.folder() / "maps.csv").c_str(), 0600), 0);
    fs::create_symlink("nowhere", copy.folder() / "sizes.add.csv");
    EXPECT_THAT(copy.mistakes(),
                ElementsAre(mistake("maps.csv:1:1", "cannot be read"), mistake("sizes.add.csv:1:1", "cannot be read")));
}

TEST(Base, GivesWhatAFolderLeavesOutThroughSeveralFolders) {
    const RuleCopy copy;
    copy.write("mine/settings.toml", "base = '..'\ngm_only = true\nactions_off = ['Box']\nslot_weights = [1, 1, 1]");
    copy.write("mine/sizes.csv", "size,weight,scale_percent\n1,1,77\n");
    copy.write("mine/event/settings.toml", "base = '..'\nmob_exp_event_percent = 200\ngm_only = false");
    copy.write("mine/event/sizes.add.csv", "size,weight,scale_percent\n2,1,88\n");
    copy.write("mine/event/maps.add.csv", "map_index,growth_pets_barred,bonus_percent\n7,yes,50\n");
    const Rules rules = load_sound(copy.folder() / "mine/event");
    EXPECT_FALSE(rules.settings.gm_only);
    EXPECT_FALSE(rules.is_switched_on(Action::box));
    EXPECT_EQ(rules.settings.mob_exp_event_percent, 200U);
    EXPECT_EQ(rules.settings.kill_share_percent, 70U);
    EXPECT_THAT(rules.settings.slot_weights, ElementsAre(1, 1, 1));
    EXPECT_THAT(rules.sizes, ElementsAre(testing::FieldsAre(1, 77), testing::FieldsAre(1, 88)));
    EXPECT_THAT(rules.map(7), testing::FieldsAre(7, true, false, 50, false, false));
}

TEST(Base, ThatIsWrongIsOneMistake) {
    const RuleCopy copy;
    const auto mistakes_of = [&](const std::string& settings) {
        copy.write("mine/settings.toml", settings);
        return load_rules(copy.folder() / "mine").mistakes;
    };
    EXPECT_THAT(mistakes_of("base = '../lost'"), ElementsAre(mistake("settings.toml:1:8", "is not a folder with")));
    EXPECT_THAT(mistakes_of("base = '../mine'"), ElementsAre(mistake("settings.toml:1:8", "circle")));
    EXPECT_THAT(mistakes_of("base = 5"), ElementsAre(mistake("settings.toml:1:8", "must be a folder")));
    EXPECT_THAT(mistakes_of("base = .."), ElementsAre(testing::StartsWith("settings.toml:1:")));
    EXPECT_THAT(mistakes_of("bsae = '..'"), ElementsAre(mistake("settings.toml:1:1", "did you mean \"base\"?")));
    EXPECT_THAT(mistakes_of("base = '..'\nrun_distance = 1"), ElementsAre(mistake("settings.toml:2:16", "above")));
}

TEST(Base, AnAddedRowCannotReplaceOneOfIts) {
    const RuleCopy copy;
    copy.write("mine/settings.toml", "base = '..'");
    copy.write("mine/levels.add.csv", "level,mob_exp,item_exp\n105,1,1\n");
    EXPECT_THAT(load_rules(copy.folder() / "mine").mistakes,
                ElementsAre(mistake("levels.add.csv:2:1", "already in ../levels.csv line 106")));
}

TEST(Limits, OfFileSizeAndRows) {
    const RuleCopy copy;
    fs::resize_file(copy.folder() / "items.csv", 1024 * 1024 + 1);
    copy.write("maps.csv", "map_index,growth_pets_barred,bonus_percent\n" + rows("@,no,100", 1, 5000));
    copy.write("settings.toml", copy.read("settings.toml") + std::string(16384, '\n'));
    copy.write("sizes.add.csv", "size,weight,scale_percent\n" + rows("@,1,100", 4, 17));
    EXPECT_THAT(
        copy.mistakes(),
        ElementsAre(mistake("items.csv:1:1", "1024 KiB"), testing::HasSubstr("more than 4096 rows"),
                    mistake("settings.toml:1:1", "16 KiB"), mistake("sizes.add.csv:15:1", "more than 16 rows")));
}

TEST(Limits, OfTheListOfMistakes) {
    const RuleCopy copy;
    copy.write("maps.csv", "map_index,growth_pets_barred,bonus_percent\n" + rows("@,no,x@", 1, 600));
    const std::vector<std::string> mistakes = copy.mistakes();
    ASSERT_EQ(mistakes.size(), kMistakesMax + 1);
    EXPECT_THAT(mistakes.back(), testing::HasSubstr("there are more mistakes"));
}

TEST(Limits, OfWhatAGameProcessTakes) {
    const RuleCopy copy;
    const auto add = [&](const std::string& table, const std::string& added) {
        copy.write(table + ".add.csv", std::string(split_lines(copy.read(table + ".csv"))[0]) + added);
    };
    add("types", rows("@,t@,T,no,1,1,0,100", 9, 32));
    add("growth", rows("t@,hp,1,1,1,1,1\nt@,def,1,1,1,1,1\nt@,sp,1,1,1,1,1", 9, 32));
    add("curves", "wide,100000000,1000000,100000000,1,100000000\n");
    add("items", rows("1@,e@,E,egg,,,1,yes\n2@,s@,S,seal,,,1,no", 100, 460));
    add("species", rows("@,p@,P,e@,s@,1|2,0,1,1,1,1,0,0", 100, 460));
    std::string talents;
    for (const SkillRule& skill : default_rules().skills) talents += rows("p@," + skill.key + ",wide", 100, 460);
    copy.write("talents.csv", "species,skill,type_1\n" + talents);
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("talents.csv:1:1", "4 MiB")));
}

// Seeded edits of a few bytes, anywhere in any file.
TEST(Damage, GivesWellFormedMistakesOrUsableRules) {
    const std::vector<std::string> pieces = {"",  ",", ";", "\"", "\n", "\r", "0",  "-1", "99999999999", "|", "[",
                                             "]", "=", ".", "{",  "#",  "İ",  "no", "\t", "\xc3",        "'", "\\"};
    const RuleCopy copy;
    const std::vector<std::string> files = copy.files();
    std::mt19937 dice(1);
    for (int round = 0; round < 150; ++round) {
        const std::string& file = files[dice() % files.size()];
        const std::string before = copy.read(file);
        const std::size_t at = dice() % before.size();
        const std::size_t cut = dice() % 4;
        copy.write(file, std::string(before).replace(at, cut, pieces[dice() % pieces.size()]));
        const LoadedRules loaded = load_rules(copy.folder());
        EXPECT_THAT(loaded.mistakes, testing::Each(testing::MatchesRegex("[a-z_.]+:[0-9]+:[0-9]+: [^\n\r]+")));
        if (loaded.mistakes.empty()) {
            Rules received;
            ASSERT_TRUE(decode_record(encode_record(loaded.rules), received));
            for (const Species& species : received.species)
                EXPECT_EQ(received.item(species.egg_vnum)->use, ItemUse::egg);
        }
        copy.write(file, before);
    }
}

}  // namespace
}  // namespace m2pets
