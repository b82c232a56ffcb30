// What a GM can set in a pet.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

std::string field_names();

// Refuses a value that is no number within the range.
bool parse_field(Planner& planner, Field field, const std::string& value, std::int64_t low, std::int64_t high,
                 std::int64_t& amount);

}  // namespace m2pets
