#include "admin/import/mapping.h"

#include <toml++/toml.h>

#include <sstream>

#include "common/limits.h"
#include "common/wire.h"
#include "db/rules/rule_folder.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"

namespace m2pets::importing {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMappingBytesMax = std::size_t{256} * 1024;
constexpr std::size_t kItemTablesMax = 100;

// A value is read the same with or without its quotes, since a drafted answer has them.
class Document {
public:
    explicit Document(const fs::path& file) : file_(file.filename().string()) {
        const auto text = RuleFolder{fs::absolute(file).parent_path(), ""}.read(file_, kMappingBytesMax, mistakes_);
        finish();
        try {
            top = toml::parse(replaced(replaced(replaced(*text, "\r\n", "\n"), "\r", "\n"), "\u00a0", " "));
        } catch (const toml::parse_error& error) {
            mistakes_.add({file_, error.source().begin.line, error.source().begin.column},
                          std::string(error.description()) + "; write name = \"value\", with straight quotes");
            finish();
        }
    }

    toml::table top;

    bool is_refused(const toml::node& node) const { return refused_.count(&node) != 0; }

    void refuse(const toml::node& node, const std::string& cause) {
        refused_.insert(&node);
        mistakes_.add({file_, std::max(1U, node.source().begin.line), std::max(1U, node.source().begin.column)}, cause);
    }

    void finish() const {
        std::string lines;
        for (const std::string& line : mistakes_.lines()) lines += "\n" + line;
        if (!lines.empty()) throw std::runtime_error("the mapping cannot be used yet:" + lines);
    }

    void allow_only(const toml::table& table, const std::vector<std::string>& keys) {
        for (const auto& [key, node] : table) {
            const std::string name(key.str());
            if (std::count(keys.begin(), keys.end(), name) != 0) continue;
            refuse(node, "unknown key " + in_quotes(name) + did_you_mean(closest(folded(name), keys)));
        }
    }

    const toml::node* need(const toml::table& table, const std::string& key) {
        const toml::node* node = table.get(key);
        if (node == nullptr) refuse(table, key + " is missing");
        return node;
    }

    const toml::table& section(const toml::table& table, const std::string& key) {
        const toml::node* node = table.get(key);
        if (node != nullptr && !node->is_table()) refuse(*node, "write this as a heading: [" + key + "]");
        return node != nullptr && node->is_table() ? *node->as_table() : empty_;
    }

    // Empty after a mistake.
    std::string word(const toml::node* node, const std::string& key) {
        if (node == nullptr) return "";
        std::string text =
            node->is_integer() ? std::to_string(node->as_integer()->get()) : trimmed(node->value_or(std::string()));
        if (text.empty()) {
            refuse(*node, key + ": must be a word in quotes, or a whole number");
        } else if (text == "?") {
            refuse(*node, key + ": replace the ? with your answer");
        } else if (text.front() == '?') {
            refuse(*node,
                   key + ": " + in_quotes(trimmed(text.substr(1))) + " is a guess; if it is right, delete the ?");
        } else {
            return text;
        }
        return "";
    }

    std::vector<std::string> words(const toml::node* node, const std::string& key) {
        std::vector<std::string> found;
        if (node != nullptr && node->is_array()) {
            for (const toml::node& element : *node->as_array()) found.push_back(word(&element, key));
        } else {
            found.push_back(word(node, key));
        }
        found.erase(std::remove(found.begin(), found.end(), ""), found.end());
        return found;
    }

    // Empty for the word `instead`.
    std::vector<std::int64_t> numbers(const toml::node* node, const std::string& key, std::int64_t low,
                                      std::int64_t high, const std::string& instead = "") {
        const std::vector<std::string> texts = words(node, key);
        if (texts.size() == 1 && folded(texts.front()) == instead) return {};
        if (node != nullptr && node->is_array() && node->as_array()->empty() && instead == "ours") {
            refuse(*node, key + ": the list is empty; give numbers, or \"ours\"");
        }
        std::vector<std::int64_t> found;
        for (const std::string& text : texts) {
            std::istringstream pieces(text);
            for (std::string piece; pieces >> piece;) {
                // A comma between digits might be a thousands separator or a decimal mark, so it parts nothing.
                if (piece.size() > 1 && piece.back() == ',') piece.pop_back();
                found.push_back(parse(*node, key, piece, low, high));
                if (!is_made_of(piece, kDigits)) return {};
            }
        }
        return found;
    }

