// Write-behind: gathers owners' changes into one Save, and keeps track of what is not yet durable.
#pragma once

#include <vector>

#include "game/pets/db_link.h"
#include "game/pets/owner.h"

namespace m2pets {

class Saves {
public:
    explicit Saves(DbLink& link) : link_(link) { next_.number = 1; }

    void collect(Owner& owner);
    void release(Owner& owner);
    static void add(Owner& owner, const Closing& closing);
    void add(const Report& report) { next_.reports.push_back(report); }
    void add(const LateExp& late) { next_.late_exps.push_back(late); }
    void send();
    void pulse();
    void take(const Saved& saved);

    // Whatever was on its way counts as unsaved again. Call `recall` for every owner, then `link_lost`.
    void recall(Owner& owner) const;
    void link_lost();

    bool is_durable(const Owner& owner) const;
    bool is_durable(std::int64_t save_number) const { return save_number <= durable_number_; }
    bool is_idle() const { return sent_.empty() && is_empty(); }
    // While it is, gathering more would only add to what a broken link can lose.
    bool is_behind() const;

private:
    struct Sent {
        std::int64_t number;
        std::int64_t pulse;
        std::vector<LateExp> late_exps;
        std::vector<Report> reports;
    };

    bool is_empty() const;
    void drop_acknowledged();
    void forget_durable_closings(Owner& owner) const;

    DbLink& link_;
    Save next_;
    std::vector<Sent> sent_;  // a queue that begins at `first_pending_`; a deque would allocate as it moves on
    std::size_t first_pending_ = 0;
    std::int64_t durable_number_ = 0;
    std::int64_t pulse_ = 0;
};

}  // namespace m2pets
