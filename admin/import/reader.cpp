#include "admin/import/reader.h"

#include <deque>
#include <limits>

#include "common/limits.h"
#include "common/old_seal.h"
#include "db/rules/mistakes.h"

namespace m2pets::importing {
namespace {

using std::to_string;

constexpr std::int64_t kBeforeAnyId = std::numeric_limits<std::int64_t>::min();
constexpr std::size_t kSlotBytes = 7;  // locked, skill, level, and the end of its cooldown

void read_skill_blob(const std::string& blob, OldPet& pet) {
    for (std::size_t slot = 0; slot < 3; ++slot) {
        const std::size_t start = slot * kSlotBytes;
        const auto byte = [&](std::size_t at) -> std::int64_t {
            return start + at < blob.size() ? static_cast<unsigned char>(blob[start + at]) : 0;
        };
        pet.skills[slot] = {byte(1), byte(2), byte(3) | byte(4) << 8 | byte(5) << 16 | byte(6) << 24, 0, byte(0) != 0};
    }
    pet.skills_cut_short = blob.size() < 3 * kSlotBytes;
}

std::string likeness(const OldFormat& format) {
    return "UNHEX(LEFT(MD5(CONCAT_WS(',', " + format.likeness + ")), 16))";
}

void read_pets(OldServer& server, const OldFormat& format, bool with_twins,
               const std::function<void(const OldPet&)>& visit) {
    const bool has_blob = format.family == Family::growth_pet;
    std::string sql = "SELECT id, CAST(LEFT(" + format.name_column + ", 255) AS BINARY), ";
    sql += has_blob ? "CAST(skill_level AS BINARY), " : "'', ";
    sql += with_twins ? "(SELECT first_id FROM m2pets_twins WHERE likeness = " + likeness(format) + ")" : "0";
    for (const NumberColumn& column : format.numbers) sql += ", CAST(" + column.sql + " AS SIGNED)";
    sql += " FROM " + server.table(server.source.pet_table) + " WHERE id > ? ORDER BY id LIMIT " + to_string(kPageRows);
    std::vector<OldPet> page;
    for (std::int64_t after = kBeforeAnyId;; after = page.back().id) {
        page.clear();
        server.mysql.query(sql, {after}, [&](sql::ResultSet& row) {
            OldPet& pet = page.emplace_back();
            pet.id = row.getInt64(1);
            pet.name_bytes = row.getString(2);
            if (has_blob) read_skill_blob(row.getString(3), pet);
            pet.twin_id = row.getInt64(4);
            unsigned at = 4;
            for (const NumberColumn& column : format.numbers) column.field(pet) = row.getInt64(++at);
        });
        if (page.empty()) return;
        for (const OldPet& pet : page) visit(pet);
    }
}

// Gives whether there are any.
bool gather_twins(OldServer& server, const OldFormat& format) {
    server.mysql.run("CREATE TEMPORARY TABLE m2pets_twins (likeness BINARY(8) PRIMARY KEY, first_id BIGINT)");
    return server.mysql.execute("INSERT INTO m2pets_twins SELECT SQL_BIG_RESULT " + likeness(format) +
                                    " AS likeness, MIN(id) FROM " + server.table(server.source.pet_table) +
                                    " GROUP BY 1 HAVING COUNT(*) > 1",
                                {}) != 0;
}

// No index of the host's leads from a pet to its items, so this makes one.
void gather_holders(OldServer& server, const OldFormat& format, const Mapping& mapping, std::int64_t last_pet_id) {
    server.mysql.run(
        "CREATE TEMPORARY TABLE m2pets_holders (old_id BIGINT NOT NULL, source INT, item_id BIGINT, vnum BIGINT, "
        "socket0 BIGINT, socket1 BIGINT, socket2 BIGINT, owner BIGINT, owner_level INT, in_bag BOOL, is_empty BOOL, "
        "old_values VARBINARY(1000), KEY (old_id)) ENGINE=MyISAM");
    std::string vnums = to_string(kOldBoxVnum);
    for (const auto& [vnum, key] : mapping.species) vnums += ", " + to_string(vnum);
    // So that the report does not call a pet itemless whose seal is only missing from the mapping.
    for (std::int64_t vnum = kOldSealBase + 1; format.is_public() && vnum <= kOldLastSeal; ++vnum) {
        vnums += ", " + to_string(vnum);
    }
    int source = 0;
    for (const ItemTable& items : server.item_tables()) {
        const std::vector<std::string>& column = items.rewritten;
        const std::string& public_filling = items.first_attribute.empty() ? column[1] : items.first_attribute;
        const std::string is_empty = "(" + column[0] + " = " + to_string(kOldBoxVnum) + " AND IFNULL(" +
                                     (format.is_public() ? public_filling : column[3]) + ", 0) <= 0)";
        const std::string link = format.is_public() ? items.id : "IFNULL(" + column[3] + ", 0)";
        // What is linked to nothing is spread below zero, since all items of one id are read at once.
        const std::string old_id = "IF(" + is_empty + " OR " + link + " = 0, -1 - CAST(" + items.id +
                                   " AS SIGNED), CAST(" + link + " AS SIGNED))";
        const std::string is_ours = column[1] + " BETWEEN 1 AND " + to_string(last_pet_id) + " AND " + column[2] +
                                    " > " + to_string(kLevelMax) + " AND " + column[3] + " = 0";
        server.mysql.run("INSERT INTO m2pets_holders SELECT " + old_id + ", " + to_string(source++) + ", " + items.id +
                         ", " + column[0] + ", " + column[1] + ", " + column[2] + ", " + column[3] + ", " +
                         items.owner + ", IFNULL(CAST(p.level AS SIGNED), -1), " + items.in_bag + ", " + is_empty +
                         ", " + items.values + " FROM " + items.name + " i LEFT JOIN " +
                         server.table(server.source.player_table) + " p ON p.id = " + items.owner + " WHERE " +
                         column[0] + " IN (" + vnums + ") AND (" + is_ours + ") IS NOT TRUE");
    }
}

class Holders {
public:
    explicit Holders(Mysql& mysql) : mysql_(mysql) {}

