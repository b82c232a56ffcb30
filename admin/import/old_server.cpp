#include "admin/import/old_server.h"

#include "db/rules/mistakes.h"
#include "db/rules/text.h"

namespace m2pets::importing {
namespace {

constexpr int kSocketsMax = 16;
constexpr int kAttributesMax = 16;

}  // namespace

MysqlConfig without_database(MysqlConfig config) {
    config.database = "information_schema";
    return config;
}

std::int64_t query_number(Mysql& mysql, const std::string& sql, const SqlValues& values) {
    std::int64_t number = 0;
    mysql.query(sql, values, [&](sql::ResultSet& row) { number = row.getInt64(1); });
    return number;
}

std::string quoted_name(const std::string& name) { return "`" + replaced(name, "`", "``") + "`"; }

OldServer::OldServer(const MysqlConfig& ours, Source given)
    : mysql(without_database(given.connection.empty() ? ours : load_config(given.connection).mysql), kPatienceS),
      source(std::move(given)) {
    if (tables().empty()) {
        throw std::runtime_error("there is no database " + in_quotes(source.database) + " that this user may read");
    }
    mysql.run("USE " + quoted_name(source.database));
    mysql.run("SET SESSION sql_mode = ''");  // old rows hold zero dates and worse
    mysql.run("SET SESSION sort_buffer_size = 16777216");
}

SqlValues OldServer::schema_and_name(const std::string& table_name) const {
    const std::size_t dot = table_name.find('.');
    if (dot == std::string::npos) return {source.database, table_name};
    return {table_name.substr(0, dot), table_name.substr(dot + 1)};
}

std::string OldServer::table(const std::string& name) const {
    const SqlValues parts = schema_and_name(name);
    return quoted_name(std::get<std::string>(parts[0])) + "." + quoted_name(std::get<std::string>(parts[1]));
}

std::vector<std::string> OldServer::tables() {
    std::vector<std::string> names;
    mysql.query("SELECT table_name FROM information_schema.tables WHERE table_schema = ? ORDER BY 1", {source.database},
                [&](sql::ResultSet& row) { names.push_back(row.getString(1)); });
    return names;
}

std::set<std::string> OldServer::columns(const std::string& table_name) {
    std::set<std::string> names;
    mysql.query("SELECT LOWER(column_name) FROM information_schema.columns WHERE table_schema = ? AND table_name = ?",
                schema_and_name(table_name), [&](sql::ResultSet& row) { names.insert(row.getString(1)); });
    return names;
}

OldFormat OldServer::format() {
    for (const std::string& name : {source.pet_table, source.player_table, source.affect_table}) {
        if (columns(name).empty())
            throw std::runtime_error("there is no table " + in_quotes(name) + " that this user may read");
    }
    const std::set<std::string> found = columns(source.pet_table);
    if (std::optional<OldFormat> known = detect_format(found)) return *known;
    throw std::runtime_error(in_quotes(source.pet_table) +
                             " is no pet table that m2pets knows: " + missing_columns(found));
}

bool OldServer::is_unicode(const std::string& column) {
    SqlValues values = schema_and_name(source.pet_table);
    values.emplace_back(column);
    return query_number(mysql,
                        "SELECT COUNT(*) FROM information_schema.columns WHERE table_schema = ? AND table_name = ? "
                        "AND column_name = ? AND character_set_name LIKE 'utf8%'",
                        values) != 0;
}

ItemTable OldServer::item_table(const std::string& name, bool is_the_hosts) {
    const std::set<std::string> found = columns(name);
    if (found.empty()) throw std::runtime_error("there is no table " + in_quotes(name) + " that this user may read");
    const auto renames = source.columns.find(name);
    const auto column = [&](const std::string& stock, bool is_needed) -> std::string {
        const bool is_renamed = renames != source.columns.end() && renames->second.count(stock) != 0;
        std::string own = is_renamed ? renames->second.at(stock) : stock;
        std::transform(own.begin(), own.end(), own.begin(), [](unsigned char c) { return std::tolower(c); });
        if (found.count(own) != 0) return "i." + quoted_name(own);
        if (!is_needed && !is_renamed) return "";
        throw std::runtime_error(in_quotes(name) + " has no column " + in_quotes(own) +
                                 "; name its own under [columns." + in_quotes(name) + "] in the mapping, as " + stock +
                                 " = \"...\"");
    };
    ItemTable items{table(name), column("id", true),          column("owner_id", is_the_hosts),
                    "0",         column("attrvalue0", false), {column("vnum", true)},
                    ""};
    if (items.owner.empty()) items.owner = "0";
    if (is_the_hosts)
        items.in_bag = "CAST(" + column("window", true) + " AS CHAR) IN ('INVENTORY', 'EQUIPMENT', '1', '2')";
    std::vector<std::string>& rewritten = items.rewritten;
    for (int index = 0; index < kSocketsMax; ++index) {
        rewritten.push_back(column("socket" + std::to_string(index), index < 3));
    }
    for (int index = 0; index < kAttributesMax; ++index) {
        for (const char* part : {"attrtype", "attrvalue"})
            rewritten.push_back(column(part + std::to_string(index), false));
    }
    rewritten.erase(std::remove(rewritten.begin(), rewritten.end(), ""), rewritten.end());
    items.values = "CONCAT_WS(','";
    for (const std::string& one : rewritten) items.values += ", IFNULL(" + one + ", 0)";
    items.values += ")";
    return items;
}

std::vector<ItemTable> OldServer::item_tables() {
    std::vector<ItemTable> all;
    for (const std::string& name : source.item_tables) all.push_back(item_table(name, all.empty()));
    return all;
}

void OldServer::require_stopped(std::int64_t own_connection_id) {
    const std::int64_t others = query_number(
        mysql, "SELECT COUNT(*) FROM information_schema.processlist WHERE db = ? AND id NOT IN (CONNECTION_ID(), ?)",
        {source.database, own_connection_id});
    if (others == 0) return;
    throw std::runtime_error("other connections are using " + in_quotes(source.database) + " (" +
                             std::to_string(others) +
                             "). Stop the cores and then their db, or they will write their cached items back. If "
                             "these are only a website or an SQL client, add --ignore-connections");
}

}  // namespace m2pets::importing
