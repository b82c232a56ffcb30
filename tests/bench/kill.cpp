// What a kill costs the game thread and the wire: bursts of ten kills within a second, every five seconds.
// Prints JSON. callgrind counts `measured_pulse`.
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "tests/bench/rig.h"

namespace m2pets {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kCyclePulses = 5 * kPulsesPerSecond;
constexpr int kKillsPerBurst = 10;
constexpr std::int64_t kKillExp = 25000;

[[gnu::noinline]] void measured_pulse(Module& module, const std::vector<CharacterId>& killers) {
    static std::vector<ItemCount> dropped(kDropsMax);
    dropped.clear();
    for (const CharacterId id : killers) {
        module.owner_gained_exp(id, kKillExp);
        module.roll_drops(id, {2401, MobRank::knight, 100}, dropped);
    }
    module.pulse();
}

class Hunt : public Rig<CountingHost> {
public:
    explicit Hunt(CharacterId owners) : owners_(owners) {
        for (CharacterId id = 1; id <= owners; ++id) {
            host_.characters[id].yang = 1000000;
            host_.add_item(id, shipped_rules().item_named("monkey_egg")->vnum);
        }
        enter(owners, [](CharacterId) -> std::vector<std::string> {
            return {"hatch monkey_egg Bobo", "summon Bobo", "level 100", "mob_exp 300000000"};
        });
    }

    // Gives the time spent in the module.
    Clock::duration run(int cycles, bool with_kills) {
        Clock::duration spent{};
        for (int pulse = 0; pulse < cycles * kCyclePulses; ++pulse) {
            const std::vector<CharacterId> killers = with_kills ? killers_at(pulse) : std::vector<CharacterId>();
            const Clock::time_point start = Clock::now();
            allocations = 0;
            measured_pulse(module_, killers);
            allocations_ += allocations;
            spent += Clock::now() - start;
            db_.deliver();
        }
        return spent;
    }

    std::size_t take_allocations() { return std::exchange(allocations_, 0); }

private:
    std::vector<CharacterId> killers_at(int pulse) const {
        std::vector<CharacterId> killers;
        for (CharacterId id = 1; id <= owners_; ++id) {
            // Each owner's burst starts at a pulse of its own, and its kills are 100 ms apart.
            const auto phase = static_cast<int>((pulse + id * 7) % kCyclePulses);
            if (phase < kPulsesPerSecond && phase * kKillsPerBurst % kPulsesPerSecond < kKillsPerBurst)
                killers.push_back(id);
        }
        return killers;
    }

    CharacterId owners_;
    std::size_t allocations_ = 0;
};

int run(CharacterId owners, int cycles, bool with_kills) {
    Hunt hunt(owners);
    hunt.run(1, true);  // buffers reach their size
    hunt.run(1, false);
    hunt.take_client_bytes();
    hunt.take_allocations();
    const Clock::duration spent = hunt.run(cycles, with_kills);
    std::cout << nlohmann::json({{"kills", with_kills ? std::int64_t(owners) * cycles * kKillsPerBurst : 0},
                                 {"seconds", cycles * kCyclePulses / kPulsesPerSecond},
                                 {"module_ns", std::chrono::nanoseconds(spent).count()},
                                 {"client_bytes", hunt.take_client_bytes()},
                                 {"allocations", hunt.take_allocations()}})
              << '\n';
    return 0;
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    if (argc != 4) throw std::invalid_argument("usage: bench-kill OWNERS CYCLES kills|idle");
    return m2pets::run(static_cast<m2pets::CharacterId>(std::stoul(argv[1])), std::stoi(argv[2]),
                       std::string(argv[3]) == "kills");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
