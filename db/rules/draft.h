// Rules in the making. Until the loader sorts them, each list in `rules` runs parallel to its table's rows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/rules.h"
#include "db/rules/fields.h"
#include "db/rules/load_rules.h"
#include "db/rules/tables.h"

namespace m2pets {

struct Draft {
    Mistakes& mistakes;
    const SettingsFiles& files;
    Tables tables;
    Rules rules = {};
    std::vector<Curve> curves = {};
};

// The steps, in the order they must run: each may refer to what those above it have read.
void read_items(Draft& draft);       // items, chests
void read_drops(Draft& draft);       // drops, host_items
void read_stages(Draft& draft);      // levels, stages, materials
void read_growth(Draft& draft);      // host_bonuses, bonuses, types, growth, sizes
void read_skills(Draft& draft);      // curves, skills
void read_species(Draft& draft);     // species, talents
void read_companions(Draft& draft);  // companions, skins
void read_statuses(Draft& draft);
void read_combat(Draft& draft);        // elements, abilities
void read_tamed_skills(Draft& draft);  // tamed_skills, tamed_steps
void read_status_effects(Draft& draft);
void check_abilities(Draft& draft);  // against their statuses' effects
void read_tamed(Draft& draft);
void read_traits(Draft& draft);  // race_traits, element_traits, host_traits
LookAlikes read_looks(Draft& draft);

// What a cell refers to. Each gives nothing, or an empty value, if the cell is empty or is unsound afterwards.
std::optional<std::size_t> find_item(const Draft& draft, Row& row, const std::string& column, ItemUse use);
std::string find_host_bonus(const Draft& draft, Row& row, const std::string& column = "apply");
std::optional<Curve> find_curve(const Draft& draft, Row& row, const std::string& column);

// Refuses the row's `item` or `count` unless they can simply be handed out. `giver_cannot` begins the cause.
void check_is_loot(const Draft& draft, Row& row, std::size_t item_index, std::uint32_t count,
                   const std::string& giver_cannot);

// Pairs the rows of `owners` one to one with the items of a use, and returns each row's vnum. Seals are shared out
// between two tables, so `read_tamed` checks that none is left over.
std::vector<Vnum> pair_with_items(Draft& draft, Table& owners, const std::string& column, ItemUse use);

template <class Record>
std::vector<Record> read_records(Table& table) {
    std::vector<Record> records;
    records.reserve(table.rows.size());
    for (Row& row : table.rows) records.push_back(read_record<Record>(row));
    return records;
}

// For a table whose rows each have a number of their own, in `column`.
template <class Record, class Id>
std::vector<Record> read_records(Table& table, const std::string& column, Id Record::*id) {
    std::vector<Record> records = read_records<Record>(table);
    Uniques ids;
    for (std::size_t i = 0; i < records.size(); ++i) ids.claim(std::to_string(records[i].*id), table.rows[i], column);
    return records;
}

}  // namespace m2pets
