// What a GM can set in a growth pet.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool set_growth_field(Planner& planner, Pet& pet, Field field, const std::string& value);

}  // namespace m2pets
