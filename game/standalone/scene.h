// Everything that is on the maps, how it moves, and what clients are told of it.
#pragma once

#include <map>
#include <random>
#include <vector>

#include "common/rules.h"
#include "game/standalone/bestiary.h"
#include "game/standalone/bodies.h"
#include "game/standalone/outside.h"

namespace m2pets {

std::int64_t straight_distance(const Position& from, const Position& to);
// Never across maps.
bool is_within(std::int64_t reach, const Position& from, const Position& to);

class Scene {
public:
    explicit Scene(Outside& around) : outside(around), dice_(around.random()) {}

    Character* character_with_id(CharacterId id);
    Character* character_named(const std::string& name);
    Character* character_with_vid(Vid vid);
    Mob* living_monster(Vid vid);
    Body* pet(Vid vid);

    std::int64_t roll(std::int64_t low, std::int64_t high);
    bool chance(std::int64_t percent) { return roll(1, 100) <= percent; }

    // Gives it a new vid.
    void appear(Body& body);
    void show_look(const Body& body);
    void vanish(Body& body);
    void move(Body& body, const Position& goal, Gait gait);
    // Straight away from `from`, at once.
    void push(Body& body, const Position& from, std::int64_t distance);
    void step_all();

    void show_surroundings(const Character& character);
    // Sends his Status and Bag where they differ from what he was last sent.
    void show_self(Character& character, const Rules* rules);

    template <class Message>
    void tell(const Character& character, const Message& message) {
        outside.send_to_client(character.id, WorldServerMessages::encode(message));
    }
    template <class Message>
    void tell_map(const Body& about, const Message& message) {
        broadcast(about.position.map_index, WorldServerMessages::encode(message), 0);
    }

    Outside& outside;
    Bestiary bestiary;
    std::map<CharacterId, Character> characters;
    std::vector<Mob> monsters;
    std::vector<Body> npcs;
    std::vector<Drop> drops;  // one that was picked up has no vid, until the next pulse
    std::map<Vid, Body> pets;

private:
    void broadcast(std::uint32_t map_index, const std::string& message, Vid except);

    std::mt19937 dice_;
    Vid last_vid_ = 0;
};

}  // namespace m2pets
