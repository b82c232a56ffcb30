// The spans in which no life ran, and those whose life was given back. No second is in both, or in one twice.
#pragma once

#include <optional>

#include "db/service/cache.h"

namespace m2pets {

class Downtimes {
public:
    Downtimes(Cache& cache, const Opening& opening);

    // No life has run in the `seconds` before the Unix time `now_s`, and so none is given back for them.
    void count_outage(std::int64_t now_s, std::int64_t seconds);
    // Gives the seconds of it that are new, or nothing if its pieces would pass `kDowntimesMax`.
    std::optional<std::int64_t> give(Downtime wanted, const Author& author);

    // What game processes are sent.
    const std::vector<Downtime>& in_uptime() const { return in_uptime_; }

private:
    std::int64_t uptime_of(std::int64_t at_s) const;
    void add(Downtime downtime);

    Cache& cache_;
    std::vector<Stretch> outages_;
    std::vector<Downtime> given_;
    std::vector<Downtime> in_uptime_;
};

}  // namespace m2pets
