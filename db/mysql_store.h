// Batches as SQL. It blocks, so it runs on the store thread. After any exception, make a new one.
#pragma once

#include <set>

#include "db/service/batch.h"
#include "db/writer_claim.h"
#include "runtime/mysql.h"

namespace m2pets {

class MysqlStore {
public:
    explicit MysqlStore(const MysqlConfig& config) : mysql_(config) {}

    // Migrates, and becomes the one writer: no transaction of an earlier writer can commit after this.
    // Given its last store's `epoch`, a process that was superseded meanwhile does not take the database back.
    Opening open(std::int64_t last_epoch = 0);
    // 0 until `open` has tried to claim one.
    std::int64_t epoch() const { return claim_.epoch(); }
    BatchResult run(const Batch& batch);
    // Throws as a write would if MySQL is away, was restored or has another writer. MySQL hangs up on a store that
    // does nothing for 30 s.
    void check() { claim_.check(); }

private:
    void write(const Batch& batch);
    void write_pets(const Batch& batch);
    void write_characters(const Batch& batch);
    void write_history(const Batch& batch);
    void read_characters(const std::vector<CharacterQuery>& queries, BatchResult& result);
    void read_pets(const std::string& condition, const SqlValues& ids, BatchResult& result);
    bool read_intent(sql::ResultSet& row, Intent& intent);
    void log_damage(const std::string& row);

    Mysql mysql_;
    WriterClaim claim_{mysql_};
    std::set<std::string> damaged_rows_;
};

}  // namespace m2pets
