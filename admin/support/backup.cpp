#include "admin/support/backup.h"

#include <iostream>
#include <map>

#include "admin/support/json.h"
#include "common/wire.h"
#include "runtime/migrations.h"

namespace m2pets::support {
namespace {

constexpr int kTimeoutS = 3600;
constexpr std::size_t kStatementBytes = std::size_t(512) << 10U;
constexpr const char* kHeading = "-- m2pets backup ";
constexpr const char* kLastLine = "-- complete";
constexpr const char* kInsert = "INSERT INTO `m2pets_";

// Where the ids given out since a backup are unknown, this many are skipped, and one more for each second since.
constexpr std::int64_t kIdsSkipped = 1000000;

struct Table {
    std::string columns;
    std::string literals;  // expressions that give each column as an SQL literal
};

// The writer's row and the schema's version are in the heading, since a restore cannot simply copy them.
// A name that starts like ours is not enough: it may be an owner's safety copy, which a restore would empty.
std::map<std::string, Table> read_tables(Mysql& mysql) {
    const std::set<std::string> ours = tables_of("pets");
    std::map<std::string, Table> tables;
    mysql.query(
        "SELECT c.table_name, c.column_name, c.numeric_precision IS NOT NULL, c.datetime_precision IS NOT NULL "
        "FROM information_schema.columns c JOIN information_schema.tables t ON t.table_name = c.table_name "
        "WHERE c.table_schema = DATABASE() AND t.table_schema = DATABASE() AND t.table_type = 'BASE TABLE' "
        "AND t.table_name <> 'm2pets_writer' "
        "AND c.extra NOT IN ('VIRTUAL GENERATED', 'STORED GENERATED') ORDER BY c.ordinal_position",
        {}, [&](sql::ResultSet& row) {
            if (ours.count(row.getString(1)) == 0) return;
            Table& table = tables[row.getString(1)];
            const std::string column = "`" + row.getString(2).asStdString() + "`";
            const std::string literal = row.getInt(3) != 0   ? "CAST(" + column + " AS CHAR)"
                                        : row.getInt(4) != 0 ? "QUOTE(" + column + ")"
                                                             : "CONCAT('X''', HEX(" + column + "), '''')";
            table.columns += (table.columns.empty() ? "" : ",") + column;
            table.literals += ", COALESCE(" + literal + ", 'NULL')";
        });
    return tables;
}

void write_table(Mysql& mysql, const std::string& name, const Table& table, std::ostream& out) {
    std::string rows;
    const auto flush = [&] {
        if (!rows.empty()) out << "INSERT INTO `" << name << "` (" << table.columns << ") VALUES " << rows << ";\n";
        if (!out) throw std::runtime_error("the backup could not be written");
        rows.clear();
    };
    mysql.stream("SELECT CONCAT_WS(','" + table.literals + ") FROM `" + name + "`", [&](sql::ResultSet& row) {
        rows.append(rows.empty() ? "(" : ",(").append(row.getString(1).asStdString()).append(")");
        if (rows.size() >= kStatementBytes) flush();
    });
    flush();
}

std::int64_t read_number(Mysql& mysql, const std::string& query) {
    std::int64_t number = 0;
    mysql.query(query, {}, [&](sql::ResultSet& row) { number = row.getInt64(1); });
    return number;
}

// 0 without an import. An unfinished one has dropped keys, and has changed only some of the host's items.
std::int64_t time_of_import(Mysql& mysql) {
    if (read_number(mysql, "SELECT COUNT(*) FROM m2pets_import WHERE state <> 'done'") != 0) {
        throw std::runtime_error("an import is unfinished. Finish it or undo it first; nothing was changed");
    }
    return read_number(mysql, "SELECT at_s FROM m2pets_import");
}

Json read_heading(std::istream& in) {
    std::string line;
    std::getline(in, line);
    if (line.rfind(kHeading, 0) != 0) throw std::runtime_error("that file was not made by `m2pets backup`");
    Json heading = Json::parse(line.substr(std::string(kHeading).size()));
    if (heading.at("schema") > newest_schema_version("pets")) {
        throw std::runtime_error("that backup is from a newer m2pets: upgrade this one");
    }
    return heading;
}

void run_statements(Mysql& mysql, std::istream& in) {
    std::string line;
    while (std::getline(in, line) && line.rfind(kInsert, 0) == 0 && line.back() == ';') {
        line.pop_back();
        mysql.run(line);
    }
    if (line != kLastLine) throw std::runtime_error("that backup is cut short or damaged; nothing was changed");
}

// No id is given out twice, so an old seal or late EXP can never meet a newer pet. Even a counter that is there may
// be from an earlier restore, so it is not trusted alone.
std::int64_t last_pet_id_after(const Json& heading, std::int64_t last_in_database) {
    const std::int64_t since_s = std::max<std::int64_t>(0, std::time(nullptr) - heading.at("taken_at_s").get<time_t>());
    const std::int64_t guessed = heading.at("last_pet_id").get<std::int64_t>() + kIdsSkipped + since_s;
    if (guessed > kInt32Max - kIdsSkipped) throw std::runtime_error("no pet ids would be left; nothing was changed");
    return std::max(guessed, last_in_database);
}

}  // namespace

void write_backup(const Config& config, std::ostream& out) {
    Mysql mysql(config.mysql, kTimeoutS);
    mysql.run("SET SESSION time_zone = '+00:00', net_write_timeout = " + std::to_string(kTimeoutS));
    mysql.run("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
    mysql.run("START TRANSACTION WITH CONSISTENT SNAPSHOT");
    Json heading = {{"schema", schema_version(mysql, "pets")}, {"taken_at_s", std::time(nullptr)}};
    if (heading["schema"] == 0) throw std::runtime_error("database " + config.mysql.database + " has no pet tables");
    heading["pets"] = read_number(mysql, "SELECT COUNT(*) FROM m2pets_pet");
    for (const std::string total : {"last_pet_id", "outage_total_s"}) {
        heading[total] = read_number(mysql, "SELECT " + total + " FROM m2pets_writer");
    }
    const std::map<std::string, Table> tables = read_tables(mysql);
    if (tables.count("m2pets_import") != 0) time_of_import(mysql);
    out << kHeading << text_of(heading) << '\n';
    for (const auto& [name, table] : tables) write_table(mysql, name, table, out);
    out << kLastLine << '\n';
}

std::string restore_backup(const Config& config, std::istream& in, bool replace) {
    const Json heading = read_heading(in);
    Mysql mysql(config.mysql, kTimeoutS);
    migrate(mysql, "pets");
    mysql.run("SET SESSION time_zone = '+00:00'");
    mysql.run("START TRANSACTION");
    // From here on no db process commits. The one that runs will find its count of batches gone, and read afresh.
    const std::int64_t last_pet_id = read_number(mysql, "SELECT last_pet_id FROM m2pets_writer FOR UPDATE");
    const std::int64_t imported_at_s = time_of_import(mysql);
    const std::int64_t pets = read_number(mysql, "SELECT COUNT(*) FROM m2pets_pet");
    if (pets > 0 && !replace) {
        throw std::runtime_error("the database holds pets (" + std::to_string(pets) +
                                 "), and all since the backup would be lost. Back it up, then add --replace");
    }
    for (const auto& [name, table] : read_tables(mysql)) mysql.run("DELETE FROM `" + name + "`");
    run_statements(mysql, in);
    // The old seals were rewritten, and only the import's own tables say what they held.
    if (imported_at_s != 0 && time_of_import(mysql) != imported_at_s) {
        throw std::runtime_error(
            "that backup is from before the import, whose pets could then be neither used nor imported again. Run "
            "`m2pets import undo --apply` first; nothing was changed");
    }
    mysql.execute("UPDATE m2pets_writer SET batch = -1, last_pet_id = ?, outage_total_s = ?",
                  {last_pet_id_after(heading, last_pet_id), heading.at("outage_total_s").get<std::int64_t>()});
    // The rows of an older backup go through the migrations that they have missed.
    mysql.execute("UPDATE m2pets_schema SET version = ? WHERE part = 'pets'", {heading.at("schema").get<int>()});
    mysql.run("COMMIT");
    migrate(mysql, "pets");
    return text_of(heading);
}

}  // namespace m2pets::support
