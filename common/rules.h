// The rules as values. The db process loads and checks them; the module trusts them.
//
// What the loader guarantees: every value is within the range that `fields` states; every id, vnum and index
// that a row names exists; `items`, `species`, `skills` and `bonuses` are sorted by vnum or id; each min is at
// most its max; each set of weights has one above zero; and what the comments below say.
#pragma once

#include <string>
#include <vector>

#include "common/action.h"
#include "common/companion_rules.h"
#include "common/drop_rules.h"
#include "common/limits.h"
#include "common/tamed_rules.h"
#include "common/wire.h"

namespace m2pets {

// material: evolution only          food: `value`% of the lifespan   snack: the same, and revives
// divine_bite: the Revive tab       treat: `value` item EXP          treat_percent: `value`% of the blue bubble
// name_scroll: costs `value` Yang   box: lasts `value` days          chest: gives one of its `contents`
// token: buys a companion; like a seal it is a key, never stacked, traded, sold or found in a chest
// lure, necklace: capture a monster   meal, accessory: for a tamed pet, whose egg has the use `seal`
M2PETS_CHOICE(ItemUse, material, egg, seal, food, snack, divine_bite, treat, treat_percent, skill_book, forget_all,
              forget_one, name_scroll, enchant, orb, box, chest, token, lure, necklace, meal, accessory)

M2PETS_CHOICE(LifeRuns, always, summoned, never)

// passive: the value goes to the host bonus `apply`   heal: `value` HP   shield: no damage for `value` tenths of a
// second   cleanse: ends bad statuses   strike: the pet hits each second for `value` to twice that
M2PETS_CHOICE(SkillEffect, passive, heal, shield, cleanse, strike)
M2PETS_CHOICE(SkillTrigger, none, hp_below, bad_status, owner_hits)

struct ItemCount {
    Vnum vnum = 0;
    std::uint32_t count = 0;

    template <class S>
    void fields(S& s) {
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("count", count, 0, kCountMax);
    }
};

struct ChestContent {
    ItemCount item;
    std::uint32_t weight = 0;

    template <class S>
    void fields(S& s) {
        s.record("item", item);
        s.integer("weight", weight, 0, kWeightMax);
    }
};

struct ItemRule {
    Vnum vnum = 0;
    std::string key;
    std::string name;
    ItemUse use = ItemUse::material;
    std::int64_t value = 0;
    std::int64_t shop_yang = 0;  // 0: not for sale
    std::uint32_t stack_max = 1;
    bool tradeable = true;
    bool from_host = false;              // the owner's own drops, shops or quests give it
    std::vector<ChestContent> contents;  // never a seal, and never more than one stack

    template <class S>
    void fields(S& s) {
        s.integer("vnum", vnum, 1, kInt32Max);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.choice("use", use);
        s.integer("value", value, 0, kExpMax);
        s.integer("shop_yang", shop_yang, 0, kYangMax);
        s.integer("stack_max", stack_max, 1, kCountMax);
        s.flag("tradeable", tradeable);
        s.flag("from_host", from_host);
        s.list("contents", contents, kTableRowsMax);
    }
};

// value = max(1, (a + skill_level^power * (b * pet_level + c)) / divisor)
struct Curve {
    std::int64_t a = 0;
    std::int64_t b = 0;
    std::int64_t c = 0;
    std::uint8_t power = 1;
    std::int64_t divisor = 1;

    template <class S>
    void fields(S& s) {
        s.integer("a", a, -100000000, 100000000);
        s.integer("b", b, -1000000, 1000000);
        s.integer("c", c, -100000000, 100000000);
        s.integer("power", power, 0, 3);
        s.integer("divisor", divisor, 1, 100000000);
    }
};

struct SkillRule {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    Vnum book_vnum = 0;
    SkillEffect effect = SkillEffect::passive;
    SkillTrigger trigger = SkillTrigger::none;  // none if, and only if, passive
    std::uint8_t trigger_percent = 0;           // for hp_below
    std::uint32_t cooldown_s = 0;
    std::string apply;                // a host bonus, as its APPLY_ name without the prefix
    std::uint32_t apply_divisor = 1;  // 10 for a value in tenths
    std::string unit;                 // how a client prints the value
    Curve curve;
    bool value_is_chance = false;  // otherwise an active skill's chance in percent is `chance`
    Curve chance;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.integer("book_vnum", book_vnum, 1, kInt32Max);
        s.choice("effect", effect);
        s.choice("trigger", trigger);
        s.integer("trigger_percent", trigger_percent, 0, 100);
        s.integer("cooldown_s", cooldown_s, 0, kInt32Max);
        s.text("apply", apply, kKeyBytesMax);
        s.integer("apply_divisor", apply_divisor, 1, 1000000);
        s.text("unit", unit, kKeyBytesMax);
        s.record("curve", curve);
        s.flag("value_is_chance", value_is_chance);
        s.record("chance", chance);
    }
};