    // Null at the end.
    Holder* next() {
        if (page_.empty() && !at_end_) read_page();
        return page_.empty() ? nullptr : &page_.front();
    }

    Holder take() {
        Holder holder = std::move(page_.front());
        page_.pop_front();
        return holder;
    }

private:
    // A page never ends amid the items of one id.
    void read_page() {
        read("> ? ORDER BY old_id LIMIT " + to_string(kPageRows));
        at_end_ = page_.size() < kPageRows;
        if (at_end_) return;
        after_ = page_.back().old_id;
        while (!page_.empty() && page_.back().old_id == after_) page_.pop_back();
        read("= ?");
    }

    void read(const std::string& condition) {
        const std::string sql = "SELECT * FROM m2pets_holders FORCE INDEX (old_id) WHERE old_id " + condition;
        mysql_.query(sql, {after_}, [&](sql::ResultSet& row) {
            const auto at = [&](unsigned column) { return row.getInt64(column); };
            page_.push_back({at(1),
                             at(2),
                             at(3),
                             at(4),
                             {at(5), at(6), at(7)},
                             at(8),
                             at(9),
                             at(10) != 0,
                             at(11) != 0,
                             row.getString(12)});
        });
    }

    Mysql& mysql_;
    std::deque<Holder> page_;
    std::int64_t after_ = kBeforeAnyId;
    bool at_end_ = false;
};

}  // namespace

std::int64_t count_pets(OldServer& server) {
    const std::string from = " FROM " + server.table(server.source.pet_table);
    const std::int64_t rows = query_number(server.mysql, "SELECT COUNT(*)" + from);
    if (rows == query_number(server.mysql, "SELECT COUNT(DISTINCT id)" + from)) return rows;
    throw std::runtime_error("several rows of " + in_quotes(server.source.pet_table) +
                             " have one id, or none. Import from a copy of it in which id is the primary key");
}

void for_each_pet(OldServer& server, const OldFormat& format, const std::function<void(const OldPet&)>& visit) {
    read_pets(server, format, false, visit);
}

void for_each_pet_and_item(OldServer& server, const OldFormat& format, const Mapping& mapping, std::int64_t last_pet_id,
                           const Visitor& visit) {
    gather_holders(server, format, mapping, last_pet_id);
    Holders holders(server.mysql);
    std::vector<Holder> claims;
    const auto visit_stray = [&] {
        std::vector<Holder> stray = {holders.take()};
        if (stray.front().is_box() || mapping.species.count(stray.front().vnum) != 0) visit(nullptr, stray);
    };
    read_pets(server, format, gather_twins(server, format), [&](const OldPet& pet) {
        claims.clear();
        for (const Holder* next = holders.next(); next != nullptr && next->old_id <= pet.id; next = holders.next()) {
            if (next->old_id == pet.id && next->old_id > 0) {
                claims.push_back(holders.take());
            } else {
                visit_stray();
            }
        }
        visit(&pet, claims);
    });
    while (holders.next() != nullptr) visit_stray();
}

}  // namespace m2pets::importing
