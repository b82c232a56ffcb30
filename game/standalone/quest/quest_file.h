// A .quest file cut into plain Lua chunks, as a host's `qc` cuts it. Each chunk keeps the file's line numbers.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "common/choice.h"
#include "game/standalone/quest/lua_subset.h"

namespace m2pets::quest {

constexpr std::size_t kScriptNameBytesMax = 32;  // of a quest, a flag or a timer
constexpr const char* kMenuLabelBreakers = "|;]";

// Those after `take` load, so that a real host's quests do, but nothing in the stand-alone world raises them.
M2PETS_CHOICE(QuestEvent, click, chat, use, kill, timer, login, logout, levelup, enter, leave, letter, button, info,
              take, pick, server_timer, target, party_kill, unmount, in, out, sig_use, item_informer)

struct Trigger {
    QuestEvent event = QuestEvent::login;
    std::string who;  // a vnum or a timer's name; empty for a bare event

    bool operator<(const Trigger& other) const { return std::tie(event, who) < std::tie(other.event, other.who); }
};

// A chat entry, or all the bodies of one trigger and state, joined.
struct HandlerSource {
    Trigger trigger;
    std::int32_t state = 0;
    std::string body;
    std::string label;      // for chat: gives the menu entry
    std::string condition;  // for chat: gives whether to show it; empty for always
};

struct QuestSource {
    std::string name;
    int line = 1;
    std::map<std::string, std::int32_t> states;  // with the values of the flag `__status`
    std::string condition;                       // empty for always
    std::string table;                           // defines the quest's global table
    std::vector<HandlerSource> handlers;
};

// Throws std::runtime_error, with file and line, at anything that would not work on a real host.
std::vector<QuestSource> parse_quests(const std::string& file, const std::string& source,
                                      const FunctionNames& functions);

}  // namespace m2pets::quest
