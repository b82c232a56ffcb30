#include "admin/support/findings.h"

#include "admin/support/damage.h"
#include "common/identity.h"
#include "common/search.h"
#include "db/support/former_characters.h"
#include "runtime/migrations.h"

namespace m2pets::support {
namespace {

constexpr const char* kKey = "CONCAT_WS(':', f.trouble, f.character_id, f.serial, f.pet_id)";

std::string list_of(const std::vector<PetId>& ids) {
    std::string list = "(-1";
    for (const PetId id : ids) list += "," + std::to_string(id);
    return list + ")";
}

std::string open_intents(const Damage& damage) {
    std::string damaged = "FALSE";
    for (const auto& [character, serial] : damage.open_intents) {
        damaged += " OR (character_id = " + std::to_string(character) + " AND serial = " + std::to_string(serial) + ")";
    }
    return "SELECT character_id, IF(" + damaged +
           ", 'payment_damaged', 'unsettled'), serial, pet_id, yang, at_s FROM m2pets_journal "
           "WHERE state = 'open' AND at_s < UNIX_TIMESTAMP() - 300 ";
}

// Ends in a WHERE clause. A game process settles an open intent within a minute. It is no fault of a player that the
// seal of a damaged pet opens nothing.
std::string open_findings(Mysql& mysql, const PlayerTable& players) {
    const Damage damage = find_damage(mysql, newest_schema_version("pets"));
    const std::string damaged = list_of(damage.pets);
    const std::string missing = list_of(damage.missing_pets);
    const std::string orphaned = players.is_known() ? "place IN ('sealed', 'orphaned') AND NOT EXISTS (SELECT 1 FROM " +
                                                          players.quoted_name() + " h WHERE h.id = p.owner_id)"
                                                    : "place = 'orphaned'";
    const std::string box_trouble =
        "CASE WHEN box_expires_at_s <> 0 THEN 'box_expired' WHEN owner_id >= " + std::to_string(kFirstFormerId) +
        " THEN 'orphan' ELSE 'in_transit' END";
    return " FROM (SELECT character_id, trouble, serial, pet_id, yang, UNIX_TIMESTAMP(reported_at) AS at_s "
           "FROM m2pets_report WHERE trouble <> 'inert_item' OR (pet_id NOT IN " +
           damaged + " AND pet_id NOT IN " + missing +
           ") "
           "UNION ALL SELECT owner_id, 'pet_damaged', 0, id, 0, 0 FROM m2pets_pet WHERE id IN " +
           damaged + " UNION ALL SELECT 0, 'pet_missing', 0, pet_id, 0, 0 FROM m2pets_exp WHERE pet_id IN " + missing +
           " UNION ALL " + open_intents(damage) + "UNION ALL SELECT owner_id, " + box_trouble +
           ", 0, m2pets_pet.id, 0, "
           "IF(box_expires_at_s = 0, 0, GREATEST(0, box_expires_at_s - c.time_ms DIV 1000 + UNIX_TIMESTAMP())) "
           "FROM m2pets_pet JOIN m2pets_clock c ON place = 'boxed' AND box_expires_at_s <= c.time_ms DIV 1000 "
           "UNION ALL SELECT owner_id, 'orphan', 0, id, 0, 0 FROM m2pets_pet p WHERE kind <> 'companion' AND " +
           orphaned +
           ") f LEFT JOIN m2pets_dealt d USING (character_id, trouble, serial, pet_id) WHERE d.dealt_by IS NULL";
}

void add_names(Mysql& mysql, Json& rows, PlayerTable& players) {
    std::vector<CharacterId> ids;
    for (const Json& row : rows) ids.push_back(row["character"]["id"]);
    std::vector<CharacterName> names = players.names_of(ids);
    for (CharacterName& former : names_of_former_characters(mysql, ids)) names.push_back(std::move(former));
    for (Json& row : rows) {
        const CharacterName* known = find_by(names, &CharacterName::id, row["character"]["id"].get<CharacterId>());
        if (known != nullptr) row["character"]["name"] = known->name;
    }
}

}  // namespace

Json list_findings(Mysql& mysql, PlayerTable& players, std::int64_t rows_max) {
    Json troubles = Json::array();
    mysql.stream("SELECT f.trouble, " + std::string(kKey) + ", f.character_id, f.serial, f.pet_id, f.yang, f.at_s" +
                     open_findings(mysql, players) + " ORDER BY f.trouble, f.at_s DESC, f.pet_id DESC",
                 [&](sql::ResultSet& row) {
                     const std::string trouble = row.getString(1);
                     if (troubles.empty() || troubles.back()["trouble"] != trouble) {
                         troubles.push_back({{"trouble", trouble}, {"count", 0}, {"findings", Json::array()}});
                     }
                     Json& group = troubles.back();
                     group["count"] = group["count"].get<std::int64_t>() + 1;
                     if (group["count"] > rows_max) return;
                     group["findings"].push_back({{"key", row.getString(2).asStdString()},
                                                  {"character", {{"id", row.getInt64(3)}, {"name", nullptr}}},
                                                  {"serial", row.getInt64(4)},
                                                  {"pet_id", row.getInt64(5)},
                                                  {"yang", row.getInt64(6)},
                                                  {"at_s", row.getInt64(7)}});
                 });
    for (Json& group : troubles) add_names(mysql, group["findings"], players);
    return troubles;
}

std::uint64_t mark_dealt_with(Mysql& mysql, const PlayerTable& players, const std::string& key,
                              const std::string& user) {
    // INSERT ... SELECT would lock every row that it reads, and so hold up the db process.
    SqlValues values;
    mysql.query("SELECT f.character_id, f.trouble, f.serial, f.pet_id" + open_findings(mysql, players) +
                    " AND (f.trouble = ? OR " + kKey + " = ?)",
                {key, key}, [&](sql::ResultSet& row) {
                    values.insert(values.end(), {row.getInt64(1), row.getString(2).asStdString(), row.getInt64(3),
                                                 row.getInt64(4), user});
                });
    mysql.execute_rows("INSERT IGNORE INTO m2pets_dealt (character_id, trouble, serial, pet_id, dealt_by) VALUES",
                       "(?,?,?,?,?)", "", values);
    return values.size() / 5;
}

}  // namespace m2pets::support
