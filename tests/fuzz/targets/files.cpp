// The files that an owner edits: quests and rules.
#include <unistd.h>

#include <fstream>

#include "db/rules/load_rules.h"
#include "tests/fuzz/targets/play.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/world/playground.h"

namespace m2pets::fuzz {
namespace {

namespace fs = std::filesystem;

struct ScratchFolder {
    ScratchFolder() {
        std::string pattern = fs::temp_directory_path() / "m2pets-fuzz-XXXXXX";
        require(mkdtemp(pattern.data()) != nullptr, "a scratch folder can be made");
        path = pattern;
    }
    ~ScratchFolder() { fs::remove_all(path); }

    void write(const fs::path& name, const std::string& text) const { std::ofstream(path / name) << text; }

    fs::path path;
};

std::string text_of(const fs::path& file) {
    std::ifstream stream(file);
    return {std::istreambuf_iterator<char>(stream), {}};
}

std::set<fs::path> shipped_files(const std::string& folder) {
    std::set<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::path(M2PETS_SOURCE_DIR) / folder)) {
        if (entry.is_regular_file()) files.insert(entry.path());
    }
    return files;
}

// Parsed, checked and compiled, as at a server's start.
void quest_file(const std::string& bytes) {
    static Playground ground;
    const ScratchFolder folder;
    folder.write("a.quest", bytes);
    try {
        QuestEngine(folder.path, ground.world.module, ground.world.host, ground.world.quest_host);
    } catch (const std::runtime_error& error) {
        require(std::string(error.what()).rfind("a.quest:", 0) == 0, std::string("a line is named: ") + error.what());
    }
}

Seeds quest_seeds() {
    Seeds seeds = {
        "define N 3\ndefine group G [1, 2]\nquest a begin state start begin\nfunction f(x) return {x, [2] = 1e3} end\n"
        "when G.kill or login with N > 2 begin -- c\nfor i = 1, 2 do say([[a]] .. 'b\\n') end end end end"};
    for (const fs::path& file : shipped_files("quest")) {
        if (file.extension() == ".quest") seeds.push_back(text_of(file));
    }
    return seeds;
}

// A byte for the file, then its text. Rules that pass the check must reach a game process whole, and be playable.
void rule_file(const std::string& bytes) {
    static const std::set<fs::path> files = shipped_files("rules");
    Input input(bytes);
    const fs::path name = input.pick(files).filename();
    const std::string base = "base = '" M2PETS_SOURCE_DIR "/rules'\n";
    const ScratchFolder folder;
    folder.write("settings.toml", base);
    folder.write(name, (name == "settings.toml" ? base : "") + input.rest());
    const LoadedRules loaded = load_rules(folder.path);
    if (!loaded.mistakes.empty()) return;

    Rules received;
    require(decode_record(encode_record(loaded.rules), received), "good rules can be sent");
    Input choices(random_seeds().at(bytes.size() % 2));
    Play game(loaded.rules, choices);
    while (!choices.is_spent()) game.step();
}

Seeds rule_seeds() {
    Seeds seeds;
    for (const fs::path& file : shipped_files("rules")) seeds.push_back(char(seeds.size()) + text_of(file));
    return seeds;
}

}  // namespace

std::vector<Target> file_targets() { return {{"quest", quest_file, quest_seeds}, {"rules", rule_file, rule_seeds}}; }

}  // namespace m2pets::fuzz
