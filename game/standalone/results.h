// How the world answers a request.
#pragma once

#include <string>
#include <utility>

#include "game/standalone/world_messages.h"

namespace m2pets {

inline Result success(std::string message = "") { return {true, "", std::move(message)}; }
inline Result refusal(std::string key, std::string message) { return {false, std::move(key), std::move(message)}; }

inline Result refuse_dead() { return refusal("dead", "You are dead. Stand up first."); }
inline Result refuse_too_far() { return refusal("too_far", "That is out of reach."); }
inline Result refuse_missing_item() { return refusal("item_missing", "That item is not in your bag."); }
inline Result refuse_locked_item() { return refusal("item_locked", "That item is in use."); }
inline Result refuse_storage_away() { return refusal("storage_away", "The database is away. Try again in a moment."); }

}  // namespace m2pets
