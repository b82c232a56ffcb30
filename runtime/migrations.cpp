#include "runtime/migrations.h"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/trim.hpp>
#include <fstream>
#include <map>
#include <mutex>
#include <utility>

namespace m2pets {
namespace {

namespace fs = std::filesystem;

constexpr int kNoSuchColumn = 1054;
constexpr int kDuplicateColumn = 1060;
constexpr int kDuplicateKey = 1061;
constexpr int kAlreadyDropped = 1091;
constexpr int kNoSuchTable = 1146;
constexpr int kStatementTimeoutS = 6 * 3600;  // altering a large table takes long, and is silent meanwhile

Migration read_migration(const fs::path& file) {
    std::ifstream stream(file);
    if (!stream) throw SchemaError("cannot read " + file.string());
    Migration migration{file.string(), {}};
    std::string statement;
    for (std::string line; std::getline(stream, line);) {
        boost::trim(line);
        if (line.empty() || line.rfind("--", 0) == 0) continue;
        statement += (statement.empty() ? "" : " ") + line;
        if (statement.back() != ';') continue;
        statement.pop_back();
        migration.statements.push_back(std::exchange(statement, ""));
    }
    return migration;
}

std::map<std::int64_t, Migration> read_migrations(const fs::path& folder) {
    std::map<std::int64_t, Migration> migrations;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() != ".sql") continue;
        migrations[std::stoll(entry.path().filename().string())] = read_migration(entry.path());
    }
    if (migrations.empty()) throw SchemaError("no migrations in " + folder.string());
    return migrations;
}

}  // namespace

const std::map<std::int64_t, Migration>& migrations_of(const std::string& part) {
    static std::mutex mutex;
    static std::map<std::string, std::map<std::int64_t, Migration>> by_part;
    const std::lock_guard lock(mutex);
    auto& migrations = by_part[part];
    if (migrations.empty()) migrations = read_migrations(shipped_folder("sql") / part);
    return migrations;
}

std::int64_t newest_schema_version(const std::string& part) { return migrations_of(part).rbegin()->first; }

std::optional<std::int64_t> stored_schema_version(Mysql& mysql, const std::string& part) {
    std::optional<std::int64_t> version;
    try {
        mysql.query("SELECT version FROM m2pets_schema WHERE part = ?", {part},
                    [&](sql::ResultSet& row) { version = row.getInt64(1); });
    } catch (const sql::SQLException& error) {
        if (error.getErrorCode() != kNoSuchTable && error.getErrorCode() != kNoSuchColumn) throw;
    }
    return version;
}

std::int64_t schema_version(Mysql& mysql, const std::string& part) {
    const std::int64_t version = stored_schema_version(mysql, part).value_or(0);
    const std::int64_t newest = newest_schema_version(part);
    if (version > newest) {
        throw SchemaError(fmt::format("the {} tables are at version {}, but this m2pets knows only {}: upgrade it",
                                      part, version, newest));
    }
    if (version != 0 && migrations_of(part).count(version) == 0) {
        throw SchemaError(
            fmt::format("the {} tables are at version {}, which no release has made: restore a backup, name an empty "
                        "database in [mysql], or start m2pets 0.1.0 on this one once",
                        part, version));
    }
    return version;
}

void set_schema_version(Mysql& mysql, const std::string& part, std::int64_t version) {
    mysql.run(kCreateSchemaTable);
    mysql.execute("REPLACE INTO m2pets_schema (part, version) VALUES (?, ?)", {part, version});
}

// Galera does not share named locks between its nodes, so this takes one on each that answers. Closing frees them.
std::vector<Mysql> lock_migrations(const MysqlConfig& config) {
    std::map<std::string, MysqlConfig> in_order;  // the same order for all, so that no two wait for each other
    for (const Endpoint& host : config.hosts) in_order.emplace(host.text(), config).first->second.hosts = {host};
    if (!config.socket.empty()) in_order = {{"", config}};
    std::vector<Mysql> nodes;
    for (const auto& [name, one] : in_order) {
        try {
            nodes.emplace_back(one);
        } catch (const sql::SQLException& error) {
            if (in_order.size() > 1 && is_passing(error)) continue;
            throw;
        }
        bool locked = false;
        nodes.back().run(fmt::format("SET SESSION wait_timeout = {}", kStatementTimeoutS));
        nodes.back().query("SELECT GET_LOCK(CONCAT(LEFT(DATABASE(), 48), '.migrate'), 5)", {},
                           [&](sql::ResultSet& row) { locked = row.getInt(1) == 1; });
        if (!locked) throw std::runtime_error("another process is still migrating the database");
    }
    return nodes;
}

void run_migration(Mysql& mysql, const Migration& migration) {
    for (const std::string& statement : migration.statements) {
        try {
            mysql.run(statement);
        } catch (const sql::SQLException& error) {
            if (is_passing(error)) throw;
            const int code = error.getErrorCode();
            if (code == kDuplicateColumn || code == kDuplicateKey || code == kAlreadyDropped) continue;
            throw SchemaError(fmt::format(
                "migration {} failed: {}. No data was lost. Mend the cause and start again; it will go on from this "
                "file. If a table is missing or damaged, run `m2pets restore FILE --replace`",
                migration.file, error.what()));
        }
    }
}

void migrate(Mysql& mysql, const std::string& part) {
    if (schema_version(mysql, part) == newest_schema_version(part)) return;

    const std::vector<Mysql> locks = lock_migrations(mysql.config());
    Mysql patient(mysql.config(), kStatementTimeoutS);
    const std::int64_t version = schema_version(patient, part);
    // The row comes before the first table, so tables without it are known to have lost it.
    if (version == 0) set_schema_version(patient, part, 0);
    const auto& migrations = migrations_of(part);
    for (auto next = migrations.upper_bound(version); next != migrations.end(); ++next) {
        spdlog::info("applying {}/{}", part, fs::path(next->second.file).filename().string());
        run_migration(patient, next->second);
        set_schema_version(patient, part, next->first);
    }
}

}  // namespace m2pets
