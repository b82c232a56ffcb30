// Holds the pet clock against real time. Each check throws a Violation.
#pragma once

#include <map>
#include <string>

#include "tests/simulation/world.h"

namespace m2pets {

class ClockAudit {
public:
    explicit ClockAudit(World& world);

    // After every step.
    void watch();
    // Once all has been calm for a while.
    void check_outcome();

private:
    struct Seen {
        int starts = -1;  // of the process, or restores of the store
        ClockHands hands;
    };

    void see(const std::string& where, int starts, const ClockHands& hands);

    World& world_;
    std::map<std::string, Seen> seen_;
    ClockHands furthest_;
    // How far each hand was behind real time, at most. It may never make that up.
    std::int64_t time_lag_ms_;
    std::int64_t life_lag_ms_;
};

}  // namespace m2pets
