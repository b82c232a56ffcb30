// All the processes of one simulated server.
#pragma once

#include "tests/simulation/game_process.h"

namespace m2pets {

constexpr CharacterId kPlayers = 6;  // numbered from 1

struct World {
    World(std::uint64_t seed, std::ostream* trace) : fate(seed, trace) {
        for (const char* name : {"channel-1", "channel-2", "channel-3"})
            games.emplace_back(fate, host_db, pet_db, name);
    }

    Fate fate;
    HostDb host_db{fate};
    PetDb pet_db{fate};
    std::deque<GameProcess> games;

    GameProcess* game_of(CharacterId character) {
        for (GameProcess& game : games) {
            if (game.host() != nullptr && game.host()->characters.count(character) != 0) return &game;
        }
        return nullptr;
    }

    void step() {
        fate.now_ms += kStepMs;
        for (GameProcess& game : games) game.step();
        host_db.step();
        pet_db.step();
    }
};

}  // namespace m2pets
