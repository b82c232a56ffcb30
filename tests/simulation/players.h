// Players who raise, pay for and trade pets at random, and the add-ons that meddle with their bags.
#pragma once

#include "tests/simulation/auditor.h"

namespace m2pets {

class Players {
public:
    Players(World& world, Auditor& auditor);

    void play();
    void log_in_all();
    void log_out_all();
    bool is_anyone_about() const;
    bool are_all_settled() const;

private:
    struct Player {
        CharacterId id = 0;
        std::weak_ptr<void> on_his_way;  // the host lets nobody in before his last stay has ended
        std::int64_t back_at_ms = 0;
        std::uint32_t last_serial = 0;
        std::string last_packet;
        PetId race_for = 0;
        std::int64_t race_at_ms = 0;
    };

    void log_in(Player& player);
    void log_out(Player& player, GameProcess& game);
    void read_answers(const Player& player, GameHost& host);
    void act(Player& player, GameProcess& game);
    void hunt(const Player& player, GameProcess& game);
    void ask(Player& player, GameProcess& game);
    void tend_companion(Player& player, GameProcess& game);
    void fight_beside_companion(const Player& player, GameProcess& game);
    void tend_tamed(Player& player, GameProcess& game);
    void capture(Player& player, GameProcess& game, Vnum lure);
    void run_errand(const Player& player, GameProcess& game);
    void race(Player& player, GameProcess& game);
    void send(Player& player, GameProcess& game, Request request);
    void loot(const Player& player, GameHost& host);
    void meddle(Player& player, GameProcess& game);
    void hand_over(Player& player, GameHost& host, const Item& item, bool leave_a_copy);

    World& world_;
    Fate& fate_;
    Auditor& auditor_;
    std::vector<Player> players_;
    int hatched_ = 0;
    const bool are_rich_ = fate_.one_in(2);
    const bool tames_ = fate_.one_in(2);  // tamed pets crowd out growth pets
};

}  // namespace m2pets
