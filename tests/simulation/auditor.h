// Keeps its own account of a run, and holds the outcome against the promises. Each check throws a Violation.
#pragma once

#include <array>

#include "tests/simulation/world.h"

namespace m2pets {

class Auditor {
public:
    explicit Auditor(World& world) : world_(world) {}

    // What the players and the faults tell it.
    void pet_earned(GameProcess& game, const std::string& pet, std::int64_t exp);
    void player_was_told(CharacterId character, const std::string& result_key);
    void host_moved(const Item& item);
    void game_dies(GameProcess& game);
    void db_is_restored() { restored_ = true; }

    // After every step.
    void watch();
    // With every process back and every player gone for good.
    void check_intents_ended() const;
    // Once they have all been back, and the host has saved everything.
    void check_outcome() const;

private:
    struct Gain {
        std::int64_t at_ms;
        std::string pet;
        std::int64_t exp;
    };
    struct Exposure {
        std::vector<Gain> gains;             // that may not be durable yet
        std::int64_t trouble_since_ms = -1;  // it has not been able to save since then
        std::int64_t trouble_until_ms = 0;
        std::int64_t cut_off_since_ms = -1;  // from a db process that serves the others
        std::int64_t unaware_until_ms = 0;
    };

    struct Step {
        const Intent* intent;
        const Pet* after;
    };
    using History = std::map<std::uint32_t, Step>;  // a pet's committed intents, by the version that each made

    void watch_exposure(GameProcess& game);
    void forgive(Exposure& exposure, std::int64_t until_ms);
    bool has_report(CharacterId character, Trouble trouble) const;

    void check_payments(CharacterId character) const;
    void check_answers(CharacterId character) const;
    History history_of(const Pet& pet) const;
    void check_history(const Pet& pet) const;
    void check_reach(const Pet& pet) const;
    void check_exp(const Pet& pet) const;
    void check_one_companion(CharacterId character) const;
    void check_career(const Pet& pet, const History& history) const;
    void check_monsters() const;
    void check_care(const Pet& pet, const History& history) const;

    World& world_;
    std::map<std::string, Exposure> exposures_;   // by process
    std::map<std::string, std::int64_t> earned_;  // by pet's name
    std::map<std::string, std::int64_t> forgiven_;
    std::map<std::pair<CharacterId, std::string>, int> told_;
    std::set<std::pair<PetId, std::uint32_t>> keys_moved_by_host_;
    std::array<int, kPlayers + 1> pulses_with_bonus_alone_ = {};
    bool restored_ = false;
};

}  // namespace m2pets
