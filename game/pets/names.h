// The one rule for a pet's name (G3), at hatching and at renaming.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

// Valid UTF-8 that is visible and holds no markup. Nothing else is shown to the host's own name rules.
bool is_plain_text(const std::string& name);

bool is_utf8(const std::string& bytes);

bool check_name(Planner& planner, const std::string& name);
// The last step of a plan.
bool plan_new_name(Planner& planner, Pet& pet, const std::string& name);
bool plan_rename(Planner& planner, const Request& request, const ItemRule& scroll);

}  // namespace m2pets
