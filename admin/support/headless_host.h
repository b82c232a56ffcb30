// A Host with no world. No character ever enters it, so the module asks it only for time, dice and the link.
#pragma once

#include <functional>
#include <random>

#include "game/pets/host.h"
#include "game/standalone/server/game_clock.h"

namespace m2pets::support {

class HeadlessHost : public Host {
public:
    std::function<void(const std::string&)> db_wire;
    std::function<void()> link_given_up;
    GameClock clock{std::filesystem::path()};  // a throwaway server's may have been moved on

    std::int64_t now_ms() override { return clock.now_ms(); }
    std::int64_t skipped_ms() override { return clock.skipped_ms(); }
    std::uint32_t random() override { return dice_(); }
    void send_to_db(const std::string& message) override { db_wire(message); }
    void close_db_link() override { link_given_up(); }
    void log(const std::string&) override {}
    NameVerdict judge_name(const std::string&) override { return NameVerdict::allowed; }
    bool knows_bonus(const std::string&) override { return true; }
    // Never answered, so an open payment is left to a game process.
    void read_saved_marks(CharacterId) override {}

    void send_to_client(CharacterId, const std::string&) override {}
    Identity identity(CharacterId) override { return {}; }
    std::uint16_t level(CharacterId) override { return {}; }
    bool is_gm(CharacterId) override { return {}; }
    Position position(CharacterId) override { return {}; }
    std::int64_t yang(CharacterId) override { return {}; }
    std::vector<Item> items(CharacterId) override { return {}; }
    std::uint32_t free_cells(CharacterId) override { return {}; }
    bool holds_item(CharacterId, ItemId) override { return {}; }
    void lock_item(CharacterId, ItemId, bool) override {}
    bool can_pay(CharacterId) override { return {}; }
    void save_items(CharacterId, Vnum) override {}
    void save_mark(CharacterId, Mark, std::uint32_t) override {}
    void take_item(CharacterId, ItemId, std::uint32_t) override {}
    void give_item(CharacterId, const Item&) override {}
    void change_yang(CharacterId, std::int64_t) override {}
    void save_yang(CharacterId, std::uint32_t) override {}
    void save_removal(CharacterId, ItemId) override {}
    Marks marks(CharacterId) override { return {}; }
    Vid spawn_pet(CharacterId, const Look&) override { return {}; }
    void restyle_pet(Vid, const Look&) override {}
    void remove_pet(Vid) override {}
    bool locate_pet(Vid, Position&) override { return {}; }
    void move_pet(Vid, const Position&, Gait) override {}
    void play_effect(Vid, Effect) override {}
    void recompute_points(CharacterId) override {}
    std::int64_t points(CharacterId, const std::string&) override { return {}; }
    void add_points(CharacterId, const std::string&, std::int64_t) override {}
    Health health(CharacterId) override { return {}; }
    void heal(CharacterId, std::int64_t) override {}
    void cleanse(CharacterId) override {}
    bool strike(CharacterId, Vid, Vid, std::int64_t, Strike) override { return {}; }
    bool is_in_pvp(CharacterId) override { return {}; }
    bool examine(Vid, Monster&) override { return {}; }
    void turn_monster(Vid, CharacterId, Vid) override {}
    bool weaken(CharacterId, Vid, const std::string&, std::int64_t, std::int64_t) override { return {}; }
    bool stun(CharacterId, Vid, std::int64_t) override { return {}; }
    void players_near(Vid, std::uint32_t, std::vector<CharacterId>&) override {}
    void play_effect_on_player(CharacterId, Effect) override {}
    std::uint32_t collect(CharacterId, Vid, std::uint32_t, std::uint32_t) override { return {}; }
    bool may_attack(CharacterId, Vid) override { return {}; }
    Vid target(CharacterId) override { return {}; }
    bool study(Vnum, Breed&) override { return {}; }
    Claims claims_on(Vid) override { return {}; }
    void take_monster(Vid) override {}
    bool push(CharacterId, Vid, Vid, std::uint32_t) override { return {}; }
    void cure(CharacterId, Ailment) override {}
    void spend_sp(CharacterId, std::int64_t) override {}
    void party_of(CharacterId, std::vector<CharacterId>&) override {}
    bool find_drop(CharacterId, Vid, std::uint32_t, Position&) override { return {}; }
    void pet_event(CharacterId, PetEvent, PetId, std::int64_t) override {}

private:
    std::random_device dice_;
};

}  // namespace m2pets::support
