#include "runtime/migrations.h"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/trim.hpp>
#include <fstream>
#include <map>
#include <mutex>

namespace m2pets {
namespace {

namespace fs = std::filesystem;

constexpr int kDuplicateColumn = 1060;
constexpr int kDuplicateKey = 1061;
constexpr int kNoSuchTable = 1146;
constexpr int kStatementTimeoutS = 6 * 3600;  // altering a large table takes long, and is silent meanwhile

std::map<std::int64_t, fs::path> find_migrations(const fs::path& folder) {
    std::map<std::int64_t, fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".sql") files[std::stoll(entry.path().filename().string())] = entry.path();
    }
    if (files.empty()) throw SchemaError("no migrations in " + folder.string());
    return files;
}

// As they were at first, since the files of a newer release may be installed under a running program.
std::map<std::int64_t, fs::path> migrations_of(const std::string& part) {
    static std::mutex mutex;
    static std::map<std::string, std::map<std::int64_t, fs::path>> by_part;
    const std::lock_guard lock(mutex);
    auto& files = by_part[part];
    if (files.empty()) files = find_migrations(shipped_folder("sql") / part);
    return files;
}

void run_file(Mysql& mysql, const fs::path& file) {
    std::ifstream stream(file);
    if (!stream) throw SchemaError("cannot read " + file.string());
    std::string statement;
    for (std::string line; std::getline(stream, line);) {
        boost::trim(line);
        if (line.empty() || line.rfind("--", 0) == 0) continue;
        statement += line + "\n";
        if (line.back() != ';') continue;
        try {
            mysql.run(statement.substr(0, statement.size() - 2));
        } catch (const sql::SQLException& error) {
            if (is_passing(error)) throw;
            if (error.getErrorCode() != kDuplicateColumn && error.getErrorCode() != kDuplicateKey) {
                throw SchemaError(fmt::format(
                    "migration {} failed: {}. No data was lost. Mend the cause and start again; it will go on from "
                    "this file",
                    file.string(), error.what()));
            }
        }
        statement.clear();
    }
}

std::int64_t known_version(Mysql& mysql, const std::string& part, std::int64_t newest) {
    std::int64_t version = 0;
    try {
        mysql.query("SELECT version FROM m2pets_schema WHERE part = ?", {part},
                    [&](sql::ResultSet& row) { version = row.getInt64(1); });
    } catch (const sql::SQLException& error) {
        if (error.getErrorCode() != kNoSuchTable) throw;
    }
    const std::int64_t oldest = migrations_of(part).begin()->first;
    if (version != 0 && version < oldest) {
        throw SchemaError(
            fmt::format("the {} tables are at version {}, which no release has made, and this m2pets opens none before "
                        "{}: name an empty database in [mysql], or start m2pets 0.1.0 on this one once",
                        part, version, oldest));
    }
    if (version <= newest) return version;
    throw SchemaError(fmt::format("the {} tables are at version {}, but this m2pets knows only {}: upgrade it", part,
                                  version, newest));
}

// Galera does not share named locks between its nodes, so this takes one on each that answers. Closing frees them.
std::vector<Mysql> lock_every_node(const MysqlConfig& config) {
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

}  // namespace

std::int64_t newest_schema_version(const std::string& part) {
    return find_migrations(shipped_folder("sql") / part).rbegin()->first;
}

std::set<std::string> tables_of(const std::string& part) {
    const std::string lead = "CREATE TABLE IF NOT EXISTS ";
    std::set<std::string> tables;
    for (const auto& [version, file] : migrations_of(part)) {
        std::ifstream stream(file);
        if (!stream) throw SchemaError("cannot read " + file.string());
        for (std::string line; std::getline(stream, line);) {
            if (line.rfind(lead, 0) != 0) continue;
            tables.insert(line.substr(lead.size(), line.find(' ', lead.size()) - lead.size()));
        }
    }
    return tables;
}

std::int64_t schema_version(Mysql& mysql, const std::string& part) {
    return known_version(mysql, part, newest_schema_version(part));
}

void migrate(Mysql& mysql, const std::string& part) {
    const auto files = migrations_of(part);
    const std::int64_t newest = files.rbegin()->first;
    if (known_version(mysql, part, newest) == newest) return;

    const std::vector<Mysql> locks = lock_every_node(mysql.config());
    Mysql patient(mysql.config(), kStatementTimeoutS);
    patient.run(
        "CREATE TABLE IF NOT EXISTS m2pets_schema (part VARCHAR(32) NOT NULL PRIMARY KEY, version INT NOT NULL) "
        "ENGINE=InnoDB CHARACTER SET utf8mb4");
    for (auto next = files.upper_bound(known_version(patient, part, newest)); next != files.end(); ++next) {
        spdlog::info("applying {}/{}", part, next->second.filename().string());
        run_file(patient, next->second);
        patient.execute("REPLACE INTO m2pets_schema (part, version) VALUES (?, ?)", {part, next->first});
    }
}

}  // namespace m2pets
