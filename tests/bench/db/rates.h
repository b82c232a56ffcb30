// Each workload twice: through a running m2pets-db, and as plain SQL in the same database. All give a rate per second.
#pragma once

#include <chrono>
#include <vector>

#include "tests/bench/db/caller.h"

namespace m2pets {

using Clock = std::chrono::steady_clock;
using Players = std::vector<CharacterId>;

constexpr std::chrono::seconds kRun(3);

inline double per_second(std::size_t count, Clock::time_point start) {
    return static_cast<double>(count) / std::chrono::duration<double>(Clock::now() - start).count();
}

double login_rate(Caller& caller, const Players& players);
double flush_rate(Caller& caller, const Players& players);
double paid_rate(Caller& caller, const Players& players);

double query_per_pet_rate(const Config& config, const Players& players);
double replace_rate(const Config& config, const Players& players);
double single_commit_rate(const Config& config, const Players& players);

}  // namespace m2pets
