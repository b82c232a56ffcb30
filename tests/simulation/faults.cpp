#include "tests/simulation/faults.h"

#include "tests/simulation/small_rules.h"

namespace m2pets {

Faults::Faults(World& world, Auditor& auditor)
    : world_(world), fate_(world.fate), auditor_(auditor), steps_between_(fate_.dice.between(100, 600)) {
    mix_.push_back({Kind::kill_game, fate_.dice.between(1, 10)});
    for (const Kind kind : {Kind::kill_pet_db, Kind::kill_host_db, Kind::kill_everything, Kind::cut_link, Kind::cut_off,
                            Kind::freeze_game, Kind::stall_mysql, Kind::stall_host_db, Kind::jump_clock}) {
        if (!fate_.one_in(3)) mix_.push_back({kind, fate_.dice.between(1, 6)});
    }
    if (fate_.one_in(3)) mix_.push_back({Kind::ignore_orders, 6});
    if (fate_.one_in(5)) mix_.push_back({Kind::refuse_rows, 3});
    if (fate_.one_in(10)) mix_.push_back({Kind::restore, 2});
}

std::int64_t Faults::end_of_trouble() {
    const std::int64_t end_ms = fate_.in_ms(kStepMs, fate_.one_in(25) ? 180000 : fate_.one_in(4) ? 20000 : 1500);
    calm_at_ms_ = std::max(calm_at_ms_, end_ms);
    return end_ms;
}

void Faults::kill_game(GameProcess& game, std::int64_t back_at_ms) {
    if (game.host() == nullptr) return;
    fate_.note("** ", game.name(), " is killed");
    ++crashes_;
    auditor_.game_dies(game);
    game.kill(back_at_ms);
}

void Faults::kill_pet_db() {
    if (!world_.pet_db.is_serving()) return;
    fate_.note("** the pet db or its MySQL is killed");
    ++crashes_;
    world_.pet_db.fail(end_of_trouble());
}

void Faults::kill_host_db() {
    if (!world_.host_db.is_up()) return;
    fate_.note("** the host's db is killed");
    ++crashes_;
    world_.host_db.kill(end_of_trouble());
}

void Faults::ignore_orders(GameProcess& game) {
    if (game.host() == nullptr) return;
    const std::vector<Vnum> vnums = {kEgg, kSeal, kBox, kSnack, kTreat, kMaterial};
    const Vnum vnum = fate_.any_of(vnums);
    const std::int64_t order = fate_.dice.between(0, 2);
    const std::int64_t end_ms = fate_.in_ms(5 * kSecondMs, 30 * kSecondMs);
    calm_at_ms_ = std::max(calm_at_ms_, end_ms);
    fate_.note("** ", game.name(), " ignores some takes or gives until ", end_ms, " ms");
    game.ignore(order == 0, order == 1 ? vnum : 0, order == 2 ? vnum : 0, end_ms);
}

void Faults::back_up_or_restore() {
    if (!backup_ || fate_.one_in(2)) {
        fate_.note("** the pet database is backed up");
        backup_ = world_.pet_db.store;
        return;
    }
    fate_.note("** the pet database is restored");
    world_.pet_db.fail(end_of_trouble());
    backup_->totals.last_pet_id = world_.pet_db.store.totals.last_pet_id;  // as `m2pets restore` does
    world_.pet_db.store = *backup_;
    ++world_.pet_db.restores;
    auditor_.db_is_restored();
}

void Faults::strike(Kind kind, GameProcess& game) {
    const auto lasting = [&](const std::string& what) {
        const std::int64_t end_ms = end_of_trouble();
        fate_.note("** ", what, " until ", end_ms, " ms");
        return end_ms;
    };
    switch (kind) {
        case Kind::kill_game:
            return kill_game(game, end_of_trouble());
        case Kind::kill_pet_db:
            return kill_pet_db();
        case Kind::kill_host_db:
            return kill_host_db();
        case Kind::kill_everything:
            for (GameProcess& each : world_.games) kill_game(each, end_of_trouble());
            kill_pet_db();
            return kill_host_db();
        case Kind::cut_link:
            fate_.note("** the link of ", game.name(), " is cut");
            return game.cut_link();
        case Kind::cut_off:
            return game.cut_off(lasting(game.name() + " is cut off"));
        case Kind::freeze_game:
            game.frozen_until_ms = lasting(game.name() + " is frozen");
            return;
        case Kind::stall_mysql:
            world_.pet_db.stalled_until_ms = lasting("MySQL stalls");
            return;
        case Kind::stall_host_db:
            world_.host_db.stalled_until_ms = lasting("the host's SQL stalls");
            return;
        case Kind::jump_clock:
            return trouble_the_clock(game);
        case Kind::ignore_orders:
            return ignore_orders(game);
        case Kind::refuse_rows:
            world_.pet_db.refuses_rows_until_ms = lasting("MySQL refuses some rows");
            return;
        case Kind::restore:
            return back_up_or_restore();
    }
}

void Faults::strike_now_and_then() {
    for (GameProcess& payer : world_.games) {
        if (!aims_at_payments_ || !payer.is_running() || !payer.host()->has_unsent_mark || !fate_.one_in(20)) continue;
        return strike(fate_.one_in(4) ? Kind::kill_everything : Kind::kill_game, payer);
    }
    // Far more often in the few steps in which a payment is half-way to the disk.
    GameProcess& game = fate_.any_of(world_.games);
    const bool is_saving = game.is_running() && game.host()->unsent_packets() > 3;
    if (!fate_.one_in(is_saving ? steps_between_ / 20 : steps_between_)) return;
    strike(mix_[fate_.dice.pick(mix_, [](const Weighted& one) { return one.weight; })].kind, game);
}

}  // namespace m2pets
