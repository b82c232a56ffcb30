// Applies numbered .sql files, each once and in order.
#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "runtime/mysql.h"

namespace m2pets {

// Trying again cannot help: a migration failed, or the database does not fit this program.
struct SchemaError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr const char* kCreateSchemaTable =
    "CREATE TABLE IF NOT EXISTS m2pets_schema (part VARCHAR(32) NOT NULL PRIMARY KEY, version INT NOT NULL) "
    "ENGINE=InnoDB CHARACTER SET utf8mb4";

struct Migration {
    std::string file;
    std::vector<std::string> statements;  // each on one line, without its ";"
};

// sql/`part`/NNN_name.sql by NNN. They are read once, since a newer release may be installed under a running program.
// Statements end with ";" at the end of a line. MySQL cannot undo DDL, so each must be safe to run again after a
// crash; one that adds or drops a single column or key is.
const std::map<std::int64_t, Migration>& migrations_of(const std::string& part);
std::int64_t newest_schema_version(const std::string& part);

// What m2pets_schema says. Nothing if it has no row for `part`; 0 while the first migration runs.
std::optional<std::int64_t> stored_schema_version(Mysql& mysql, const std::string& part);
// 0 without tables. Throws SchemaError if this program cannot open them.
std::int64_t schema_version(Mysql& mysql, const std::string& part);
void set_schema_version(Mysql& mysql, const std::string& part, std::int64_t version);

// While these connections are open, no other process migrates the database.
std::vector<Mysql> lock_migrations(const MysqlConfig& config);
void run_migration(Mysql& mysql, const Migration& migration);

// Brings the database up to date, and costs one query if it is. Several processes may call this at once.
void migrate(Mysql& mysql, const std::string& part);

}  // namespace m2pets
