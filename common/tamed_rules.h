// Tamed pets' species, skills and settings, and how a host's monsters map onto them. Part of Rules.
#pragma once

#include "common/nature.h"

namespace m2pets {

// A reaction is done only by a status.
M2PETS_CHOICE(SkillRole, offensive, support, reaction)

// Each list has a value for each skill level; its last one stands for the levels after it.
struct TamedSkill {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    SkillRole role = SkillRole::offensive;
    std::uint8_t level_max = 1;
    std::uint32_t cooldown_ms = 0;
    std::vector<std::uint32_t> sp;
    std::vector<std::uint32_t> pause_ms;  // before its next blow or skill
    std::vector<std::uint32_t> reach;     // at least the pet's own
    std::vector<Step> steps;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.choice("role", role);
        s.integer("level_max", level_max, 1, kSkillLevelMax);
        s.integer("cooldown_ms", cooldown_ms, 0, kPauseMsMax);
        s.integers("sp", sp, kSkillLevelMax, 0, 1000000);
        s.integers("pause_ms", pause_ms, kSkillLevelMax, 0, 60000);
        s.integers("reach", reach, kSkillLevelMax, 0, kDistanceMax);
        s.list("steps", steps, kStepsMax);
    }
};

M2PETS_CHOICE(Voice, sweet, gruff, proud, eerie, cheeky)

struct TamedSpecies {
    std::uint16_t id = 0;
    std::string key;  // unlike every other kind's
    std::string name;
    std::string cry;  // starts all that it says, in every language
    Voice voice = Voice::sweet;
    Vnum egg_vnum = 0;
    Vnum lure_vnum = 0;
    Vnum food_vnum = 0;
    Vnum accessory_vnum = 0;  // 0: it takes none
    Vnum mob_vnum = 0;
    Vnum dressed_mob_vnum = 0;     // with its accessory
    std::vector<Vnum> wild_vnums;  // the host's monsters on which its lure works
    std::uint16_t offensive_id = 0;
    std::uint16_t support_id = 0;
    std::uint8_t support_hp_percent = 100;  // both must hold; 100 is no condition
    std::uint8_t support_sp_percent = 100;
    std::uint16_t cure_id = 0;  // a status
    std::uint32_t cure_delay_s = 0;
    std::uint8_t loot_capacity = 0;
    std::uint16_t bonus_id = 0;  // a status that its owner has while it helps
    Nature nature;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.text("cry", cry, kLabelBytesMax);
        s.choice("voice", voice);
        s.integer("egg_vnum", egg_vnum, 1, kInt32Max);
        s.integer("lure_vnum", lure_vnum, 1, kInt32Max);
        s.integer("food_vnum", food_vnum, 1, kInt32Max);
        s.integer("accessory_vnum", accessory_vnum, 0, kInt32Max);
        s.integer("mob_vnum", mob_vnum, 1, kInt32Max);
        s.integer("dressed_mob_vnum", dressed_mob_vnum, 0, kInt32Max);
        s.integers("wild_vnums", wild_vnums, 64, 1, kInt32Max);
        s.integer("offensive_id", offensive_id, 1, kRuleIdMax);
        s.integer("support_id", support_id, 1, kRuleIdMax);
        s.integer("support_hp_percent", support_hp_percent, 1, 100);
        s.integer("support_sp_percent", support_sp_percent, 1, 100);
        s.integer("cure_id", cure_id, 0, kRuleIdMax);
        s.integer("cure_delay_s", cure_delay_s, 0, 3600);
        s.integer("loot_capacity", loot_capacity, 0, 255);
        s.integer("bonus_id", bonus_id, 0, kRuleIdMax);
        s.record("nature", nature);
    }
};

// How a wild monster behaves. The last three cannot be caught with a necklace (T12).
M2PETS_CHOICE(Mode, aggressive, cast_sensor, detector, looter, target_changer, immobile, boss, top_boss, plant,
              harmless)

// What one of a host's flags, or a vnum, says of a monster. Of several rows, the first that states a race gives it,
// and so with element and size; modes, element levels and skills add up.
struct HostTrait {
    std::string flag;
    std::vector<Race> race;  // each of these three: none or one
    std::vector<Element> element;
    std::vector<BodySize> size;
    std::uint8_t element_levels = 0;  // above the first
    Choices<Mode> modes;
    std::uint16_t skill_id = 0;

    template <class S>
    void fields(S& s) {
        s.text("flag", flag, kKeyBytesMax);
        s.integers("race_given", race, 1, 0, kRaces - 1);
        s.integers("element_given", element, 1, 0, kElements - 1);
        s.integers("size_given", size, 1, 0, 2);
        s.integer("element_levels", element_levels, 0, 3);
        s.integer("mode_bits", modes.bits, 0, kUint32Max);
        s.integer("skill_id", skill_id, 0, kRuleIdMax);
    }
};

struct RaceTrait {
    std::uint16_t hunger_percent = 100;
    std::int16_t owner_death_loss = 0;
    std::uint16_t catch_bp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("hunger_percent", hunger_percent, 1, 1000);
        s.integer("owner_death_loss", owner_death_loss, -kLoyaltyMax, kLoyaltyMax);
        s.integer("catch_bp", catch_bp, 0, kCertainBp);
    }
};

struct ElementTrait {
    std::uint16_t loyalty_percent = 100;
    std::int16_t owner_death_loss = 0;
    std::array<std::uint16_t, kElements> damage_percents = {{}};  // of its blows, by the defender's element

    template <class S>
    void fields(S& s) {
        s.integer("loyalty_percent", loyalty_percent, 1, 1000);
        s.integer("owner_death_loss", owner_death_loss, -kLoyaltyMax, kLoyaltyMax);
        for (std::size_t i = 0; i < kElements; ++i) {
            s.integer(names_of(Element())[i].c_str(), damage_percents[i], 0, 1000);
        }
    }
};

