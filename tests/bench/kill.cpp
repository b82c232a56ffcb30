// What a kill costs the game thread and the wire: bursts of ten kills within a second, every five seconds.
// Prints JSON. callgrind counts `measured_pulse`.
#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "tests/support/allocations/count.h"
#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kCyclePulses = 5 * kPulsesPerSecond;
constexpr int kKillsPerBurst = 10;
constexpr std::int64_t kEnvelopeBytes = 3;
constexpr std::int64_t kKillExp = 25000;

// Counts what goes to the clients, and keeps none of it.
struct CountingHost : FakeHost {
    void send_to_client(CharacterId, const std::string& message) override {
        client_bytes += kEnvelopeBytes + static_cast<std::int64_t>(message.size());
    }
    std::int64_t client_bytes = 0;
};

[[gnu::noinline]] void measured_pulse(Module& module, const std::vector<CharacterId>& killers) {
    for (const CharacterId id : killers) module.owner_gained_exp(id, kKillExp);
    module.pulse();
}

class Hunt {
public:
    explicit Hunt(CharacterId owners) : owners_(owners) {
        host_.module = &module_;
        host_.db_wire = [this](const std::string& message) {
            const std::size_t before = allocations;
            db_.receive(link_, message);
            allocations = before;  // those are the test double's
        };
        db_.connect(module_, link_);
        for (CharacterId id = 1; id <= owners; ++id) raise_a_pet(id);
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

    std::int64_t take_client_bytes() { return std::exchange(host_.client_bytes, 0); }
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

    void settle() {
        db_.deliver();
        while (host_.answer_mark_reads()) db_.deliver();
    }

    void raise_a_pet(CharacterId id) {
        host_.characters[id].yang = 1000000;
        host_.add_item(id, shipped_rules().item_named("monkey_egg")->vnum);
        module_.character_entered(id);
        module_.client_message(id, ClientMessages::encode(ClientHello()));
        for (const char* line : {"hatch monkey_egg Bobo", "summon Bobo", "level 100", "mob_exp 300000000"}) {
            settle();
            module_.gm_command(id, line);
        }
        module_.flush(id);
        settle();
    }

    CharacterId owners_;
    MemoryDb db_{shipped_rules()};
    CountingHost host_;
    Module module_{host_, "channel-1"};
    LinkId link_ = 0;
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
