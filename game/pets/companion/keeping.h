// Getting a companion, handing it back, and what its owner decides for it (C1-C4, C8, C9, C15).
#pragma once

#include "game/pets/plan.h"

namespace m2pets {

bool plan_earn_token(Planner& planner, const Request& request);
bool plan_adopt(Planner& planner, const Request& request);
// Uses up his token if he has one.
bool plan_grant_companion(Planner& planner, const Request& request);
bool plan_hand_back(Planner& planner, const Request& request);

bool plan_train(Planner& planner, const Request& request);
bool plan_reset_points(Planner& planner, const Request& request);
bool plan_stance(Planner& planner, const Request& request);
bool plan_grant_skin(Planner& planner, const Request& request);
bool plan_wear_skin(Planner& planner, const Request& request);

bool set_companion_field(Planner& planner, Pet& pet, Field field, const std::string& value);

}  // namespace m2pets
