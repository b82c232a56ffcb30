// m2pets.conf: what one game core needs to know. docs/real-servers.md lists the keys.
#pragma once

#include <cstdint>
#include <istream>
#include <string>
#include <vector>

#include "common/endpoint.h"

namespace m2pets {

// Cells of one of the host's item windows, by the host's own numbers.
struct CellRange {
    std::uint8_t window = 0;
    std::uint16_t first = 0;
    std::uint16_t last = 0;
};

struct CoreConfig {
    std::string db_address = "127.0.0.1";  // one or more, each with or without a port
    std::uint16_t db_port = 15100;
    std::string key_file;
    std::string text_file;
    std::string code_page;
    std::vector<CellRange> extra_windows;
    std::uint32_t stamp_skill_slot = 250;
    std::uint32_t gm_level = 3;
    bool names_as_characters = true;
};

// Throws std::runtime_error.
std::vector<Endpoint> db_endpoints(const CoreConfig& config);

// Paths in it start at `folder`. Throws std::runtime_error, naming the line.
CoreConfig read_core_config(std::istream& lines, const std::string& folder);

// Reads the nearest m2pets.conf in or above `working_folder`. Throws std::runtime_error.
CoreConfig load_core_config(const std::string& working_folder);

}  // namespace m2pets