// Hundredths at level L: the first, plus the second times L, plus the third times L squared.
using LevelCurve = std::vector<std::int64_t>;

// rules/settings.toml says what each setting means.
struct TamedRules {
    bool switched_on = false;
    LevelCurve hp_curve;
    LevelCurve sp_curve;
    LevelCurve blow_curve;
    LevelCurve defence_curve;
    LevelCurve stat_curve;
    std::uint32_t level_cost_percent = 100;
    std::uint32_t level_lead_max = 0;
    std::uint32_t idle_s = 1;
    std::uint32_t down_s = 1;
    std::uint32_t rise_hp_percent = 1;
    std::uint32_t hp_regen_s = 1;
    std::uint32_t sp_regen_s = 1;
    std::uint32_t skill_max_at_level = 1;
    std::uint32_t skill_chance_percent = 0;
    std::uint32_t loot_distance = 0;
    std::int64_t petskill_yang = 0;
    std::uint32_t meal_fullness = 1;
    std::uint32_t start_loyalty = 1;
    std::uint32_t starving_loss = 0;
    std::uint32_t help_percent_at_no_loyalty = 0;
    std::uint32_t help_percent_at_full_loyalty = 0;
    std::uint32_t catch_floor_bp = 0;
    std::uint32_t catch_base_thousandths = 0;
    std::uint32_t catch_per_level_percent = 0;
    std::uint32_t catch_level_min_percent = 0;
    std::uint32_t catch_level_max_percent = 0;
    std::uint32_t catch_distance = 1;
    std::uint32_t oblivion_egg_vnum = 0;
    std::uint32_t oblivion_food_vnum = 0;
    std::uint32_t oblivion_power_percent = 1;
    std::uint32_t oblivion_power_max_percent = 1;
    std::uint32_t oblivion_hunger_per_tick = 0;
    std::uint32_t oblivion_loyalty_per_meal = 0;
    std::uint32_t oblivion_owner_death_loss = 0;
    std::vector<TamedSpecies> species;   // sorted by id; at least one if they are switched on
    std::vector<TamedSkill> skills;      // sorted by id
    std::vector<RaceTrait> races;        // one for each Race
    std::vector<ElementTrait> elements;  // one for each Element
    std::vector<HostTrait> host_traits;

    template <class S>
    void fields(S& s) {
        s.flag("switched_on", switched_on);
        s.integers("hp_curve", hp_curve, 3, 0, 10000000);
        s.integers("sp_curve", sp_curve, 3, 0, 10000000);
        s.integers("blow_curve", blow_curve, 3, 0, 10000000);
        s.integers("defence_curve", defence_curve, 3, 0, 10000000);
        s.integers("stat_curve", stat_curve, 3, 0, 10000000);
        s.integer("level_cost_percent", level_cost_percent, 1, kPercentMax);
        s.integer("level_lead_max", level_lead_max, 0, kLevelMax);
        s.integer("idle_s", idle_s, 1, kDayS);
        s.integer("down_s", down_s, 1, kDayS);
        s.integer("rise_hp_percent", rise_hp_percent, 1, 100);
        s.integer("hp_regen_s", hp_regen_s, 1, kDayS);
        s.integer("sp_regen_s", sp_regen_s, 1, kDayS);
        s.integer("skill_max_at_level", skill_max_at_level, 1, kLevelMax);
        s.integer("skill_chance_percent", skill_chance_percent, 0, 100);
        s.integer("loot_distance", loot_distance, 0, kDistanceMax);
        s.integer("petskill_yang", petskill_yang, 0, kYangMax);
        s.integer("meal_fullness", meal_fullness, 1, kFullnessMax);
        s.integer("start_loyalty", start_loyalty, 1, kLoyaltyMax);
        s.integer("starving_loss", starving_loss, 0, kLoyaltyMax);
        s.integer("help_percent_at_no_loyalty", help_percent_at_no_loyalty, 0, kPercentMax);
        s.integer("help_percent_at_full_loyalty", help_percent_at_full_loyalty, 0, kPercentMax);
        s.integer("catch_floor_bp", catch_floor_bp, 0, kCertainBp);
        s.integer("catch_base_thousandths", catch_base_thousandths, 0, 100000);
        s.integer("catch_per_level_percent", catch_per_level_percent, 0, 100);
        s.integer("catch_level_min_percent", catch_level_min_percent, 0, kPercentMax);
        s.integer("catch_level_max_percent", catch_level_max_percent, 0, kPercentMax);
        s.integer("catch_distance", catch_distance, 1, kDistanceMax);
        s.integer("oblivion_egg_vnum", oblivion_egg_vnum, 0, kInt32Max);
        s.integer("oblivion_food_vnum", oblivion_food_vnum, 0, kInt32Max);
        s.integer("oblivion_power_percent", oblivion_power_percent, 1, 1000);
        s.integer("oblivion_power_max_percent", oblivion_power_max_percent, 1, 1000);
        s.integer("oblivion_hunger_per_tick", oblivion_hunger_per_tick, 0, kFullnessMax);
        s.integer("oblivion_loyalty_per_meal", oblivion_loyalty_per_meal, 0, kLoyaltyMax);
        s.integer("oblivion_owner_death_loss", oblivion_owner_death_loss, 0, kLoyaltyMax);
        s.list("species", species, kTableRowsMax);
        s.list("skills", skills, kTableRowsMax);
        s.list("races", races, kRaces);
        s.list("elements", elements, kElements);
        s.list("host_traits", host_traits, kTableRowsMax);
    }
};

}  // namespace m2pets
