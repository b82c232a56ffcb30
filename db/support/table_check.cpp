#include "db/support/table_check.h"

#include <boost/algorithm/string.hpp>
#include <map>
#include <regex>

#include "common/search.h"
#include "runtime/migrations.h"
#include "runtime/table_shapes.h"

namespace m2pets {
namespace {

constexpr const char* kRestoreOrGoOn =
    "Run `m2pets restore FILE --replace`. Only if you have no backup, go on without what is lost.";

struct LiveColumn {
    std::string name;
    std::string type;
    std::string character_set;
    bool is_nullable = false;
    bool has_default = false;
    bool is_generated = false;
};

struct LiveKey {
    std::string columns;
    bool is_unique = false;
};

struct LiveTable {
    std::string type;
    std::string engine;
    std::vector<LiveColumn> columns;
    std::map<std::string, LiveKey> keys;
};

using LiveTables = std::map<std::string, LiveTable>;

std::vector<std::vector<std::string>> describe(Mysql& mysql, const std::string& columns, const std::string& view,
                                               const std::string& order = "1") {
    return mysql.text_rows("SELECT table_name, " + columns + " FROM information_schema." + view +
                           " WHERE table_schema = DATABASE() AND table_name LIKE 'm2pets%' ORDER BY " + order);
}

LiveTables read_tables(Mysql& mysql) {
    LiveTables tables;
    for (const auto& row : describe(mysql, "table_type, engine", "tables")) tables[row[0]] = {row[1], row[2], {}, {}};
    for (const auto& row :
         describe(mysql, "column_name, column_type, character_set_name, is_nullable, column_default IS NOT NULL, extra",
                  "columns", "ordinal_position")) {
        tables[row[0]].columns.push_back({row[1], row[2], row[3], row[4] == "YES",
                                          row[5] == "1" || boost::contains(row[6], "auto_increment"),
                                          boost::contains(row[6], " GENERATED")});
    }
    for (const auto& row : describe(mysql, "index_name, column_name, non_unique", "statistics", "seq_in_index")) {
        LiveKey& key = tables[row[0]].keys[row[1]];
        key.columns += (key.columns.empty() ? "" : ",") + row[2];
        key.is_unique = row[3] == "0";
    }
    return tables;
}

// The table's own character set may have been changed too.
std::string column_sql(const ColumnShape& column) {
    std::string definition = column.definition;
    const bool is_text = boost::contains(column.type, "char") || boost::contains(column.type, "text");
    if (is_text && !boost::contains(definition, "CHARACTER SET")) {
        definition.insert(std::min(definition.find(' '), definition.size()), " CHARACTER SET utf8mb4");
    }
    return column.name + " " + definition;
}

bool fits(const LiveColumn& live, const ColumnShape& wanted) {
    return plain_type(live.type) == wanted.type && live.is_nullable == wanted.is_nullable && !live.is_generated &&
           (live.has_default || !wanted.has_default) && (live.character_set.empty() || live.character_set == "utf8mb4");
}

void check_columns(const std::string& name, const LiveTable& live, const TableShape& wanted, Faults& faults) {
    const std::string alter = "ALTER TABLE " + name;
    for (const ColumnShape& column : wanted.columns) {
        const LiveColumn* found = find_by(live.columns, &LiveColumn::name, column.name);
        if (found == nullptr) {
            faults.push_back({Harm::broken,
                              name + " has lost its column " + column.name,
                              kRestoreOrGoOn,
                              {alter + " ADD COLUMN " + column_sql(column)}});
        } else if (!fits(*found, column)) {
            faults.push_back({Harm::broken,
                              "The column " + name + "." + column.name + " was changed, and is now " +
                                  boost::trim_copy(found->type + " " + found->character_set),
                              "",
                              {alter + " MODIFY " + column_sql(column)}});
        }
    }
    for (const LiveColumn& column : live.columns) {
        if (column.is_nullable || column.has_default || column.is_generated) continue;
        if (find_by(wanted.columns, &ColumnShape::name, column.name) != nullptr) continue;
        faults.push_back({Harm::unsafe,
                          "The added column " + name + "." + column.name + " has no default, so no row can be written",
                          "",
                          {alter + " MODIFY " + in_backticks(column.name) + " " + column.type + " NULL"}});
    }
}

void check_keys(const std::string& name, const LiveTable& live, const TableShape& wanted, Faults& faults) {
    const std::string alter = "ALTER TABLE " + name + " ";
    for (const auto& [key_name, key] : wanted.keys) {
        const auto found = live.keys.find(key_name);
        const bool is_there = found != live.keys.end();
        const bool is_primary = key_name == "PRIMARY";
        if (is_there && found->second.columns == key.columns && found->second.is_unique == is_primary) continue;
        const std::string drop = is_there ? "DROP KEY " + in_backticks(key_name) + ", " : "";
        faults.push_back({is_primary ? Harm::broken : Harm::hinders,
                          name + " lacks its " + key.definition,
                          "",
                          {alter + drop + "ADD " + key.definition}});
    }
    for (const auto& [key_name, key] : live.keys) {
        if (!key.is_unique || wanted.keys.count(key_name) != 0) continue;
        faults.push_back({Harm::hinders,
                          "The added unique key " + key_name + " of " + name + " can refuse rows",
                          "",
                          {alter + "DROP KEY " + in_backticks(key_name)}});
    }
}

Faults check_shapes(const LiveTables& tables, const TableShapes& shapes) {
    Faults faults;
    for (const auto& [name, wanted] : shapes) {
        const auto found = tables.find(name);
        // MySQL lists a table that it cannot open, but not its columns.
        if (found == tables.end() || found->second.type == "VIEW" || found->second.columns.empty()) {
            Fault& fault = faults.emplace_back(
                Fault{Harm::broken, "The table " + name + " is missing or cannot be opened", kRestoreOrGoOn, {}});
            if (found != tables.end())
                fault.statements = {(found->second.type == "VIEW" ? "DROP VIEW " : "DROP TABLE ") + name};
            fault.statements.push_back(create_statement(name, wanted));
            continue;
        }
        const LiveTable& live = found->second;
        if (live.engine != "InnoDB") {
            faults.push_back({Harm::broken,
                              name + " uses " + live.engine + ", which does not share InnoDB's transactions",
                              "",
                              {"ALTER TABLE " + name + " ENGINE=InnoDB"}});
        }
        check_columns(name, live, wanted, faults);
        check_keys(name, live, wanted, faults);
    }
    return faults;
}

// MariaDB names a check in a column's definition after the column, and gives one to each JSON column.
void check_checks(Mysql& mysql, const LiveTables& tables, const TableShapes& shapes, Faults& faults) {
    for (const auto& row : describe(mysql, "constraint_name, constraint_type", "table_constraints")) {
        if (row[2] != "CHECK" || shapes.count(row[0]) == 0 || tables.count(row[0]) == 0) continue;
        const ColumnShape* ours = find_by(shapes.at(row[0]).columns, &ColumnShape::name, row[1]);
        if (ours == nullptr && find_by(tables.at(row[0]).columns, &LiveColumn::name, row[1]) != nullptr) continue;
        const std::string change =
            ours != nullptr ? " MODIFY " + column_sql(*ours) : " DROP CONSTRAINT " + in_backticks(row[1]);
        faults.push_back({Harm::hinders,
                          "The added check " + row[1] + " of " + row[0] + " can refuse rows",
                          "",
                          {"ALTER TABLE " + row[0] + change}});
    }
}

void check_foreign_keys(Mysql& mysql, const TableShapes& shapes, Faults& faults) {
    for (const auto& row : mysql.text_rows(
             "SELECT table_name, constraint_name, update_rule IN ('RESTRICT', 'NO ACTION') AND delete_rule IN "
             "('RESTRICT', 'NO ACTION') FROM information_schema.referential_constraints "
             "WHERE constraint_schema = DATABASE() AND table_name LIKE 'm2pets%' ORDER BY 1, 2")) {
        if (shapes.count(row[0]) == 0) continue;
        const bool only_refuses = row[2] == "1";
        faults.push_back({only_refuses ? Harm::hinders : Harm::unsafe,
                          "The added foreign key " + row[1] + " of " + row[0] +
                              (only_refuses ? " can refuse rows" : " can change or delete rows"),
                          "",
                          {"ALTER TABLE " + row[0] + " DROP FOREIGN KEY " + in_backticks(row[1])}});
    }
}

void check_triggers(Mysql& mysql, const TableShapes& shapes, Faults& faults) {
    static const std::regex may_write(
        R"((\bSET|,|\bINTO)\s*`?NEW`?\s*\.\s*`?\w+`?\s*:?=|\bINTO\s+`?NEW\b|\bCALL\b|m2pets_)", std::regex::icase);
    for (const auto& row : mysql.text_rows(
             "SELECT event_object_table, trigger_name, action_statement FROM information_schema.triggers "
             "WHERE event_object_schema = DATABASE() AND event_object_table LIKE 'm2pets%' ORDER BY 1, 2")) {
        if (shapes.count(row[0]) == 0) continue;
        const bool writes = std::regex_search(row[2], may_write);
        faults.push_back(
            {writes ? Harm::unsafe : Harm::hinders,
             "The added trigger " + row[1] + " of " + row[0] + (writes ? " can change rows" : " can refuse rows"),
             "",
             {"DROP TRIGGER " + in_backticks(row[1])}});
    }
}

// "@" stands for the prefix. A pet's first history entry has version 1 only if it was not imported.
struct NeededRows {
    const char* table;
    const char* proof;  // finds a row only if the table should have one
    const char* cure;
};

constexpr NeededRows kNeededRows[] = {
    {"@writer", "SELECT 1", "INSERT IGNORE INTO @writer (id) VALUES (1)"},
    // A life hand that is behind costs no pet any life.
    {"@clock", "SELECT 1",
     "INSERT IGNORE INTO @clock SELECT 1, UNIX_TIMESTAMP() * 1000, GREATEST(0, COALESCE(MAX(life_s), 0)) FROM "
     "@calendar"},
    // Pets with an empty record are damaged ones, which `m2pets pet restore` takes from their history.
    {"@pet", "SELECT 1 FROM @exp UNION ALL SELECT 1 FROM @history WHERE version = 1",
     "INSERT IGNORE INTO @pet (id) SELECT pet_id FROM @exp UNION SELECT pet_id FROM @history"},
    {"@exp", "SELECT 1 FROM @history WHERE version = 1",
     "INSERT IGNORE INTO @exp (pet_id) SELECT pet_id FROM @history WHERE version = 1"},
    {"@character", "SELECT 1 FROM @journal",
     "INSERT IGNORE INTO @character (id, last_serial) SELECT character_id, MAX(serial) FROM @journal GROUP BY 1"},
    {"@journal", "SELECT 1 FROM @history", "DELETE FROM @history"},
};

}  // namespace

Faults check_schema_row(Mysql& mysql) {
    if (stored_schema_version(mysql, "pets")) return {};
    LiveTables tables = read_tables(mysql);
    std::int64_t best_version = 0;
    std::size_t fewest_faults = SIZE_MAX;
    bool has_any = false;
    for (const auto& [version, migration] : migrations_of("pets")) {
        const TableShapes shapes = table_shapes("pets", version);
        for (const auto& [name, shape] : shapes) has_any = has_any || tables.count(name) != 0;
        const std::size_t faults = check_shapes(tables, shapes).size();
        if (faults > fewest_faults) continue;
        fewest_faults = faults;
        best_version = version;
    }
    if (!has_any || stored_schema_version(mysql, "pets")) return {};  // another process may have just begun
    return {{Harm::broken,
             "m2pets_schema no longer says which version our tables have",
             kRestoreOrGoOn,
             {kCreateSchemaTable,
              "REPLACE INTO m2pets_schema (part, version) VALUES ('pets', " + std::to_string(best_version) + ")"}}};
}

Faults check_tables(Mysql& mysql, std::int64_t version) {
    const TableShapes shapes = table_shapes("pets", version);
    const LiveTables tables = read_tables(mysql);
    Faults faults;
    check_foreign_keys(mysql, shapes, faults);  // first, since they stand in the way of other cures
    check_triggers(mysql, shapes, faults);
    check_checks(mysql, tables, shapes, faults);
    for (const Fault& fault : check_shapes(tables, shapes)) faults.push_back(fault);
    if (has_harm(faults, Harm::broken)) return faults;
    for (const Fault& fault : check_rows(mysql, version, "m2pets_")) faults.push_back(fault);
    return faults;
}

bool has_kept_rows(Mysql& mysql, std::int64_t version, const std::string& prefix) {
    return table_shapes("pets", version).count("m2pets_refused") != 0 &&
           !mysql.text_rows("SELECT 1 FROM " + prefix + "refused LIMIT 1").empty();
}

Faults check_rows(Mysql& mysql, std::int64_t version, const std::string& prefix) {
    if (has_kept_rows(mysql, version, prefix)) return {};
    const TableShapes shapes = table_shapes("pets", version);
    const auto named = [&](const std::string& sql) { return boost::replace_all_copy(sql, "@", prefix); };
    Faults faults;
    for (const NeededRows& needed : kNeededRows) {
        const std::string table = boost::replace_all_copy(std::string(needed.table), "@", "m2pets_");
        if (shapes.count(table) == 0) continue;
        const std::string any_row = std::string("SELECT 1 FROM ") + needed.table;
        if (!mysql.text_rows(named(any_row + " LIMIT 1")).empty()) continue;
        // One statement sees one moment, whatever is being written.
        if (mysql.text_rows(named("SELECT NOT EXISTS (" + any_row + ") AND EXISTS (" + needed.proof + ")"))[0][0] !=
            "1")
            continue;
        faults.push_back({Harm::broken, table + " was emptied", kRestoreOrGoOn, {named(needed.cure)}});
    }
    return faults;
}

}  // namespace m2pets
