// The store thread's side of a db process: its connection, and its turn to write. Every call blocks.
#pragma once

#include <future>
#include <memory>

#include "db/election.h"
#include "db/mysql_store.h"
#include "db/support/fault.h"

namespace m2pets {

// The server or the tables have a fault that only the owner can cure. The text has a line for each.
struct FaultyStore : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Storage {
public:
    struct Standing {
        std::optional<Opening> opening;  // if this process is now the writer
        std::string holder;              // who was, or still is
    };

    Storage(const Config& config, const std::string& link_key);

    Standing try_to_open();
    // These three need an opening since the last `disconnect`.
    BatchResult run(const Batch& batch);
    void beat();
    void release() { store_->claim().release(); }
    // After any exception.
    void disconnect();
    // Between calls, any thread may ask.
    StoreState state() const;

private:
    void prepare_tables();
    void take_faults(const Faults& faults, Harm too_much);
    void write_kept_rows();
    void watch_for_faults();

    const MysqlConfig& config_;
    Election election_;
    std::unique_ptr<MysqlStore> store_;
    bool has_passed_check_ = false;
    Faults hindrances_;
    std::int64_t look_at_ms_ = 0;
    std::optional<Mysql> watcher_;                  // only a look touches it
    std::future<std::optional<std::string>> look_;  // last, so that it is waited for first
};

// What an owner can do about a failure of the store, as a sentence; empty if the failure says it itself.
std::string remedy_for(const std::exception& failure);

}  // namespace m2pets
