// The row of m2pets_writer, which lets one db process write at a time.
#pragma once

#include "db/service/batch.h"
#include "runtime/mysql.h"

namespace m2pets {

// Another db process has opened the database since this one did.
struct Superseded : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class WriterClaim {
public:
    explicit WriterClaim(Mysql& mysql);

    // No transaction of an earlier writer can commit after this.
    // Given its last `epoch`, a process that was superseded meanwhile does not take the database back.
    Totals take(std::int64_t last_epoch);
    // 0 until `take` has tried to claim one.
    std::int64_t epoch() const { return epoch_; }
    // Runs `write` in one transaction, which commits only while the claim stands.
    void transact(const Totals& totals, const std::function<void()>& write);
    // Throws as a write would if MySQL is away, was restored or has another writer.
    void check();

private:
    Mysql& mysql_;
    std::int64_t epoch_ = 0;
    std::int64_t batches_ = 0;
};

}  // namespace m2pets
