#include "db/mysql_store.h"

#include <spdlog/spdlog.h>

#include <boost/locale/encoding_utf.hpp>
#include <ctime>

#include "common/search.h"
#include "db/clock_tables.h"
#include "db/mysql_identities.h"
#include "runtime/migrations.h"

namespace m2pets {
namespace {

std::uint32_t id_at(sql::ResultSet& row, unsigned column) { return static_cast<std::uint32_t>(row.getInt64(column)); }

// MySQL tests each row that it finds against every range of the statement.
constexpr std::size_t kRangesPerStatementMax = 32;

// Rows cost MySQL less in the order of their keys. Those of one key stay in their order.
template <class Row, class KeyOf>
std::vector<std::reference_wrapper<const Row>> in_order(const std::vector<Row>& rows, KeyOf key_of) {
    std::vector<std::reference_wrapper<const Row>> sorted(rows.begin(), rows.end());
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](const Row& left, const Row& right) { return key_of(left) < key_of(right); });
    return sorted;
}

}  // namespace

Opening MysqlStore::open() {
    migrate(mysql_, "pets");
    claim_.seize();
    return read_opening();
}

Opening MysqlStore::read_opening() {
    Opening opening;
    opening.totals = claim_.read().totals;

    // After a restore of only some tables, a newborn must not be written over a stored pet.
    mysql_.query("SELECT id FROM m2pets_pet ORDER BY id DESC LIMIT 1", {}, [&](sql::ResultSet& row) {
        opening.totals.last_pet_id = std::max(opening.totals.last_pet_id, id_at(row, 1));
    });
    mysql_.query("SELECT character_id, serial, record FROM m2pets_journal WHERE state = 'open'", {},
                 [&](sql::ResultSet& row) {
                     if (const auto intent = read_intent(row)) opening.open_intents.push_back(intent->decode());
                 });
    opening.clock = read_clock(mysql_);
    mysql_.query("SELECT id FROM m2pets_pet WHERE place = 'boxed' AND box_expires_at_s = 0", {},
                 [&](sql::ResultSet& row) { opening.pets_in_transit.push_back(id_at(row, 1)); });
    read_identity_totals(mysql_, opening);
    return opening;
}

BatchResult MysqlStore::run(const Batch& batch) {
    BatchResult result;
    if (batch.has_writes) result.moved_pets = write(batch);
    read_identities(mysql_, batch.character_queries, result);
    for (const Intent& intent : batch.trials) {
        if (!would_take(intent, batch.totals)) result.refused_trials.emplace(intent.character, intent.serial);
    }
    read_characters(batch.character_queries, result);
    SqlValues pets(batch.pet_queries.begin(), batch.pet_queries.end());
    mysql_.query_rows(
        {"SELECT old_id, by_item_id, proof_socket, proof_low, proof_high, pet_id, pet_key FROM m2pets_old_seal WHERE "
         "old_id IN (",
         "?", ",", ")"},
        SqlValues(batch.old_id_queries.begin(), batch.old_id_queries.end()), [&](sql::ResultSet& row) {
            result.awaited_seals.push_back({id_at(row, 1), row.getInt(2) != 0, static_cast<std::uint8_t>(row.getInt(3)),
                                            row.getInt64(4), row.getInt64(5), id_at(row, 6), id_at(row, 7)});
            pets.emplace_back(row.getInt64(6));
        });
    read_pets("p.id IN (", pets, result);
    return result;
}

std::vector<MovedPet> MysqlStore::write(const Batch& batch) {
    std::vector<MovedPet> moved_pets;
    claim_.transact(batch.totals, [&] {
        write_pets(batch);
        write_characters(batch);
        write_history(batch);
        write_clock(rows_, batch.clock);
        moved_pets = write_identities(mysql_, rows_, batch);
    });
    return moved_pets;
}

bool MysqlStore::would_take(const Intent& intent, const Totals& totals) {
    Batch done;
    Intent& committed = done.intents.emplace_back(intent);
    committed.state = IntentState::committed;
    for (Pet& pet : committed.pets) {
        if (pet.id == 0) pet.id = totals.last_pet_id + 1;
        done.pets.push_back(pet);
        done.exps.push_back({pet.id, pet.mob_exp});
    }
    return rows_.would_take([&] {
        write_pets(done);
        write_characters(done);
    });
}

void MysqlStore::write_pets(const Batch& batch) {
    SqlValues values;
    for (const Pet& pet : batch.pets) {
        const std::string name = boost::locale::conv::utf_to_utf<char>(pet.name);  // MySQL refuses broken UTF-8
        values.insert(values.end(), {pet.id, pet.owner_id, name_of(pet.kind), place_column(pet), name, pet.species,
                                     pet.level, pet.stage, pet.box_expires_at_s, encode_record(pet)});
    }
    rows_.write({"m2pets_pet", "id", "owner_id, kind, place, name, species, level, stage, box_expires_at_s, record"},
                values);

    values.clear();
    for (const PetExp& exp : batch.exps) values.insert(values.end(), {exp.pet_id, exp.mob_exp});
    rows_.write({"m2pets_exp", "pet_id", "mob_exp"}, values);

    values.clear();
    for (const LateExp& late : batch.late_exps) values.insert(values.end(), {late.pet_id, late.token, late.mob_exp});
    rows_.write({"m2pets_late_exp", "pet_id, token", "mob_exp", "mob_exp = mob_exp"}, values);

    mysql_.execute_rows("UPDATE m2pets_pet SET place = 'orphaned' WHERE place = 'sealed' AND owner_id IN (", "?", ")",
                        SqlValues(batch.deleted_characters.begin(), batch.deleted_characters.end()));
}

