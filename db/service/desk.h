// Takes errands from GMs and the shell. It has each looked up in SQL, then hands its steps to whoever holds the
// character that they concern, or back to the asker if nobody does.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "db/service/cache.h"
#include "db/service/processes.h"

namespace m2pets {

struct Lookup {
    std::int64_t ticket = 0;
    Errand errand;
};

// The whole answer to an errand that only reads. For the others, the pet and the character that they name.
struct Findings {
    std::int64_t ticket = 0;
    CharacterId character = 0;
    ErrandAnswer answer;
};

class Desk {
public:
    Desk(Cache& cache, Processes& processes, Outbox& outbox, const Rules& rules, const Opening& opening)
        : cache_(cache),
          processes_(processes),
          outbox_(outbox),
          rules_(rules),
          downtimes_(opening.downtimes),
          outages_(opening.outages) {}

    void take(LinkId asker, const Errand& errand);
    void take(LinkId doer, const TaskDone& done);
    // Gives up on errands whose doer has gone, or takes too long.
    void tick(std::int64_t now_ms);

    // Lookups are run apart from batches, so that a slow one holds up no commit.
    std::optional<Lookup> take_lookup();
    void lookup_done(Findings findings);

    const std::vector<Downtime>& downtimes() const { return downtimes_; }
    // Says what the Unix time is at the last tick.
    void set_date(std::int64_t now_s) { date_offset_s_ = now_s - now_ms_ / 1000; }
    // No life has run in the last `seconds`, and so none is given back for them.
    void count_outage(std::int64_t seconds);

private:
    struct Ticket {
        LinkId asker = 0;
        LinkId doer = 0;  // 0 while it is looked up
        std::int64_t overdue_at_ms = 0;
        CharacterId receiver = 0;
        bool has_lifted = false;
        ErrandTask task;
        ErrandAnswer answer;
    };
    using Tickets = std::map<std::int64_t, Ticket>;

    Notice give_life(const Errand& errand, std::int64_t& given_s);
    static Notice choose_first_step(Ticket& ticket);
    void hand_out(Ticket& ticket);
    const CachedPet* pet_made_by(const Ticket& ticket, std::uint32_t serial);
    void finish(Tickets::iterator ticket, Notice refusal);

    Cache& cache_;
    Processes& processes_;
    Outbox& outbox_;
    const Rules& rules_;
    std::vector<Downtime> downtimes_;
    std::vector<Stretch> outages_;
    std::int64_t date_offset_s_ = 0;
    Tickets tickets_;
    std::deque<Lookup> lookups_;
    std::int64_t last_ticket_ = 0;
    std::int64_t now_ms_ = 0;
};

}  // namespace m2pets
