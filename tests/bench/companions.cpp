// What companions of every species cost the game thread. Each owner hits a monster of his own once a second, and it
// hits his companion as often. Prints JSON.
#include <ctime>
#include <iostream>
#include <nlohmann/json.hpp>

#include "tests/bench/rig.h"

namespace m2pets {
namespace {

constexpr int kRoundS = 15;  // every companion is saved within one
constexpr int kRounds = 7;
constexpr std::int64_t kMonsterHp = 12000;
constexpr std::int64_t kOwnersBlow = 600;
constexpr std::int64_t kMonstersBlow = 140;  // less than any companion regenerates
constexpr CharacterId kPartySize = 5;

// Answers from an array, so that the time is the module's. A pet's vid is its owner's id, and everyone stands in reach.
struct FlatHost : CountingHost {
    struct Prey {
        Vid vid = 0;
        std::int64_t hp = kMonsterHp;
    };

    // A monster's successor has a new vid that leads to the same place.
    Prey* find(Vid monster) {
        Prey& found = prey[monster % prey.size()];
        return found.vid == monster ? &found : nullptr;
    }

    void wound(Prey& monster, std::int64_t damage) {
        monster.hp -= damage;
        if (monster.hp > 0) return;
        module->monster_dies(monster.vid);
        monster = {monster.vid + static_cast<Vid>(prey.size())};
    }

    bool examine(Vid monster, Monster& seen) override {
        const Prey* found = find(monster);
        if (found != nullptr) seen = {kHere, found->hp, kMonsterHp};
        return found != nullptr;
    }
    bool strike(CharacterId, Vid, Vid monster, std::int64_t damage, Strike) override {
        Prey* found = find(monster);
        if (found != nullptr) wound(*found, damage);
        ++strikes;
        return found != nullptr;
    }
    void players_near(Vid pet, std::uint32_t, std::vector<CharacterId>& found) override {
        const CharacterId first = pet - (pet - 1) % kPartySize;
        for (CharacterId id = first; id < first + kPartySize && id < prey.size(); ++id) found.push_back(id);
    }
    bool locate_pet(Vid, Position& position) override {
        position = kHere;
        return true;
    }
    Vid spawn_pet(CharacterId owner, const Look&) override {
        ++bodies_out;
        return owner;
    }
    void remove_pet(Vid) override { --bodies_out; }
    void recompute_points(CharacterId id) override { module->apply_bonuses(id); }
    Health health(CharacterId) override { return {owners_hp, 10000, false}; }

    std::uint16_t level(CharacterId) override { return 100; }
    Position position(CharacterId) override { return kHere; }
    bool is_in_pvp(CharacterId) override { return false; }
    bool weaken(CharacterId, Vid, const std::string&, std::int64_t, std::int64_t) override { return true; }
    bool stun(CharacterId, Vid, std::int64_t) override { return true; }
    std::uint32_t collect(CharacterId, Vid, std::uint32_t, std::uint32_t) override { return 0; }
    void add_points(CharacterId, const std::string&, std::int64_t) override {}
    void heal(CharacterId, std::int64_t) override {}
    void turn_monster(Vid, CharacterId, Vid) override {}
    void restyle_pet(Vid, const Look&) override {}
    void play_effect(Vid, Effect) override {}
    void play_effect_on_player(CharacterId, Effect) override {}
    void pet_event(CharacterId, PetEvent, PetId, std::int64_t) override {}

    static constexpr Position kHere = {1, 0, 0};
    std::vector<Prey> prey;  // by owner
    std::int64_t owners_hp = 10000;
    std::int64_t strikes = 0;
    CharacterId bodies_out = 0;
};

// Unlike the wall's, this clock stands still while other programs run.
double cpu_us() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

class Battle : public Rig<FlatHost> {
public:
    Battle(CharacterId owners, bool fights) : owners_(owners), fights_(fights) {
        const std::vector<CompanionSpecies>& species = shipped_rules().companions.species;
        host_.prey.resize(owners + 1);
        if (fights) host_.owners_hp /= 2;  // so that healers work too
        for (CharacterId id = 1; id <= owners; ++id) {
            host_.characters[id];
            host_.prey[id].vid = id;
            enter(id, {"grant " + species[id % species.size()].key + " Buddy", "summon Buddy"});
        }
    }

    // Gives the mean time of a pulse, with the hooks that the host calls in it.
    double run_round() {
        double spent_us = 0;
        for (int pulse = 0; pulse < kRoundS * kPulsesPerSecond; ++pulse) {
            host_.clock_ms += 1000 / kPulsesPerSecond;
            const double start_us = cpu_us();
            if (fights_) exchange_blows(pulse);
            module_.pulse();
            spent_us += cpu_us() - start_us;
            db_.deliver();
        }
        if (host_.bodies_out != owners_) throw std::runtime_error("not every companion is out");
        if (fights_ && std::exchange(host_.strikes, 0) < owners_) throw std::runtime_error("they do not fight");
        return spent_us / (kRoundS * kPulsesPerSecond);
    }

private:
    void exchange_blows(int pulse) {
        for (CharacterId id = 1 + pulse % kPulsesPerSecond; id <= owners_; id += kPulsesPerSecond) {
            FlatHost::Prey& monster = host_.prey[id];
            module_.owner_hit_monster(id, monster.vid);
            module_.monster_damaged(monster.vid, id, kOwnersBlow);
            host_.wound(monster, kOwnersBlow);
            module_.pet_takes_blow(id, kMonstersBlow, Element::none);
        }
    }

    CharacterId owners_;
    bool fights_;
};

int run(CharacterId owners, bool fights) {
    Battle battle(owners, fights);
    battle.run_round();  // buffers reach their size
    battle.take_client_bytes();
    std::array<double, kRounds> pulse_us{};
    for (double& round : pulse_us) round = battle.run_round();
    std::sort(pulse_us.begin(), pulse_us.end());
    std::cout << nlohmann::json({{"pulse_us", pulse_us[kRounds / 2]},
                                 {"seconds", kRounds * kRoundS},
                                 {"client_bytes", battle.take_client_bytes()}})
              << '\n';
    return 0;
}

}  // namespace
}  // namespace m2pets

int main(int argc, char** argv) try {
    if (argc != 3) throw std::invalid_argument("usage: bench-companions OWNERS fight|idle");
    return m2pets::run(static_cast<m2pets::CharacterId>(std::stoul(argv[1])), std::string(argv[2]) == "fight");
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
