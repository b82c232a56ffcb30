#include "db/rules/tables.h"

#include <set>
#include <utility>

#include "db/rules/fields.h"

namespace m2pets {
namespace {

constexpr std::size_t kTableBytesMax = std::size_t{1024} * 1024;
constexpr std::size_t kLinkRowsMax = 4 * kTableRowsMax;  // for tables whose rows belong to another's

std::vector<std::pair<Table Tables::*, Layout>> layouts() {
    const auto most = list_max<Rules>;
    const auto names = split_names;
    std::vector<std::string> later_types;
    for (std::size_t type = 2; type <= most("types"); ++type) later_types.push_back(talent_column(type));
    return {
        {&Tables::levels, {"levels", most("levels"), names("level, mob_exp, item_exp")}},
        {&Tables::stages,
         {"stages", most("stages"), names("stage, key, name, look, learns_skills"),
          names("at_level, needs_full_exp, above_age_days, yang")}},
        {&Tables::materials, {"materials", kTableRowsMax, names("stage, item, count")}},
        {&Tables::host_bonuses, {"host_bonuses", kTableRowsMax, names("apply")}},
        {&Tables::bonuses, {"bonuses", most("bonuses"), names("id, key, name, apply"), {}, {"adds_points"}}},
        {&Tables::types,
         {"types", most("types"),
          names(
              "type, key, name, rolls_every_step, hatch_weight, enchant_weight, life_min_percent, life_max_percent")}},
        {&Tables::growth,
         {"growth", kTableRowsMax,
          names("type, bonus, every_levels, start_min_tenths, start_max_tenths, step_min_tenths, step_max_tenths")}},
        {&Tables::sizes, {"sizes", most("sizes"), names("size, weight, scale_percent")}},
        {&Tables::items,
         {"items", most("items"), names("vnum, key, name, use, stack_max, tradeable"), names("value, shop_yang")}},
        {&Tables::chests, {"chests", kLinkRowsMax, names("chest, item, count, weight")}},
        {&Tables::drops,
         {"drops",
          kTableRowsMax,
          names("item, count, one_in_kills"),
          {},
          names("mob_vnums, ranks, min_level, max_level"),
          true}},
        {&Tables::host_items, {"host_items", kTableRowsMax, {"item"}, {}, {}, true}},
        {&Tables::curves, {"curves", kTableRowsMax, names("key, a, b, c, power, divisor")}},
        {&Tables::skills,
         {"skills", most("skills"), names("id, key, name, book, effect, curve, unit"),
          names("apply, apply_divisor, trigger, trigger_percent, cooldown_s, chance, value_is_chance")}},
        {&Tables::species,
         {"species",
          most("species"),
          names("id, key, name, egg, seal, mob_vnums, hatch_yang, min_life_days, max_life_days, min_slots, max_slots, "
                "step_boost_tenths, food_percent"),
          {},
          {"looks_like"}}},
        {&Tables::talents, {"talents", kLinkRowsMax, {"species", "skill", talent_column(1)}, {}, later_types}},
        {&Tables::maps,
         {"maps",
          most("maps"),
          names("map_index, growth_pets_barred, bonus_percent"),
          {},
          names("companions_barred, tamed_pets_barred, spares_loyalty")}},
    };
}

std::vector<std::pair<Table Tables::*, Layout>> companion_layouts() {
    const auto names = split_names;
    return {
        {&Tables::companions,
         {"companions",
          list_max<CompanionRules>("species"),
          names("id, key, name, role, mob_vnum, level_max, ability_points_max, hp"),
          names("regen_per_s, blow_every_ms, reach, blow_min_hundredths, blow_max_hundredths, threat_percent"),
          {"looks_like"}}},
        {&Tables::skins,
         {"skins",
          list_max<CompanionRules>("skins"),
          names("id, key, name, mob_vnum"),
          {"companion"},
          names("earned_at_level, looks_like")}},
        {&Tables::statuses,
         {"statuses",
          list_max<CombatRules>("statuses"),
          names("id, key, name, harmful, duration_ms"),
          {},
          names("tick_ms, resisted_by, spares, ailment, from_monsters, ends")}},
        {&Tables::status_effects,
         {"status_effects", kLinkRowsMax, names("status, influence, order"), names("amount, amount_per_level"),
          names("apply, only, charges, charges_per_level, element, floor_percent, reaction")}},
        {&Tables::elements, {"elements", kLinkRowsMax, names("companion, element"), names("defence, blow_percent")}},
        {&Tables::abilities,
         {"abilities", kLinkRowsMax, names("companion, key, name, primitive, aim, every_ms"),
          names("radius, amount_thousandths, status, below_hp_percent")}},
    };
}

std::vector<std::pair<Table Tables::*, Layout>> tamed_layouts() {
    const auto most = list_max<TamedRules>;
    const auto names = split_names;
    std::vector<std::string> by_element = names("element, loyalty_percent, owner_death_loss");
    by_element.insert(by_element.end(), names_of(Element()).begin(), names_of(Element()).end());
    return {
        {&Tables::tamed,
         {"tamed", most("species"),
          names("id, key, name, cry, voice, egg, lure, food, mob_vnum, wild_vnums, offensive, support, "
                "support_hp_percent, "
                "support_sp_percent, race, element, size, hp_percent, sp_percent, blow_percent, magic_percent, "
                "defence_percent, strength, agility, vitality, intellect, dexterity, luck, blow_every_ms, "
                "attack_rate_bp, "
                "defence_rate_bp, change_rate_bp, catch_bp, hunger_per_tick, loyalty_per_meal, owner_death_loss"),
          names("accessory, dressed_mob_vnum, cure, cure_delay_s, loot_capacity, bonus, own_skills"),
          names("reach, speed_percent, hunger_every_ms, looks_like")}},
        {&Tables::tamed_skills,
         {"tamed_skills", most("skills"), names("id, key, name, role, level_max"),
          names("cooldown_ms, sp, pause_ms, reach")}},
        {&Tables::tamed_steps,
         {"tamed_steps",
          kLinkRowsMax,
          names("skill, primitive, aim, order"),
          {},
          names("radius, power, amount, amount_per_level, flat, flat_per_level, flat_roll, hits, hits_per_level, "
                "element, "
                "status, chance_percent, chance_percent_per_level, accuracy_percent, accuracy_percent_per_level, "
                "duration_s, duration_s_per_level, quirks, spares")}},
        {&Tables::race_traits,
         {"race_traits", most("host_traits"), names("race, hunger_percent, owner_death_loss, catch_bp")}},
        {&Tables::element_traits, {"element_traits", most("host_traits"), by_element}},
        {&Tables::host_traits,
         {"host_traits", most("host_traits"), names("flag, order"),
          names("race, element, size, element_levels, modes, skill")}},
    };
}

std::string whole_file(const Layout& layout) { return layout.name + ".csv"; }
std::string added_file(const Layout& layout) { return layout.name + ".add.csv"; }

void add_rows(const RuleFolder& folder, const std::string& file, const Layout& layout, Table& table,
              Mistakes& mistakes) {
    const std::optional<std::string> text = folder.read(file, kTableBytesMax, mistakes);
    if (!text) {
        table.is_whole = false;
        return;
    }
    const Sheet sheet = read_sheet(*text, folder.spot_of(file), layout, mistakes);
    table.header = sheet.header;
    table.is_whole = table.is_whole && sheet.is_whole;
    for (const CsvLine& line : sheet.rows) {
        if (table.rows.size() == layout.rows_max) {
            mistakes.add({sheet.header.file, line.number},
                         "the table has more than " + std::to_string(layout.rows_max) + " rows");
            table.is_whole = false;
            return;
        }
        table.rows.emplace_back(sheet, line, layout, mistakes);
    }
}

Table read_table(const SettingsFiles& files, const Layout& layout, const std::set<std::string>& misnamed,
                 Mistakes& mistakes) {
    Table table;
    table.file = whole_file(layout);
    table.is_whole = misnamed.count(table.file) + misnamed.count(added_file(layout)) == 0;
    std::size_t first = files.folders.size() - 1;
    while (first > 0 && !files.folders[first].has(table.file)) --first;
    table.header = files.folders[first].spot_of(table.file);
    if (files.folders[first].has(table.file)) {
        add_rows(files.folders[first], table.file, layout, table, mistakes);
    } else if (!layout.may_be_missing) {
        if (files.knows_every_folder && misnamed.count(table.file) == 0) {
            mistakes.add(table.header, "the file is missing");
        }
        table.is_whole = false;
    }
    table.first_folder = first;
    for (std::size_t index = first; index < files.folders.size(); ++index) {
        const RuleFolder& folder = files.folders[index];
        if (folder.has(added_file(layout))) add_rows(folder, added_file(layout), layout, table, mistakes);
        table.row_folders.resize(table.rows.size(), index);
    }
    return table;
}

}  // namespace

Tables read_tables(const SettingsFiles& files, Mistakes& mistakes) {
    auto all = layouts();
    for (auto& layout : companion_layouts()) all.push_back(std::move(layout));
    for (auto& layout : tamed_layouts()) all.push_back(std::move(layout));
    std::vector<std::string> expected = {kSettingsFile};
    for (const auto& [member, layout] : all) expected.insert(expected.end(), {whole_file(layout), added_file(layout)});
    std::set<std::string> misnamed;
    for (const RuleFolder& folder : files.folders) misnamed.merge(folder.report_strays(expected, mistakes));
    Tables tables;
    for (const auto& [member, layout] : all) tables.*member = read_table(files, layout, misnamed, mistakes);
    return tables;
}

std::string talent_column(std::size_t type) { return "type_" + std::to_string(type); }

}  // namespace m2pets
