#include "db/writer_claim.h"

namespace m2pets {
namespace {
constexpr int kTriesMax = 5;
}  // namespace

WriterRow WriterClaim::read() {
    WriterRow seen;
    bool found = false;
    mysql_.query("SELECT epoch, batch, holder, key_hash, last_pet_id FROM m2pets_writer", {}, [&](sql::ResultSet& row) {
        seen = {row.getInt64(1), row.getInt64(2), row.getString(3), row.getString(4), {row.getUInt(5)}};
        found = true;
    });
    if (!found) throw std::runtime_error("the row of m2pets_writer is missing; restore it");
    return seen;
}

// On one server, the row lock makes this wait for an earlier writer's transaction, even one whose COMMIT has timed
// out. Across Galera's nodes, one of the two fails certification.
bool WriterClaim::replace(const WriterRow& seen, std::int64_t epoch, const std::string& holder,
                          const std::string& key_hash) {
    try {
        const std::uint64_t rows = mysql_.execute(
            "UPDATE m2pets_writer SET epoch = ?, batch = 0, holder = ?, key_hash = ? WHERE id = 1 AND epoch = ? AND "
            "batch = ?",
            {epoch, holder, key_hash, seen.epoch, seen.batch});
        if (rows != 1) return false;
    } catch (const sql::SQLException& error) {
        if (is_conflict(error)) return false;
        throw;
    }
    epoch_ = epoch;
    batches_ = 0;
    written_at_ = std::chrono::steady_clock::now();
    return true;
}

void WriterClaim::seize() {
    mysql_.run("SET SESSION wait_timeout = 30");  // or one that freezes in a transaction locks all out for hours
    for (int tries = 0; tries < kTriesMax; ++tries) {
        const WriterRow seen = read();
        if (replace(seen, seen.epoch + 1, "", "")) return;
    }
    throw Superseded("an m2pets-db is busy writing to this database");
}

void WriterClaim::release() {
    mysql_.execute("UPDATE m2pets_writer SET holder = '' WHERE id = 1 AND epoch = ?", {epoch_});
}

void WriterClaim::transact(const Totals& totals, const std::function<void()>& write) {
    for (int tries = 1;; ++tries) {
        try {
            mysql_.run("START TRANSACTION");
            require_standing(
                mysql_.execute("UPDATE m2pets_writer SET batch = batch + 1, last_pet_id = ? "
                               "WHERE id = 1 AND epoch = ? AND batch = ?",
                               {totals.last_pet_id, epoch_, batches_}));
            write();
            mysql_.run("COMMIT");
            return count_write();
        } catch (const sql::SQLException& error) {
            if (!is_conflict(error) || tries == kTriesMax) throw;
            mysql_.run("ROLLBACK");
        }
    }
}

void WriterClaim::beat() {
    require_standing(mysql_.execute(
        "UPDATE m2pets_writer SET batch = batch + 1 WHERE id = 1 AND epoch = ? AND batch = ?", {epoch_, batches_}));
    count_write();
}

void WriterClaim::require_standing(std::uint64_t rows_changed) {
    if (rows_changed == 1) return;
    if (read().epoch > epoch_) throw Superseded("another m2pets-db has opened this database");
    throw std::runtime_error("the database has gone back in time, as after a restore; reading it afresh");
}

void WriterClaim::count_write() {
    ++batches_;
    written_at_ = std::chrono::steady_clock::now();
}

}  // namespace m2pets
