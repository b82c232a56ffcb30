// How long changed rules hold up the game thread, with OWNERS online who each hold five pets and have one out.
// Prints the milliseconds of CPU time in the worst pulse, until all of them have been shown the change.
#include <ctime>
#include <iostream>

#include "common/link_messages.h"
#include "tests/bench/rig.h"

namespace m2pets {
namespace {

constexpr int kReloads = 5;

class Village : public Rig<CountingHost> {
public:
    explicit Village(CharacterId owners) {
        for (CharacterId id = 1; id <= owners; ++id) host_.characters[id];
        enter(owners, [](CharacterId) {
            return std::vector<std::string>{"grant monkey Bobo", "grant spider",    "grant poring",
                                            "grant alice",       "grant snow_bear", "summon Bobo"};
        });
        if (host_.bodies.size() != owners) throw std::runtime_error("not every pet is out");
    }

    double least_reload_ms() {
        RulesUpdate update{shipped_rules()};
        std::clock_t least = std::numeric_limits<std::clock_t>::max();
        for (int reload = 0; reload < kReloads; ++reload) {
            ++update.rules.settings.mob_exp_event_percent;
            const std::string message = DbMessages::encode(update);
            least = std::min(least, worst_pulse_after(message));
            if (module_.rules()->settings.mob_exp_event_percent != update.rules.settings.mob_exp_event_percent) {
                throw std::runtime_error("the rules were not taken");
            }
        }
        return 1e3 * static_cast<double>(least) / CLOCKS_PER_SEC;
    }

private:
    std::clock_t worst_pulse_after(const std::string& message) {
        std::clock_t worst = 0;
        for (int pulse = 0; pulse < kPulsesPerSecond; ++pulse) {
            const std::clock_t start = std::clock();
            if (pulse == 0) module_.link_message(message);
            module_.pulse();
            worst = std::max(worst, std::clock() - start);
            settle();
        }
        return worst;
    }
};

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: bench-reload OWNERS");
    std::cout << m2pets::Village(static_cast<m2pets::CharacterId>(std::stoul(argv[1]))).least_reload_ms() << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
