// Applies numbered .sql files, each once and in order.
#pragma once

#include <set>
#include <stdexcept>
#include <string>

#include "runtime/mysql.h"

namespace m2pets {

// Trying again cannot help: a migration failed, or the database is newer than this program.
struct SchemaError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

std::int64_t newest_schema_version(const std::string& part);
// Those that the migrations create, without m2pets_schema.
std::set<std::string> tables_of(const std::string& part);
// 0 without tables. Throws SchemaError if they are newer than this program.
std::int64_t schema_version(Mysql& mysql, const std::string& part);

// Brings the database up to sql/`part`/NNN_name.sql, and costs one query if it is there. Statements end with ";" at
// the end of a line. MySQL cannot undo DDL, so each must be safe to run again after a crash; one that adds a single
// column or key is. Several processes may call this at once.
void migrate(Mysql& mysql, const std::string& part);

}  // namespace m2pets