void MysqlStore::write_characters(const Batch& batch) {
    SqlValues values;
    for (const CharacterRow& row : in_order(batch.characters, std::mem_fn(&CharacterRow::id))) {
        values.insert(values.end(), {row.id, row.lease, row.holder, row.holder_boot_id, row.last_serial, row.tag});
    }
    rows_.write({"m2pets_character", "id", "lease, holder, holder_boot_id, last_serial, tag"}, values);

    values.clear();
    for (const Intent& intent : in_order(batch.intents, std::mem_fn(&Intent::character))) {
        values.insert(values.end(),
                      {intent.character, intent.serial, name_of(intent.state), name_of(intent.action), intent.at_s,
                       intent.yang, intent.pets.empty() ? 0 : intent.pets.front().id, encode_record(intent)});
    }
    rows_.write({"m2pets_journal", "character_id, serial", "state, action, at_s, yang, pet_id, record",
                 "state = VALUES(state), record = VALUES(record)"},
                values);

    values.clear();
    for (const Report& report : batch.reports) {
        values.insert(values.end(),
                      {report.character, name_of(report.trouble), report.serial, report.pet_id, report.yang});
    }
    rows_.write({"m2pets_report", "character_id, trouble, serial, pet_id", "yang", "yang = yang"}, values);
}

void MysqlStore::write_history(const Batch& batch) {
    SqlValues values;
    for (const Intent& intent : in_order(batch.intents, std::mem_fn(&Intent::character))) {
        if (intent.state != IntentState::committed) continue;
        for (const Pet& pet : intent.pets) {
            values.insert(values.end(), {intent.character, intent.serial, pet.id, pet.version});
        }
    }
    rows_.write({"m2pets_history", "character_id, serial, pet_id", "version"}, values);
}

void MysqlStore::read_characters(const std::vector<CharacterQuery>& queries, BatchResult& result) {
    const auto take_intent = [&](sql::ResultSet& row) {
        if (auto intent = read_intent(row)) result.intents.push_back(std::move(*intent));
    };
    SqlValues ids;
    for (const CharacterQuery& query : queries) ids.emplace_back(query.id);

    // Nearly everyone asks for just his last entry, which comes with his row.
    std::vector<CharacterQuery> left = queries;
    mysql_.query_rows(
        {"SELECT c.id, c.last_serial, j.record, c.lease, c.holder, c.holder_boot_id, c.tag "
         "FROM m2pets_character c LEFT JOIN m2pets_journal j "
         "ON j.character_id = c.id AND j.serial = c.last_serial WHERE c.id IN (",
         "?", ",", ")"},
        ids, [&](sql::ResultSet& row) {
            const CharacterRow& read = result.characters.emplace_back(CharacterRow{
                id_at(row, 1), id_at(row, 4), row.getString(5), id_at(row, 6), id_at(row, 2), id_at(row, 7)});
            const CharacterQuery* query = find_sorted(queries, &CharacterQuery::id, read.id);
            if (query->from_serial != read.last_serial) return;
            left[static_cast<std::size_t>(query - queries.data())].id = 0;
            if (!row.isNull(3)) take_intent(row);
        });
    SqlValues ranges;
    for (const CharacterQuery& query : left) {
        if (query.id != 0) ranges.insert(ranges.end(), {query.id, query.from_serial});
    }
    mysql_.query_rows({"SELECT character_id, serial, record FROM m2pets_journal WHERE",
                       "(character_id = ? AND serial >= ?)", " OR ", "", kRangesPerStatementMax},
                      ranges, take_intent);
    // Without CONCAT, each owner would be looked up in the index once for each place.
    read_pets("CONCAT(p.place) IN ('sealed', 'orphaned') AND p.owner_id IN (", ids, result);
}

void MysqlStore::read_pets(const std::string& condition, const SqlValues& ids, BatchResult& result) {
    const std::string head =
        "SELECT p.id, p.record, e.mob_exp, l.token, l.mob_exp FROM m2pets_pet p "
        "LEFT JOIN m2pets_exp e ON e.pet_id = p.id LEFT JOIN m2pets_late_exp l ON l.pet_id = p.id WHERE " +
        condition;
    Pet pet;  // its lists keep their room from row to row
    mysql_.query_rows({head, "?", ",", ")"}, ids, [&](sql::ResultSet& row) {
        std::string record = row.getString(2);
        if (!decode_record(record, pet) || pet.id != id_at(row, 1)) {
            return log_damage(fmt::format("pet {}", id_at(row, 1)));
        }
        if (!row.isNull(3)) pet.mob_exp = row.getInt64(3);
        if (!row.isNull(4)) result.late_exps[{pet.id, row.getInt64(4)}] = row.getInt64(5);
        result.pets.emplace_back(pet, std::move(record));
    });
}

std::optional<EncodedIntent> MysqlStore::read_intent(sql::ResultSet& row) {
    std::string record = row.getString(3);
    Intent intent;
    if (decode_record(record, intent) && intent.character == id_at(row, 1) && intent.serial == id_at(row, 2)) {
        return EncodedIntent(intent, std::move(record));
    }
    log_damage(fmt::format("intent {} of character {}", id_at(row, 2), id_at(row, 1)));
    return std::nullopt;
}

// The row is left where it is, so that it never stops the others. A player can have it read again and again.
void MysqlStore::log_damage(const std::string& row) {
    if (!damaged_rows_.insert(row).second) return;
    spdlog::error("the record of {} is damaged, and is passed over; `m2pets doctor` names the cure", row);
}

}  // namespace m2pets