struct Talent {
    std::uint16_t skill_id = 0;
    std::vector<Curve> curves;  // one per type, in order

    template <class S>
    void fields(S& s) {
        s.integer("skill_id", skill_id, 1, kRuleIdMax);
        s.list("curves", curves, kTypesMax);
    }
};

struct Species {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    Vnum egg_vnum = 0;
    Vnum seal_vnum = 0;
    std::vector<Vnum> mob_vnums;  // by a stage's `look`; one for every look in use
    std::int64_t hatch_yang = 0;
    std::uint32_t min_life_days = 1;
    std::uint32_t max_life_days = 1;
    std::uint8_t min_slots = 1;
    std::uint8_t max_slots = 1;
    std::int32_t step_boost_tenths = 0;
    std::uint8_t food_percent = 0;  // of the eater's lifespan, for its egg or its seal
    std::vector<Talent> talents;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.integer("egg_vnum", egg_vnum, 1, kInt32Max);
        s.integer("seal_vnum", seal_vnum, 1, kInt32Max);
        s.integers("mob_vnums", mob_vnums, kStagesMax, 1, kInt32Max);
        s.integer("hatch_yang", hatch_yang, 0, kYangMax);
        s.integer("min_life_days", min_life_days, 1, kDaysMax);
        s.integer("max_life_days", max_life_days, 1, kDaysMax);
        s.integer("min_slots", min_slots, 0, kSkillSlotsMax);
        s.integer("max_slots", max_slots, 0, kSkillSlotsMax);
        s.integer("step_boost_tenths", step_boost_tenths, 0, 1000);
        s.integer("food_percent", food_percent, 0, 100);
        s.list("talents", talents, 64);
    }
};

// A stage, and what it takes to enter it. The first has no conditions; `at_level` never falls from one to the next.
struct Stage {
    std::string key;
    std::string name;
    std::uint8_t look = 0;
    bool learns_skills = false;
    std::uint16_t at_level = 1;   // the stage before waits at this level
    bool needs_full_exp = false;  // and if so, evolving is also the step to the next level, which exists
    std::uint32_t above_age_days = 0;
    std::int64_t yang = 0;
    std::vector<ItemCount> materials;  // each vnum once

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.integer("look", look, 0, kStagesMax - 1);
        s.flag("learns_skills", learns_skills);
        s.integer("at_level", at_level, 1, kLevelMax);
        s.flag("needs_full_exp", needs_full_exp);
        s.integer("above_age_days", above_age_days, 0, kDaysMax);
        s.integer("yang", yang, 0, kYangMax);
        s.list("materials", materials, kMaterialsMax);
    }
};

// Raises the owner's `apply` by a percentage of what it is without the pet, or with `adds_points` by that many points.
struct BonusRule {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    std::string apply;
    bool adds_points = false;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.text("apply", apply, kKeyBytesMax);
        s.flag("adds_points", adds_points);
    }
};

struct BonusGrowth {
    std::uint16_t bonus_id = 0;
    std::uint16_t every_levels = 1;
    std::int32_t start_min_tenths = 0;
    std::int32_t start_max_tenths = 0;
    std::int32_t step_min_tenths = 0;
    std::int32_t step_max_tenths = 0;

    template <class S>
    void fields(S& s) {
        s.integer("bonus_id", bonus_id, 1, kRuleIdMax);
        s.integer("every_levels", every_levels, 1, kLevelMax);
        s.integer("start_min_tenths", start_min_tenths, 0, 10000);
        s.integer("start_max_tenths", start_max_tenths, 0, 10000);
        s.integer("step_min_tenths", step_min_tenths, 0, 1000);
        s.integer("step_max_tenths", step_max_tenths, 0, 1000);
    }
};

