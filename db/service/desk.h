// Takes errands from GMs and the shell. It has each looked up in SQL, then hands its steps to whoever holds the
// character that they concern, or back to the asker if nobody does.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "db/service/cache.h"
#include "db/service/processes.h"
#include "db/service/server_clock.h"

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
    Desk(Cache& cache, ServerClock& clock, Processes& processes, Outbox& outbox, const Rules& rules,
         const Opening& opening);

    void take(LinkId asker, const Errand& errand);
    void take(LinkId doer, const TaskDone& done);
    // Gives up on errands whose doer has gone, or takes too long.
    void tick(std::int64_t now_ms);
    // A move has lifted this pet. If it does not arrive, it is brought back to its owner.
    void watch_transit(PetId pet);

    // Lookups are run apart from batches, so that a slow one holds up no commit.
    std::optional<Lookup> take_lookup();
    void lookup_done(Findings findings);

private:
    struct Ticket {
        LinkId asker = 0;
        LinkId doer = 0;  // 0 while it is looked up
        std::int64_t overdue_at_ms = 0;
        CharacterId receiver = 0;
        bool has_lifted = false;
        bool is_a_return = false;  // of a pet in transit; nobody asked, so `asker` only lends his hand
        ErrandTask task;
        ErrandAnswer answer;
    };
    using Tickets = std::map<std::int64_t, Ticket>;

    Tickets::iterator add_ticket(LinkId asker, const Errand& errand);
    void return_pets_in_transit();
    Notice give_life(const Errand& errand, std::int64_t& given_s);
    void mend(Tickets::iterator entry);
    static Notice choose_first_step(Ticket& ticket);
    void hand_out(Ticket& ticket);
    const CachedPet* pet_made_by(const Ticket& ticket, std::uint32_t serial);
    void finish(Tickets::iterator ticket, Notice refusal);

    Cache& cache_;
    ServerClock& clock_;
    Processes& processes_;
    Outbox& outbox_;
    const Rules& rules_;
    std::map<PetId, std::int64_t> return_at_ms_;
    Tickets tickets_;
    std::deque<Lookup> lookups_;
    std::int64_t last_ticket_ = 0;
    std::int64_t now_ms_ = 0;
};

}  // namespace m2pets
