// One wrong edit gives one mistake, at the right place.
#include "db/rules/text.h"
#include "tests/rule_files/rule_copy.h"

namespace m2pets {
namespace {

using testing::ElementsAre;

struct Slip {
    const char* file;
    const char* from;
    const char* to;
    const char* place;  // @ is the line of the edit
    const char* cause;
};

void expect_one_mistake_each(const std::vector<Slip>& slips) {
    for (const Slip& slip : slips) {
        const RuleCopy copy;
        const std::string text = copy.read(slip.file);
        const std::string before = text.substr(0, text.find(slip.from));
        const std::string line = std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
        copy.edit(slip.file, slip.from, slip.to);
        EXPECT_THAT(copy.mistakes(), ElementsAre(mistake(replaced(slip.place, "@", line), slip.cause)))
            << slip.from << " to " << slip.to;
    }
}

TEST(Mistakes, InSettings) {
    const char* file = "settings.toml";
    expect_one_mistake_each({
        {file, "gm_only =", "gm_olny =", "settings.toml:@:1", "did you mean \"gm_only\"?"},
        {file, "gm_only = false", "", "settings.toml:1:1", "missing, and no base gives them: gm_only"},
        {file, "gm_only = false", "gm_only = 0", "settings.toml:@:11", "true or false"},
        {file, "gm_only = false", "[live]\ngm_only = false", "settings.toml:@:2", "no sections"},
        {file, "actions_off = []", "actions_off = [\"enchnat\"]", "settings.toml:@:16", "did you mean \"enchant\"?"},
        {file, "actions_off = []", "actions_off = [\"dismiss\"]", "settings.toml:@:16", "is not a choice"},
        {file, "actions_off = []", "actions_off = \"box\"", "settings.toml:@:15", "must be a list"},
        {file, "character = 200", "character = 501", "settings.toml:@:22", "from 1 to 500"},
        {file, "character = 200", "character = 1.000", "settings.toml:@:22", "whole number"},
        {file, "character = 200", "character = 1,5", "settings.toml:@:23", "plain digits"},
        {file, "min_characters = 4", "min_characters = 21", "settings.toml:@:23", "above name_max_characters"},
        {file, "max_characters = 20", "max_characters = 0", "settings.toml:@:23", "from 1 to 24"},
        {file, "\"always\"", "\"allways\"", "settings.toml:@:13", "did you mean \"always\"?"},
        {file, "[50, 35, 15]", "[50, -1, 15]", "settings.toml:@:21", "from 0 to"},
        {file, "[50, 35, 15]", "[50, 35, 0]", "species.csv:7:11", "is 0 for every number of slots"},
        {file, "[50, 35, 15]", "[50, 35]", "species.csv:4:11", "no weight for 3 slots"},
        {file, "days = []", "days = [1, 2, 3, 4, 5, 6]", "species.csv:4:11", "limit of 8"},
        {file, "run_distance = 900", "run_distance = 4501", "settings.toml:@:16", "above teleport_distance"},
    });
}

TEST(Mistakes, InHeadersAndRows) {
    const char* file = "levels.csv";
    expect_one_mistake_each({
        {file, "mob_exp", "mob_xp", "levels.csv:1:2", "did you mean \"mob_exp\"?"},
        {file, "item_exp", "item_exp,Level", "levels.csv:1:4", "appears twice"},
        {file, "item_exp", "item_exp,total", "levels.csv:1:4", "name it \"note\""},
        {file, "level,mob_exp,item_exp\n", "", "levels.csv:1:1", "no header"},
        {file, "level,mob_exp,item_exp\n1,135,15", "1,135,15\nlevel,mob_exp,item_exp", "levels.csv:1:1", "above the"},
        {file, "4,1125,125", "4,1,125,125", "levels.csv:5:4", "split a cell"},
        {file, "4,1125,125", "4;1125;125", "levels.csv:5:1", "header's delimiter"},
        {file, "4,1125,125", "4,,125", "levels.csv:5:2", "needs a value"},
        {file, "4,1125,125", "4,0,125", "levels.csv:5:2", "from 1 to"},
        {file, "4,1125,125", "4,\"1125,125", "levels.csv:5:2", "never closed"},
        {file, "4,1125,125\n5,1935,215\n", "", "levels.csv:5:1", "no row for 4 to 5"},
        {file, "4,1125,125", "3,1125,125", "levels.csv:5:1", "3 is already in levels.csv line 4"},
        {"items.csv", "snack,100,200000", "snack,100,200,000", "items.csv:2:10", "split a cell"},
    });
}

TEST(Mistakes, InItemsAndChests) {
    const char* file = "items.csv";
    expect_one_mistake_each({
        {file, "55100,", "55001,", "items.csv:3:1", "55001 is already in items.csv line 2"},
        {file, "spider_egg,", "monkey_egg,", "items.csv:41:2", "\"monkey_egg\" is already in"},
        {file, "protein_snack", "12345", "items.csv:2:2", "needs a letter"},
        {file, "monkey_egg,", "małpa_egg,", "items.csv:40:2", "a to z"},
        {file, "Protein Snack", "|cffff0000Snack", "items.csv:2:3", "chat markup"},
        {file, "Protein Snack", "\x1b[2J", "items.csv:2:3", "\"?[2J\" holds"},
        {file, "Protein Snack", "#NAME?", "items.csv:2:3", "formula or error"},
        {file, "Monkey Egg,egg", "Monkey Egg,eg", "items.csv:40:4", "did you mean \"egg\"?"},
        {file, "Monkey Egg,egg", "Monkey Egg,material", "species.csv:2:4", "this column needs \"egg\""},
        {file, "snack,100", "snack,", "items.csv:2:5", "percent of the lifespan, from 1 to 100"},
        {file, "snack,100", "snack,101", "items.csv:2:5", "from 1 to 100"},
        {file, "orb,,", "orb,5,", "items.csv:8:5", "takes no value"},
        {file, "box,30,500000,1", "box,30,500000,2", "items.csv:4:7", "holds one pet"},
        {file, "seal,,,1,no", "seal,,,200,no", "items.csv:54:7", "holds one pet"},
        {file, "seal,,,1,no", "seal,,,1,yes", "items.csv:54:8", "only in a box"},
        {file, "seal,,,1,no", "seal,,5,1,no", "items.csv:54:6", "cannot be sold"},
        {file, "seal,,,1,no", "seal,,,1,maybe", "items.csv:54:8", "yes or no"},
        {file, "Reverti,forget_all", "Reverti,egg", "items.csv:6:4", "species.csv has \"pet_reverti\" as its egg"},
        {file, "Reverti,forget_all", "Reverti,skill_book", "items.csv:6:4", "no row of skills.csv"},
        {file, "Reverti,forget_all", "Reverti,chest", "items.csv:6:4", "would give nothing"},
        {"chests.csv", "monkey_egg,1", "monkey_seal,1", "chests.csv:25:2", "cannot give a seal"},
        {"chests.csv", "monkey_egg,1", "monkey_egg,2", "chests.csv:25:3", "more than one stack"},
        {"chests.csv", "monkey_egg,1", "monkey_egg,0", "chests.csv:25:3", "1 or more"},
        {"chests.csv", "spider_egg,1", "monkey_egg,1", "chests.csv:26:2", "already in"},
        {"chests.csv", "mystery_box,", "enchant_pet,", "chests.csv:25:1", "this column needs \"chest\""},
    });
}

TEST(Mistakes, InStages) {
    const char* file = "stages.csv";
    expect_one_mistake_each({
        {file, "Young,0,no,", "Young,0,no,5", "stages.csv:2:6", "first stage"},
        {file, "no,40,", "no,,", "stages.csv:3:6", "needs a level"},
        {file, "no,80,", "no,39,", "stages.csv:4:6", "already level 41"},
        {file, "yes,81,no", "yes,80,no", "stages.csv:5:6", "already level 81"},
        {file, "yes,81,no", "yes,106,no", "stages.csv:5:6", "levels.csv ends at 105"},
        {file, "yes,81,no", "yes,105,yes", "stages.csv:5:6", "would be level 106"},
        {file, "Wild,0,no", "Wild,0,yes", "stages.csv:4:5", "must be yes"},
        {file, "4,heroic", "5,heroic", "stages.csv:5:1", "no row for 4"},
        {file, "Heroic,1", "Heroic,2", "species.csv:2:6", "needs 3 vnums"},
        {"materials.csv", "wild,young_pet", "young,young_pet", "materials.csv:2:1", "first stage"},
        {"materials.csv", "wild,shiriken", "wild,shuriken", "materials.csv:5:2", "did you mean \"shiriken\"?"},
        {"materials.csv", "wild,shiriken", "wild,young_pet_book", "materials.csv:5:2", "already in"},
        {"materials.csv", "wild,shiriken", "wild,monkey_seal", "materials.csv:5:2", "needs \"material\""},
    });
}

TEST(Mistakes, InGrowth) {
    expect_one_mistake_each({
        {"bonuses.csv", "MAX_HP", "MAXHP", "bonuses.csv:2:4", "did you mean \"MAX_HP\"?"},
        {"bonuses.csv", "MAX_HP", "APPLY_MAX_HP", "bonuses.csv:2:4", "without APPLY_"},
        {"bonuses.csv", "2,def", "1,def", "bonuses.csv:3:1", "already in"},
        {"types.csv", "8,prismatic", "9,prismatic", "types.csv:9:1", "no row for 8"},
        {"types.csv", "22,0,50", "22,51,50", "types.csv:2:7", "above life_max_percent"},
        {"growth.csv", "clumsy,sp,6,1,5,1,5\n", "", "bonuses.csv:4:2", "no row in growth.csv for clumsy"},
        {"growth.csv", "clumsy,sp", "clumsy,hp", "growth.csv:4:2", "already in"},
        {"growth.csv", "clumsy,sp", "clumzy,sp", "growth.csv:4:1", "did you mean \"clumsy\"?"},
        {"growth.csv", "hp,6,1,5,1,5", "hp,6,1,5,6,5", "growth.csv:2:6", "above step_max_tenths"},
        {"sizes.csv", "25,90\n2,50,100\n3,25", "0,90\n2,0,100\n3,0", "sizes.csv:1:1", "weight above 0"},
        {"maps.csv", "note\n", "note\n1,no,no,no,no,50,\n1,yes,no,no,no,100,\n", "maps.csv:3:1", "already in"},
    });
}

TEST(Mistakes, InSkillsAndSpecies) {
    const char* file = "skills.csv";
    expect_one_mistake_each({
        {file, "resist_sura_book", "resist_warrior_book", "skills.csv:3:4", "already in"},
        {file, "percent,RESIST_WARRIOR", "percent,", "skills.csv:2:8", "host_bonuses.csv"},
        {file, "percent,RESIST_WARRIOR", "parsec,RESIST_WARRIOR", "skills.csv:2:7", "use one of percent"},
        {file, "RESIST_WARRIOR,,", "RESIST_WARRIOR,,hp_below", "skills.csv:2:10", "a passive skill has no use"},
        {file, "hp_below,20", ",20", "skills.csv:11:10", "needs a trigger"},
        {file, "hp_below,20", "hp_below,", "skills.csv:11:11", "needs a percent"},
        {file, "20,480", "20,", "skills.csv:11:12", "needs a cooldown"},
        {file, "restoration_chance", "", "skills.csv:11:13", "either a curve"},
        {file, "owner_hits", "bad_status", "skills.csv:24:10", "needs a target"},
        {"curves.csv", "resist_base", "resist_bass", "skills.csv:2:6", "\"resist_bass\"? (also on lines 3, 4, 5, 6)"},
        {"curves.csv", "503,1,10000", "503,1,0", "curves.csv:2:6", "from 1 to"},
        {"species.csv", "2,spider", "1,spider", "species.csv:3:1", "already in"},
        {"species.csv", "spider_egg", "spdier_egg", "species.csv:3:4", "did you mean \"spider_egg\"?"},
        {"species.csv", "34041|34042", "34041 34042", "species.csv:2:6", "with | between"},
        {"species.csv", "100000,1,14", "100000,15,14", "species.csv:2:8", "above max_life_days"},
        {"species.csv", "14,1,2", "14,3,2", "species.csv:2:10", "above max_slots"},
        {"species.csv", "14,1,2", "14,0,2", "species.csv:2:10", "starts at 1 slot"},
        {"talents.csv", "monkey,resist_sura", "monkey,resist_warrior", "talents.csv:3:2", "already in"},
        {"talents.csv", "type_8", "type_9", "talents.csv:12:10", "no type 9"},
    });
}

TEST(Mistakes, InCompanionsAndTheirToken) {
    const char* file = "companions.csv";
    expect_one_mistake_each({
        {file, "2,disabled_fish", "1,disabled_fish", "companions.csv:3:1", "already in"},
        {file, "15,lantern", "16,monkey,Ape,Idles,1,0,0,0\n15,lantern", "companions.csv:16:2", "already a growth pet"},
        {file, "Slow and", "|cffff0000", "companions.csv:2:4", "chat markup"},
        {file, "34800,10", "34800,11", "companions.csv:2:6", "ends at level 10"},
        {file, "10000,250", "many,250", "companions.csv:2:8", "many"},
        {file, "10000,250", "0,", "companions.csv:2:13", "must deal no damage"},
        {file, "34802,10,5,0,", "34802,10,5,0,5", "companions.csv:4:9", "immortal"},
        {file, "250,2000", "250,", "companions.csv:2:10", "time between its blows"},
        {file, "400,500", "501,500", "companions.csv:2:12", "above blow_max_hundredths"},
        {"skins.csv", "snow_bear", "snow_baer", "skins.csv:2:4", "did you mean \"snow_bear\"?"},
        {"items.csv", "token,,,1,no", "token,,,2,no", "items.csv:68:7", "must be 1"},
        {"items.csv", "token,,,1,no", "token,,,1,yes", "items.csv:68:8", "must be no"},
        {"items.csv", "token,,,1,no", "token,,5,1,no", "items.csv:68:6", "who earned it"},
        {"items.csv", "token,,,1,no", "material,,,1,no", "items.csv:1:1", "companions = false"},
        {"items.csv", "55800,", "55799,pass,Pass,token,,,1,no\n55800,", "items.csv:69:4", "the one token"},
        {"chests.csv", "monkey_egg,1", "black_market_token,1", "chests.csv:25:2", "cannot give a token"},
        {"settings.toml", "companions = true", "companions = 1", "settings.toml:@:14", "true or false"},
        {"settings.toml", "actions_off = []", "actions_off = [\"repair\"]", "settings.toml:@:16", "is not a choice"},
    });
}

TEST(Mistakes, InStatusesAndTheirEffects) {
    const char* file = "status_effects.csv";
    expect_one_mistake_each({
        {"statuses.csv", "vitality|intellect", "vitality|intelect", "statuses.csv:@:7", "did you mean \"intellect\"?"},
        {"statuses.csv", "boss|undead", "boss|undaed", "statuses.csv:@:8", "did you mean \"undead\"?"},
        {"statuses.csv", "blessing|agility_up", "blessing|agility", "statuses.csv:@:11", "is not in statuses.csv"},
        {file, "points,RESIST_EARTH", "points,", "status_effects.csv:@:3", "needs this"},
        {file, "points,RESIST_EARTH", "points,APPLY_STR", "status_effects.csv:@:3", "without APPLY_"},
        {file, "points,RESIST_EARTH", "pionts,RESIST_EARTH", "status_effects.csv:@:2", "did you mean \"points\"?"},
        {file, "venom,wear,,", "venom,wear,STR,", "status_effects.csv:@:3", "leave the cell empty"},
        {file, "wear,,,,0.25", "wear,,,,1.250", "status_effects.csv:@:6", "thousands or a decimal"},
        {file, "wear,,,,0.25", "wear,,,,", "status_effects.csv:@:5", "needs an amount"},
        {file, "holy_light", "holy_lihgt", "status_effects.csv:@:11", "did you mean \"holy_light\"?"},
    });
}

TEST(Mistakes, InTamedPetsAndTheirSkills) {
    const char* file = "tamed.csv";
    const char* steps = "tamed_steps.csv";
    expect_one_mistake_each({
        {file, "1,alice,", "1,monkey,", "tamed.csv:@:2", "another kind of pet"},
        {file, "strip_weapon,potion_pitcher", "heal,potion_pitcher", "tamed.csv:@:13", "has the role \"support\""},
        {file, "soft_apron,white_potion", "soft_apron,protein_snack", "tamed.csv:@:8", "needs \"meal\""},
        {file, "critical_wounds,10", "critical_wounds,", "tamed.csv:@:18", "needs this"},
        {file, "provoke|heal", "provoke|heal|bash", "tamed.csv:@:21", "more than 2"},
        {file, "provoke|heal", "holy_light", "tamed.csv:@:21", "only a status"},
        {steps, "acid_terror,damage,enemy", "acid_terror,damage,owner", "tamed_steps.csv:@:3", "must aim at enemy"},
        {steps, "acid_terror,damage,enemy,,blow", "acid_terror,damage,enemy,,max_hp", "tamed_steps.csv:@:5",
         "must be blow"},
        {steps, "never_misses|from_behind", "if_previous_landed", "tamed_steps.csv:@:21", "none before it"},
        {steps, "120,,,,2", "120,,,,1", "tamed_steps.csv:@:23", "already in"},
        {steps, "bleeding,,3", ",,3", "tamed_steps.csv:@:14", "needs this"},
        {"tamed_skills.csv", "1,acid_terror,", "99,idle,Idle,support,1,,,,\n1,acid_terror,", "tamed_skills.csv:@:2",
         "would do nothing"},
        {"race_traits.csv", "fish,80,-1,3000\n", "", "race_traits.csv:1:1", "no row for the race \"fish\""},
        {"host_traits.csv", "ORC,demi", "animal,demi", "host_traits.csv:@:1", "already in"},
        {"settings.toml", "food_vnum = 55540", "food_vnum = 55001", "settings.toml:@:28", "the use \"meal\""},
    });
}

// An empty chance is "always", so a 0 that was taken for one would do the opposite of what it says.
TEST(Mistakes, InFiguresThatWouldDoNothingOrTheOpposite) {
    const char* steps = "tamed_steps.csv";
    const char* effects = "status_effects.csv";
    const char* cause = "above 0 at no level";
    expect_one_mistake_each({
        {steps, "bleeding,,3", "bleeding,0,", "tamed_steps.csv:@:15", cause},
        {steps, "bleeding,,3", "bleeding,,0", "tamed_steps.csv:@:16", cause},
        {steps, "bleeding,,3", "bleeding,3,-3", "tamed_steps.csv:@:15", cause},
        {steps, "120,,,,2", "0,,,,2", "tamed_steps.csv:@:19", cause},
        {steps, "150,50,,,,4", "150,50,,,,0", "tamed_steps.csv:@:11", cause},
        {steps, "150,50,,,,4,", "150,50,,,,20,-1", "tamed_steps.csv:@:11", "more than 16 hits"},
        {steps, "blow,300,40", "blow,-300,", "tamed_steps.csv:@:6", cause},
        {steps, "flat,100,10,1,,399", "flat,100,10,,,", "tamed_steps.csv:@:8", "needs this"},
        {effects, "weapon,2.5,0.5", "weapon,0,0", "status_effects.csv:@:5", cause},
        {effects, "when_taken,,,,,7", "when_taken,,,,,0", "status_effects.csv:@:7", cause},
        {effects, "wear,,,500", "wear,,,-500", "status_effects.csv:@:5", cause},
        {"tamed_skills.csv", "11|12|13|14|15", "11|12|13|14", "tamed_skills.csv:@:7", "each of 5 levels"},
        {"host_traits.csv", "ORC,demi", "RACE_FLAG_ORC,demi", "host_traits.csv:@:1", "without RACE_FLAG_"},
        {"tamed.csv", "book_of_the_devil,honey,skull_helm,34902,34952,706", "soft_apron,honey,skull_helm,1,2,391",
         "tamed.csv:@:12", "391 with the lure \"soft_apron\" is already in"},
    });
}

TEST(HostTraits, AVnumIsTheSameHoweverASpreadsheetWroteIt) {
    for (const char* written : {"2101", "02101", "2 101", "2101.0"}) {
        const RuleCopy copy;
        copy.edit("host_traits.csv", "ORC,demi", written + std::string(",demi"));
        EXPECT_EQ(copy.rules().tamed.host_traits.at(0).flag, "2101") << written;
    }
}

TEST(Decimals, MayHaveAPointOrAComma) {
    for (const char* written : {"-2.5", "\"-2,50\"", "\u22122.5"}) {
        const RuleCopy copy;
        copy.edit("status_effects.csv", "MOV_SPEED,,,-1", "MOV_SPEED,,," + std::string(written));
        EXPECT_EQ(copy.rules().status_with_id(3)->effects.at(0).amount.per_level_thousandths, -2500) << written;
    }
}

TEST(Mistakes, InElementsAndAbilities) {
    const char* file = "abilities.csv";
    expect_one_mistake_each({
        {"elements.csv", "snow_bear,water", "snow_bear,earth", "elements.csv:3:2", "already in"},
        {"elements.csv", "snow_bear,water", "aura_parrot,water", "elements.csv:3:4", "has no blows"},
        {"elements.csv", "100,20", "100,-20", "elements.csv:2:4", "from 0 to"},
        {file, "disabled_fish,poison", "aura_parrot,poison", "abilities.csv:2:9", "is immortal"},
        {file, "apply_status,enemy,", "apply_status,owner,", "abilities.csv:2:5", "a wear or a stun"},
        {file, "1250000,venom", "1250000,", "abilities.csv:2:9", "needs this"},
        {file, "1250000,venom", "1250000,vennom", "abilities.csv:2:9", "did you mean \"venom\"?"},
        {file, "1250000,venom,", "1250000,venom,50", "abilities.csv:2:10", "only restore"},
        {file, "restore,owner", "restore,enemy", "abilities.csv:3:5", "must aim at owner"},
        {file, "15000,5000", "15000,100001", "abilities.csv:3:8", "5% of the HP is 5000"},
        {file, "pet,500", "pet,", "abilities.csv:4:6", "needs this"},
        {file, "1000,25000", "1000,25", "abilities.csv:4:8", "25 is 25000"},
        {file, "storm_tiger", "aura_parrot", "abilities.csv:5:4", "has no blows"},
        {file, "damage,enemies_around_target", "damage,players_around_pet", "abilities.csv:5:5", "must aim at enemy"},
        {file, "panda,mend", "panda,herbal_cure", "abilities.csv:11:2", "already in"},
        {file, "2000,3000", "2000,3", "abilities.csv:12:8", "3 drops are 3000"},
    });
}

TEST(Mistakes, AFifthAbilityIsRefused) {
    const RuleCopy copy;
    std::string rows = copy.read("abilities.csv");
    for (const char* key : {"a", "b", "c"})
        rows += std::string("temple_panda,") + key + ",Cure,remove_status,owner,,500\n";
    copy.write("abilities.csv", rows);
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("abilities.csv:17:1", "at most 4")));
}