struct GrowthType {
    std::string key;
    std::string name;
    bool rolls_every_step = false;
    std::uint32_t hatch_weight = 0;
    std::uint32_t enchant_weight = 0;
    std::uint8_t life_min_percent = 0;  // where in its species' range the lifespan falls
    std::uint8_t life_max_percent = 100;
    std::vector<BonusGrowth> growth;  // one for every bonus, in the bonuses' order

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.flag("rolls_every_step", rolls_every_step);
        s.integer("hatch_weight", hatch_weight, 0, kWeightMax);
        s.integer("enchant_weight", enchant_weight, 0, kWeightMax);
        s.integer("life_min_percent", life_min_percent, 0, 100);
        s.integer("life_max_percent", life_max_percent, 0, 100);
        s.list("growth", growth, kBonusesMax);
    }
};

struct LevelCost {
    std::int64_t mob_exp = 1;
    std::int64_t item_exp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("mob_exp", mob_exp, 1, kExpMax);
        s.integer("item_exp", item_exp, 0, kExpMax);
    }
};

struct SizeRule {
    std::uint32_t weight = 0;
    std::uint16_t scale_percent = 100;

    template <class S>
    void fields(S& s) {
        s.integer("weight", weight, 0, kWeightMax);
        s.integer("scale_percent", scale_percent, 1, 1000);
    }
};

struct MapRule {
    std::uint32_t map_index = 0;
    bool growth_pets_barred = false;
    bool companions_barred = false;     // as on every PvP map
    std::uint32_t bonus_percent = 100;  // scales bonuses and passive skills
    bool tamed_pets_barred = false;
    bool spares_loyalty = false;  // when the owner dies, as on maps with no EXP penalty

    template <class S>
    void fields(S& s) {
        s.integer("map_index", map_index, 0, kInt32Max);
        s.flag("growth_pets_barred", growth_pets_barred);
        s.flag("companions_barred", companions_barred);
        s.flag("tamed_pets_barred", tamed_pets_barred);
        s.flag("spares_loyalty", spares_loyalty);
        s.integer("bonus_percent", bonus_percent, 0, 1000);
    }
};

struct Settings {
    bool growth_pets = true;
    bool gm_only = false;
    std::vector<std::string> actions_off;  // names of `Action`, from hatch to buy but not dismiss or use
    std::uint32_t pets_per_character = 1;
    bool summon_above_owner = false;
    std::uint32_t name_min_characters = 1;
    std::uint32_t name_max_characters = 1;
    std::uint32_t kill_share_percent = 0;
    std::uint32_t sacrifice_percent = 0;
    std::uint32_t mob_exp_event_percent = 100;
    std::uint32_t item_exp_event_percent = 100;
    bool drops = true;
    std::uint32_t drop_event_percent = 100;
    std::uint32_t owner_death_loss_percent = 0;  // of the level's monster EXP
    LifeRuns life_runs = LifeRuns::always;
    std::uint32_t snack_revive_life_percent = 1;
    std::uint32_t divine_age_kept_percent = 0;
    std::uint32_t divine_days_per_bite = 1;
    std::int32_t evolution_bonus_tenths = 0;
    std::uint32_t age_bonus_every_days = 1;
    std::int32_t age_bonus_tenths = 0;
    std::uint32_t skill_level_max = 1;
    std::int64_t skill_upgrade_yang = 0;
    std::vector<std::uint32_t> slot_weights;         // by number of slots, from 1; cut to the species' range
    std::vector<std::uint32_t> extra_slot_age_days;  // one more slot opens at each
    std::uint32_t skill_retry_s = 0;                 // after an active skill's failed roll
    std::uint32_t strike_duration_s = 1;
    std::uint32_t strike_damage_max = 1;
    std::uint32_t scale_base_thousandths = 1000;
    std::uint32_t scale_per_level_thousandths = 0;
    std::uint32_t walk_distance = 1;  // in the host's units; walk <= run <= teleport
    std::uint32_t run_distance = 1;
    std::uint32_t teleport_distance = 1;
    std::uint32_t host_cache_s = 0;  // how long the host may hold Yang unsaved

