// Companions' species, stamina, levels and skins. Part of Rules.
#pragma once

#include "common/combat_rules.h"

namespace m2pets {

// What a point can buy (C9).
M2PETS_CHOICE(Book, stamina, attack, ability, speed, health)
constexpr std::size_t kBooks = 5;
constexpr std::int64_t kBookPointsMax = 100;
constexpr std::int64_t kStaminaBlocks = 9;
constexpr std::size_t kSkinsMax = 64;

struct CompanionSpecies {
    std::uint16_t id = 0;
    std::string key;  // unlike every growth pet's
    std::string name;
    std::string role;  // one line, for the shop
    Vnum mob_vnum = 0;
    std::uint16_t level_max = 0;  // at most the number of `level_xp`
    std::uint8_t ability_points_max = 0;
    FighterRule fighter;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.text("role", role, kLabelBytesMax);
        s.integer("mob_vnum", mob_vnum, 1, kInt32Max);
        s.integer("level_max", level_max, 0, kLevelMax);
        s.integer("ability_points_max", ability_points_max, 0, kBookPointsMax);
        s.record("fighter", fighter);
    }
};

struct Skin {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    std::uint16_t species_id = 0;  // 0: for any companion
    Vnum mob_vnum = 0;
    std::uint16_t earned_at_level = 0;  // the companion's; 0: only a script or a GM gives it

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.integer("species_id", species_id, 0, kRuleIdMax);
        s.integer("earned_at_level", earned_at_level, 0, kLevelMax);
        s.integer("mob_vnum", mob_vnum, 1, kInt32Max);
    }
};

struct CompanionRules {
    bool switched_on = false;  // if on, exactly one item has the use `token`
    std::uint16_t quest_level = 1;
    std::uint32_t stamina_s = 9;
    std::uint32_t recovery_percent = 100;      // how fast it returns, against how fast it drains
    std::uint32_t block_loss_thousandths = 0;  // of its power, for each whole ninth spent
    std::uint8_t points_per_book_max = 0;
    std::uint32_t point_stamina_s = 0;
    std::uint32_t point_attack_percent = 0;
    std::uint32_t point_ability_percent = 0;  // points added to healing and auras; percent added to debuffs
    std::uint32_t point_speed_percent = 0;
    std::uint32_t point_health_percent = 0;
    std::int64_t reset_yang = 0;
    std::uint32_t xp_per_blow = 0;
    std::uint32_t xp_per_healing = 0;
    std::uint32_t xp_per_status = 0;
    std::uint32_t xp_per_kill = 0;          // of its own
    std::vector<std::int64_t> level_xp;     // to leave each level, from 0
    std::vector<CompanionSpecies> species;  // sorted by id
    std::vector<Skin> skins;                // sorted by id

    template <class S>
    void fields(S& s) {
        s.flag("switched_on", switched_on);
        s.integer("quest_level", quest_level, 1, kLevelMax);
        s.integer("stamina_s", stamina_s, kStaminaBlocks, 30 * kDayS);
        s.integer("recovery_percent", recovery_percent, 1, kPercentMax);
        s.integer("block_loss_thousandths", block_loss_thousandths, 0, 125);
        s.integer("points_per_book_max", points_per_book_max, 0, kBookPointsMax);
        s.integer("point_stamina_s", point_stamina_s, 0, kDayS);
        s.integer("point_attack_percent", point_attack_percent, 0, 100);
        s.integer("point_ability_percent", point_ability_percent, 0, 100);
        s.integer("point_speed_percent", point_speed_percent, 0, 100);
        s.integer("point_health_percent", point_health_percent, 0, 100);
        s.integer("reset_yang", reset_yang, 0, kYangMax);
        s.integer("xp_per_blow", xp_per_blow, 0, 1000000);
        s.integer("xp_per_healing", xp_per_healing, 0, 1000000);
        s.integer("xp_per_status", xp_per_status, 0, 1000000);
        s.integer("xp_per_kill", xp_per_kill, 0, 1000000);
        s.integers("level_xp", level_xp, kLevelMax, 1, kInt32Max);
        s.list("species", species, kTableRowsMax);
        s.list("skins", skins, kSkinsMax);
    }
};

}  // namespace m2pets
