// Turns choices into play on the real Module and Service, over the fakes, and checks what must always hold.
//
// No action or item is known here by name. An order is found by previewing candidates from `Action` and the rules, so
// a new one is played as soon as it exists.
#pragma once

#include <set>

#include "tests/fuzz/targets/input.h"
#include "tests/support/channel.h"

namespace m2pets::fuzz {

constexpr CharacterId kPlayers = 2;  // their ids are 1 and 2

class Play {
public:
    // Each player starts on the first channel, with a pet out.
    Play(const Rules& rules, Input& input);

    // One order, fight, trade, wait, warp or crash. It may leave messages on their way.
    void step();
    void settle();
    // A kill and a new start, after which its players come back.
    void restart(Channel& crashed);

    // These two hold only while every peer is honest and the store is sound.
    void check_step();
    void check_end();

    MemoryDb db;
    std::array<Channel, 2> channels;
    std::set<Action> played;

private:
    Channel& channel() { return channels[channel_of_[who_]]; }
    Module& module() { return channel().module(); }
    FakeCharacter& player() { return channel().host.characters.at(who_); }

    void act();
    Order candidate(Action action, Input& dice);
    void supply(Vnum vnum, std::uint32_t count);
    void send_as_client(const Order& order);
    void raise_pet();
    void set_gm_field();
    Vid meet_monster(Input& dice, const TamedSpecies* kin);
    void fight();
    void wait();
    void change_surroundings();
    void pass_item();
    void warp();
    void crash();
    void reload_rules();

    std::string pets_as_shown();

    Input& input_;
    const Rules& first_rules_;
    std::vector<std::vector<std::string>> words_;  // the keys of each table of the rules, and a few more
    std::vector<std::string> species_;             // of every kind
    CharacterId who_ = 1;
    std::map<CharacterId, std::size_t> channel_of_;
    std::uint32_t last_serial_ = 0;
};

constexpr std::int64_t kStartYang = 100000000000;

}  // namespace m2pets::fuzz
