#include "tests/rule_files/rule_copy.h"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>

namespace m2pets {

namespace fs = std::filesystem;

fs::path shipped_folder() { return fs::path(M2PETS_SOURCE_DIR) / "rules"; }

const Rules& default_rules() {
    static const Rules rules = load_sound(shipped_folder());
    return rules;
}

Rules load_sound(const fs::path& folder) {
    const LoadedRules loaded = load_rules(folder);
    EXPECT_THAT(loaded.mistakes, testing::IsEmpty());
    return loaded.rules;
}

RuleCopy::RuleCopy() {
    std::string name = (fs::temp_directory_path() / "m2pets-rules-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    folder_ = name;
    fs::copy(shipped_folder(), folder_);
}

RuleCopy::~RuleCopy() { fs::remove_all(folder_); }

std::vector<std::string> RuleCopy::files() const {
    std::set<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder_)) names.insert(entry.path().filename().string());
    return {names.begin(), names.end()};
}

std::string RuleCopy::read(const std::string& file) const {
    std::ifstream in(folder_ / file, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

void RuleCopy::write(const std::string& file, const std::string& text) const {
    fs::create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file, std::ios::binary) << text;
}

void RuleCopy::edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = read(file);
    const std::size_t at = text.find(from);
    ASSERT_NE(at, std::string::npos) << file << " has no " << from;
    write(file, text.replace(at, from.size(), to));
}

testing::Matcher<const std::string&> mistake(const std::string& place, const std::string& cause) {
    return testing::AllOf(testing::StartsWith(place + ": "), testing::HasSubstr(cause));
}

}  // namespace m2pets
