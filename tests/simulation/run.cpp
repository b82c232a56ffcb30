#include "tests/simulation/run.h"

#include "tests/simulation/clock_audit.h"
#include "tests/simulation/faults.h"
#include "tests/simulation/players.h"
#include "tests/simulation/wipes.h"

namespace m2pets {
namespace {

constexpr int kCrashesPerRun = 25;
constexpr std::uint64_t kSeedsPerWipeRun = 10;
constexpr std::int64_t kPatienceMs = 120 * kSecondMs;

class Run {
public:
    Run(std::uint64_t seed, std::ostream* trace, Tally& tally) : world_(seed, trace), auditor_(world_, tally) {}

    void play_and_audit() {
        while (faults_.crashes() < kCrashesPerRun) {
            step();
            players_.play();
            faults_.strike_now_and_then();
        }
        world_.fate.note("** no more faults");
        while (world_.fate.now_ms <= faults_.calm_at_ms()) step();
        send_everyone_home();
        wait_for([&] { return world_.pet_db.store.open().open_intents.empty(); });
        auditor_.check_intents_ended();

        world_.fate.note("** everyone comes back, with room in his bag");
        world_.host_db.bag_cells = 1000;
        const bool settled = wait_for([&] {
            players_.log_in_all();
            return players_.are_all_settled();
        });
        if (!settled) throw Violation("a player's pets never came back to him");
        send_everyone_home();
        world_.host_db.flush_everything();
        auditor_.check_outcome();
        clock_audit_.check_outcome();
    }

    void add_to(Tally& tally) const {
        const MemoryStore& store = world_.pet_db.store;
        tally["crashes"] += faults_.crashes();
        tally["rows that MySQL refused"] += world_.pet_db.refused_rows;
        tally["late EXP"] += static_cast<std::int64_t>(store.late_exps.size());
        for (const auto& [key, intent] : store.journal) {
            if (is_errand(intent)) {
                ++tally[name_of(intent.state) + " errand to " + intent.note.substr(0, intent.note.find(' '))];
                continue;
            }
            ++tally[intent.state == IntentState::committed ? "committed " + name_of(intent.action) : "cancelled"];
        }
        for (const auto& [key, report] : store.reports) ++tally["reported " + name_of(report.trouble)];
    }

private:
    void step() {
        world_.step();
        auditor_.watch();
        clock_audit_.watch();
    }

    template <class Condition>
    bool wait_for(Condition holds) {
        for (const std::int64_t end_ms = world_.fate.now_ms + kPatienceMs; world_.fate.now_ms < end_ms; step()) {
            if (holds()) return true;
        }
        return false;
    }

    void send_everyone_home() {
        const bool drained = wait_for([&] {
            players_.log_out_all();
            const auto is_drained = [](GameProcess& game) { return game.module().is_drained(); };
            return !players_.is_anyone_about() && std::all_of(world_.games.begin(), world_.games.end(), is_drained);
        });
        if (!drained) throw Violation("a game process could not stop cleanly");
    }

    World world_;
    Auditor auditor_;
    ClockAudit clock_audit_{world_};
    Players players_{world_, auditor_};
    Faults faults_{world_, auditor_};
};

}  // namespace

std::string run_seed(std::uint64_t seed, std::ostream* trace, Tally& tally) {
    if (seed % kSeedsPerWipeRun == 0) return run_wipes(seed, trace, tally);
    Run run(seed, trace, tally);
    std::string violation;
    try {
        run.play_and_audit();
    } catch (const std::exception& error) {  // the host throws too, when the module breaks its contract
        violation = error.what();
    }
    run.add_to(tally);
    return violation;
}

}  // namespace m2pets
