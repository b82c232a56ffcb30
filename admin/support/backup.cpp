#include "admin/support/backup.h"

#include <boost/algorithm/string.hpp>
#include <ctime>
#include <iostream>
#include <map>

#include "admin/support/damage.h"
#include "common/search.h"
#include "db/support/table_check.h"
#include "runtime/migrations.h"
#include "runtime/table_shapes.h"

namespace m2pets::support {
namespace {

constexpr int kTimeoutS = 3600;
constexpr std::size_t kStatementBytes = std::size_t(512) << 10U;
constexpr const char* kHeading = "-- m2pets backup ";
constexpr const char* kLastLine = "-- complete";
constexpr const char* kInsert = "INSERT INTO `";

struct Table {
    std::string columns;
    std::string literals;  // expressions that give each column as an SQL literal
};

// With the columns that an owner has added. A name that starts like ours is not enough: it may be his safety copy.
std::map<std::string, Table> read_tables(Mysql& mysql, const TableShapes& ours) {
    std::map<std::string, Table> tables;
    mysql.query(
        "SELECT table_name, column_name, numeric_precision IS NOT NULL, datetime_precision IS NOT NULL "
        "FROM information_schema.columns WHERE table_schema = DATABASE() AND extra NOT LIKE '% GENERATED%' "
        "ORDER BY ordinal_position",
        {}, [&](sql::ResultSet& row) {
            if (ours.count(row.getString(1)) == 0) return;
            Table& table = tables[row.getString(1)];
            const std::string column = in_backticks(row.getString(2));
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
        if (!rows.empty()) out << kInsert << name << "` (" << table.columns << ") VALUES " << rows << ";\n";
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
    return std::stoll(mysql.text_rows(query).at(0).at(0));
}

void require_unbroken(Faults faults, const Config& config) {
    erase_where(faults, [](const Fault& fault) { return fault.harm != Harm::broken; });
    if (faults.empty()) return;
    throw std::runtime_error("no backup was made, since the tables are broken:" +
                             lines_of(faults, config.mysql.database));
}

}  // namespace

std::size_t write_backup(const Config& config, std::ostream& out) {
    Mysql mysql(config.mysql, kTimeoutS);
    mysql.run("SET SESSION time_zone = '+00:00', net_write_timeout = " + std::to_string(kTimeoutS));
    mysql.run("START TRANSACTION WITH CONSISTENT SNAPSHOT");
    require_unbroken(check_schema_row(mysql), config);
    const std::int64_t version = schema_version(mysql, "pets");
    if (version == 0) throw std::runtime_error("database " + config.mysql.database + " has no pet tables");
    require_unbroken(check_tables(mysql, version), config);
    const TableShapes shapes = table_shapes("pets", version);
    // From here on nobody can drop, empty or alter a table, which the snapshot would not hide.
    for (const auto& [name, shape] : shapes) mysql.text_rows("SELECT 1 FROM " + name + " LIMIT 1");
    require_finished_import(mysql);
    const Json heading = {{"schema", version},
                          {"taken_at_s", std::time(nullptr)},
                          {"pets", read_number(mysql, "SELECT COUNT(*) FROM m2pets_pet")},
                          {"last_pet_id", read_number(mysql, "SELECT last_pet_id FROM m2pets_writer")}};
    out << kHeading << text_of(heading) << '\n';
    for (const auto& [name, table] : read_tables(mysql, shapes)) write_table(mysql, name, table, out);
    out << kLastLine << '\n';
    const Damage damage = find_damage(mysql, version);
    return damage.pets.size() + damage.missing_pets.size();
}

// An unfinished one has dropped keys, and has changed only some of the host's items.
void require_finished_import(Mysql& mysql) {
    if (read_number(mysql, "SELECT COUNT(*) FROM m2pets_import WHERE state <> 'done'") == 0) return;
    throw std::runtime_error("an import is unfinished. Finish it or undo it first; nothing was changed");
}

BackupReader::BackupReader(std::istream& in) : in_(in) {
    std::string line;
    std::getline(in, line);
    if (line.rfind(kHeading, 0) != 0) throw std::runtime_error("that file was not made by `m2pets backup`");
    heading_ = Json::parse(line.substr(std::string(kHeading).size()));
    if (version() > newest_schema_version("pets")) {
        throw std::runtime_error("that backup is from a newer m2pets: upgrade this one");
    }
    if (migrations_of("pets").count(version()) == 0) {
        throw std::runtime_error("that backup is from before the first release, and cannot be read");
    }
}

std::optional<BackupRows> BackupReader::next() {
    std::string line;
    std::getline(in_, line);
    if (line == kLastLine) return std::nullopt;
    const std::size_t name_at = std::string(kInsert).size();
    const std::size_t name_end = line.find("` (`");
    const std::size_t columns_end = line.find("`) VALUES (", name_end);
    if (line.rfind(kInsert, 0) != 0 || columns_end == std::string::npos || line.back() != ';') {
        throw std::runtime_error("that backup is cut short or damaged; nothing was changed");
    }
    BackupRows rows;
    rows.table = line.substr(name_at, name_end - name_at);
    const std::string columns = line.substr(name_end + 4, columns_end - name_end - 4);
    boost::iter_split(rows.columns, columns, boost::first_finder("`,`"));
    for (std::string& column : rows.columns) boost::replace_all(column, "``", "`");
    rows.values = line.substr(columns_end + 10, line.size() - columns_end - 11);
    return rows;
}

}  // namespace m2pets::support
