#include "admin/import/host_changes.h"

namespace m2pets::importing {
namespace {

constexpr const char* kSavedAffects = "m2pets_import_affect";

std::string is_converted(const ItemTable& items) {
    const std::vector<std::string>& column = items.rewritten;
    return column[0] + " = c.vnum AND " + column[1] + " = c.pet_id AND " + column[2] + " = c.pet_key";
}

std::string is_as_before(const ItemTable& items) { return items.values + " = c.old_values"; }

std::string update_of(const ItemTable& items) {
    return "UPDATE m2pets_changes c JOIN " + items.name + " i ON " + items.id + " = c.item_id SET ";
}

std::string affects(OldServer& server, const std::vector<std::int64_t>& types) {
    std::string list;
    for (const std::int64_t type : types) list += ", " + std::to_string(type);
    return " FROM " + server.table(server.source.affect_table) + " WHERE bType IN (NULL" + list + ")";
}

}  // namespace

ItemChanges::ItemChanges(OldServer& server) : mysql_(server.mysql), tables_(server.item_tables()) {
    mysql_.run(
        "CREATE TEMPORARY TABLE IF NOT EXISTS m2pets_changes (number BIGINT, item_id BIGINT, vnum BIGINT, "
        "pet_id BIGINT, pet_key BIGINT, old_values VARBINARY(600), KEY (item_id)) ENGINE=MEMORY");
    mysql_.run("SET SESSION sql_mode = 'STRICT_ALL_TABLES'");  // a socket that is too narrow must not cut a key
}

std::size_t ItemChanges::stage(const std::vector<Entry>& page, std::size_t table) {
    SqlValues values;
    std::size_t count = 0;
    for (const Entry& entry : page) {
        if (entry.table != static_cast<std::int64_t>(table)) continue;
        values.insert(values.end(),
                      {entry.number, entry.item_id, entry.vnum, entry.pet_id, entry.key, entry.old_values});
        ++count;
    }
    if (count > 0) mysql_.run("DELETE FROM m2pets_changes");
    mysql_.execute_rows("INSERT INTO m2pets_changes VALUES", "(?,?,?,?,?,?)", "", values);
    return count;
}

std::set<std::int64_t> ItemChanges::find_strangers(const ItemTable& items) {
    std::set<std::int64_t> numbers;
    mysql_.query("SELECT c.number FROM m2pets_changes c LEFT JOIN " + items.name + " i ON " + items.id +
                     " = c.item_id AND (" + is_converted(items) + " OR " + is_as_before(items) + ") WHERE " + items.id +
                     " IS NULL",
                 {}, [&](sql::ResultSet& row) { numbers.insert(row.getInt64(1)); });
    return numbers;
}

std::int64_t ItemChanges::rewrite(const std::vector<Entry>& page) {
    std::size_t missed = 0;
    for (std::size_t table = 0; table < tables_.size(); ++table) {
        const std::size_t count = stage(page, table);
        if (count == 0) continue;
        const ItemTable& items = tables_[table];
        const std::vector<std::string>& column = items.rewritten;
        std::string sql =
            update_of(items) + column[0] + " = c.vnum, " + column[1] + " = c.pet_id, " + column[2] + " = c.pet_key";
        for (std::size_t index = 3; index < column.size(); ++index) sql += ", " + column[index] + " = 0";
        if (mysql_.execute(sql + " WHERE " + is_as_before(items), {}) < count) missed += find_strangers(items).size();
    }
    return static_cast<std::int64_t>(missed);
}

std::set<std::int64_t> ItemChanges::restore(const std::vector<Entry>& page, bool for_real) {
    std::set<std::int64_t> lost;
    for (std::size_t table = 0; table < tables_.size(); ++table) {
        if (stage(page, table) == 0) continue;
        const ItemTable& items = tables_[table];
        lost.merge(find_strangers(items));
        if (!for_real) continue;
        std::string sql = update_of(items);
        for (std::size_t index = 0; index < items.rewritten.size(); ++index) {
            sql += (index > 0 ? ", " : "") + items.rewritten[index] +
                   " = CAST(SUBSTRING_INDEX(SUBSTRING_INDEX(c.old_values, ',', " + std::to_string(index + 1) +
                   "), ',', -1) AS SIGNED)";
        }
        mysql_.execute(sql + " WHERE " + is_converted(items), {});
    }
    return lost;
}

std::int64_t count_affects(OldServer& server, const std::vector<std::int64_t>& types) {
    return query_number(server.mysql, "SELECT COUNT(*)" + affects(server, types));
}

void clear_affects(OldServer& server, const std::vector<std::int64_t>& types) {
    if (count_affects(server, types) == 0) return;
    const std::string saved = server.table(kSavedAffects);
    server.mysql.run("CREATE TABLE IF NOT EXISTS " + saved + " LIKE " + server.table(server.source.affect_table));
    server.mysql.run("INSERT IGNORE INTO " + saved + " SELECT *" + affects(server, types));
    server.mysql.run("DELETE" + affects(server, types));
}

void restore_affects(OldServer& server) {
    if (server.columns(kSavedAffects).empty()) return;
    const std::string saved = server.table(kSavedAffects);
    server.mysql.run("INSERT IGNORE INTO " + server.table(server.source.affect_table) + " SELECT * FROM " + saved);
    server.mysql.run("DROP TABLE " + saved);
}

}  // namespace m2pets::importing
