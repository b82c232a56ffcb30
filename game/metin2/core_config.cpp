#include "game/metin2/core_config.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "game/metin2/text_lines.h"
#include "game/pets/orders.h"

namespace m2pets {
namespace {

constexpr int kFoldersAboveMax = 3;

std::string trimmed(const std::string& text) {
    const char* blanks = " \t";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

// Without quotes around it, and without a comment after it. A `#` inside a word or inside quotes is no comment.
std::string read_value(const std::string& after_colon) {
    std::string value = trimmed(after_colon);
    if (value.find("\xc2\xa0") != std::string::npos || value.compare(0, 2, "\xe2\x80") == 0) {
        throw std::runtime_error("the value has a no-break space or a curly quote; type a plain one");
    }
    if (value.empty() || (value[0] != '"' && value[0] != '\'')) {
        value = " " + value;
        return trimmed(value.substr(0, std::min(value.find(" #"), value.find("\t#"))));
    }
    const std::size_t close = value.find(value[0], 1);
    if (close == std::string::npos) throw std::runtime_error("the quote is not closed");
    const std::string rest = trimmed(value.substr(close + 1));
    if (!rest.empty() && rest[0] != '#') throw std::runtime_error("'" + rest + "' follows the closing quote");
    return value.substr(1, close - 1);
}

template <class Integer>
void read_number(const std::string& word, std::int64_t least, std::int64_t most, Integer& value) {
    std::int64_t amount = 0;
    if (!parse_amount(word, most, amount) || amount < least) {
        throw std::runtime_error("'" + word + "' is not a number from " + std::to_string(least) + " to " +
                                 std::to_string(most));
    }
    value = static_cast<Integer>(amount);
}

std::vector<CellRange> read_ranges(const std::string& text) {
    std::vector<CellRange> ranges;
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const std::size_t colon = word.find(':');
        const std::size_t dash = word.find('-', colon);
        if (dash == std::string::npos) throw std::runtime_error("'" + word + "' is not WINDOW:FIRST-LAST");
        CellRange range;
        read_number(word.substr(0, colon), 1, 255, range.window);
        read_number(word.substr(colon + 1, dash - colon - 1), 0, 65534, range.first);
        read_number(word.substr(dash + 1), range.first, 65534, range.last);
        ranges.push_back(range);
    }
    return ranges;
}

void set_key(CoreConfig& config, const std::string& key, const std::string& value, const std::string& folder) {
    const std::string path = value.empty() || value[0] == '/' ? value : folder + "/" + value;
    if (key == "DB_ADDRESS") {
        config.db_address = value;
        db_endpoints(config);
    } else if (key == "DB_PORT") {
        read_number(value, 1, 65535, config.db_port);
    } else if (key == "KEY_FILE") {
        config.key_file = path;
    } else if (key == "TEXT_FILE") {
        config.text_file = path;
    } else if (key == "CODE_PAGE") {
        config.code_page = value;
    } else if (key == "EXTRA_WINDOWS") {
        config.extra_windows = read_ranges(value);
    } else if (key == "STAMP_SKILL_SLOT") {
        read_number(value, 1, 254, config.stamp_skill_slot);
    } else if (key == "GM_LEVEL") {
        read_number(value, 1, 255, config.gm_level);
    } else if (key == "NAMES_AS_CHARACTERS") {
        read_number(value, 0, 1, config.names_as_characters);
    } else {
        throw std::runtime_error("there is no key '" + key + "'; keys are in capitals, and a colon follows");
    }
}

}  // namespace

std::vector<Endpoint> db_endpoints(const CoreConfig& config) {
    std::string list = config.db_address;
    std::replace(list.begin(), list.end(), ',', ' ');
    std::vector<Endpoint> endpoints;
    std::istringstream words(list);
    for (std::string word; words >> word;) endpoints.push_back(parse_endpoint(word, config.db_port));
    if (endpoints.empty()) throw std::runtime_error("DB_ADDRESS is empty");
    return endpoints;
}

CoreConfig read_core_config(std::istream& lines, const std::string& folder) {
    CoreConfig config;
    const std::string file = folder + "/m2pets.conf";
    int line_number = 0;
    for (const std::string& untrimmed : read_text_lines(lines, file)) {
        ++line_number;
        const std::string line = trimmed(untrimmed);
        if (line.empty() || line[0] == '#') continue;
        const std::size_t colon = line.find(':');
        try {
            if (colon == std::string::npos) throw std::runtime_error("expected KEY: value");
            set_key(config, trimmed(line.substr(0, colon)), read_value(line.substr(colon + 1)), folder);
        } catch (const std::runtime_error& mistake) {
            throw std::runtime_error(file + ":" + std::to_string(line_number) + ": " + mistake.what());
        }
    }
    if (config.key_file.empty()) throw std::runtime_error(file + " needs KEY_FILE");
    if (config.text_file.empty()) throw std::runtime_error(file + " needs TEXT_FILE");
    if (config.code_page.empty())
        throw std::runtime_error(file + " needs CODE_PAGE: UTF-8 for m2dev, or your clients' own, such as CP1252");
    return config;
}

CoreConfig load_core_config(const std::string& working_folder) {
    std::string above = working_folder;
    for (int height = 0; height <= kFoldersAboveMax; ++height, above += "/..") {
        for (const char* inner : {"", "/conf", "/share/conf"}) {
            std::ifstream file(above + inner + "/m2pets.conf");
            if (file) return read_core_config(file, above + inner);
        }
    }
    throw std::runtime_error("found no readable m2pets.conf in this core's folder, its conf/ or the " +
                             std::to_string(kFoldersAboveMax) + " folders above");
}

}  // namespace m2pets
