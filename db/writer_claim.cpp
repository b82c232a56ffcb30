#include "db/writer_claim.h"

namespace m2pets {
namespace {

constexpr const char* kAnotherWriter = "another m2pets-db has opened this database";
constexpr const char* kRestored = "the database has gone back in time, as after a restore; reading it afresh";

}  // namespace

WriterClaim::WriterClaim(Mysql& mysql) : mysql_(mysql) {
    // Otherwise a writer that is frozen or cut off inside a transaction locks out every other for hours.
    mysql_.run("SET SESSION wait_timeout = 30");
}

Totals WriterClaim::take(std::int64_t last_epoch) {
    Totals totals;
    mysql_.run("START TRANSACTION");
    mysql_.query("SELECT epoch, last_pet_id, outage_total_s, outage_until_s FROM m2pets_writer FOR UPDATE", {},
                 [&](sql::ResultSet& row) {
                     if (last_epoch != 0 && row.getInt64(1) > last_epoch) throw Superseded(kAnotherWriter);
                     epoch_ = row.getInt64(1) + 1;
                     totals = {row.getUInt(2), row.getInt64(3), row.getInt64(4)};
                 });
    if (epoch_ == 0) throw std::runtime_error("the row of m2pets_writer is missing; restore it");
    mysql_.execute("UPDATE m2pets_writer SET epoch = ?, batch = 0", {epoch_});
    mysql_.run("COMMIT");
    return totals;
}

void WriterClaim::check() {
    bool stands = false;
    mysql_.query("SELECT epoch, batch FROM m2pets_writer", {}, [&](sql::ResultSet& row) {
        if (row.getInt64(1) > epoch_) throw Superseded(kAnotherWriter);
        stands = row.getInt64(1) == epoch_ && row.getInt64(2) == batches_;
    });
    if (!stands) throw std::runtime_error(kRestored);
}

// The row lock makes a new writer wait for this transaction, even one whose COMMIT has timed out here.
void WriterClaim::transact(const Totals& totals, const std::function<void()>& write) {
    mysql_.run("START TRANSACTION");
    const std::uint64_t rows = mysql_.execute(
        "UPDATE m2pets_writer SET batch = batch + 1, last_pet_id = ?, outage_total_s = ?, outage_until_s = ? "
        "WHERE epoch = ? AND batch = ?",
        {totals.last_pet_id, totals.outage_total_s, totals.outage_until_s, epoch_, batches_++});
    if (rows != 1) {
        check();
        throw std::runtime_error(kRestored);
    }
    write();
    mysql_.run("COMMIT");
}

}  // namespace m2pets
