// Batches as SQL. It blocks, so it runs on the store thread. After any exception, make a new one.
#pragma once

#include <set>

#include "db/service/batch.h"
#include "runtime/mysql.h"

namespace m2pets {

// Another db process has opened the database since this one did.
struct Superseded : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class MysqlStore {
public:
    explicit MysqlStore(const MysqlConfig& config);

    // Migrates, and becomes the one writer: no transaction of an earlier writer can commit after this.
    // Given its last store's `epoch`, a process that was superseded meanwhile does not take the database back.
    Opening open(std::int64_t last_epoch = 0);
    // 0 until `open` has tried to claim one.
    std::int64_t epoch() const { return epoch_; }
    BatchResult run(const Batch& batch);
    // Throws as a write would if MySQL is away, was restored or has another writer. MySQL hangs up on a store that
    // does nothing for 30 s.
    void check();

private:
    void write(const Batch& batch);
    void fence(const Totals& totals);
    void write_pets(const Batch& batch);
    void write_characters(const Batch& batch);
    void read_characters(const std::vector<CharacterQuery>& queries, BatchResult& result);
    void read_pets(const std::string& condition, const SqlValues& ids, BatchResult& result);
    bool read_intent(sql::ResultSet& row, Intent& intent);
    void log_damage(const std::string& row);

    Mysql mysql_;
    std::set<std::string> damaged_rows_;
    std::int64_t epoch_ = 0;
    std::int64_t batches_ = 0;
};

}  // namespace m2pets
