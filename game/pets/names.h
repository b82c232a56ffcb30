// The one rule for a pet's name (G3), at hatching and at renaming.
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

// Valid UTF-8 that holds no markup and has no blank end. A new name must pass `check_name` too.
bool is_plain_text(const std::string& name);

bool is_utf8(const std::string& bytes);

// For `Situation::name_verdict`. The host's own name rules are shown nothing but plain text.
NameVerdict ask_host_about_name(Host& host, const std::string& name);

bool check_name(Planner& planner, const std::string& name);
// The last step of a plan.
bool plan_new_name(Planner& planner, Pet& pet, const std::string& name);
bool plan_rename(Planner& planner, const Request& request, const ItemRule& scroll);

}  // namespace m2pets
