// What a pulse costs the game thread with many pets of all kinds out: every owner walks, and every fifth one fights.
// Prints JSON.
#include <sys/socket.h>
#include <unistd.h>

#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "common/secure_stream.h"
#include "tests/bench/crowd_host.h"

namespace m2pets {
namespace {

constexpr int kWarmUpS = 16;  // every pet is saved within that
constexpr std::int64_t kOwnersBlow = 600;
constexpr std::int64_t kMonstersBlow = 140;
constexpr std::int32_t kOwnersStep = 18;  // each pulse: 4.5 m a second

// Unlike the wall's, this clock stands still while other programs run.
double cpu_us() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// Encrypts what the module sends and writes it to a socket, as a host does.
class SealedLink {
public:
    SealedLink() {
        stream_.receive(greeting_.data(), greeting_.size());
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends_.data()) != 0)
            throw std::runtime_error("no socket");
    }

    void send(const std::string& message) {
        stream_.seal(message, unsent_);
        messages.push_back(message);
    }
    void write_out() {
        const ssize_t written = unsent_.empty() ? 0 : write(ends_[0], unsent_.data(), unsent_.size());
        if (written > 0) unsent_.erase(0, static_cast<std::size_t>(written));
    }
    void drain() {
        std::array<char, 65536> bytes{};
        for (ssize_t got = 0; (got = read(ends_[1], bytes.data(), bytes.size())) > 0;) bytes_sent += got;
    }

    std::vector<std::string> messages;
    std::int64_t bytes_sent = 0;

private:
    const std::string greeting_ = std::string(SecureStream::kGreetingBytes, 'g');
    SecureStream stream_{SecureStream::Side::caller, "key", greeting_, kLinkMessageBytesMax};
    std::array<int, 2> ends_{};
    std::string unsent_;
};

class Crowd : public Rig<CrowdHost> {
public:
    explicit Crowd(CharacterId owners) : owners_(owners) {
        for (CharacterId id = 1; id <= owners; ++id) {
            host_.characters[id];
            host_.walkers[id];
            if (fights(id)) host_.spawn_monster_for(id);
        }
        enter(owners, first_commands);
        to_db_ = std::exchange(host_.db_wire, [this](const std::string& message) { link_.send(message); });
    }

    // Gives the time of each pulse, with the hooks that the host calls in it.
    std::vector<double> run(int seconds) {
        std::vector<double> spent_us;
        host_.strikes = host_.moves = link_.bytes_sent = 0;
        for (int i = 0; i < seconds * kPulsesPerSecond; ++i, ++pulse_) {
            walk();
            const double start_us = cpu_us();
            measured_pulse();
            spent_us.push_back(cpu_us() - start_us);
            link_.drain();
            for (const std::string& message : std::exchange(link_.messages, {})) to_db_(message);
            db_.deliver();
        }
        const auto is_out = [](const auto& entry) { return entry.second.pet_is_out; };
        if (!std::all_of(host_.walkers.begin(), host_.walkers.end(), is_out))
            throw std::runtime_error("not every pet is out");
        return spent_us;
    }

    nlohmann::json rates(int seconds) const {
        return {{"strikes_per_s", host_.strikes / seconds},
                {"moves_per_s", host_.moves / seconds},
                {"link_bytes_per_s", link_.bytes_sent / seconds}};
    }

private:
    static bool fights(CharacterId id) { return id % 5 == 0; }

    // Of the fighters half are companions and half are tamed. Of the others a third are of each kind.
    static std::vector<std::string> first_commands(CharacterId id) {
        const Rules& rules = shipped_rules();
        const auto kind = static_cast<PetKind>(fights(id) ? 1 + id / 5 % 2 : id % 3);
        const auto key_in = [&](const auto& all) { return all[(id / 30 + id / 10) % all.size()].key; };
        const std::string species = kind == PetKind::growth  ? key_in(rules.species)
                                    : kind == PetKind::tamed ? key_in(rules.tamed.species)
                                                             : key_in(rules.companions.species);
        return {"grant " + species + " Buddy", "summon Buddy", kind == PetKind::companion ? "level 1" : "level 90"};
    }

    // Those who fight walk for one second in five.
    void walk() {
        host_.move_wall_clock(1000 / kPulsesPerSecond);
        for (auto& [id, walker] : host_.walkers) {
            const std::int64_t second = (pulse_ + id) / kPulsesPerSecond;
            if (!fights(id) || second % 5 == 0) (second / 20 % 2 == 0 ? walker.place.x : walker.place.y) += kOwnersStep;
            const std::int64_t left = distance(walker.pet, walker.pets_goal);
            walker.pet = left <= walker.pets_step ? walker.pets_goal
                                                  : short_of(walker.pets_goal, walker.pet, left - walker.pets_step);
        }
    }

    // Each fighter hits his monster twice a second, and it hits him or his pet once.
    [[gnu::noinline]] void measured_pulse() {
        for (CharacterId id = 5 * (1 + pulse_ % kPulsesPerSecond); id <= owners_; id += 5 * kPulsesPerSecond) {
            const CrowdHost::Walker& walker = host_.walkers[id];
            if (walker.pet_has_drawn_it) {
                module_.pet_takes_blow(id, kMonstersBlow, Element::none, walker.monster);
            } else {
                module_.owner_takes_damage(id,
                                           module_.monster_strikes(walker.monster, id, BlowKind::melee, kMonstersBlow));
            }
            for (int blow = 0; blow < 2; ++blow) {
                const std::int64_t damage = module_.player_strikes(id, walker.monster, BlowKind::melee, kOwnersBlow);
                module_.owner_hit_monster(id, walker.monster);
                module_.monster_damaged(walker.monster, id, damage);
                host_.wound(walker.monster, damage);
            }
        }
        module_.pulse();
        link_.write_out();
    }

    CharacterId owners_;
    SealedLink link_;
    std::function<void(const std::string&)> to_db_;
    CharacterId pulse_ = 0;
};

int run(CharacterId owners, int seconds) {
    Crowd crowd(owners);
    crowd.run(kWarmUpS);
    std::vector<double> spent_us = crowd.run(seconds);
    std::sort(spent_us.begin(), spent_us.end());
    nlohmann::json figures = crowd.rates(seconds);
    figures["mean_us"] = std::accumulate(spent_us.begin(), spent_us.end(), 0.0) / static_cast<double>(spent_us.size());
    figures["p99_us"] = spent_us[spent_us.size() * 99 / 100];
    figures["max_us"] = spent_us.back();
    std::cout << figures << '\n';
    return 0;
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: bench-pulse OWNERS SECONDS");
    return m2pets::run(static_cast<m2pets::CharacterId>(std::stoul(argv[1])), std::stoi(argv[2]));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
