// A row of another pet system, and an item that carries one. Every value is as found, however wrong.
#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace m2pets::importing {

constexpr std::size_t kOldBonuses = 3;
constexpr std::size_t kOldSlots = 4;
constexpr std::int64_t kOldLastStage = 3;
constexpr std::int64_t kOldBoxVnum = 55002;
constexpr std::int64_t kOldLastSeal = 55799;  // of the range that is kept for them
constexpr std::int64_t kOldSkillNumberMax = 254;

// No server is older than 2001, so a smaller number is something else.
inline bool is_unix_time(std::int64_t value) { return value >= 1000000000; }

struct OldSkill {
    std::int64_t number = 0;
    std::int64_t level = 0;
    std::int64_t ready_at_s = 0;
    std::int64_t specialised = 0;
    bool locked = false;
};

// What a format has no column for stays 0.
struct OldPet {
    std::int64_t id = 0;
    std::string name_bytes;
    std::int64_t twin_id = 0;  // the first of several rows that look like one pet
    std::int64_t seal_vnum = 0;
    std::int64_t state = 0;
    std::int64_t owner = 0;
    std::int64_t level = 0;
    std::int64_t stage = 0;  // from 0
    std::int64_t type = 0;
    std::int64_t size = 0;
    std::int64_t mob_exp = 0;
    std::int64_t item_exp = 0;
    std::int64_t life_s = 0;
    std::int64_t max_life_s = 0;
    std::int64_t dies_at_s = 0;
    std::int64_t born_at_s = 0;
    std::int64_t age_s = 0;
    std::int64_t open_slots = 0;
    std::array<std::int64_t, kOldBonuses> tenths{};
    std::array<std::int64_t, kOldBonuses> step_tenths{};
    std::array<OldSkill, kOldSlots> skills{};
    bool skills_cut_short = false;
};

struct Holder {
    std::int64_t old_id = 0;
    std::int64_t table = 0;  // in `Mapping::item_tables`
    std::int64_t item_id = 0;
    std::int64_t vnum = 0;
    std::array<std::int64_t, 3> sockets{};
    std::int64_t owner = 0;
    std::int64_t owner_level = 0;  // below 0 if there is no such character
    bool in_bag = false;
    bool is_empty = false;
    std::string old_values;  // of the table's rewritten columns, with commas between

    bool is_box() const { return vnum == kOldBoxVnum; }
};

}  // namespace m2pets::importing
