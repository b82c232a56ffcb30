#include "game/standalone/quest/quest_library.h"

#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>

#include "common/search.h"

namespace m2pets::quest {

void QuestLibrary::load(const std::string& folder, Sandbox& sandbox) {
    const std::set<std::filesystem::path> paths(std::filesystem::directory_iterator(folder), {});
    for (const std::filesystem::path& path : paths) {
        if (path.extension() != ".quest") continue;
        std::ifstream stream(path, std::ios::binary);
        if (!stream) throw std::runtime_error(path.string() + ": cannot be read");
        const std::string text(std::istreambuf_iterator<char>(stream), {});
        const std::string file = path.filename().string();
        for (const QuestSource& source : parse_quests(file, text, sandbox.functions())) add(source, file, sandbox);
    }
}

void QuestLibrary::add(const QuestSource& source, const std::string& file, Sandbox& sandbox) {
    if (const Quest* twin = find_by(quests_, &Quest::name, source.name)) {
        throw std::runtime_error(file + ":" + std::to_string(source.line) + ": " + twin->file +
                                 " already has a quest called `" + source.name + "`");
    }
    quests_.push_back(
        {source.name, file, source.name + ".__status", source.states, sandbox.compile(source.condition, file)});
    const ScriptStop defined = sandbox.resume(sandbox.start(sandbox.compile(source.table, file)));
    if (defined.kind == ScriptStop::Kind::failed) throw std::runtime_error(defined.text);
    for (const HandlerSource& handler : source.handlers) {
        handlers_[handler.trigger].push_back({&quests_.back(), handler.state, sandbox.compile(handler.body, file),
                                              sandbox.compile(handler.label, file),
                                              sandbox.compile(handler.condition, file)});
    }
}

const std::vector<Handler>& QuestLibrary::handlers(const Trigger& trigger) const {
    const auto found = handlers_.find(trigger);
    return found == handlers_.end() ? no_handlers_ : found->second;
}

}  // namespace m2pets::quest
