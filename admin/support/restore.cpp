// The backup is loaded into new tables of its own version, under another name, and migrated there. Only then are the
// present tables dropped, so nothing depends on their state, and a bad file changes nothing.
#include "admin/support/restore.h"

#include <boost/algorithm/string.hpp>
#include <cstdlib>
#include <ctime>
#include <set>

#include "admin/support/backup.h"
#include "common/limits.h"
#include "common/search.h"
#include "common/wire.h"
#include "db/support/table_check.h"
#include "runtime/migrations.h"
#include "runtime/table_shapes.h"

namespace m2pets::support {
namespace {

constexpr int kRestoreTimeoutS = 6 * 3600;
constexpr const char* kDraftPrefix = "m2restore_";
// Where the ids given out since a backup are unknown, this many are skipped, and one more for each second since.
constexpr std::int64_t kIdsSkipped = 1000000;

using Rows = std::vector<std::vector<std::string>>;

std::string draft_of(const std::string& sql) { return boost::replace_all_copy(sql, "m2pets_", kDraftPrefix); }

// For the present tables, which may be missing or broken in any way.
Rows rows_or_none(Mysql& mysql, const std::string& sql) {
    try {
        return mysql.text_rows(sql);
    } catch (const sql::SQLException& error) {
        if (is_passing(error)) throw;
        return {};
    }
}

std::int64_t number_or_zero(Mysql& mysql, const std::string& sql) {
    const Rows rows = rows_or_none(mysql, sql);
    return rows.empty() ? 0 : std::atoll(rows[0][0].c_str());
}

bool try_to_run(Mysql& mysql, const std::string& sql) {
    try {
        mysql.run(sql);
        return true;
    } catch (const sql::SQLException& error) {
        if (is_passing(error)) throw;
        return false;
    }
}

// Each table that any version has, with every column and key that it ever had.
std::map<std::string, std::set<std::string>> our_names() {
    std::map<std::string, std::set<std::string>> names;
    for (const auto& [version, migration] : migrations_of("pets")) {
        for (const auto& [table, shape] : table_shapes("pets", version)) {
            for (const ColumnShape& column : shape.columns) names[table].insert("`" + column.name + "`");
            for (const auto& [key, key_shape] : shape.keys) names[table].insert("KEY `" + key + "`");
        }
    }
    return names;
}

void drop_tables(Mysql& mysql, const std::function<std::string(const std::string&)>& name_of_table) {
    std::vector<std::string> tables;
    for (const auto& [table, parts] : our_names()) tables.push_back(name_of_table(table));
    for (const auto& view : mysql.text_rows("SHOW FULL TABLES WHERE table_type = 'VIEW'")) {
        if (std::count(tables.begin(), tables.end(), view[0]) != 0) mysql.run("DROP VIEW " + view[0]);
    }
    mysql.run("DROP TABLE IF EXISTS " + boost::join(tables, ", "));
}

bool is_about_a_view(const std::string& statement) {
    return boost::starts_with(statement, "CREATE OR REPLACE ") || boost::starts_with(statement, "DROP VIEW ");
}

void migrate_drafts(Mysql& mysql, std::int64_t from_version, std::int64_t to_version) {
    for (const auto& [version, migration] : migrations_of("pets")) {
        if (version <= from_version || version > to_version) continue;
        for (const std::string& statement : migration.statements) {
            if (!is_about_a_view(statement)) mysql.run(draft_of(statement));
        }
    }
}

// An earlier definition may name a column that is gone, so only the last of each view is run.
void make_views(Mysql& mysql) {
    std::map<std::string, std::string> views;
    for (const auto& [version, migration] : migrations_of("pets")) {
        for (const std::string& statement : migration.statements) {
            if (!is_about_a_view(statement)) continue;
            const std::size_t name_at = statement.find("m2pets_");
            views[statement.substr(name_at, statement.find(' ', name_at) - name_at)] = statement;
        }
    }
    for (const auto& [name, statement] : views) mysql.run(statement);
}

// The columns and plain keys that an owner has added, unless they could refuse a row.
void copy_additions(Mysql& mysql, const TableShapes& shapes) {
    for (const auto& [table, ours] : our_names()) {
        const Rows shown = shapes.count(table) != 0 ? rows_or_none(mysql, "SHOW CREATE TABLE " + table) : Rows();
        std::vector<std::string> lines;
        if (!shown.empty()) boost::split(lines, shown[0][1], boost::is_any_of("\n"));
        for (std::string& line : lines) {
            boost::trim_if(line, boost::is_any_of(" ,"));
            if (!boost::starts_with(line, "`") && !boost::starts_with(line, "KEY `")) continue;
            const bool needs_a_value = boost::contains(line, " NOT NULL") && !boost::contains(line, " DEFAULT ");
            if (needs_a_value || ours.count(line.substr(0, line.find("` ") + 1)) != 0) continue;
            try_to_run(mysql, "ALTER TABLE " + draft_of(table) + " ADD " + line);
        }
    }
}

// The backup's rows replace those that a migration has put in. A column that only the backup knows is kept as bytes.
void prepare_draft(Mysql& mysql, const BackupRows& rows) {
    const std::string draft = draft_of(rows.table);
    mysql.run("DELETE FROM " + draft);
    const Rows columns = mysql.text_rows("SHOW COLUMNS FROM " + draft);
    for (const std::string& column : rows.columns) {
        if (find_where(columns, [&](const auto& known) { return boost::iequals(known[0], column); }) != nullptr)
            continue;
        mysql.run("ALTER TABLE " + draft + " ADD COLUMN " + in_backticks(column) + " LONGBLOB");
    }
}

void load_drafts(Mysql& mysql, BackupReader& backup) {
    const TableShapes shapes = table_shapes("pets", backup.version());
    migrate_drafts(mysql, 0, backup.version());
    copy_additions(mysql, shapes);
    std::set<std::string> begun;
    while (std::optional<BackupRows> rows = backup.next()) {
        if (shapes.count(rows->table) == 0)
            throw std::runtime_error("that backup has an unknown table; nothing was changed");
        if (begun.insert(rows->table).second) prepare_draft(mysql, *rows);
        for (std::string& column : rows->columns) column = in_backticks(column);
        mysql.run("INSERT INTO " + draft_of(rows->table) + " (" + boost::join(rows->columns, ",") + ") VALUES " +
                  rows->values);
    }
    // A backup of m2pets 0.1.0 has the writer's row only in its heading.
    if (backup.heading().contains("outage_total_s")) {
        mysql.execute(draft_of("UPDATE m2pets_writer SET outage_total_s = ?"),
                      {backup.heading().at("outage_total_s").get<std::int64_t>()});
    }
    migrate_drafts(mysql, backup.version(), newest_schema_version("pets"));
    // The migration has started the pet clock today, but these pets have not lived since the backup.
    if (shapes.count("m2pets_clock") == 0) {
        const auto taken_at_s = backup.heading().at("taken_at_s").get<std::int64_t>();
        mysql.execute(draft_of("UPDATE m2pets_clock SET life_s = GREATEST(0, life_s - time_ms DIV 1000 + ?)"),
                      {taken_at_s});
        mysql.execute(draft_of("UPDATE m2pets_clock SET time_ms = ?"), {taken_at_s * 1000});
    }
}

// m2pets 0.1.0 also made backups of tables that had been dropped or emptied. Gives what was lost.
Json fill_emptied_drafts(Mysql& mysql) {
    Json losses = Json::array();
    for (const Fault& fault : check_rows(mysql, newest_schema_version("pets"), kDraftPrefix)) {
        for (const std::string& statement : fault.statements) mysql.run(statement);
        losses.push_back(fault.cause);
    }
    return losses;
}

// The old seals were rewritten, and only the import's own tables say what they held.
void require_same_import(Mysql& mysql) {
    const std::string question = "SELECT at_s FROM m2pets_import";
    const std::int64_t imported_at_s = number_or_zero(mysql, question);
    if (imported_at_s == 0 || number_or_zero(mysql, draft_of(question)) == imported_at_s) return;
    throw std::runtime_error(
        "that backup is from before the import, whose pets could then be neither used nor imported again. Run "
        "`m2pets import undo --apply` first; nothing was changed");
}

// No id is given out twice, so an old seal or late EXP can never meet a newer pet. Even a counter that is there may
// be from an earlier restore, so it is not trusted alone.
std::int64_t last_pet_id_after(const Json& heading, std::int64_t last_in_database) {
    const std::int64_t since_s = std::max<std::int64_t>(0, std::time(nullptr) - heading.at("taken_at_s").get<time_t>());
    const std::int64_t guessed = heading.at("last_pet_id").get<std::int64_t>() + kIdsSkipped + since_s;
    if (guessed > kInt32Max - kIdsSkipped) throw std::runtime_error("no pet ids would be left; nothing was changed");
    return std::max(guessed, last_in_database);
}

// The db process that writes keeps its place. It finds its count of batches gone, and reads afresh.
void carry_writer_over(Mysql& mysql, const Json& heading) {
    const std::int64_t last_pet_id =
        last_pet_id_after(heading, number_or_zero(mysql, "SELECT last_pet_id FROM m2pets_writer"));
    Rows rows = rows_or_none(mysql, "SELECT epoch, holder, key_hash FROM m2pets_writer");
    if (rows.empty()) rows = {{"0", "", ""}};
    mysql.execute(draft_of("UPDATE m2pets_writer SET batch = -1, last_pet_id = ?, epoch = ?, holder = ?, key_hash = ?"),
                  {last_pet_id, std::int64_t(std::atoll(rows[0][0].c_str())), rows[0][1], rows[0][2]});
}

// A crash in here leaves tables missing. m2pets-db then refuses to start, and another restore cures it.
void put_drafts_in_place(Mysql& mysql) {
    const std::int64_t version = newest_schema_version("pets");
    mysql.run(kCreateSchemaTable);
    if (!try_to_run(mysql, "INSERT IGNORE INTO m2pets_schema (part, version) VALUES ('pets', " +
                               std::to_string(version) + ")")) {
        mysql.run("DROP TABLE m2pets_schema");
    }
    drop_tables(mysql, [](const std::string& table) { return table; });
    set_schema_version(mysql, "pets", version);
    std::vector<std::string> renames;
    for (const auto& [table, shape] : table_shapes("pets", version))
        renames.push_back(draft_of(table) + " TO " + table);
    mysql.run("RENAME TABLE " + boost::join(renames, ", "));
    make_views(mysql);
}

void require_replaceable(Mysql& mysql, bool replace) {
    // A newer m2pets has tables that this one does not know of, and would leave behind.
    if (stored_schema_version(mysql, "pets") > newest_schema_version("pets")) schema_version(mysql, "pets");
    if (!rows_or_none(mysql, "SELECT state FROM m2pets_import").empty()) require_finished_import(mysql);
    const std::int64_t pets = number_or_zero(mysql, "SELECT COUNT(*) FROM m2pets_pet");
    if (pets == 0 || replace) return;
    throw std::runtime_error("the database holds pets (" + std::to_string(pets) +
                             "), and all since the backup would be lost. Back it up if you can, then add --replace");
}

}  // namespace

std::string restore_backup(const Config& config, std::istream& in, bool replace) {
    BackupReader backup(in);
    Mysql mysql(config.mysql, kRestoreTimeoutS, MissingDatabase::create);
    const std::vector<Mysql> locks = lock_migrations(config.mysql);
    // An owner's table may refer to one of ours. It then refers to the new one.
    mysql.run("SET SESSION time_zone = '+00:00', foreign_key_checks = 0");
    require_replaceable(mysql, replace);
    drop_tables(mysql, draft_of);
    Json result = backup.heading();
    try {
        load_drafts(mysql, backup);
        result["losses"] = fill_emptied_drafts(mysql);
        require_replaceable(mysql, replace);
        require_same_import(mysql);
        carry_writer_over(mysql, backup.heading());
    } catch (const std::exception& error) {
        const auto* refusal = dynamic_cast<const sql::SQLException*>(&error);
        if (refusal == nullptr || !is_passing(*refusal)) drop_tables(mysql, draft_of);
        if (refusal == nullptr) throw;
        throw std::runtime_error(std::string("MySQL: ") + error.what() + "; nothing was changed");
    }
    put_drafts_in_place(mysql);
    return text_of(result);
}

}  // namespace m2pets::support
