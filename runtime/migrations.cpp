#include "runtime/migrations.h"

#include <spdlog/spdlog.h>

#include <boost/algorithm/string/trim.hpp>
#include <fstream>
#include <map>

namespace m2pets {
namespace {

namespace fs = std::filesystem;

constexpr int kFirstClientError = 2000;  // from here to 2999 the connection failed, not the statement
constexpr int kLastClientError = 2999;

std::map<std::int64_t, fs::path> find_migrations(const fs::path& folder) {
    std::map<std::int64_t, fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".sql") files[std::stoll(entry.path().filename().string())] = entry.path();
    }
    if (files.empty()) throw SchemaError("no migrations in " + folder.string());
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
            if (error.getErrorCode() >= kFirstClientError && error.getErrorCode() <= kLastClientError) throw;
            throw SchemaError("migration " + file.string() + " failed: " + error.what());
        }
        statement.clear();
    }
}

}  // namespace

void migrate(Mysql& mysql, const std::string& part) {
    const auto files = find_migrations(shipped_folder("sql") / part);
    bool locked = false;
    mysql.query("SELECT GET_LOCK(CONCAT(LEFT(DATABASE(), 48), '.migrate'), 5)", {},
                [&](sql::ResultSet& row) { locked = row.getInt(1) == 1; });
    if (!locked) throw std::runtime_error("another process is still migrating the database");

    mysql.run(
        "CREATE TABLE IF NOT EXISTS m2pets_schema (part VARCHAR(32) NOT NULL PRIMARY KEY, version INT NOT NULL) "
        "ENGINE=InnoDB CHARACTER SET utf8mb4");
    std::int64_t version = 0;
    mysql.query("SELECT version FROM m2pets_schema WHERE part = ?", {part},
                [&](sql::ResultSet& row) { version = row.getInt64(1); });
    if (version > files.rbegin()->first) {
        throw SchemaError(fmt::format("the {} tables are at version {}, but this m2pets knows only {}: upgrade it",
                                      part, version, files.rbegin()->first));
    }
    for (auto next = files.upper_bound(version); next != files.end(); ++next) {
        run_file(mysql, next->second);
        mysql.execute("REPLACE INTO m2pets_schema (part, version) VALUES (?, ?)", {part, next->first});
        spdlog::info("applied {}/{}", part, next->second.filename().string());
    }
    mysql.run("DO RELEASE_LOCK(CONCAT(LEFT(DATABASE(), 48), '.migrate'))");
}

}  // namespace m2pets
