#include "db/mysql_identities.h"

#include <boost/locale/encoding_utf.hpp>

namespace m2pets {
namespace {

bool has_history(Mysql& mysql, PetId pet) {
    bool found = false;
    mysql.query("SELECT 1 FROM m2pets_history WHERE pet_id = ? LIMIT 1", {pet}, [&](sql::ResultSet&) { found = true; });
    return found;
}

// The rows that a query gives, as a key and a record.
std::vector<std::pair<std::uint32_t, std::string>> read_records(Mysql& mysql, const std::string& query,
                                                                CharacterId id) {
    std::vector<std::pair<std::uint32_t, std::string>> records;
    mysql.query(query, {id}, [&](sql::ResultSet& row) { records.emplace_back(row.getUInt(1), row.getString(2)); });
    return records;
}

// A damaged record moves as it is, here and in the journal.
void move_pets(Mysql& mysql, CharacterId from, CharacterId to, const std::vector<PetId>& in_bag,
               std::vector<MovedPet>& moved) {
    for (const auto& [id, record] : read_records(mysql, "SELECT id, record FROM m2pets_pet WHERE owner_id = ?", from)) {
        if (std::count(in_bag.begin(), in_bag.end(), id) != 0 && !has_history(mysql, id)) continue;
        Pet pet;
        const bool is_sound = decode_record(record, pet);
        moved.push_back({id, to, is_sound && is_in_transit(pet)});
        if (!is_sound) {
            mysql.execute("UPDATE m2pets_pet SET owner_id = ? WHERE id = ?", {to, id});
            continue;
        }
        pet.owner_id = to;
        mysql.execute("UPDATE m2pets_pet SET owner_id = ?, place = ?, record = ? WHERE id = ?",
                      {to, place_column(pet), encode_record(pet), id});
    }
}

void move_journal(Mysql& mysql, CharacterId from, CharacterId to) {
    SqlValues values;
    mysql.query("SELECT serial, state, action, at_s, yang, pet_id, record FROM m2pets_journal WHERE character_id = ?",
                {from}, [&](sql::ResultSet& row) {
                    std::string record = row.getString(7);
                    if (Intent intent; decode_record(record, intent)) {
                        change_character(intent, to);
                        record = encode_record(intent);
                    }
                    values.insert(values.end(),
                                  {to, row.getInt64(1), row.getString(2).asStdString(), row.getString(3).asStdString(),
                                   row.getInt64(4), row.getInt64(5), row.getInt64(6), record});
                });
    mysql.execute("DELETE FROM m2pets_journal WHERE character_id = ?", {from});
    mysql.execute_rows(
        "INSERT INTO m2pets_journal (character_id, serial, state, action, at_s, yang, pet_id, record) VALUES",
        "(?,?,?,?,?,?,?,?)", "", values);
    for (const std::string table : {"m2pets_history", "m2pets_report", "m2pets_dealt"}) {
        // IGNORE, since a report that came late may be under both ids.
        mysql.execute("UPDATE IGNORE " + table + " SET character_id = ? WHERE character_id = ?", {to, from});
    }
}

// An id's serial never falls, so the marks that the host may have kept of one character fit no payment of the next.
void carry_serial(Mysql& mysql, CharacterId from, CharacterId to) {
    std::int64_t serial = 0;
    mysql.query("SELECT last_serial FROM m2pets_character WHERE id = ?", {from},
                [&](sql::ResultSet& row) { serial = row.getInt64(1); });
    mysql.execute(
        "INSERT INTO m2pets_character (id, lease, holder, holder_boot_id, last_serial) VALUES (?, 0, '', 0, ?) "
        "ON DUPLICATE KEY UPDATE last_serial = GREATEST(last_serial, VALUES(last_serial))",
        {to, serial});
}

void hand_over(Mysql& mysql, const Handover& handover, std::vector<MovedPet>& moved) {
    move_pets(mysql, handover.character, handover.leaver_id, handover.pets_in_bag, moved);
    move_journal(mysql, handover.character, handover.leaver_id);
    carry_serial(mysql, handover.character, handover.leaver_id);
    if (handover.returner_id == 0) return;
    move_pets(mysql, handover.returner_id, handover.character, {}, moved);
    move_journal(mysql, handover.returner_id, handover.character);
    carry_serial(mysql, handover.returner_id, handover.character);
    mysql.execute("DELETE FROM m2pets_character WHERE id = ?", {handover.returner_id});
}

}  // namespace

std::string place_column(const Pet& pet) {
    return pet.place == Place::sealed && is_former(pet.owner_id) ? "orphaned" : name_of(pet.place);
}

void read_identity_totals(Mysql& mysql, Opening& opening) {
    // Of three tables, in case only some were restored.
    mysql.query(
        "SELECT MAX(former_id) FROM m2pets_identity UNION ALL SELECT MAX(id) FROM m2pets_character "
        "UNION ALL SELECT MAX(owner_id) FROM m2pets_pet",
        {}, [&](sql::ResultSet& row) {
            opening.next_former_id = std::max(opening.next_former_id, static_cast<CharacterId>(row.getInt64(1) + 1));
        });
    mysql.query("SELECT MAX(last_pet_id) FROM m2pets_season", {},
                [&](sql::ResultSet& row) { opening.last_pet_id_of_past_seasons = row.getUInt(1); });
}

void read_identities(Mysql& mysql, const std::vector<CharacterQuery>& queries, BatchResult& result) {
    SqlValues ids;
    for (const CharacterQuery& query : queries) ids.emplace_back(query.id);
    mysql.query_rows(
        {"SELECT character_id, tag, account, name, former_id, is_deleted FROM m2pets_identity WHERE character_id IN (",
         "?", ",", ")"},
        ids, [&](sql::ResultSet& row) {
            const auto number = [&](unsigned column) { return static_cast<std::uint32_t>(row.getInt64(column)); };
            result.identities.push_back(
                {number(1), {number(2), number(3), row.getString(4)}, number(5), number(6) != 0});
        });
}

std::vector<MovedPet> write_identities(Mysql& mysql, RowWriter& rows, const Batch& batch) {
    SqlValues values;
    for (const auto& [character, identity, former_id, is_deleted] : batch.identities) {
        const std::string name = boost::locale::conv::utf_to_utf<char>(identity.name);  // MySQL refuses broken UTF-8
        values.insert(values.end(), {character, identity.tag, identity.account, name, former_id, is_deleted ? 1 : 0});
    }
    rows.write({"m2pets_identity", "character_id, tag", "account, name, former_id, is_deleted"}, values);
    mysql.execute_rows("UPDATE m2pets_identity SET is_deleted = TRUE WHERE former_id = 0 AND character_id IN (", "?",
                       ")", SqlValues(batch.deleted_characters.begin(), batch.deleted_characters.end()));
    std::vector<MovedPet> moved;
    for (const Handover& handover : batch.handovers) hand_over(mysql, handover, moved);
    return moved;
}

}  // namespace m2pets
