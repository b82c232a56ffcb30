// What goes wrong. Each run has its own mix, so that rare pairs of faults meet.
#pragma once

#include "tests/simulation/auditor.h"

namespace m2pets {

class Faults {
public:
    Faults(World& world, Auditor& auditor);

    void strike_now_and_then();
    int crashes() const { return crashes_; }
    // By then, every fault so far is over.
    std::int64_t calm_at_ms() const { return calm_at_ms_; }

private:
    enum class Kind {
        kill_game,
        kill_pet_db,
        kill_host_db,
        kill_everything,
        cut_link,
        cut_off,
        freeze_game,
        stall_mysql,
        stall_host_db,
        ignore_orders,
        refuse_rows,
        jump_clock,
        restore
    };
    struct Weighted {
        Kind kind;
        std::int64_t weight;
    };

    void strike(Kind kind, GameProcess& game);
    void trouble_the_clock(GameProcess& game);
    void kill_game(GameProcess& game, std::int64_t back_at_ms);
    void kill_pet_db();
    void kill_host_db();
    void ignore_orders(GameProcess& game);
    void back_up_or_restore();
    std::int64_t end_of_trouble();

    World& world_;
    Fate& fate_;
    Auditor& auditor_;
    std::vector<Weighted> mix_;
    std::int64_t steps_between_;
    const bool aims_at_payments_ = fate_.one_in(3);
    std::optional<MemoryStore> backup_;
    std::int64_t calm_at_ms_ = 0;
    int crashes_ = 0;
};

}  // namespace m2pets
