// What a db process shows to Prometheus and to a health check. docs/operations.md lists it.
#pragma once

#include <memory>

#include "db/service/batch.h"
#include "runtime/config.h"

namespace m2pets {

M2PETS_CHOICE(Role, no_storage, standby, writer, stalled)

// A peer's text, fit for a label or a line of the log.
std::string printable(std::string text);

// Call it from one thread. It answers HTTP on threads of its own, so also while that one is stuck.
class Metrics {
public:
    struct Levels {
        Role role = Role::no_storage;
        std::size_t links = 0;
        std::int64_t pending_messages = 0;
        std::int64_t flush_lag_ms = 0;
    };

    // Listens if `metrics_port` is set, and throws if it cannot.
    explicit Metrics(const DbConfig& config);
    ~Metrics();

    void set(const Levels& levels);
    void take(const std::string& process, const Ping& ping);
    void forget(const std::string& process);
    void count_commit(const Batch& batch, double seconds);
    void count_storage_failure();
    void count_takeover();
    void count_throttling();
    void count_closed_link(const char* reason);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace m2pets
