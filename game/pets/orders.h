// Turns the names in an Order into the cells and ids of a Request, and submits it.
#pragma once

#include "game/pets/core.h"
#include "game/pets/order.h"

namespace m2pets {

Outcome submit_order(Core& core, Owner& owner, const Order& order, ReplyTo reply_to);

// Digits alone, up to `high`.
bool parse_amount(const std::string& word, std::int64_t high, std::int64_t& amount);

}  // namespace m2pets
