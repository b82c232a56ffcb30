// Keeps its own account of a run, and holds the outcome against the promises. Each check throws a Violation.
#pragma once

#include <array>
#include <deque>
#include <optional>

#include "tests/simulation/excuses.h"
#include "tests/simulation/world.h"

namespace m2pets {

class Auditor {
public:
    Auditor(World& world, Tally& tally) : world_(world), tally_(tally) {}

    // What the players and the faults tell it.
    void owner_hunts(GameProcess& game, const Pet& pet_out, std::int64_t owner_exp);
    void player_was_told(CharacterId character, const std::string& result_key);
    void box_changed_hands(const Item& box, GameProcess& game, CharacterId receiver);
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
        std::uint32_t version;  // of the copy that earned it
        std::uint32_t key;
        std::int64_t exp;
        std::optional<Excuse> excuse;  // why it may have been lost
    };
    struct Exposure {
        std::vector<Gain*> gains;            // that may not be durable yet
        std::int64_t trouble_since_ms = -1;  // it has not been able to save since then
        std::int64_t trouble_until_ms = 0;
        std::int64_t cut_off_since_ms = -1;  // from a db process that serves the others
        std::int64_t unaware_until_ms = 0;
    };

    struct ExpAccount {
        std::int64_t due = 0;  // since its birth or the last reset of its level
        std::int64_t before_reset = 0;
        std::int64_t at_kill = 0;  // the parts of `due` that may have been lost
        std::int64_t cut_off = 0;
    };

    using BoxId = std::pair<PetId, std::uint32_t>;
    struct BoxOnItsWay {
        BoxId id;
        GameProcess* game;
        CharacterId receiver;
        int host_db_kills;
        bool was_dropped;
        std::int64_t calm_ms = 0;
    };

    struct Step {
        const Intent* intent;
        const Pet* after;
    };
    using History = std::map<std::uint32_t, Step>;  // a pet's committed intents, by the version that each made

    void watch_exposure(GameProcess& game);
    void watch_blows(GameProcess& game);
    void watch_boxes();
    void add_gain(GameProcess& game, const Pet& pet, std::int64_t exp);
    static void forgive(Exposure& exposure, std::int64_t until_ms, Excuse why);
    // Call it in place of a Violation, and only then.
    void excuse(Excuse why) const { count_excuse(tally_, why); }
    bool has_report(CharacterId character, Trouble trouble) const;

    void check_payments(CharacterId character) const;
    void check_answers(CharacterId character) const;
    History history_of(const Pet& pet) const;
    void check_history(const Pet& pet) const;
    void check_reach(const Pet& pet) const;
    ExpAccount exp_account_of(const Pet& pet) const;
    void check_exp(const Pet& pet) const;
    void check_one_companion(CharacterId character) const;
    void check_career(const Pet& pet, const History& history) const;
    void check_monsters() const;
    void check_care(const Pet& pet, const History& history) const;

    World& world_;
    Tally& tally_;
    std::map<std::string, Exposure> exposures_;  // by process
    std::map<PetId, std::deque<Gain>> gains_;
    std::array<Pet, kPlayers + 1> companions_;  // by owner, as each was when he last hunted with it
    std::map<std::pair<CharacterId, std::string>, int> told_;
    std::vector<BoxOnItsWay> boxes_on_their_way_;
    std::set<BoxId> boxes_at_risk_;
    std::array<int, kPlayers + 1> pulses_with_bonus_alone_ = {};
    std::array<bool, kPlayers + 1> may_keep_yang_ = {};  // he has been short of it, or on a core with a wrong date
    bool restored_ = false;
};

}  // namespace m2pets
