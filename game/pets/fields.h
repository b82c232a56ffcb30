// What a GM can set in a pet.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

std::string field_names();

// For any pet of his. What the pet's kind lacks is refused.
bool plan_field(Planner& planner, PetId pet, Field field, const std::string& value);

// Refuses a value that is no number within the range.
bool parse_field(Planner& planner, Field field, const std::string& value, std::int64_t low, std::int64_t high,
                 std::int64_t& amount);

}  // namespace m2pets
