// A tamed pet as its owner sees it.
#pragma once

#include "common/pet.h"
#include "common/rules.h"
#include "common/tamed_messages.h"

namespace m2pets {

TamedView tamed_view(const Pet& pet, const Rules& rules, std::int64_t now_ms, unsigned owner_level);

}  // namespace m2pets
