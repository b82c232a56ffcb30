// A player who speaks real client packets to a Channel, so that tests read like play.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "tests/support/channel.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {

constexpr std::int64_t kStartYang = 1000000000;
constexpr Vnum kSwordVnum = 19;

using Offers = std::vector<Offer>;
using Values = std::vector<std::int64_t>;

Request request_to(Action action, PetId pet = 0, Offers items = {}, std::uint8_t slot = kAnySlot,
                   std::string text = "");
Offer pieces(Offer stack, std::uint32_t count);
Values tenths_of(const PetInfo& pet);

// What the client has been sent.
struct Heard {
    std::vector<Answer> answers;
    std::vector<Announcement> announcements;
    std::map<PetId, PetInfo> pets;
    std::vector<PetId> listed;
    std::vector<std::int64_t> exp_updates;
    std::vector<std::int64_t> hp_updates;
    std::vector<ConditionUpdate> conditions;
    std::vector<Speech> speeches;
    std::vector<CatalogEntry> catalog;
    Preview preview;
    int rule_changes = 0;

    int count(const std::string& announced_key) const;
};

class Player {
public:
    Player(Channel& channel, MemoryDb& db, CharacterId id);

    FakeCharacter& me() { return channel_->host.characters.at(id_); }
    Heard& heard();
    void log_in();
    void log_out() { channel_->leave(id_); }
    void change_channel(Channel& next);

    // Setting the scene. These throw if they are refused.
    Offer get(const std::string& item, std::uint32_t count = 1);
    Offer gear(std::int64_t sell_yang);
    Offers get_materials(const std::string& stage);
    PetId new_pet(const std::string& species = "monkey", const std::string& name = "Bobo");
    PetId new_pet_out(const std::string& species = "monkey", const std::string& name = "Bobo");
    PetId new_hero_out(const std::string& species = "monkey", int level = 105);
    void teach(const std::string& skill, int level = 1);
    void set(const std::string& field, std::int64_t value);
    void fill_bubbles();
    void hand_over(const Offer& stack, Player& receiver);
    void lose(const Offer& stack);

    // Each gives the key of the answer, and fails the test if a refusal or a preview changed anything (A3).
    std::string ask(Request request);
    std::string preview(Request request);
    std::string order(const Order& order);
    std::string gm(const std::string& line) { return ask(request_to(Action::command, 0, {}, kAnySlot, line)); }
    std::string hatch(const Offer& egg, const std::string& name) {
        return ask(request_to(Action::hatch, 0, {egg}, kAnySlot, name));
    }
    std::string summon(PetId pet) { return ask(request_to(Action::summon, pet)); }
    std::string dismiss() { return ask(request_to(Action::dismiss)); }
    std::string feed(const Offers& items) { return ask(request_to(Action::feed, 0, items)); }
    std::string sacrifice(const Offers& items) { return ask(request_to(Action::sacrifice, 0, items)); }
    std::string evolve(const Offers& items = {}) { return ask(request_to(Action::evolve, 0, items)); }
    std::string upgrade(std::uint8_t slot) { return ask(request_to(Action::upgrade, 0, {}, slot)); }
    std::string revive(PetId pet, const Offers& items = {}) { return ask(request_to(Action::revive, pet, items)); }
    std::string unbox(PetId pet) { return ask(request_to(Action::unbox, pet)); }
    std::string use(const Offer& item, PetId pet = 0, std::uint8_t slot = kAnySlot) {
        return ask(request_to(Action::use, pet, {item}, slot));
    }
    std::string rename(PetId pet, const Offer& scroll, const std::string& name) {
        return ask(request_to(Action::use, pet, {scroll}, kAnySlot, name));
    }

    void kill(std::int64_t exp);
    void wait(std::int64_t seconds);
    // Shows and saves what is waiting, with no time passing.
    void sync();

    PetInfo pet(PetId id);
    PetInfo out();
    const Pet& stored(PetId id);
    Item& item(const Offer& stack);
    Offer holder(PetId pet);
    std::uint32_t count(const std::string& item);
    std::int64_t gift(const std::string& apply);
    FakeBody& body() { return channel_->host.bodies.begin()->second; }
    // Every item, Yang and pet value, as bytes.
    std::string belongings();

private:
    Channel* channel_;
    MemoryDb* db_;
    CharacterId id_;
    std::uint32_t serial_ = 0;
    Heard heard_;
};

struct Server {
    explicit Server(const Rules& rules) : db(rules), channel(db) {}

    MemoryDb db;
    Channel channel;
    FakeHost& host = channel.host;
};

// A server with one rich GM of level 120 on it.
struct Game : Server, Player {
    static constexpr CharacterId kMe = 1;

    explicit Game(const Rules& rules = shipped_rules()) : Server(rules), Player(channel, db, kMe) {}

    Module& module() { return channel.module(); }
    void reload(const std::function<void(Rules&)>& edit);
    void restart_everything();
};

struct PlayTest : testing::Test, Game {
    using Game::Game;
};

}  // namespace m2pets
