// What the owner states about his old system, because its columns cannot tell.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "admin/import/old_format.h"

namespace m2pets::importing {

// Where the old data is. A table is "name" or "database.name".
struct Source {
    std::filesystem::path connection;  // a file with a [mysql] section; empty for the server that m2pets uses
    std::string database;
    std::string pet_table;
    std::string player_table;
    std::string affect_table;
    std::vector<std::string> item_tables;                               // the host's own first, then add-ons'
    std::map<std::string, std::map<std::string, std::string>> columns;  // by table: the stock name to its own
};

struct MappedSkill {
    std::string key;                   // empty to drop it
    std::vector<std::int64_t> values;  // by level, from 1; empty if they are ours
};

struct Mapping {
    Source source;
    std::string code_page;
    std::vector<std::int64_t> affect_types;
    std::int64_t level_max = 0;
    std::int64_t skill_level_max = 0;
    std::int64_t bonus_max_tenths = 0;
    std::int64_t full_life_days = 0;
    std::vector<std::int64_t> evolves_at;
    std::vector<std::int64_t> level_exp;  // from level 1; empty if it is ours
    std::array<std::string, kOldBonuses> applies;
    std::map<std::int64_t, std::string> species;  // by seal vnum
    std::map<std::int64_t, MappedSkill> skills;
};

// Each throws std::runtime_error that lists every mistake and open question, by line.
Source read_source(const std::filesystem::path& file);
Mapping read_mapping(const std::filesystem::path& file, const OldFormat& format);

}  // namespace m2pets::importing
