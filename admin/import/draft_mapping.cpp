// Writes the mapping file, with a ? before everything that the columns cannot tell.
#include <iostream>

#include "admin/import/reader.h"
#include "admin/import/report.h"
#include "admin/import/terms.h"
#include "common/old_seal.h"
#include "db/rules/mistakes.h"
#include "db/rules/text.h"
#include "game/metin2/code_page.h"

namespace m2pets::importing {
namespace {

constexpr std::int64_t kLastUsualSeal = 55710;
constexpr std::int64_t kLastPublicSkill = 18;
constexpr std::int64_t kEagleEyes = 21;
constexpr std::int64_t kLifeDrain = 22;

struct Survey {
    std::int64_t top_level = 0;
    std::int64_t top_skill_level = 0;
    std::int64_t top_tenths = 0;
    std::map<std::int64_t, std::int64_t> skills;  // how often each is known
    std::set<std::int64_t> seals;
    std::vector<std::string> foreign_names;
};

std::string in_toml(const std::string& text) {
    return '"' + replaced(replaced(printable(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

Source find_tables(OldServer& server, const std::string& named) {
    Source source = server.source;
    std::vector<std::string> found;
    for (const std::string& table : server.tables()) {
        if (named.empty() ? detect_format(server.columns(table)).has_value() : table == named) found.push_back(table);
    }
    if (found.size() != 1) {
        throw std::runtime_error(found.empty()
                                     ? "found no such pet table; name one with --table to see what it lacks"
                                     : "there are several pet tables; name one with --table: " + joined(found));
    }
    source.pet_table = found.front();
    std::string postfix;
    for (const char* stem : {"pet", "growth_pet", "new_petsystem", "player_petsystem"}) {
        if (starts_with(source.pet_table, stem)) postfix = source.pet_table.substr(std::string(stem).size());
    }
    if (server.columns("item" + postfix).empty()) postfix.clear();
    source.item_tables = {"item" + postfix};
    source.player_table = "player" + postfix;
    source.affect_table = "affect" + postfix;
    return source;
}

// A seal outside the usual range. The public system's rows name none, but most items of its vnum have a pet's id. The
// id of a destroyed seal is given to other items, so one alone proves nothing.
void find_custom_seals(OldServer& server, const OldFormat& format, const std::set<std::int64_t>& named, Survey& seen) {
    const std::string items = " FROM " + server.table(server.source.item_tables.front()) + " i";
    const std::string sql = format.is_public()
                                ? "SELECT i.vnum" + items + " LEFT JOIN " + server.table(server.source.pet_table) +
                                      " p ON p.id = i.id GROUP BY 1 HAVING 2 * COUNT(p.id) > GREATEST(2, COUNT(*))"
                                : "SELECT DISTINCT vnum" + items + " WHERE socket2 > 0";
    server.mysql.query(sql, {}, [&](sql::ResultSet& row) {
        const std::int64_t vnum = row.getInt64(1);
        if (vnum > 0 && vnum != kOldBoxVnum && (format.is_public() || named.count(vnum) != 0)) seen.seals.insert(vnum);
    });
}

Survey survey(OldServer& server, const OldFormat& format) {
    Survey seen;
    std::set<std::int64_t> named;
    const auto add_seal = [&](std::int64_t written) {
        const std::int64_t vnum = whole_seal_vnum(written);
        (vnum > kOldSealBase && vnum <= kOldLastSeal ? seen.seals : named).insert(vnum);
    };
    Progress progress("Pets ", count_pets(server));
    for_each_pet(server, format, [&](const OldPet& pet) {
        add_seal(pet.seal_vnum);
        seen.top_level = std::max(seen.top_level, pet.level);
        for (const std::int64_t tenths : pet.tenths) seen.top_tenths = std::max(seen.top_tenths, tenths);
        for (const OldSkill& skill : pet.skills) {
            if (skill.number < 1 || skill.number > kOldSkillNumberMax) continue;
            ++seen.skills[skill.number];
            seen.top_skill_level = std::max(seen.top_skill_level, skill.level);
        }
        const std::string& name = pet.name_bytes;
        const bool is_foreign = std::any_of(name.begin(), name.end(), [](unsigned char byte) { return byte >= 0x80; });
        if (is_foreign && seen.foreign_names.size() < 3) seen.foreign_names.push_back(name.substr(0, 24));
        progress.advance(1);
    });
    const std::string items = " FROM " + server.table(server.source.item_tables.front());
    std::string sql = "SELECT DISTINCT vnum" + items + " WHERE vnum BETWEEN 55701 AND 55799";
    if (format.is_public()) sql += " UNION SELECT socket0" + items + " WHERE vnum = 55002 AND attrvalue0 > 0";
    server.mysql.query(sql, {}, [&](sql::ResultSet& row) { add_seal(row.getInt64(1)); });
    for (std::int64_t vnum = kOldSealBase + 1; vnum <= kLastUsualSeal; ++vnum) seen.seals.insert(vnum);
    find_custom_seals(server, format, named, seen);
    return seen;
}

void write_tables(std::ostream& out, OldServer& server) {
    const Source& source = server.source;
    if (!source.connection.empty()) out << "connection = " << in_toml(source.connection.string()) << "\n";
    out << "database = " << in_toml(source.database) << "\npet_table = " << in_toml(source.pet_table)
        << "\nitem_table = " << in_toml(source.item_tables.front())
        << "\nplayer_table = " << in_toml(source.player_table) << "\naffect_table = " << in_toml(source.affect_table)
        << "\n\n# Other tables that hold players' items, such as an offline shop's. Leave out logs and backups.\n";
    std::string guesses;
    for (const std::string& table : server.tables()) {
        if (table == source.item_tables.front() || starts_with(table, "item_proto")) continue;
        if (starts_with(table, "item_award")) continue;  // gifts that are yet to be made; their ids are no item's
        if (server.columns(table).count("socket2") != 0)
            guesses += (guesses.empty() ? "" : ", ") + in_toml("? " + table);
    }
    out << "add_on_tables = [" << guesses << "]\n";
}

void write_code_page(std::ostream& out, const Survey& seen) {
    out << "\n# The code page of your clients, as iconv names it: CP1252, CP1250, CP1254, UTF-8...\n";
    if (seen.foreign_names.empty()) {
        out << "# All names are plain ASCII now, so any will do.\ncode_page = \"? CP1252\"\n";
        return;
    }
    for (const char* page : {"CP1250", "CP1251", "CP1252", "CP1254", "CP1256", "UTF-8"}) {
        out << "#   " << page << ":";
        for (const std::string& name : seen.foreign_names) out << "  " << printable(Recoder(page, "UTF-8")(name));
        out << "\n";
    }
    out << "code_page = \"?\"\n";
}

void write_limits(std::ostream& out, const OldFormat& format, const Survey& seen) {
    const char* affect = format.is_public() ? "? 559" : format.family == Family::growth_pet ? "? 519" : "?";
    out << "\n# The old system's AFFECT_ numbers for pet bonuses, from its affect.h, or \"none\". Those rows are "
           "cleared.\n"
        << "affect_types = \"" << affect << "\"\n\n"
        << "# The most that a pet could honestly have. More is taken for damage, and cut down.\n"
        << "level_max = \"? " << (format.is_public() ? 120 : 105) << "\"  # the highest found is " << seen.top_level
        << "\nskill_level_max = \"? " << (format.has_own_skills ? 10 : 20) << "\"  # the highest found is "
        << seen.top_skill_level << "\nbonus_max_tenths = \"? 1000\"  # of a percent; the highest found is "
        << seen.top_tenths << "\n";
    if (!format.has_full_life) out << "full_life_days = \"?\"  # the time limit of a seal in your item_proto\n";
    out << "\n# The levels at which a pet evolves to Wild, Valiant and Heroic.\nevolves_at = \"? " << format.usual_gates
        << "\"\n\n# The " << (format.family == Family::pet ? "monster" : "whole")
        << " EXP to leave level 1, 2, 3 and so on, pasted between \"\"\" and \"\"\"";
    out << (format.is_public() ? " from exppettable.txt.\n" : ".\n")
        << "# Or \"ours\" for the table in the rules.\nlevel_exp = \"" << (format.is_public() ? "?" : "? ours")
        << "\"\n";
    out << "\n# What each bonus raises, as an APPLY_ name: MAX_SP, ATT_GRADE_BONUS, ATTBONUS_MONSTER...\n[bonuses]\n";
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        out << format.bonus_columns[index] << " = \"" << (format.is_public() ? "? " : "") << format.usual_applies[index]
            << "\"\n";
    }
}

void write_species(std::ostream& out, const Rules& rules, const Survey& seen) {
    out << "\n# Each seal's vnum, and its key in species.csv. Add any other seal of yours, here and to the "
           "rules.\n# Delete the line of an item that is no seal.\n[species]\n";
    for (const std::int64_t vnum : seen.seals) {
        const Species* species = rules.species_of_item(static_cast<Vnum>(vnum));
        const std::string key = species != nullptr ? species->key : "";
        const bool is_usual = vnum > kOldSealBase && vnum <= kLastUsualSeal && !key.empty();
        out << vnum << " = " << in_toml(trimmed((is_usual ? "" : "? ") + key)) << "\n";
    }
}

// A value that is stated in another unit than ours would make the skill weaker, and no comparison could tell.
void write_units(std::ostream& out, const Rules& rules) {
    const std::map<std::string, std::string> wording = {{"tenth_percent", "tenths of a percent"},
                                                        {"tenth_second", "tenths of a second"},
                                                        {"metre", "metres"},
                                                        {"hp", "HP"}};
    out << "# They are in percent, except:\n";
    for (const SkillRule& skill : rules.skills) {
        if (skill.unit == "percent" || (skill.unit == "tenth_percent" && skill.apply_divisor == 10)) continue;
        const auto words = wording.find(skill.unit);
        out << "#   " << skill.key << ": " << (words != wording.end() ? words->second : skill.unit) << "\n";
    }
}

void write_skills(std::ostream& out, const Rules& rules, const OldFormat& format, const Survey& seen) {
    out << "\n# Each skill number in use, and its key in skills.csv, or \"none\" to drop it.\n[skills]\n";
    for (const auto& [number, count] : seen.skills) {
        const bool is_swapped = format.family == Family::growth_pet && (number == kEagleEyes || number == kLifeDrain);
        const bool is_own = format.has_own_skills || (format.is_public() && number > kLastPublicSkill);
        const SkillRule* skill =
            rules.skill_with_id(static_cast<std::uint16_t>(is_swapped ? kEagleEyes + kLifeDrain - number : number));
        out << number << " = " << in_toml(is_own || skill == nullptr ? "?" : "? " + skill->key) << "  # known " << count
            << (count == 1 ? " time\n" : " times\n");
    }
    out << "\n# What each skill gave: its value at the top level if it rose evenly, or all of them as \"1, 1, 2, "
           "3...\".\n"
        << "# Or \"ours\" for the curve in the rules.\n";
    if (format.family == Family::pet)
        out << "# Values hold for every pet, so state those of the best specialised skill.\n";
    write_units(out, rules);
    out << "[skill_values]\n";
    for (const auto& [number, count] : seen.skills)
        out << number << (format.is_public() ? " = \"?\"\n" : " = \"? ours\"\n");
}

}  // namespace

void draft_mapping(const Options& options, const std::string& database, const std::string& pet_table,
                   const std::filesystem::path& connection) {
    if (std::filesystem::exists(options.mapping)) {
        throw std::runtime_error(options.mapping.string() + " exists already; move it away, or name another --mapping");
    }
    Source start;
    start.connection = connection.empty() ? connection : std::filesystem::absolute(connection);
    start.database = database;
    OldServer explorer(options.config.mysql, start);
    OldServer server(options.config.mysql, find_tables(explorer, pet_table));
    const OldFormat format = server.format();
    server.item_tables();
    const Rules rules = checked_rules(options.config.db.rules);
    const Survey seen = survey(server, format);
    std::ofstream out(options.mapping);
    out << "# How to read the pets of " << format.title << ".\n"
        << "# A ? marks what the database cannot tell. Write your answer, or delete the ? before a guess that is "
           "right.\n\n";
    write_tables(out, server);
    write_code_page(out, seen);
    write_limits(out, format, seen);
    write_species(out, rules, seen);
    write_skills(out, rules, format, seen);
    out.close();
    if (!out) throw std::runtime_error("cannot write " + options.mapping.string());
    std::cout << "Found " << printable(server.source.pet_table) << ", in the format " << format.title << ".\n"
              << "Answer each ? in " << options.mapping.string() << ", then run `m2pets import rules DIR`.\n";
}

}  // namespace m2pets::importing
