// From one stage to the next (G11-G14).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

// Whether only the price is missing; if not, `hindrance` says what else is.
bool is_ripe_to_evolve(const Pet& pet, const Rules& rules, std::int64_t age_s, unsigned owner_level, Notice& hindrance);

bool plan_evolve(Planner& planner, const Request& request);

}  // namespace m2pets