    template <class S>
    void fields(S& s) {
        s.flag("growth_pets", growth_pets);
        s.flag("gm_only", gm_only);
        s.texts("actions_off", actions_off, 64, kKeyBytesMax);
        s.integer("pets_per_character", pets_per_character, 1, kPetsPerCharacterMax);
        s.flag("summon_above_owner", summon_above_owner);
        s.integer("name_min_characters", name_min_characters, 1, kNameCharactersMax);
        s.integer("name_max_characters", name_max_characters, 1, kNameCharactersMax);
        s.integer("kill_share_percent", kill_share_percent, 0, kPercentMax);
        s.integer("sacrifice_percent", sacrifice_percent, 0, kPercentMax);
        s.integer("mob_exp_event_percent", mob_exp_event_percent, 0, kPercentMax);
        s.integer("item_exp_event_percent", item_exp_event_percent, 0, kPercentMax);
        s.flag("drops", drops);
        s.integer("drop_event_percent", drop_event_percent, 0, 100 * kPercentMax);
        s.integer("owner_death_loss_percent", owner_death_loss_percent, 0, 100);
        s.choice("life_runs", life_runs);
        s.integer("snack_revive_life_percent", snack_revive_life_percent, 1, 100);
        s.integer("divine_age_kept_percent", divine_age_kept_percent, 0, 100);
        s.integer("divine_days_per_bite", divine_days_per_bite, 1, kDaysMax);
        s.integer("evolution_bonus_tenths", evolution_bonus_tenths, 0, 1000);
        s.integer("age_bonus_every_days", age_bonus_every_days, 1, kDaysMax);
        s.integer("age_bonus_tenths", age_bonus_tenths, 0, 1000);
        s.integer("skill_level_max", skill_level_max, 1, kSkillLevelMax);
        s.integer("skill_upgrade_yang", skill_upgrade_yang, 0, kYangMax);
        s.integers("slot_weights", slot_weights, kSkillSlotsMax, 0, kWeightMax);
        s.integers("extra_slot_age_days", extra_slot_age_days, kSkillSlotsMax, 0, kDaysMax);
        s.integer("skill_retry_s", skill_retry_s, 0, 3600);
        s.integer("strike_duration_s", strike_duration_s, 1, 3600);
        s.integer("strike_damage_max", strike_damage_max, 1, kInt32Max);
        s.integer("scale_base_thousandths", scale_base_thousandths, 1, 10000);
        s.integer("scale_per_level_thousandths", scale_per_level_thousandths, 0, 1000);
        s.integer("walk_distance", walk_distance, 1, 100000);
        s.integer("run_distance", run_distance, 1, 100000);
        s.integer("teleport_distance", teleport_distance, 1, 100000);
        s.integer("host_cache_s", host_cache_s, 0, kDayS);
    }
};

struct Rules {
    Settings settings;
    std::vector<LevelCost> levels;  // from level 1; the last one is the level cap
    std::vector<Stage> stages;
    std::vector<GrowthType> types;  // from type 1
    std::vector<SizeRule> sizes;    // from size 1
    std::vector<BonusRule> bonuses;
    std::vector<Species> species;
    std::vector<SkillRule> skills;
    std::vector<ItemRule> items;
    std::vector<DropRule> drops;  // sorted by mob_vnum
    std::vector<MapRule> maps;
    CombatRules combat;
    CompanionRules companions;
    TamedRules tamed;

    // Each returns null for what the rules do not know.
    const ItemRule* item(Vnum vnum) const;
    const ItemRule* item_named(const std::string& key_or_vnum) const;
    const Species* species_with_id(std::uint16_t id) const;
    const Species* species_of_item(Vnum egg_or_seal) const;
    const SkillRule* skill_with_id(std::uint16_t id) const;
    const SkillRule* skill_of_book(Vnum book) const;
    const BonusRule* bonus_with_id(std::uint16_t id) const;
    const CompanionSpecies* companion_with_id(std::uint16_t id) const;
    const TamedSpecies* tamed_with_id(std::uint16_t id) const;
    const TamedSkill* tamed_skill_with_id(std::uint16_t id) const;
    const StatusRule* status_with_id(std::uint16_t id) const;
    const ItemRule* token() const;

    MapRule map(std::uint32_t map_index) const;
    bool is_switched_on(Action action) const;
    bool is_switched_on(ItemUse use) const;  // whether a kind of pet that needs such an item is

    template <class S>
    void fields(S& s) {
        s.record("settings", settings);
        s.list("levels", levels, kLevelMax);
        s.list("stages", stages, kStagesMax);
        s.list("types", types, kTypesMax);
        s.list("sizes", sizes, 16);
        s.list("bonuses", bonuses, kBonusesMax);
        s.list("species", species, kTableRowsMax);
        s.list("skills", skills, kTableRowsMax);
        s.list("items", items, kTableRowsMax);
        s.list("drops", drops, kDropsMax);
        s.list("maps", maps, kTableRowsMax);
        s.record("combat", combat);
        s.record("companions", companions);
        s.record("tamed", tamed);
    }
};

}  // namespace m2pets
