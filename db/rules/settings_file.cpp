#include "db/rules/settings_file.h"

#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "common/search.h"
#include "db/rules/fields.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kFoldersMax = 8;
constexpr std::size_t kSyntaxErrorsMax = 32;
constexpr const char* kBase = "base";
// A whole copy of an earlier release's settings lacks these, and gets the defaults of their structs.
constexpr std::array kMayBeLeftOut = {"drops", "drop_event_percent"};

struct Document {
    std::string file;
    toml::table table;
    bool is_whole = true;  // false if lines were lost to a mistake

    Spot spot_of(const toml::source_region& region) const { return {file, region.begin.line, region.begin.column}; }
};

// toml++ stops at its first error. Where that is a `name = value` line, blanking it lets the others be found too.
Document parse_document(const RuleFolder& folder, Mistakes& mistakes) {
    Document document{folder.spot_of(kSettingsFile).file, {}, false};
    const std::optional<std::string> text = folder.read(kSettingsFile, kSettingsBytesMax, mistakes);
    if (!text) return document;
    const std::string plain = replaced(*text, "\u00a0", " ");  // as pasted from a web page
    std::vector<std::string_view> lines = split_lines(plain);
    for (std::size_t errors = 0; errors < kSyntaxErrorsMax; ++errors) {
        std::string kept;
        for (const std::string_view line : lines) kept.append(line.substr(0, line.find_first_of("\r\n"))) += '\n';
        try {
            document.table = toml::parse(kept);
            document.is_whole = errors == 0;
            break;
        } catch (const toml::parse_error& error) {
            const Spot spot = document.spot_of(error.source());
            mistakes.add(spot, std::string(error.description()) +
                                   "; write name = value, with numbers as plain digits, words in \"quotes\", "
                                   "lists in [brackets], and true or false in lower case");
            // An unclosed list is noticed only on a later line, which is not at fault.
            if (error.description().find("array") != std::string_view::npos || spot.line - 1 >= lines.size()) break;
            if (lines[spot.line - 1].find('=') == std::string_view::npos) break;
            lines[spot.line - 1] = "";
        }
    }
    return document;
}

// Reads the settings that one document states over those already there.
class SettingFields : public SkipFields {
public:
    SettingFields(const Document& document, SettingsFiles& files, Mistakes& mistakes)
        : document_(document), files_(files), mistakes_(mistakes) {}

    std::vector<std::string> names;  // of every setting
    std::string prefix;              // before the names of the record being read
    std::string switch_name;

    template <class T>
    void integer(const char* name, T& value, std::int64_t low, std::int64_t high) {
        if (const toml::node* node = open(name)) value = static_cast<T>(number(*node, low, high));
    }
    template <class T>
    void integers(const char* name, std::vector<T>& values, std::size_t count_max, std::int64_t low,
                  std::int64_t high) {
        const toml::array* array = open_array(name, count_max);
        if (array == nullptr) return;
        values.clear();
        for (const toml::node& node : *array) values.push_back(static_cast<T>(number(node, low, high)));
    }
    void flag(const char* name, bool& value) {
        const toml::node* node = open(name);
        if (node == nullptr) return;
        if (!node->is_boolean()) refuse(*node, "must be true or false, without quotes");
        value = node->value_or(false);
    }
    template <class Choice>
    void choice(const char* name, Choice& value) {
        if (const toml::node* node = open(name)) parse_choice(word(*node, names_of(value)), value);
    }
    // The only list of words is `actions_off`.
    void texts(const char* name, std::vector<std::string>& values, std::size_t count_max, std::size_t /*bytes_max*/) {
        const toml::array* array = open_array(name, count_max);
        if (array == nullptr) return;
        values.clear();
        for (const toml::node& node : *array) values.push_back(word(node, switchable_actions()));
    }

private:
    static std::vector<std::string> switchable_actions() {
        std::vector<std::string> actions;
        for (auto index = static_cast<std::size_t>(Action::hatch); index < names_of(Action()).size(); ++index) {
            const auto action = static_cast<Action>(index);
            const bool stays_on = action == Action::dismiss || action == Action::use || action == Action::run_away ||
                                  (action >= Action::command && action <= Action::inspect);
            if (!stays_on) actions.push_back(name_of(action));
        }
        return actions;
    }

    const toml::node* open(const std::string& field) {
        // A kind's switch is named after it, as `growth_pets` is.
        const std::string& name = names.emplace_back(field == "switched_on" ? switch_name : prefix + field);
        const toml::node* node = document_.table.get(name);
        if (node != nullptr) files_.sound[name] = document_.spot_of(node->source());
        return node;
    }

    const toml::array* open_array(const char* name, std::size_t count_max) {
        const toml::node* node = open(name);
        if (node == nullptr) return nullptr;
        if (node->is_array() && node->as_array()->size() <= count_max) return node->as_array();
        refuse(*node, "must be a list in [brackets] of at most " + std::to_string(count_max) + " values");
        return nullptr;
    }

    void refuse(const toml::node& node, const std::string& cause) {
        mistakes_.add(document_.spot_of(node.source()), names.back() + ": " + cause);
        files_.sound.erase(names.back());
    }

    std::int64_t number(const toml::node& node, std::int64_t low, std::int64_t high) {
        const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
        if (!value) {
            refuse(node, "must be a whole number, without quotes, a decimal point or separators other than _");
        } else if (*value < low || *value > high) {
            refuse(node, out_of_range(*value, low, high));
        }
        return value.value_or(low);
    }

