// Reads old pets beside their items, a page at a time, so that memory does not grow with their number.
#pragma once

#include <functional>

#include "admin/import/old_server.h"

namespace m2pets::importing {

// Throws std::runtime_error if ids repeat.
std::int64_t count_pets(OldServer& server);

// By id, and without `twin_id`.
void for_each_pet(OldServer& server, const OldFormat& format, const std::function<void(const OldPet&)>& visit);

// Every row with the items that claim it, and every item that claims no row with a null pet. Items that hold one of
// our own pets, whose ids end at `last_pet_id`, are passed over.
using Visitor = std::function<void(const OldPet*, std::vector<Holder>&)>;
void for_each_pet_and_item(OldServer& server, const OldFormat& format, const Mapping& mapping, std::int64_t last_pet_id,
                           const Visitor& visit);

}  // namespace m2pets::importing
