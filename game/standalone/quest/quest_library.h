// The quests of one folder, compiled, and their handlers by trigger.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "game/standalone/quest/quest_file.h"
#include "game/standalone/quest/scene.h"

namespace m2pets::quest {

class QuestLibrary {
public:
    // Throws std::runtime_error, with file and line. The sandbox's functions must all be defined.
    void load(const std::string& folder, Sandbox& sandbox);

    // In the order of the files' names, then of their lines.
    const std::vector<Handler>& handlers(const Trigger& trigger) const;

private:
    void add(const QuestSource& source, const std::string& file, Sandbox& sandbox);

    std::deque<Quest> quests_;
    std::map<Trigger, std::vector<Handler>> handlers_;
    std::vector<Handler> no_handlers_;
};

}  // namespace m2pets::quest
