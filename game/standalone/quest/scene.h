// What the engine keeps for each player, and what a running script can see.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/standalone/quest/quest_engine.h"
#include "game/standalone/quest/sandbox.h"

namespace m2pets::quest {

constexpr int kChatLinesMax = 64;  // from one suspension to the next
constexpr std::size_t kTimersMax = 64;

struct Quest {
    std::string name;
    std::string file;
    std::string status_flag;
    std::map<std::string, std::int32_t> states;
    Chunk condition = kNoChunk;
};

struct Handler {
    const Quest* quest = nullptr;
    std::int32_t state = 0;
    Chunk body = kNoChunk;
    Chunk label = kNoChunk;
    Chunk condition = kNoChunk;
};

// What an event is about.
struct Subject {
    Vnum npc = 0;  // or the monster killed
    Item item;
};

// One run of a handler, or the menu of an NPC's chat entries.
struct Dialogue {
    Subject subject;
    const Quest* quest = nullptr;
    std::int32_t state_at_start = 0;
    Sandbox::Coroutine coroutine;
    std::vector<const Handler*> chat_entries;
    QuestPage page;
    std::size_t picture_lines = 0;
    int chat_lines = 0;
    bool locks_npc = false;
};

struct Timer {
    std::int64_t due_ms = 0;
    std::int64_t period_ms = 0;  // 0 for once
};

struct Player {
    CharacterId id = 0;
    std::optional<Dialogue> suspended;
    std::set<const Quest*> begun;  // since login; their own `with` is not tested again
    std::map<std::string, Timer> timers;
    std::map<const Quest*, std::string> letters;
};

struct Scene {
    Host& host;
    QuestWorld& world;
    std::map<CharacterId, Player> players = {};
    std::map<std::string, std::int32_t> event_flags = {};

    // While a script runs
    Player* player = nullptr;
    Dialogue* dialogue = nullptr;
};

// The stock functions of a real host. They read `scene`, which must outlive the sandbox's scripts.
void define_stock_functions(Sandbox& sandbox, Scene& scene);

}  // namespace m2pets::quest
