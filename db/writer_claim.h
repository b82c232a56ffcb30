// The row of m2pets_writer, which lets one db process write at a time and tells the others that it lives.
#pragma once

#include <chrono>

#include "db/service/batch.h"
#include "runtime/mysql.h"

namespace m2pets {

constexpr std::chrono::milliseconds kBeatEvery(1000);
// A writer whose row has stood still for this long counts as dead, and MySQL hangs up on it.
constexpr std::chrono::seconds kTakeOverAfter(5);

// Another db process has opened the database since this one did.
struct Superseded : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct WriterRow {
    std::int64_t epoch = 0;
    std::int64_t batch = 0;
    std::string holder;  // empty after a clean stop
    std::string key_hash;
    Totals totals;
};

class WriterClaim {
public:
    explicit WriterClaim(Mysql& mysql) : mysql_(mysql) {}

    WriterRow read();
    // Fails if the row is no longer as `seen`. After success, no transaction of an earlier writer can commit.
    bool replace(const WriterRow& seen, std::int64_t epoch, const std::string& holder, const std::string& key_hash);
    // For a tool, which does not beat: takes the row from anyone, and leaves it free for anyone.
    void seize();
    // Lets the next process in without a wait.
    void release();

    // Runs `write` in one transaction, which commits only while the claim stands. A conflict runs it again.
    void transact(const Totals& totals, const std::function<void()>& write);
    // Throws as a write would if MySQL is away, was restored or has another writer.
    void beat();
    bool is_beat_due() const { return std::chrono::steady_clock::now() - written_at_ >= kBeatEvery; }

private:
    void require_standing(std::uint64_t rows_changed);
    void count_write();

    Mysql& mysql_;
    std::int64_t epoch_ = 0;
    std::int64_t batches_ = 0;
    std::chrono::steady_clock::time_point written_at_;
};

}  // namespace m2pets
