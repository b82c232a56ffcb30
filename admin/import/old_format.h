// What a pet table's columns tell about the system that wrote it.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "admin/import/old_pet.h"

namespace m2pets::importing {

enum class Family { new_petsystem, growth_pet, pet };

// What a seal of `new_petsystem` shows of its row.
enum class SealShows { level, full_life, birth };

struct NumberColumn {
    std::string sql;
    std::function<std::int64_t&(OldPet&)> field;
};

struct OldFormat {
    Family family = Family::new_petsystem;
    std::string title;
    std::string name_column;
    std::vector<NumberColumn> numbers;
    std::string likeness;  // columns that are equal in two rows of one pet
    std::array<std::string, kOldBonuses> bonus_columns;
    std::size_t slots = 3;
    bool all_slots_open = false;
    bool learns_early = false;  // slots open as it evolves
    bool has_own_skills = false;
    bool has_type = false;
    bool has_birth = false;
    bool has_full_life = true;
    bool life_is_in_row = false;              // and then runs only while the pet is out
    std::optional<std::size_t> death_socket;  // of the seal
    SealShows seal_shows = SealShows::level;
    std::string usual_gates = "40, 80, 81";
    std::array<std::string, kOldBonuses> usual_applies = {"MAX_HP", "DEF_GRADE_BONUS", "MAX_SP"};

    // Its pets are known by their item's id; the others' by a socket.
    bool is_public() const { return family == Family::new_petsystem; }
};

// Column names are in lower case. Nothing if this is no pet table that we know.
std::optional<OldFormat> detect_format(const std::set<std::string>& columns);

// Why it is none: the columns that the nearest format lacks.
std::string missing_columns(const std::set<std::string>& columns);

}  // namespace m2pets::importing
