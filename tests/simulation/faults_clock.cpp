// The faults that must not move the pet clock.
#include "tests/simulation/faults.h"

namespace m2pets {

void Faults::trouble_the_clock(GameProcess& game) {
    const std::int64_t off_ms = fate_.dice.between(-kDayS, kDayS) * kSecondMs / (fate_.one_in(4) ? 1 : 200);
    const auto for_long = [&] {
        const std::int64_t end_ms = fate_.in_ms(3 * kSecondMs, 20 * kSecondMs);
        calm_at_ms_ = std::max(calm_at_ms_, end_ms);
        return end_ms;
    };
    switch (fate_.dice.between(0, 7)) {
        case 0: {
            const std::int64_t end_ms = for_long();
            fate_.note("** the whole machine is paused until ", end_ms, " ms");
            for (GameProcess& each : world_.games) each.frozen_until_ms = end_ms;
            world_.pet_db.paused_until_ms = world_.pet_db.stalled_until_ms = world_.host_db.stalled_until_ms = end_ms;
            return;
        }
        case 1: {
            const std::int64_t end_ms = for_long();
            fate_.note("** every game process is down until ", end_ms, " ms");
            for (GameProcess& each : world_.games) kill_game(each, end_ms);
            return;
        }
        case 2:
            fate_.note("** ", game.name(), " alone has no link");
            game.cut_link();
            return game.cut_off(for_long());
        case 3:
        case 4:
            world_.pet_db.clock_offset_ms = off_ms;
            return fate_.note("** the clock of the pet db is off by ", off_ms, " ms");
        default:
            game.clock_offset_ms = off_ms;
            return fate_.note("** the clock of ", game.name(), " is off by ", off_ms, " ms");
    }
}

}  // namespace m2pets
