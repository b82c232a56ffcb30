// Every table of a rule set: its columns, and its rows from the folder and its bases.
#pragma once

#include <string>

#include "db/rules/settings_file.h"
#include "db/rules/table.h"

namespace m2pets {

struct Tables {
    Table levels;
    Table stages;
    Table materials;
    Table host_bonuses;
    Table bonuses;
    Table types;
    Table growth;
    Table sizes;
    Table items;
    Table chests;
    Table drops;
    Table host_items;
    Table curves;
    Table skills;
    Table species;
    Table talents;
    Table maps;
    Table companions;
    Table skins;
    Table statuses;
    Table elements;
    Table abilities;
    Table status_effects;
    Table tamed;
    Table tamed_skills;
    Table tamed_steps;
    Table race_traits;
    Table element_traits;
    Table host_traits;
};

// NAME.csv replaces the base's table, and NAME.add.csv adds rows to it.
Tables read_tables(const SettingsFiles& files, Mistakes& mistakes);

// The column of talents.csv for a type, which counts from 1.
std::string talent_column(std::size_t type);

}  // namespace m2pets
