// The rule sets in rules/ hold the figures that docs/game-rules.md gives.
#include <set>

#include "common/search.h"
#include "tests/rule_files/rule_copy.h"

namespace m2pets {
namespace {

using testing::ElementsAre;

const Species& species(const Rules& rules, const std::string& key) {
    return *find_by(rules.species, &Species::key, key);
}

const SkillRule& skill(const Rules& rules, const std::string& key) {
    return *find_by(rules.skills, &SkillRule::key, key);
}

// At skill level 20 and pet level 105.
std::int64_t top_value(const Curve& curve) {
    return (curve.a + (curve.power == 2 ? 400 : 20) * (curve.b * 105 + curve.c)) / curve.divisor;
}

std::vector<std::int64_t> top_values(const Rules& rules, const std::string& species_key, const std::string& skill_key) {
    const Talent* talent = find_by(species(rules, species_key).talents, &Talent::skill_id, skill(rules, skill_key).id);
    std::vector<std::int64_t> values;
    for (const Curve& curve : talent->curves) values.push_back(top_value(curve));
    return values;
}

TEST(DefaultRules, HoldEveryTableAndSurviveTheWire) {
    Rules rules;
    ASSERT_TRUE(decode_record(encode_record(default_rules()), rules));
    EXPECT_EQ(rules.species.size(), 14U);
    EXPECT_EQ(rules.items.size(), 179U);
    EXPECT_EQ(rules.skills.size(), 23U);
    EXPECT_EQ(rules.sizes.size(), 3U);
    for (const ItemRule& item : rules.items) EXPECT_EQ(rules.item(item.vnum), &item);
    for (const SkillRule& one : rules.skills) EXPECT_EQ(rules.item(one.book_vnum)->key, one.key + "_book");
    for (const Species& one : rules.species) {
        EXPECT_EQ(one.egg_vnum, 55400U + one.id);
        EXPECT_EQ(one.seal_vnum, 55700U + one.id);
    }
}

TEST(DefaultRules, G1_G25_SixTypesHatchAndBetterOnesStartBetter) {
    const std::vector<GrowthType>& types = default_rules().types;
    ASSERT_EQ(types.size(), 8U);
    for (std::size_t index = 0; index < types.size(); ++index) {
        EXPECT_EQ(types[index].hatch_weight > 0, index < 6);
        EXPECT_GT(types[index].enchant_weight, 0U);
        if (index == 0) continue;
        EXPECT_GT(types[index].life_min_percent, types[index - 1].life_min_percent);
        EXPECT_GT(types[index].growth[0].start_min_tenths, types[index - 1].growth[0].start_min_tenths);
    }
}

TEST(DefaultRules, G2_G23_SpeciesHaveTheirLifespansAndBoosts) {
    EXPECT_EQ(species(default_rules(), "monkey").max_life_days, 14U);
    EXPECT_EQ(species(default_rules(), "baashido").min_life_days, 7U);
    EXPECT_EQ(species(default_rules(), "meley").max_life_days, 48U);
    EXPECT_THAT(species(default_rules(), "meley").mob_vnums, ElementsAre(34064, 34065));
    for (const Species& one : default_rules().species) {
        EXPECT_EQ(one.step_boost_tenths, one.key == "meley" || one.key == "nessie" ? 1 : 0);
    }
}

TEST(DefaultRules, G4_G6_LevelsEndAt105) {
    ASSERT_EQ(default_rules().levels.size(), 105U);
    EXPECT_EQ(default_rules().levels[0].mob_exp, 135);
    EXPECT_EQ(default_rules().levels[103].item_exp, 115500000);
}

TEST(DefaultRules, G11_G12_G13_StagesHaveTheirGates) {
    const std::vector<Stage>& stages = default_rules().stages;
    const auto gate = [](const char* key, int look, bool learns, int level, bool full, unsigned days, unsigned items) {
        return testing::FieldsAre(key, testing::_, look, learns, level, full, days, 0, testing::SizeIs(items));
    };
    EXPECT_THAT(stages,
                ElementsAre(gate("young", 0, false, 1, false, 0, 0), gate("wild", 0, false, 40, true, 0, 7),
                            gate("valiant", 0, false, 80, true, 0, 7), gate("heroic", 1, true, 81, false, 30, 7)));
    EXPECT_EQ(find_by(stages[2].materials, &ItemCount::vnum, 27994U)->count, 2U);
}

TEST(DefaultRules, G20_G21_G22_EvenAndOddTypesStepDifferently) {
    const Rules& rules = default_rules();
    EXPECT_THAT(rules.bonuses[1], testing::FieldsAre(2, "def", "Defence", "DEF_GRADE_BONUS", false));
    for (std::size_t index = 0; index < rules.types.size(); ++index) {
        const bool is_odd_type = index % 2 == 0;
        std::vector<int> levels;
        for (const BonusGrowth& growth : rules.types[index].growth) levels.push_back(growth.every_levels);
        EXPECT_EQ(rules.types[index].rolls_every_step, is_odd_type);
        EXPECT_EQ(levels, (is_odd_type ? std::vector{6, 8, 6} : std::vector{5, 7, 4}));
    }
}

TEST(DefaultRules, G27_SkillsHaveTheirEffects) {
    const SkillRule& restoration = skill(default_rules(), "restoration");
    EXPECT_EQ(restoration.trigger, SkillTrigger::hp_below);
    EXPECT_EQ(restoration.trigger_percent, 20);
    EXPECT_EQ(restoration.cooldown_s, 480U);
    EXPECT_EQ(top_value(restoration.curve), 7000);
    EXPECT_EQ(top_value(restoration.chance), 57);
    EXPECT_TRUE(skill(default_rules(), "panacea").value_is_chance);
    EXPECT_EQ(skill(default_rules(), "yang_drop").apply_divisor, 10U);
    EXPECT_EQ(skill(default_rules(), "yang_drop").unit, "tenth_percent");
}

TEST(DefaultRules, G29_ATypeWithoutACurveUsesTypeSix) {
    EXPECT_THAT(top_values(default_rules(), "monkey", "yang_drop"),
                ElementsAre(108, 108, 112, 112, 116, 116, 116, 116));
    EXPECT_THAT(top_values(default_rules(), "razador", "range"), ElementsAre(6, 6, 7, 7, 8, 8, 9, 9));
    for (const Species& one : default_rules().species) EXPECT_FALSE(one.talents.empty()) << one.key;
}

TEST(DefaultRules, ChestsHoldEveryBookAndEveryEgg) {
    const Rules& rules = default_rules();
    const auto uses_in = [&](const std::string& chest) {
        std::vector<ItemUse> uses;
        for (const ChestContent& one : rules.item_named(chest)->contents)
            uses.push_back(rules.item(one.item.vnum)->use);
        return uses;
    };
    EXPECT_EQ(uses_in("pet_book_chest"), std::vector(23, ItemUse::skill_book));
    EXPECT_EQ(uses_in("mystery_box"), std::vector(14, ItemUse::egg));
}

TEST(DefaultRules, C1_C13_TheTokenStaysWithItsOwnerAndPvpMapsAreBarred) {
    EXPECT_THAT(*default_rules().token(),
                testing::FieldsAre(55800, "black_market_token", "Black Market Token", ItemUse::token, 0, 0, 1, false,
                                   false, testing::IsEmpty()));
    for (const unsigned map : {1U, 2U, 3U, 110U, 111U, 112U, 114U, 181U}) {
        EXPECT_EQ(default_rules().map(map).companions_barred, map > 3) << map;
        EXPECT_FALSE(default_rules().map(map).growth_pets_barred);
    }
}

TEST(DefaultRules, C16_CompanionsUseEveryElementAndNoneDoesEverything) {
    std::set<Element> elements;
    std::set<std::string> roles;
    for (const CompanionSpecies& one : default_rules().companions.species) {
        std::set<std::string> talents;
        for (const Ability& ability : one.fighter.abilities) {
            if (ability.step.primitive == Primitive::restore) talents.insert("healing");
            if (ability.step.primitive == Primitive::apply_status)
                talents.insert(ability.step.is_hostile() ? "debuff" : "aura");
        }
        EXPECT_LT(talents.size(), 3U) << one.key;
        EXPECT_LE(one.level_max, 10);
        roles.insert(one.role);
        if (one.id <= 4) continue;
        for (const ElementAmount& extra : one.fighter.blow_extras) elements.insert(extra.element);
    }
    EXPECT_EQ(roles.size(), 15U);
    EXPECT_THAT(elements, ElementsAre(Element::earth, Element::thunder, Element::water, Element::fire, Element::air));
}

TEST(Examples, ExtendedGoesFurtherThanItsBase) {
    const Rules rules = load_sound(shipped_folder() / "examples/extended");
    ASSERT_EQ(rules.levels.size(), 120U);
    EXPECT_EQ(rules.levels[119].mob_exp, 1395000000);
    ASSERT_EQ(rules.stages.size(), 5U);
    EXPECT_THAT(rules.stages[4],
                testing::FieldsAre("champion", "Champion", 1, true, 105, true, 60, 10000000, testing::SizeIs(2)));
    EXPECT_THAT(rules.settings.extra_slot_age_days, ElementsAre(90));
    EXPECT_EQ(rules.settings.life_runs, LifeRuns::summoned);
    EXPECT_EQ(rules.settings.kill_share_percent, 70U);
    EXPECT_THAT(rules.bonuses.back(), testing::FieldsAre(4, "attack", "Attack", "ATT_GRADE_BONUS", false));
    for (const GrowthType& type : rules.types) EXPECT_EQ(type.growth.at(3).bonus_id, 4);
    EXPECT_EQ(rules.item_named("honey_cake")->use, ItemUse::food);
    EXPECT_EQ(rules.item_named("honey_cake")->value, 25);
    EXPECT_EQ(rules.species_of_item(rules.item_named("ember_fox_egg")->vnum)->id, 100);
    EXPECT_EQ(skill(rules, "keen_edge").apply, "CRITICAL_PCT");
    EXPECT_THAT(top_values(rules, "ember_fox", "keen_edge"), ElementsAre(10, 10, 10, 10, 12, 12, 12, 12));
}

TEST(Examples, ImmortalChangesOnlyHowLifeRuns) {
    Rules rules = load_sound(shipped_folder() / "examples/immortal");
    EXPECT_EQ(rules.settings.life_runs, LifeRuns::never);
    rules.settings.life_runs = LifeRuns::always;
    EXPECT_EQ(encode_record(rules), encode_record(default_rules()));
}

}  // namespace
}  // namespace m2pets
