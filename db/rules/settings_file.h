// Reads settings.toml, and through its `base` the folders that a rule set builds on.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "common/rules.h"
#include "db/rules/rule_folder.h"

namespace m2pets {

constexpr const char* kSettingsFile = "settings.toml";
constexpr std::size_t kSettingsBytesMax = std::size_t{16} * 1024;

struct SettingsFiles {
    Settings settings;
    CombatRules combat;  // these three without their tables
    CompanionRules companions;
    TamedRules tamed;
    std::map<std::string, Spot> sound;  // the settings whose values hold, and where each is stated
    std::vector<RuleFolder> folders;    // the last base first, the folder being checked last
    bool knows_every_folder = true;     // false if a mistake may hide a base
};

SettingsFiles read_settings(const std::filesystem::path& folder, Mistakes& mistakes);

}  // namespace m2pets
