// Batches as SQL. It blocks, so it runs on the store thread. After any exception, make a new one.
#pragma once

#include <optional>
#include <set>

#include "db/row_writer.h"
#include "db/service/batch.h"
#include "db/writer_claim.h"
#include "runtime/mysql.h"

namespace m2pets {

class MysqlStore {
public:
    explicit MysqlStore(const MysqlConfig& config, MissingDatabase missing = MissingDatabase::create)
        : mysql_(config, Mysql::kTimeoutS, missing) {}

    // For a tool: migrates, and takes the writer's place from anyone. m2pets-db waits its turn instead (storage.h).
    Opening open();
    // Once the claim is ours.
    Opening read_opening();
    BatchResult run(const Batch& batch);

    Mysql& mysql() { return mysql_; }
    WriterClaim& claim() { return claim_; }
    RowWriter& rows() { return rows_; }

private:
    std::vector<MovedPet> write(const Batch& batch);
    bool would_take(const Intent& intent, const Totals& totals);
    void write_pets(const Batch& batch);
    void write_characters(const Batch& batch);
    void write_history(const Batch& batch);
    void read_characters(const std::vector<CharacterQuery>& queries, BatchResult& result);
    void read_pets(const std::string& condition, const SqlValues& ids, BatchResult& result);
    std::optional<EncodedIntent> read_intent(sql::ResultSet& row);
    void log_damage(const std::string& row);

    Mysql mysql_;
    WriterClaim claim_{mysql_};
    RowWriter rows_{mysql_};
    std::set<std::string> damaged_rows_;
};

}  // namespace m2pets
