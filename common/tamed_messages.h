// What a client is told of a tamed pet.
#pragma once

#include "common/notice.h"
#include "common/tamed_record.h"
#include "common/tamed_rules.h"

namespace m2pets {

M2PETS_CHOICE(Hunger, very_hungry, hungry, neutral, satisfied, stuffed)
M2PETS_CHOICE(Devotion, awkward, shy, neutral, cordial, loyal)

struct TamedSkillView {
    std::string key;
    SkillRole role = SkillRole::offensive;
    bool is_own = false;  // its monster's
    std::uint8_t level = 1;
    std::int64_t sp = 0;
    std::int64_t cooldown_s = 0;  // left

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.choice("role", role);
        s.flag("is_own", is_own);
        s.integer("level", level, 1, kSkillLevelMax);
        s.integer("sp", sp, 0, kInt32Max);
        s.integer("cooldown_s", cooldown_s, 0, kInt32Max);
    }
};

struct StatusView {
    std::string key;
    bool harmful = false;
    std::int64_t left_s = 0;

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.flag("harmful", harmful);
        s.integer("left_s", left_s, 0, kInt32Max);
    }
};

// A client counts `down_s`, cooldowns and statuses down by itself. It is sent all of this again when `helps`,
// `hunger`, `devotion` or the statuses change.
struct TamedView {
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;
    std::int64_t sp = 0;
    std::int64_t max_sp = 0;
    std::int32_t fullness = 0;
    std::int32_t loyalty = 0;
    Hunger hunger = Hunger::neutral;
    Devotion devotion = Devotion::neutral;
    bool helps = false;       // false when the level gap, starvation or defeat stops it
    std::int64_t down_s = 0;  // above 0 while it is defeated
    Race race = Race::formless;
    Element element = Element::none;
    std::int64_t blow_min = 0;
    std::int64_t blow_max = 0;
    std::int64_t defence = 0;
    std::vector<std::int32_t> stats;  // by Stat
    std::int32_t attack_rate_bp = 0;  // these three with its loyalty
    std::int32_t defence_rate_bp = 0;
    std::int32_t change_rate_bp = 0;
    std::vector<TamedSkillView> skills;
    std::uint8_t support_hp_percent = 100;
    std::uint8_t support_sp_percent = 100;
    std::string cure;   // a status's key, or empty
    std::string bonus;  // the same
    std::uint8_t loot_capacity = 0;
    std::vector<StatusView> statuses;
    Vnum egg_vnum = 0;
    Vnum food_vnum = 0;
    Vnum accessory_vnum = 0;  // that it wears, or else the one that fits it; 0 for none
    bool is_dressed = false;
    bool is_named = false;
    Vnum monster_vnum = 0;  // an Oblivion pet's
    std::string monster_name;

    template <class S>
    void fields(S& s) {
        s.integer("hp", hp, 0, kInt64Max);
        s.integer("max_hp", max_hp, 0, kInt64Max);
        s.integer("sp", sp, 0, kInt64Max);
        s.integer("max_sp", max_sp, 0, kInt64Max);
        s.integer("fullness", fullness, 0, kFullnessMax);
        s.integer("loyalty", loyalty, 0, kLoyaltyMax);
        s.choice("hunger", hunger);
        s.choice("devotion", devotion);
        s.flag("helps", helps);
        s.integer("down_s", down_s, 0, kInt32Max);
        s.choice("race", race);
        s.choice("element", element);
        s.integer("blow_min", blow_min, 0, kInt64Max);
        s.integer("blow_max", blow_max, 0, kInt64Max);
        s.integer("defence", defence, 0, kInt64Max);
        s.integers("stats", stats, kStats, 0, kInt32Max);
        s.integer("attack_rate_bp", attack_rate_bp, 0, kCertainBp);
        s.integer("defence_rate_bp", defence_rate_bp, 0, kCertainBp);
        s.integer("change_rate_bp", change_rate_bp, 0, kCertainBp);
        s.list("skills", skills, kAbilitiesMax);
        s.integer("support_hp_percent", support_hp_percent, 1, 100);
        s.integer("support_sp_percent", support_sp_percent, 1, 100);
        s.text("cure", cure, kKeyBytesMax);
        s.text("bonus", bonus, kKeyBytesMax);
        s.integer("loot_capacity", loot_capacity, 0, 255);
        s.list("statuses", statuses, kPetStatusesMax);
        s.integer("egg_vnum", egg_vnum, 0, kInt32Max);
        s.integer("food_vnum", food_vnum, 0, kInt32Max);
        s.integer("accessory_vnum", accessory_vnum, 0, kInt32Max);
        s.flag("is_dressed", is_dressed);
        s.flag("is_named", is_named);
        s.integer("monster_vnum", monster_vnum, 0, kInt32Max);
        s.text("monster_name", monster_name, kNameBytesMax);
    }
};

// The summoned tamed pet's, when any of them has changed.
struct ConditionUpdate {
    std::int64_t hp = 0;
    std::int64_t sp = 0;
    std::int32_t fullness = 0;
    std::int32_t loyalty = 0;

    template <class S>
    void fields(S& s) {
        s.integer("hp", hp, 0, kInt64Max);
        s.integer("sp", sp, 0, kInt64Max);
        s.integer("fullness", fullness, 0, kFullnessMax);
        s.integer("loyalty", loyalty, 0, kLoyaltyMax);
    }
};

// To be shown above the body `vid`. Only its owner hears it.
struct Speech {
    std::uint32_t vid = 0;
    Notice notice;

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 0, kUint32Max);
        s.record("notice", notice);
    }
};

}  // namespace m2pets
