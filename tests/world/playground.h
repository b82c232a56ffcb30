// The real world and the real module, with a clock, dice, storage and a db process in memory.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

#include "common/search.h"
#include "game/standalone/requests.h"
#include "game/standalone/world.h"
#include "tests/support/memory_db.h"

namespace m2pets {

constexpr Vnum kWildDog = 101;
constexpr Vnum kPoisonSpider = 2002;
constexpr Vnum kIceGolem = 1101;
constexpr Vnum kDemonKing = 1093;

Order order_to(Action action, const std::string& pet = "", const std::string& item = "");

class Playground final : public Outside {
public:
    Playground();

    // A GM of level 105, with the most Yang there is.
    Character& enter(const std::string& name, Job job = Job::warrior);
    // A summoned Heroic pet of level 105, called Bobo.
    void raise_pet(Character& owner);
    void teach(Character& owner, const std::string& skill, int level);

    template <class Request>
    Result ask(Character& character, const Request& request) {
        return Requests(world, character).serve(request);
    }
    // These two fail the test when they are refused.
    void gm(Character& character, const std::string& line);
    void order(Character& character, const Order& order);

    void pass_ms(std::int64_t duration_ms);
    void skip_ms(std::int64_t duration_ms);  // with one pulse only
    // Waits for its return if it is dead.
    Mob& monster(Vnum vnum);

    template <class Message>
    std::vector<Message> take_messages(const Character& receiver) {
        std::vector<Message> found;
        erase_where(inboxes_[receiver.id], [&](const std::string& bytes) {
            const std::size_t before = found.size();
            WorldServerMessages::dispatch(bytes, [&](const auto& message) {
                if constexpr (std::is_same_v<decltype(message), const Message&>) found.push_back(message);
            });
            return found.size() > before;
        });
        return found;
    }

    std::int64_t now_ms() override { return now_ms_; }
    std::int64_t skipped_ms() override { return skipped_ms_; }
    std::uint32_t random() override { return static_cast<std::uint32_t>(dice_()); }
    void log(const std::string&) override {}
    void send_to_client(CharacterId id, const std::string& message) override { inboxes_[id].push_back(message); }
    void send_to_db(const std::string& message) override { db_.receive(link_, message); }
    void close_db_link() override { ADD_FAILURE() << "the module gave up its link"; }
    bool can_save() override { return is_storage_up; }
    void save_soon() override {}
    void read_saved_marks(CharacterId id) override { marks_to_read_.insert(id); }

private:
    void settle(Character& character);
    void deliver();

    std::int64_t now_ms_ = 1800000000000;
    std::int64_t skipped_ms_ = 0;
    std::mt19937 dice_;
    std::map<CharacterId, std::vector<std::string>> inboxes_;
    std::set<CharacterId> marks_to_read_;
    CharacterId last_id_ = 0;
    MemoryDb db_;
    LinkId link_ = 0;

public:
    bool is_storage_up = true;
    World world;
};

}  // namespace m2pets
