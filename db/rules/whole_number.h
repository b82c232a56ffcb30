// Whole numbers as spreadsheets write them, in any regional setting.
#pragma once

#include <cstdint>
#include <string>

namespace m2pets {

struct WholeNumber {
    std::int64_t value = 0;
    std::string mistake;  // the cause and the fix; empty if `value` holds
};

// Takes every spelling that can mean only one number ("1 234", "1.234.567", "12,00"), and no other.
WholeNumber parse_whole_number(const std::string& cell);

}  // namespace m2pets
