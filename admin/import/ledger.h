// Our side of an import: the pets, and a record of each item as it was, from which it is resumed or undone.
#pragma once

#include "admin/import/old_server.h"
#include "common/old_seal.h"
#include "common/pet.h"
#include "db/writer_claim.h"

namespace m2pets::importing {

// While `pets`, the host is untouched. While `items`, every pet is stored. m2pets-db starts only at `none` or `done`.
M2PETS_CHOICE(ImportState, none, pets, items, done, undoing)

struct ImportRow {
    ImportState state = ImportState::none;
    std::int64_t at_s = 0;
    PetId last_pet_id_before = 0;
    std::string tables;
    std::string totals;
    std::string dropped_keys;  // as the clauses that add them again
};

constexpr std::int64_t kNoTable = -1;

// A pet, an item, or a pet with its item.
struct Entry {
    std::int64_t number = 0;
    std::int64_t old_id = 0;
    std::int64_t pet_id = 0;
    std::int64_t key = 0;
    std::int64_t mob_exp = 0;
    std::int64_t table = kNoTable;
    std::int64_t item_id = 0;
    std::int64_t vnum = 0;
    std::string old_values;
};

// Rows that wait for one transaction.
struct Page {
    SqlValues pets;
    SqlValues entries;
    SqlValues awaited;
    std::size_t rows = 0;

    // `place` is the pet's own, unless more is known.
    void add(const Pet& pet, const std::string& place);
    void add(const Entry& entry);
    void add(const AwaitedSeal& seal);
};

class Ledger {
public:
    // Changes nothing, and works where m2pets has never run.
    explicit Ledger(const MysqlConfig& config);

    Mysql mysql;
    ImportRow row;

    std::int64_t connection_id();
    std::int64_t pet_time_s();
    PetId last_pet_id();
    // Old ids of the pets that an undo has left here, to their ids.
    std::map<std::int64_t, std::int64_t> pets_left_here();
    std::int64_t count_entries();
    // Hands over the entries a page at a time.
    void for_each_page(const std::function<void(const std::vector<Entry>&)>& visit);
    // Throws std::runtime_error if the import under way or done was one of other tables.
    void require_same_tables(const Source& source) const;

    // Migrates, and becomes the one writer. Throws std::runtime_error if m2pets-db or another import runs.
    void take_over();
    // These need `take_over`.
    void transact(const std::function<void()>& write);
    void begin(const Source& source, std::int64_t at_s, std::int64_t pets);
    void write(const Page& page);
    // Removes what an import in the state `pets` has written.
    void discard_pets();
    // Of m2pets_pet. Ending an import or undo does it too.
    void restore_keys();
    void move_to(ImportState state);

private:
    bool has_table(const char* name);
    void read_row();
    std::vector<std::string> secondary_keys();
    std::vector<std::string> keys_to_add_again();

    MysqlConfig config_;
    WriterClaim claim_{mysql};
    Totals totals_;
};

}  // namespace m2pets::importing
