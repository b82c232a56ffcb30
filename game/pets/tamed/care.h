// What an owner, a script or a GM does for a tamed pet (T3, T5, T8, T14).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

// From the feed window, for the summoned pet.
bool plan_feed_tamed(Planner& planner, const Request& request);
bool plan_meal(Planner& planner, const Request& request, const ItemRule& meal);
bool plan_christen(Planner& planner, const Request& request);
bool plan_petskill(Planner& planner, const Request& request);
bool plan_dress(Planner& planner, const Request& request, const ItemRule& accessory);
bool plan_undress(Planner& planner, const Request& request);
bool plan_lower_level(Planner& planner, const Request& request);

bool set_tamed_field(Planner& planner, Pet& pet, Field field, const std::string& value);

}  // namespace m2pets
