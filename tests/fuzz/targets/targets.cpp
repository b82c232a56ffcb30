#include "tests/fuzz/targets/targets.h"

#include <sstream>

#include "game/pets/dice.h"

namespace m2pets::fuzz {

const std::vector<Target>& targets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> joined;
        for (const auto& some : {client_targets(), world_targets(), link_targets(), file_targets(), play_targets()}) {
            joined.insert(joined.end(), some.begin(), some.end());
        }
        return joined;
    }();
    return all;
}

Seeds random_seeds() {
    Dice dice(1);
    Seeds seeds;
    for (std::size_t size = 40; size <= 320; size += 40) {
        for (std::string& seed = seeds.emplace_back(); seed.size() < size;) seed += static_cast<char>(dice.next());
    }
    return seeds;
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

}  // namespace m2pets::fuzz
