// A Game with a companion in it.
#pragma once

#include <numeric>

#include "tests/pets/crash_test.h"

namespace m2pets {

constexpr const char* kToken = "black_market_token";
constexpr std::int64_t kEndlessHp = 100000000;

inline std::int64_t sum(const Values& values) { return std::accumulate(values.begin(), values.end(), std::int64_t(0)); }

inline Order order_to(Action action, const std::string& what = "") {
    Order order;
    order.action = action;
    order.terms.what = what;
    return order;
}

// Gives a player a companion and has it out.
inline PetId deploy(Player& player, const std::string& species) {
    EXPECT_EQ(player.gm("grant " + species), "companion_joined");
    const PetId id = player.heard().listed.back();
    EXPECT_EQ(player.summon(id), "summoned");
    return id;
}

// Its owner has level 100.
struct CompanionTest : CrashTest {
    CompanionTest() { me().level = 100; }

    std::string earn() { return order(order_to(Action::earn_token)); }
    std::string adopt(const std::string& species) { return order(order_to(Action::adopt, species)); }
    std::string hand_back() { return order(order_to(Action::hand_back)); }
    std::size_t companions() { return module().pets(kMe).size(); }

    void start_with(const std::string& species) { id = deploy(*this, species); }
    CompanionView view() { return pet(id).companion.at(0); }
    bool is_out() { return pet(id).summoned; }

    std::string act(Action action, const std::string& text = "") {
        return ask(request_to(action, 0, {}, kAnySlot, text));
    }

    void train(const std::string& book, int points) {
        for (int point = 0; point < points; ++point) ASSERT_EQ(act(Action::train, book), "point_spent");
    }

    void play(int seconds) { channel.pulse(seconds * kPulsesPerSecond); }

    // The owner hits once a second.
    void fight(Vid monster, int seconds, std::int64_t damage = 1) {
        for (int second = 0; second < seconds && hp(monster) > 0; ++second) {
            host.hurt(monster, kMe, damage);
            play(1);
        }
    }

    std::int64_t hp(Vid monster) { return host.monsters.at(monster).state.hp; }
    std::int64_t wound(std::int64_t damage, Element element = Element::none) {
        return module().pet_takes_blow(kMe, damage, element);
    }

    PetId id = 0;
};

}  // namespace m2pets