    std::string word(const toml::node& node, const std::vector<std::string>& choices) {
        const std::string written = node.value_or(std::string());
        if (!node.is_string()) {
            refuse(node, "must be one of these, in \"quotes\": " + joined(choices));
        } else if (std::find(choices.begin(), choices.end(), folded(written)) == choices.end()) {
            refuse(node, not_a_choice(written, choices));
        }
        return folded(written);
    }

    const Document& document_;
    SettingsFiles& files_;
    Mistakes& mistakes_;
};

void read_document(const Document& document, bool must_state_all, SettingsFiles& files, Mistakes& mistakes) {
    SettingFields walker(document, files, mistakes);
    files.settings.fields(walker);
    walker.prefix = "combat_";
    files.combat.fields(walker);
    walker.prefix = "companion_";
    walker.switch_name = "companions";
    files.companions.fields(walker);
    walker.prefix = "tamed_";
    walker.switch_name = "tamed_pets";
    files.tamed.fields(walker);
    std::vector<std::string> known = walker.names;
    known.emplace_back(kBase);
    std::set<std::string> meant_names;
    for (const auto& [key, node] : document.table) {
        const std::string name(key.str());
        if (std::find(known.begin(), known.end(), name) != known.end()) continue;
        const std::string meant = closest(name, known);
        meant_names.insert(meant);
        if (node.is_table()) must_state_all = false;  // a section takes every setting below it
        mistakes.add(document.spot_of(key.source()),
                     node.is_table() ? "the file has no sections; remove " + in_quotes(name)
                                     : "there is no setting " + in_quotes(name) + did_you_mean(meant));
    }
    if (meant_names.count(kBase) > 0) files.knows_every_folder = false;
    if (!must_state_all || !files.knows_every_folder) return;
    std::vector<std::string> missing = walker.names;
    erase_where(missing, [&](const std::string& name) {
        return document.table.contains(name) || meant_names.count(name) > 0 ||
               std::count(kMayBeLeftOut.begin(), kMayBeLeftOut.end(), name) > 0;
    });
    if (!missing.empty())
        mistakes.add({document.file}, "settings are missing, and no base gives them: " + joined(missing));
}

// The folder that the document's `base` names, unless that is a mistake.
std::optional<RuleFolder> find_base(const Document& document, const std::vector<RuleFolder>& folders,
                                    Mistakes& mistakes) {
    const toml::node& node = *document.table.get(kBase);
    const std::string written = node.value_or(std::string());
    const RuleFolder base{folders.back().path / written, folders.back().shown / written};
    const auto is_base = [&](const RuleFolder& folder) {
        std::error_code ignored;
        return std::filesystem::equivalent(folder.path, base.path, ignored);
    };
    std::string cause;
    if (written.empty() || written != printable(written)) {
        cause = "must be a folder in \"quotes\", written with /";
    } else if (!base.has(kSettingsFile)) {
        cause = in_quotes(written) + " is not a folder with a " + kSettingsFile + "; the path starts at this file";
    } else if (std::any_of(folders.begin(), folders.end(), is_base)) {
        cause = in_quotes(written) + " leads in a circle";
    } else if (folders.size() == kFoldersMax) {
        cause = "a rule set is made of at most " + std::to_string(kFoldersMax) + " folders";
    } else {
        return base;
    }
    mistakes.add(document.spot_of(node.source()), "base: " + cause);
    return std::nullopt;
}

void require_in_order(const SettingsFiles& files, const std::string& low_name, std::uint32_t low,
                      const std::string& high_name, std::uint32_t high, Mistakes& mistakes) {
    if (low <= high || files.sound.count(low_name) == 0 || files.sound.count(high_name) == 0) return;
    // Of the two, point at the one in the owner's own folder.
    const Spot& high_spot = files.sound.at(high_name);
    const Spot& low_spot = files.sound.at(low_name);
    mistakes.add(
        high_spot.file.size() < low_spot.file.size() ? high_spot : low_spot,
        low_name + ": " + std::to_string(low) + " is above " + high_name + ", which is " + std::to_string(high));
}

}  // namespace

SettingsFiles read_settings(const std::filesystem::path& folder, Mistakes& mistakes) {
    SettingsFiles files;
    std::vector<Document> documents;
    for (std::optional<RuleFolder> next = RuleFolder{folder, ""}; next;) {
        files.folders.push_back(*next);
        const Document& document = documents.emplace_back(parse_document(*next, mistakes));
        const bool has_base = document.table.contains(kBase);
        next = has_base ? find_base(document, files.folders, mistakes) : std::nullopt;
        files.knows_every_folder = !has_base && document.is_whole;
    }
    std::reverse(files.folders.begin(), files.folders.end());
    for (auto document = documents.rbegin(); document != documents.rend(); ++document) {
        if (!document->is_whole) files.sound.clear();  // a lost line may have changed any of them
        read_document(*document, document == documents.rbegin(), files, mistakes);
    }
    const Settings& settings = files.settings;
    require_in_order(files, "name_min_characters", settings.name_min_characters, "name_max_characters",
                     settings.name_max_characters, mistakes);
    require_in_order(files, "walk_distance", settings.walk_distance, "run_distance", settings.run_distance, mistakes);
    require_in_order(files, "run_distance", settings.run_distance, "teleport_distance", settings.teleport_distance,
                     mistakes);
    require_in_order(files, "tamed_catch_level_min_percent", files.tamed.catch_level_min_percent,
                     "tamed_catch_level_max_percent", files.tamed.catch_level_max_percent, mistakes);
    return files;
}

}  // namespace m2pets
