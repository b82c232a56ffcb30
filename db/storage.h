// The store thread's side of a db process: its connection, and its turn to write. Every call blocks.
#pragma once

#include <memory>

#include "db/election.h"
#include "db/mysql_store.h"

namespace m2pets {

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
    void beat() { store_->claim().beat(); }
    void release() { store_->claim().release(); }
    // After any exception.
    void disconnect();

private:
    const MysqlConfig& config_;
    Election election_;
    std::unique_ptr<MysqlStore> store_;
};

// What an owner can do about a failure of the store, as a sentence; empty if the failure says it itself.
std::string remedy_for(const std::exception& failure);

}  // namespace m2pets
