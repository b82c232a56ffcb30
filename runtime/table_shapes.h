// The tables that the migrations make, read from their statements. Nothing else lists them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace m2pets {

struct ColumnShape {
    std::string name;
    std::string definition;  // what follows the name in SQL
    std::string type;        // as `plain_type` gives it
    bool is_nullable = true;
    bool has_default = false;
};

struct KeyShape {
    std::string definition;  // "PRIMARY KEY (a, b)" or "KEY name (a DESC)"
    std::string columns;     // "a,b"
};

struct TableShape {
    std::vector<ColumnShape> columns;
    std::map<std::string, KeyShape> keys;  // by name; the primary one is "PRIMARY"
};

using TableShapes = std::map<std::string, TableShape>;

// After every migration up to `version`. Throws SchemaError for a change of a table that it cannot read.
TableShapes table_shapes(const std::string& part, std::int64_t version);

// In lower case and without a display width, so that "INT UNSIGNED" equals "int(10) unsigned".
std::string plain_type(const std::string& type);

std::string create_statement(const std::string& name, const TableShape& table);

}  // namespace m2pets
