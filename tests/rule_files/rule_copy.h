// A scratch copy of the default rules, to edit and load.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "db/rules/load_rules.h"

namespace m2pets {

std::filesystem::path shipped_folder();
const Rules& default_rules();

// Fails the test if the folder has mistakes.
Rules load_sound(const std::filesystem::path& folder);

class RuleCopy {
public:
    RuleCopy();
    ~RuleCopy();
    RuleCopy(const RuleCopy&) = delete;
    RuleCopy& operator=(const RuleCopy&) = delete;

    const std::filesystem::path& folder() const { return folder_; }
    std::vector<std::string> files() const;

    std::string read(const std::string& file) const;
    void write(const std::string& file, const std::string& text) const;
    // Replaces the first `from`, which must be there.
    void edit(const std::string& file, const std::string& from, const std::string& to) const;

    std::vector<std::string> mistakes() const { return load_rules(folder_).mistakes; }
    Rules rules() const { return load_sound(folder_); }
    bool gives_default_rules() const { return encode_record(rules()) == encode_record(default_rules()); }

private:
    std::filesystem::path folder_;
};

// Matches a mistake that is at `place` ("file:line:column") and mentions `cause`.
testing::Matcher<const std::string&> mistake(const std::string& place, const std::string& cause);

}  // namespace m2pets
