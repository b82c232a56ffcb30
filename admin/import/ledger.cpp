#include "admin/import/ledger.h"

#include <boost/algorithm/string/join.hpp>
#include <thread>

#include "db/rules/mistakes.h"
#include "db/rules/text.h"
#include "db/support/server_check.h"
#include "db/support/table_check.h"
#include "runtime/migrations.h"

namespace m2pets::importing {
namespace {

// A running m2pets-db writes every second.
constexpr auto kWatchWriterFor = std::chrono::seconds(3);

std::string tables_of(const Source& source) {
    return source.database + ": " + source.pet_table + ", " + joined(source.item_tables);
}

}  // namespace

void Page::add(const Pet& pet, const std::string& place) {
    if (const char* field = misfit_in(pet)) throw std::runtime_error("pet " + pet.name + ": " + misfit_line(field));
    pets.insert(pets.end(), {pet.id, pet.owner_id, name_of(pet.kind), place, pet.name, pet.species, pet.level,
                             pet.stage, pet.box_expires_at_s, encode_record(pet)});
}

void Page::add(const Entry& entry) {
    ++rows;
    entries.insert(entries.end(), {entry.number, entry.old_id, entry.pet_id, entry.key, entry.mob_exp, entry.table,
                                   entry.item_id, entry.vnum, entry.old_values});
}

void Page::add(const AwaitedSeal& seal) {
    awaited.insert(awaited.end(), {seal.old_id, seal.by_item_id ? 1 : 0, seal.proof_socket, seal.proof_low,
                                   seal.proof_high, seal.pet_id, seal.key});
}

Ledger::Ledger(const MysqlConfig& config) : mysql(without_database(config), kPatienceS), config_(config) {
    if (has_table("m2pets_writer")) mysql.run("USE " + quoted_name(config.database));
    read_row();
}

bool Ledger::has_table(const char* name) {
    return query_number(mysql,
                        "SELECT COUNT(*) FROM information_schema.tables WHERE table_schema = ? AND table_name = ?",
                        {config_.database, name}) != 0;
}

void Ledger::read_row() {
    row = ImportRow();
    if (!has_table("m2pets_import")) return;
    mysql.query("SELECT state, at_s, last_pet_id_before, old_tables, totals, dropped_keys FROM m2pets_import", {},
                [&](sql::ResultSet& found) {
                    row = {ImportState::none,  found.getInt64(2),  found.getUInt(3),
                           found.getString(4), found.getString(5), found.getString(6)};
                    parse_choice(found.getString(1), row.state);
                });
}

std::int64_t Ledger::pet_time_s() { return query_number(mysql, "SELECT time_ms DIV 1000 FROM m2pets_clock"); }

std::int64_t Ledger::connection_id() { return query_number(mysql, "SELECT CONNECTION_ID()"); }

PetId Ledger::last_pet_id() {
    if (row.state == ImportState::pets) return row.last_pet_id_before;
    if (!has_table("m2pets_pet")) return 0;
    return static_cast<PetId>(std::max(query_number(mysql, "SELECT last_pet_id FROM m2pets_writer"),
                                       query_number(mysql, "SELECT MAX(id) FROM m2pets_pet")));
}

std::map<std::int64_t, std::int64_t> Ledger::pets_left_here() {
    std::map<std::int64_t, std::int64_t> pets;
    if (!has_table("m2pets_import_left")) return pets;
    mysql.query("SELECT old_id, pet_id FROM m2pets_import_left", {},
                [&](sql::ResultSet& found) { pets[found.getInt64(1)] = found.getInt64(2); });
    return pets;
}

std::int64_t Ledger::count_entries() {
    return query_number(mysql, "SELECT MAX(number) - MIN(number) + 1 FROM m2pets_import_entry");
}

void Ledger::for_each_page(const std::function<void(const std::vector<Entry>&)>& visit) {
    const std::string sql =
        "SELECT * FROM m2pets_import_entry WHERE number > ? ORDER BY number LIMIT " + std::to_string(kPageRows);
    std::vector<Entry> page;
    for (std::int64_t after = 0;; after = page.back().number) {
        page.clear();
        mysql.query(sql, {after}, [&](sql::ResultSet& found) {
            const auto at = [&](unsigned column) { return found.getInt64(column); };
            page.push_back({at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), found.getString(9)});
        });
        if (page.empty()) return;
        visit(page);
    }
}

void Ledger::require_same_tables(const Source& source) const {
    if (row.state == ImportState::none || row.state == ImportState::pets || row.tables == tables_of(source)) return;
    throw std::runtime_error("this database holds an import of other tables (" + row.tables +
                             "). Use the mapping that it was made with; to add a table, undo it first");
}

