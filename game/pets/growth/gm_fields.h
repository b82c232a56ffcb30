// What `/pet FIELD VALUE` can set on the summoned pet.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool is_gm_field(const std::string& field);
std::string gm_field_names();

bool plan_gm_field(Planner& planner, const std::string& field, const std::string& value);

}  // namespace m2pets
