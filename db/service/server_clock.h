// The pet clock of common/pet_time.h. It moves by short steps of the steady clock, so no wall clock or pause moves it.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "db/service/cache.h"

namespace m2pets {

class ServerClock {
public:
    ServerClock(Cache& cache, const StoredClock& stored, std::int64_t steady_ms);

    // A game process runs, and has this time. It is ahead if it has gone on while no db process served.
    void hear_game(std::int64_t time_ms);
    // A game process that was told of more life than is stored has lived through a restore of the database.
    void catch_up_life(std::int64_t life_s);
    void tick(std::int64_t steady_ms, std::int64_t date_s, bool can_feed);
    // Puts the hands into the next batch. It does that by itself every second.
    void store();

    // Gives back the life that ran between two dates, and was not given back before. Says how many seconds that is,
    // or nothing if its pieces would pass `kDowntimesMax`.
    std::optional<std::int64_t> give_life(const Interval& dates, const Author& author);

    // As in the next batch, so a game process is never told of a life that a crash could take back.
    std::int64_t life_s() const { return stored_.life_s; }
    Pong pong() const { return {time_ms(), life_s(), downtimes_}; }

private:
    std::int64_t time_ms() const { return std::max(time_ms_, heard_time_ms_); }
    void note_date(std::int64_t date_s);
    std::vector<Interval> life_between(const Interval& dates) const;
    void add_downtime(const Interval& life, const Author& author);

    Cache& cache_;
    ClockHands stored_;
    std::int64_t time_ms_;
    std::int64_t life_ms_;
    std::int64_t heard_time_ms_ = 0;  // apart until the next tick, whose step it partly holds already
    std::int64_t steady_ms_;
    std::int64_t runs_until_steady_ms_;
    Calendar calendar_;
    std::vector<Downtime> downtimes_;
};

}  // namespace m2pets
