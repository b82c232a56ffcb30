// fuzz --target=NAME [--seed-into=FOLDER] [libFuzzer's flags and folders]. Without a target, it lists them.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "common/search.h"
#include "tests/fuzz/targets/targets.h"

namespace {

const m2pets::fuzz::Target* chosen = nullptr;

// libFuzzer passes over flags with two dashes.
std::string value_of(const std::string& flag, const std::vector<std::string>& words) {
    const std::string* word = m2pets::find_where(words, [&](const std::string& one) { return one.find(flag) == 0; });
    return word != nullptr ? word->substr(flag.size()) : "";
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace m2pets::fuzz;
    const std::vector<std::string> words(*argv, *argv + *argc);
    const std::string name = value_of("--target=", words);
    chosen = m2pets::find_by(targets(), &Target::name, name);
    if (chosen == nullptr) {
        for (const Target& target : targets()) std::cout << target.name << '\n';
        std::exit(name.empty() ? 0 : 2);
    }
    const std::filesystem::path folder = value_of("--seed-into=", words);
    int number = 0;
    for (const std::string& seed : folder.empty() ? Seeds() : chosen->seeds()) {
        std::ofstream(folder / ("seed-" + std::to_string(++number))) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    chosen->run(std::string(bytes, size));
    return 0;
}