    std::int64_t number(const std::string& key, std::int64_t high) {
        const toml::node* node = need(top, key);
        const std::string text = word(node, key);
        return text.empty() ? 0 : parse(*node, key, text, 1, high);
    }

    std::int64_t parse(const toml::node& node, const std::string& key, const std::string& text, std::int64_t low,
                       std::int64_t high) {
        if (!is_made_of(text, kDigits) || text.size() > 18) {
            refuse(node, key + ": " + in_quotes(text) + " is not a whole number in plain digits" +
                             (text.find(',') != std::string::npos ? "; in a list, put a space after each comma" : ""));
        } else if (std::stoll(text) < low || std::stoll(text) > high) {
            refuse(node, key + ": " + out_of_range(std::stoll(text), low, high));
        } else {
            return std::stoll(text);
        }
        return low;
    }

private:
    std::string file_;
    Mistakes mistakes_;
    std::set<const toml::node*> refused_;
    toml::table empty_;
};

bool is_item_column(const std::string& name) {
    const std::string stem = name.substr(0, name.find_first_of(kDigits));
    if (stem == name) return name == "id" || name == "vnum" || name == "owner_id" || name == "window";
    return (stem == "socket" || stem == "attrtype" || stem == "attrvalue") &&
           is_made_of(name.substr(stem.size()), kDigits);
}

void read_renames(Document& file, Source& source) {
    const toml::table& renames = file.section(file.top, "columns");
    for (const auto& [table, node] : renames) {
        const std::string name(table.str());
        if (std::count(source.item_tables.begin(), source.item_tables.end(), name) == 0) {
            file.refuse(node, in_quotes(name) + " is not in add_on_tables; a name with a dot needs quotes, as in " +
                                  "[columns.\"shop.items\"]");
            continue;
        }
        for (const auto& [written, own] : file.section(renames, name)) {
            const std::string stock = folded(std::string(written.str()));
            if (!is_item_column(stock)) {
                file.refuse(own, in_quotes(stock) + " is no column of the stock item table; put one such as vnum, " +
                                     "owner_id, socket0 or attrvalue0 first, and your own name after the =");
            }
            source.columns[name][stock] = file.word(&own, name);
        }
    }
}

Source source_in(Document& file, const fs::path& path) {
    const toml::table& top = file.top;
    file.allow_only(top, split("connection database pet_table item_table player_table affect_table add_on_tables "
                               "code_page affect_types level_max skill_level_max bonus_max_tenths full_life_days "
                               "evolves_at level_exp columns bonuses species skills skill_values",
                               ' '));
    const auto text = [&](const char* key) { return file.word(file.need(top, key), key); };
    Source source;
    const std::string connection = file.word(top.get("connection"), "connection");
    if (!connection.empty()) source.connection = fs::absolute(path).parent_path() / connection;
    source.database = text("database");
    source.pet_table = text("pet_table");
    source.player_table = text("player_table");
    source.affect_table = text("affect_table");
    source.item_tables = {text("item_table")};
    for (const std::string& table : file.words(top.get("add_on_tables"), "add_on_tables")) {
        const bool is_new = std::count(source.item_tables.begin(), source.item_tables.end(), table) == 0;
        if (is_new) source.item_tables.push_back(table);
    }
    if (source.item_tables.size() > kItemTablesMax) file.refuse(top, "add_on_tables: there are too many");
    read_renames(file, source);
    return source;
}

void read_skills(Document& file, Mapping& mapping) {
    const toml::table& values = file.section(file.top, "skill_values");
    for (const auto& [key, node] : file.section(file.top, "skills")) {
        const std::string number(key.str());
        MappedSkill& skill = mapping.skills[file.parse(node, "skills", number, 1, kOldSkillNumberMax)];
        skill.key = folded(file.word(&node, "skill " + number));
        if (skill.key == "none") skill.key.clear();
        if (skill.key.empty()) continue;
        const toml::node* stated = values.get(number);
        const std::string label = "the values of skill " + number;
        if (stated == nullptr) file.refuse(node, label + " are missing from [skill_values]");
        skill.values = file.numbers(stated, label, 0, 50000, "ours");
        const auto levels = static_cast<std::size_t>(mapping.skill_level_max);
        if (skill.values.size() == 1) {
            const std::int64_t top = skill.values.front();
            skill.values.clear();
            for (std::int64_t level = 1; level <= mapping.skill_level_max; ++level) {
                skill.values.push_back(top * level / mapping.skill_level_max);
            }
        } else if (!skill.values.empty() && levels != 0 && skill.values.size() != levels) {
            file.refuse(*stated,
                        label + ": give the top value alone, or one for each of " + std::to_string(levels) + " levels");
        }
    }
}

void read_levels(Document& file, Mapping& mapping) {
    mapping.level_max = file.number("level_max", kLevelMax);
    const toml::node* gates = file.need(file.top, "evolves_at");
    mapping.evolves_at = file.numbers(gates, "evolves_at", 2, mapping.level_max > 0 ? mapping.level_max : kLevelMax);
    if (gates != nullptr && !file.is_refused(*gates) &&
        (mapping.evolves_at.size() != kOldLastStage ||
         !std::is_sorted(mapping.evolves_at.begin(), mapping.evolves_at.end()))) {
        file.refuse(*gates, "evolves_at: give three levels, the lowest first");
    }
    const toml::node* table = file.need(file.top, "level_exp");
    std::vector<std::int64_t>& exp = mapping.level_exp;
    exp = file.numbers(table, "level_exp", 0, kExpMax, "ours");
    if (exp.empty()) return;
    if (exp.front() == 0) exp.erase(exp.begin());  // the row for level 0
    const auto needed = static_cast<std::size_t>(std::max<std::int64_t>(1, mapping.level_max - 1));
    const auto usable = static_cast<std::size_t>(std::find(exp.begin(), exp.end(), 0) - exp.begin());
    if (usable < needed) file.refuse(*table, "level_exp: there is none for level " + std::to_string(usable + 1));
    exp.resize(usable);
    // Level numbers that were pasted along, or spaces between thousands, make it rise and fall.
    const auto end = exp.begin() + static_cast<std::ptrdiff_t>(std::min(usable, needed));
    const auto peak = std::adjacent_find(exp.begin(), end, [](auto one, auto next) { return next < one / 10; });
    if (peak == end) return;
    file.refuse(*table, "level_exp: it falls from " + std::to_string(peak[0]) + " to " + std::to_string(peak[1]) +
                            " at level " + std::to_string(peak - exp.begin() + 2) +
                            "; paste the EXP alone, without level numbers or spaces inside a number");
}

}  // namespace

