// Skill values as the player is shown them (G29).
//
// The figures are the official wikis', by way of AbeilleTueuse/Metin2Wiki-Scripts and zaxerrrr-dot/mt2009-sp-plus.
// Those for which nothing is published follow the fitted formula; docs/game-rules.md has the full credits.
#include "common/search.h"
#include "game/pets/kind.h"
#include "tests/pets/player.h"

namespace m2pets {
namespace {

struct Figures {
    const char* skill;
    const char* plain_species;
    // On type 1, at (skill level, pet level): (20, 81), (20, 105), (10, 105), (1, 81), (13, 92).
    std::int64_t plain[5];
    const char* talented_species;
    int top_type;
    // Type 1 at (20, 81), type 3 at (20, 95), the top type at (20, 105), type 5 at (7, 99).
    std::int64_t talented[4];
};

constexpr Figures kFigures[] = {
    {"resist_warrior", "spider", {9, 12, 6, 1, 7}, "monkey", 6, {10, 12, 14, 5}},
    {"resist_sura", "spider", {9, 12, 6, 1, 7}, "monkey", 6, {10, 12, 14, 5}},
    {"resist_ninja", "monkey", {9, 12, 6, 1, 7}, "dragonette", 8, {10, 12, 14, 5}},
    {"resist_shaman", "monkey", {9, 12, 6, 1, 7}, "nemere", 8, {10, 12, 14, 5}},
    {"resist_lycan", "monkey", {9, 12, 6, 1, 7}, "exedyar", 8, {10, 12, 14, 5}},
    {"berserker", "monkey", {7, 8, 4, 1, 5}, "baby_boss", 8, {9, 12, 16, 5}},
    {"anti_magic", "monkey", {8, 10, 5, 1, 6}, "baby_boss", 8, {9, 11, 14, 5}},
    {"haste", "monkey", {16, 18, 12, 7, 13}, "nessie", 8, {17, 20, 22, 12}},
    {"drill", "monkey", {8, 10, 5, 1, 6}, "baby_boss", 8, {9, 11, 13, 4}},
    {"restoration", "baashido", {5400, 7000, 1750, 13, 2591}, "nessie", 8, {5533, 6533, 7200, 849}},
    {"vampirism", "monkey", {5, 6, 3, 1, 4}, "exedyar", 8, {5, 7, 8, 3}},
    {"spiritualism", "monkey", {5, 7, 3, 1, 4}, "exedyar", 8, {5, 8, 10, 4}},
    {"bulwark", "monkey", {9, 12, 6, 1, 7}, "baby_boss", 8, {10, 13, 15, 5}},
    {"reflection", "monkey", {5, 6, 3, 1, 4}, "azrael", 6, {5, 7, 8, 3}},
    {"yang_drop", "spider", {82, 106, 53, 4, 60}, "exedyar", 8, {84, 102, 116, 38}},
    {"range", "meley", {5, 6, 3, 1, 4}, "baby_boss", 8, {6, 7, 8, 3}},
    {"immortal", "monkey", {21, 27, 14, 2, 16}, "nessie", 8, {22, 27, 30, 11}},
    {"panacea", "monkey", {33, 41, 20, 1, 24}, "nessie", 8, {40, 54, 67, 23}},
    {"master_brewer", "monkey", {8, 10, 5, 1, 6}, "nessie", 8, {9, 11, 14, 5}},
    {"monster_hunter", "monkey", {7, 8, 4, 1, 5}, "baby_boss", 8, {8, 10, 12, 4}},
    {"eagle_eyes", "monkey", {5, 6, 3, 1, 4}, nullptr, 0, {}},
    {"life_drain", "monkey", {5, 6, 3, 1, 4}, nullptr, 0, {}},
    {"light_as_a_feather", "monkey", {135, 175, 87, 6, 99}, "exedyar", 8, {315, 518, 775, 232}},
};

std::int64_t shown_value(const std::string& species, const std::string& skill, int type, int skill_level,
                         int pet_level) {
    const Rules& rules = shipped_rules();
    Pet pet;
    pet.species = find_by(rules.species, &Species::key, species)->id;
    pet.type = static_cast<std::uint8_t>(type);
    pet.level = static_cast<std::uint16_t>(pet_level);
    pet.skills = {{0, find_by(rules.skills, &SkillRule::key, skill)->id, static_cast<std::uint8_t>(skill_level), 0}};
    return describe(pet, rules, Moment(), 120, false).skills.at(0).value;
}

TEST(SkillValues, G29_All199ReferenceCasesHold) {
    int cases = 0;
    for (const Figures& row : kFigures) {
        const auto check = [&](const char* species, int type, int skill_level, int pet_level, std::int64_t value) {
            ++cases;
            EXPECT_EQ(shown_value(species, row.skill, type, skill_level, pet_level), value)
                << row.skill << " " << skill_level << " on a type " << type << " " << species << " of " << pet_level;
        };
        check(row.plain_species, 1, 20, 81, row.plain[0]);
        check(row.plain_species, 1, 20, 105, row.plain[1]);
        check(row.plain_species, 1, 10, 105, row.plain[2]);
        check(row.plain_species, 1, 1, 81, row.plain[3]);
        check(row.plain_species, 1, 13, 92, row.plain[4]);
        if (row.talented_species == nullptr) continue;
        check(row.talented_species, 1, 20, 81, row.talented[0]);
        check(row.talented_species, 3, 20, 95, row.talented[1]);
        check(row.talented_species, row.top_type, 20, 105, row.talented[2]);
        check(row.talented_species, 5, 7, 99, row.talented[3]);
    }
    EXPECT_EQ(cases, 199);
}

TEST(SkillValues, G29_EverySpeciesIsStrongerAtSomeSkill) {
    for (const Species& species : shipped_rules().species) {
        int stronger = 0;
        for (const Figures& row : kFigures) stronger += shown_value(species.key, row.skill, 6, 20, 105) > row.plain[1];
        EXPECT_GE(stronger, 5) << species.key;
    }
}

TEST(SkillValues, G29_ATypeWithoutACurveUsesTheSixth) {
    EXPECT_EQ(shown_value("spider", "restoration", 6, 20, 105), 7200);
    EXPECT_EQ(shown_value("spider", "restoration", 8, 20, 105), 7200);
}

TEST(SkillValues, F33_EachBookTeachesItsOwnSkillAndEachPassiveReachesTheHost) {
    int passives = 0;
    for (const Figures& row : kFigures) {
        Game game;
        game.new_hero_out(row.plain_species);
        game.teach(row.skill, 20);
        EXPECT_EQ(game.out().skills.at(0).key, row.skill);
        const SkillRule& skill = *find_by(shipped_rules().skills, &SkillRule::key, row.skill);
        if (skill.effect != SkillEffect::passive) continue;
        ++passives;
        EXPECT_EQ(game.gift(skill.apply), skill.key == "yang_drop" ? 10 : row.plain[1]) << row.skill;
    }
    EXPECT_EQ(passives, 19);
}

}  // namespace
}  // namespace m2pets
