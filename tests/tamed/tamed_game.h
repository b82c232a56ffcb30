// A Game with monsters to catch, and a tamed pet to fight them.
#pragma once

#include <set>

#include "tests/pets/companion_game.h"

namespace m2pets {

constexpr const char* kNecklace = "necklace_of_oblivion";
constexpr Vnum kWildDog = 101;  // where Porings live
constexpr std::int64_t kHugeHp = 1000000000;
constexpr std::int64_t kDeadly = 100000000;

using Words = std::set<std::string>;

// About as strong as a pet of its level. It has no luck, so a pet that is made of it lands no critical blows.
Breed breed_at(std::uint16_t level, std::vector<std::string> flags = {});
// It dodges nothing, resists little and never misses.
Breed dummy(std::vector<std::string> flags = {});
Words words_of(const std::string& line);

// Its owner has level 100.
struct TamedTest : CrashTest {
    TamedTest() { me().level = 100; }

    // Whole and beside him. Without a vnum it gets a new one.
    Vid spawn(const Breed& breed = dummy(), Vnum vnum = 0);
    Request capturing(Vid monster, const std::string& item = kNecklace, const std::string& name = "");
    std::int64_t chance_bp(Vid monster, const std::string& item = kNecklace);
    // Tries until it works.
    PetId capture(Vid monster, const std::string& item = kNecklace, const std::string& name = "");

    // Each has the new pet out.
    void start_with(const std::string& species, int level = 100);
    void start_with(const Breed& breed);
    // Pets always join in, never get hungry, and use a skill in place of that share of their blows.
    void make_eager(std::uint32_t skill_percent = 0);

    PetInfo info();
    TamedView view() { return info().tamed.at(0); }
    std::string act(Action action, const std::string& text = "");
    std::string meal() { return use(get(std::to_string(view().food_vnum)), id); }
    void afflict(const std::string& status, unsigned level = 1, std::int64_t seconds = 3600);
    std::int64_t wound(std::int64_t damage, Vid monster = 0, Element element = Element::none,
                       BlowKind kind = BlowKind::melee);
    void defeat();

    void play(int seconds) { channel.pulse(seconds * kPulsesPerSecond); }
    void play_turn() { channel.pulse(4); }
    // He hits it so hard that it stays on him, and so often that the pet joins in.
    void set_on(Vid monster);
    std::int64_t lost_hp(Vid monster);
    Values strikes() { return std::exchange(body().strikes, {}); }
    int uses_of(const std::string& skill);
    // Plays until it does, or gives up.
    bool plays_until_it_uses(const std::string& skill, int seconds = 30);

    PetId id = 0;
    Vnum last_vnum = 900000;
};

// Names each case of a table by its row's key.
struct ByKey {
    template <class Info>
    std::string operator()(const Info& info) const {
        return info.param.key;
    }
};

}  // namespace m2pets
