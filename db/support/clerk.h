// Does the SQL that no player waits for, on a thread and a connection of its own: lookups for errands, and pruning.
#pragma once

#include <functional>
#include <memory>

#include "db/service/desk.h"
#include "runtime/config.h"

namespace m2pets {

class Clerk {
public:
    explicit Clerk(const Config& config);
    ~Clerk();

    // `done` is called on the clerk's thread. A failure is an answer too.
    void look_up(const Lookup& lookup, std::function<void(Findings)> done);
    // Call often while this process is the writer.
    void prune_if_due(std::int64_t now_ms);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace m2pets