TEST(Mistakes, CompanionsThatAreOffNeedNoToken) {
    const RuleCopy copy;
    copy.edit("settings.toml", "companions = true", "companions = false");
    copy.edit("settings.toml", "actions_off = []", R"(actions_off = ["train", "give_exp"])");
    copy.edit("items.csv", "token,,,1,no", "material,,,1,no");
    EXPECT_FALSE(copy.rules().is_switched_on(Action::train));
}

TEST(Mistakes, AreAllNamedAtOnceInOrder) {
    const RuleCopy copy;
    copy.edit("settings.toml", "gm_only = false", "gm_only = FALSE");
    copy.edit("settings.toml", "\"always\"", "always");
    copy.edit("settings.toml", "skill_level_max = 20", "skill_level_max = 0");
    copy.edit("species.csv", "monkey_seal,34041|34042,100000", "monkey_sael,34041|34042,free");
    copy.edit("levels.csv", "mob_exp", "mobexp");
    copy.edit("levels.csv", "2,360", "2,-360");
    EXPECT_THAT(copy.mistakes(),
                ElementsAre(mistake("levels.csv:1:2", "mobexp"), mistake("levels.csv:3:2", "-360"),
                            mistake("settings.toml:9:11", "lower case"), mistake("settings.toml:41:13", "quotes"),
                            mistake("settings.toml:54:19", "from 1 to 255"), mistake("species.csv:2:5", "monkey_sael"),
                            mistake("species.csv:2:7", "free")));
}

TEST(Mistakes, LinesAreCountedThroughBlankRowsAndCellsOfSeveralLines) {
    const RuleCopy copy;
    copy.write("maps.csv",
               "map_index,growth_pets_barred,bonus_percent,note\r\n\r\n1,no,5,\"a\r\nb\"\r\n,,,\r\n2,no,x,");
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("maps.csv:6:3", "\"x\"")));
}

}  // namespace
}  // namespace m2pets
