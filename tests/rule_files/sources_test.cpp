// drops.csv and host_items.csv, and where players get each item.
#include "db/rules/sources.h"

#include "db/rules/text.h"
#include "tests/rule_files/rule_copy.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

constexpr const char* kHeader = "item,count,one_in_kills,mob_vnums,ranks,min_level,max_level\n";

std::vector<std::string> lacking(const Rules& rules) {
    std::vector<std::string> keys;
    for (const ItemRule* item : items_without_source(rules, find_sources(rules))) keys.push_back(item->key);
    return keys;
}

TEST(Sources, A5_EveryItemOfEveryShippedRuleSetCanBeHad) {
    for (const char* folder : {"", "examples/extended", "examples/immortal"}) {
        const Rules rules = load_sound(shipped_folder() / folder);
        for (const auto& [vnum, sources] : find_sources(rules)) EXPECT_THAT(sources, Not(IsEmpty())) << vnum;
    }
}

TEST(Sources, A5_TheShippedRulesNeedNothingFromTheHost) {
    Rules rules = default_rules();
    for (ItemRule& item : rules.items) item.from_host = false;
    EXPECT_THAT(lacking(rules), IsEmpty());
}

TEST(Sources, AChestCountsOnlyIfItCanBeHadAndOpened) {
    const RuleCopy copy;
    copy.edit("settings.toml", "drops = true", "drops = false");
    copy.write("chests.add.csv", "chest,item,count,weight\npet_book_chest,pet_book_chest,1,1\n");
    EXPECT_EQ(lacking(copy.rules()).size(), 39U);
    copy.write("host_items.add.csv", "item\npet_book_chest\n");
    EXPECT_THAT(lacking(copy.rules()), Not(Contains("haste_book")));
    copy.edit("settings.toml", "actions_off = []", "actions_off = ['open']");
    EXPECT_THAT(lacking(copy.rules()), Contains("haste_book"));
    copy.edit("settings.toml", "growth_pets = true", "growth_pets = false");
    EXPECT_THAT(lacking(copy.rules()), ElementsAre("mystery_box"));
}

TEST(Sources, KillsAreCountedThroughChests) {
    const RuleCopy copy;
    copy.write("drops.csv", std::string(kHeader) + "mystery_box|enchant_pet,2,30,691,,,\n");
    copy.edit("settings.toml", "drop_event_percent = 100", "drop_event_percent = 300");
    const Rules rules = copy.rules();
    const std::vector<Source> sources = find_sources(rules).at(rules.item_named("meley_egg")->vnum);
    ASSERT_EQ(sources.size(), 1U);
    EXPECT_EQ(sources[0].item, "mystery_box");
    EXPECT_DOUBLE_EQ(sources[0].kills_min, 30.0 / 3 * 2 / 2 * 100 / 2);
}

TEST(DropFile, EachMistakeIsNamed) {
    const std::vector<std::array<const char*, 3>> cases = {
        {"young_pet_bok,1,5,,,,", "1", "did you mean \"young_pet_book\"?"},
        {"monkey_seal,1,5,,,,", "1", "cannot drop a seal"},
        {"monkey_egg,2,5,,,,", "2", "more than one stack"},
        {"monkey_egg,1,0,,,,", "3", "1 to"},
        {"monkey_egg,1,5,101|101,,,", "4", "named twice"},
        {"monkey_egg,1,5,,bos,,", "5", "\"boss\""},
        {"monkey_egg,1,5,,,30,20", "6", "max_level"}};
    const RuleCopy copy;
    for (const auto& [row, column, cause] : cases) {
        copy.write("drops.csv", std::string(kHeader) + row);
        EXPECT_THAT(copy.mistakes(), ElementsAre(mistake(std::string("drops.csv:2:") + column, cause)));
    }
}

TEST(DropFile, AWholeCopyOfRulesFromBeforeDropsStillLoads) {
    const RuleCopy copy;
    for (const char* file : {"drops.csv", "host_items.csv"}) std::filesystem::remove(copy.folder() / file);
    copy.edit("settings.toml", "drops = true", "");
    copy.edit("settings.toml", "drop_event_percent = 100", "");
    EXPECT_THAT(lacking(copy.rules()), Contains("young_pet_book"));
}

TEST(DropFile, RowsOfABasePassOverItemsThatTheOwnersTableLacks) {
    const RuleCopy copy;
    copy.write("mine/settings.toml", "base = '..'");
    copy.write("mine/items.csv", replaced(copy.read("items.csv"), "pet_reverti,", "wiper,"));
    EXPECT_THAT(lacking(load_sound(copy.folder() / "mine")), ElementsAre("wiper"));
    copy.write("mine/drops.add.csv", std::string(kHeader) + "pet_reverti,1,5,,,,");
    EXPECT_THAT(load_rules(copy.folder() / "mine").mistakes, ElementsAre(mistake("drops.add.csv:2:1", "items.csv")));
}

}  // namespace
}  // namespace m2pets