Source read_source(const fs::path& path) {
    Document file(path);
    Source source = source_in(file, path);
    file.finish();
    return source;
}

Mapping read_mapping(const fs::path& path, const OldFormat& format) {
    Document file(path);
    Mapping mapping;
    mapping.source = source_in(file, path);
    mapping.code_page = file.word(file.need(file.top, "code_page"), "code_page");
    mapping.affect_types = file.numbers(file.need(file.top, "affect_types"), "affect_types", 1, kInt32Max, "none");
    mapping.skill_level_max = file.number("skill_level_max", kSkillLevelMax);
    mapping.bonus_max_tenths = file.number("bonus_max_tenths", kTenthsMax);
    if (!format.has_full_life) mapping.full_life_days = file.number("full_life_days", kDaysMax);
    read_levels(file, mapping);
    const toml::table& bonuses = file.section(file.top, "bonuses");
    file.allow_only(bonuses, {format.bonus_columns.begin(), format.bonus_columns.end()});
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        const std::string& column = format.bonus_columns[index];
        std::string apply = folded(file.word(file.need(bonuses, column), column));
        std::transform(apply.begin(), apply.end(), apply.begin(), [](unsigned char c) { return std::toupper(c); });
        if (starts_with(apply, "APPLY_")) apply.erase(0, 6);
        if (!apply.empty() && std::count(mapping.applies.begin(), mapping.applies.end(), apply) != 0) {
            file.refuse(*bonuses.get(column), column + ": another bonus is " + in_quotes(apply) + " already");
        }
        mapping.applies[index] = apply;
    }
    for (const auto& [key, node] : file.section(file.top, "species")) {
        const std::string vnum(key.str());
        mapping.species[file.parse(node, "species", vnum, 1, kInt32Max)] = folded(file.word(&node, "seal " + vnum));
    }
    read_skills(file, mapping);
    file.finish();
    return mapping;
}

}  // namespace m2pets::importing
