#include "runtime/table_shapes.h"

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "runtime/migrations.h"

namespace m2pets {
namespace {

// If `text` starts with `words`, they are taken off.
bool take(std::string& text, const std::string& words) {
    if (!boost::starts_with(text, words)) return false;
    text.erase(0, words.size());
    return true;
}

std::string take_word(std::string& text) {
    std::string word = text.substr(0, text.find(' '));
    text.erase(0, word.size() + 1);
    return word;
}

// At the commas that are outside brackets.
std::vector<std::string> split_list(const std::string& text) {
    std::vector<std::string> parts(1);
    int depth = 0;
    for (const char letter : text) {
        depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        if (letter == ',' && depth == 0) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    for (std::string& part : parts) boost::trim(part);
    return parts;
}

std::string inside_brackets(const std::string& text) {
    const std::size_t first = text.find('(') + 1;
    return text.substr(first, text.rfind(')') - first);
}

void put_key(TableShape& table, const std::string& name, const std::string& definition) {
    std::vector<std::string> columns = split_list(inside_brackets(definition));
    for (std::string& column : columns) column = take_word(column);
    table.keys[name] = {definition, boost::join(columns, ",")};
}

void drop_column(TableShape& table, const std::string& name) {
    const auto is_it = [&](const ColumnShape& column) { return column.name == name; };
    table.columns.erase(std::remove_if(table.columns.begin(), table.columns.end(), is_it), table.columns.end());
}

// A line of CREATE TABLE, or what follows ADD or MODIFY.
void put_part(TableShape& table, const std::string& part) {
    std::string rest = part;
    if (take(rest, "PRIMARY KEY ")) return put_key(table, "PRIMARY", part);
    if (take(rest, "KEY ")) return put_key(table, take_word(rest), part);
    take(rest, "COLUMN ");
    ColumnShape column;
    column.name = take_word(rest);
    if (boost::contains(rest, " PRIMARY KEY")) put_key(table, "PRIMARY", "PRIMARY KEY (" + column.name + ")");
    column.definition = boost::erase_first_copy(rest.substr(0, rest.find(" AFTER ")), " PRIMARY KEY");
    column.is_nullable = !boost::contains(rest, "NOT NULL");
    column.has_default = boost::contains(rest, " DEFAULT ");
    const std::string type = take_word(rest);
    column.type = plain_type(type + (take(rest, "UNSIGNED") ? " unsigned" : ""));
    const auto is_it = [&](const ColumnShape& other) { return other.name == column.name; };
    const auto earlier = std::find_if(table.columns.begin(), table.columns.end(), is_it);
    (earlier != table.columns.end() ? *earlier : table.columns.emplace_back()) = column;
}

void alter(TableShape& table, std::string change) {
    if (take(change, "ADD ") || take(change, "MODIFY ")) {
        put_part(table, change);
    } else if (take(change, "DROP COLUMN ")) {
        drop_column(table, change);
    } else if (take(change, "DROP KEY ")) {
        table.keys.erase(change);
    } else if (change == "DROP PRIMARY KEY") {
        table.keys.erase("PRIMARY");
    } else {
        throw SchemaError("a migration may only ADD, MODIFY or DROP columns and keys, but one has: " + change);
    }
}

void follow(TableShapes& tables, std::string statement) {
    if (take(statement, "CREATE TABLE IF NOT EXISTS ")) {
        TableShape& table = tables[take_word(statement)];
        for (const std::string& part : split_list(inside_brackets(statement))) put_part(table, part);
    } else if (take(statement, "ALTER TABLE ")) {
        TableShape& table = tables[take_word(statement)];
        for (const std::string& change : split_list(statement)) alter(table, change);
    } else if (take(statement, "DROP TABLE IF EXISTS ")) {
        for (const std::string& name : split_list(statement)) tables.erase(name);
    }
}

}  // namespace

TableShapes table_shapes(const std::string& part, std::int64_t version) {
    TableShapes tables;
    for (const auto& [number, migration] : migrations_of(part)) {
        if (number > version) break;
        for (const std::string& statement : migration.statements) follow(tables, statement);
    }
    return tables;
}

std::string plain_type(const std::string& type) {
    std::string plain = boost::to_lower_copy(type.substr(0, type.find(" /*")));
    const std::size_t width = plain.find("int(");
    if (width != std::string::npos) plain.erase(width + 3, plain.find(')') - width - 2);
    return plain == "boolean" ? "tinyint" : plain;
}

std::string create_statement(const std::string& name, const TableShape& table) {
    std::vector<std::string> parts;
    for (const ColumnShape& column : table.columns) parts.push_back(column.name + " " + column.definition);
    for (const auto& [key_name, key] : table.keys) parts.push_back(key.definition);
    return "CREATE TABLE " + name + " (" + boost::join(parts, ", ") + ") ENGINE=InnoDB CHARACTER SET utf8mb4";
}

}  // namespace m2pets