void Ledger::take_over() {
    Mysql own(config_, kPatienceS, MissingDatabase::create);
    const auto require_none = [&](const Faults& faults) {
        if (!has_harm(faults, Harm::unsafe)) return;
        throw std::runtime_error("pets cannot be stored safely until this is cured:" +
                                 lines_of(faults, config_.database));
    };
    require_none(check_server(own));
    require_none(check_schema_row(own));
    migrate(own, "pets");
    require_none(check_tables(own, newest_schema_version("pets")));
    mysql.run("USE " + quoted_name(config_.database));
    if (query_number(mysql, "SELECT GET_LOCK(CONCAT(LEFT(DATABASE(), 48), '.import'), 5)") != 1) {
        throw std::runtime_error("another import is running on this database");
    }
    const WriterRow seen = claim_.read();
    if (!seen.holder.empty()) std::this_thread::sleep_for(kWatchWriterFor);
    if (!claim_.replace(seen, seen.epoch + 1, "", "")) {
        throw std::runtime_error("m2pets-db is running on this database. Stop it, and any standby, first");
    }
    read_row();
    totals_ = seen.totals;
    totals_.last_pet_id = last_pet_id();
}

void Ledger::transact(const std::function<void()>& write) { claim_.transact(totals_, write); }

// Each as "KEY `name` (columns)".
std::vector<std::string> Ledger::secondary_keys() {
    std::vector<std::string> keys;
    mysql.query("SHOW CREATE TABLE m2pets_pet", {}, [&](sql::ResultSet& found) {
        for (const std::string& line : split(found.getString(2).asStdString(), '\n')) {
            if (starts_with(line, "  KEY `")) keys.push_back(trimmed(line.substr(0, line.find_last_not_of(',') + 1)));
        }
    });
    return keys;
}

// A migration may have added a key since the others were dropped, so each is looked for by itself.
std::vector<std::string> Ledger::keys_to_add_again() {
    const std::vector<std::string> present = secondary_keys();
    std::vector<std::string> adds;
    for (const std::string& add : split(replaced(row.dropped_keys, ", ADD ", "\nADD "), '\n')) {
        const auto is_it = [&](const std::string& key) { return add == "ADD " + key; };
        if (!add.empty() && std::none_of(present.begin(), present.end(), is_it)) adds.push_back(add);
    }
    return adds;
}

// Building a key by sorting is several times faster than keeping it in order row by row.
void Ledger::begin(const Source& source, std::int64_t at_s, std::int64_t pets) {
    row = {ImportState::pets, at_s, totals_.last_pet_id, tables_of(source), "", row.dropped_keys};
    std::vector<std::string> drops;
    std::vector<std::string> adds = keys_to_add_again();
    if (pets > static_cast<std::int64_t>(kPageRows) && pets > row.last_pet_id_before) {
        for (const std::string& key : secondary_keys()) {
            drops.push_back("DROP " + key.substr(0, key.find("` (") + 1));
            adds.push_back("ADD " + key);
        }
    }
    row.dropped_keys = boost::join(adds, ", ");
    transact([&] {
        mysql.execute("REPLACE INTO m2pets_import VALUES (1, 'pets', ?, ?, ?, '', ?)",
                      {at_s, row.last_pet_id_before, row.tables, row.dropped_keys});
    });
    if (!drops.empty()) mysql.run("ALTER TABLE m2pets_pet " + boost::join(drops, ", "));
}

void Ledger::write(const Page& page) {
    transact([&] {
        mysql.execute_rows(
            "INSERT INTO m2pets_pet (id, owner_id, kind, place, name, species, level, stage, box_expires_at_s, record) "
            "VALUES",
            "(?,?,?,?,?,?,?,?,?,?)", "", page.pets);
        mysql.execute_rows("INSERT INTO m2pets_import_entry VALUES", "(?,?,?,?,?,?,?,?,?)", "", page.entries);
        mysql.execute_rows("INSERT INTO m2pets_old_seal VALUES", "(?,?,?,?,?,?,?)", "", page.awaited);
    });
}

void Ledger::discard_pets() {
    const std::string pets = "m2pets_pet WHERE id > " + std::to_string(row.last_pet_id_before);
    for (const std::string& rows : {pets, std::string("m2pets_import_entry"), std::string("m2pets_old_seal")}) {
        for (std::uint64_t deleted = kPageRows; deleted == kPageRows;) {
            transact(
                [&] { deleted = mysql.execute("DELETE FROM " + rows + " LIMIT " + std::to_string(kPageRows), {}); });
        }
    }
}

void Ledger::restore_keys() {
    const std::vector<std::string> adds = keys_to_add_again();
    if (!adds.empty()) mysql.run("ALTER TABLE m2pets_pet " + boost::join(adds, ", "));
}

void Ledger::move_to(ImportState state) {
    if (state == ImportState::done || state == ImportState::none) restore_keys();
    row.state = state;
    totals_.last_pet_id = last_pet_id();
    transact([&] {
        if (state == ImportState::none) return mysql.run("DELETE FROM m2pets_import");
        mysql.execute("UPDATE m2pets_import SET state = ?, totals = ?", {name_of(state), row.totals});
    });
}

}  // namespace m2pets::importing
