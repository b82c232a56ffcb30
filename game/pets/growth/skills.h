// A skill's strength (G29), and a pet's slots.
#pragma once

#include "common/pet.h"
#include "common/rules.h"

namespace m2pets {

std::int64_t curve_value(const Curve& curve, unsigned skill_level, unsigned pet_level);

std::int64_t skill_value(const Pet& pet, const Rules& rules, const SkillRule& skill, unsigned skill_level);

unsigned open_slots(const Pet& pet, const Rules& rules, std::int64_t age_s);

}  // namespace m2pets
