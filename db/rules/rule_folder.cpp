#include "db/rules/rule_folder.h"

#include <algorithm>
#include <fstream>

#include "db/rules/spelling.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

namespace fs = std::filesystem;

// Notes, and what editors and file managers leave behind.
bool is_clutter(const std::string& file) {
    const std::string name = folded(file);
    return starts_with(name, ".") || starts_with(name, "~$") || ends_with(name, "~") || ends_with(name, ".bak") ||
           ends_with(name, ".md") || name == "thumbs.db" || name == "desktop.ini";
}

// "items.xlsx" and "items.csv.txt" were both meant to be "items.csv".
std::string file_meant(const std::string& file, const std::vector<std::string>& expected) {
    const std::string stem = fs::path(folded(file)).stem().string();
    for (const std::string& known : expected) {
        if (stem == known || stem == fs::path(known).stem()) return known;
    }
    return closest(file, expected);
}

}  // namespace

bool RuleFolder::has(const std::string& file) const {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path / file, ignored));
}

std::optional<std::string> RuleFolder::read(const std::string& file, std::size_t bytes_max, Mistakes& mistakes) const {
    Spot spot = spot_of(file);
    if (!has(file)) {
        mistakes.add(spot, "the file is missing");
        return std::nullopt;
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path / file, error);  // fails on a pipe, which would never open
    if (!error && size > bytes_max) {
        mistakes.add(spot, "the file is larger than the limit of " + std::to_string(bytes_max / 1024) + " KiB");
        return std::nullopt;
    }
    std::string text(error ? 0 : size, '\0');
    if (error || !std::ifstream(path / file, std::ios::binary).read(text.data(), static_cast<std::streamsize>(size))) {
        mistakes.add(spot, "cannot be read; it must be an ordinary file that this user may read");
        return std::nullopt;
    }
    const std::size_t valid = valid_utf8_bytes(text);
    if (valid < text.size()) {
        spot.line = split_lines(std::string_view(text).substr(0, valid + 1)).size();
        mistakes.add(spot,
                     "the text is not UTF-8; save it again as \"CSV UTF-8\" in Excel, or with the encoding "
                     "\"UTF-8\" in Notepad");
        return std::nullopt;
    }
    return replaced(text, "\ufeff", "");
}

std::set<std::string> RuleFolder::report_strays(const std::vector<std::string>& expected, Mistakes& mistakes) const {
    std::set<std::string> meant_files;
    std::error_code error;
    for (fs::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        const std::string file = entry->path().filename().string();
        std::error_code ignored;
        if (entry->is_directory(ignored) || is_clutter(file)) continue;
        if (std::find(expected.begin(), expected.end(), file) != expected.end()) continue;
        const std::string meant = file_meant(file, expected);
        mistakes.add(spot_of(file), "this is not a rule file, so it would have no effect" +
                                        did_you_mean(has(meant) ? "" : meant, "; move it out of the folder"));
        meant_files.insert(meant);
    }
    if (error) mistakes.add(spot_of("."), "the folder cannot be listed: " + error.message());
    return meant_files;
}

}  // namespace m2pets
