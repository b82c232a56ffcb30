// The old server's database: its tables as they turn out to be.
#pragma once

#include "admin/import/mapping.h"
#include "runtime/mysql.h"

namespace m2pets::importing {

// Sorting a large table is one statement.
constexpr int kPatienceS = 3600;
constexpr std::size_t kPageRows = 8192;

// Connects without creating any database.
MysqlConfig without_database(MysqlConfig config);
std::int64_t query_number(Mysql& mysql, const std::string& sql, const SqlValues& values = {});
std::string quoted_name(const std::string& name);

// Every member is SQL that names the table as `i`.
struct ItemTable {
    std::string name;
    std::string id;
    std::string owner;
    std::string in_bag;
    std::string first_attribute;         // empty if the table has none
    std::vector<std::string> rewritten;  // the vnum, the sockets in order, then the attributes
    std::string values;                  // all of those, with commas between
};

class OldServer {
public:
    // `ours` is used unless the source names a connection.
    OldServer(const MysqlConfig& ours, Source given);

    Mysql mysql;
    const Source source;

    // Quoted for SQL.
    std::string table(const std::string& name) const;
    std::vector<std::string> tables();
    // In lower case, and empty if there is no such table.
    std::set<std::string> columns(const std::string& table_name);

    // These throw std::runtime_error that says what is missing.
    OldFormat format();
    std::vector<ItemTable> item_tables();
    // A running server would write its cached items over ours.
    void require_stopped(std::int64_t own_connection_id);

    bool is_unicode(const std::string& column);

private:
    SqlValues schema_and_name(const std::string& table_name) const;
    ItemTable item_table(const std::string& name, bool is_the_hosts);
};

}  // namespace m2pets::importing
