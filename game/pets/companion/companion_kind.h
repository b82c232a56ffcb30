#pragma once

#include "game/pets/kind.h"

namespace m2pets {

const Kind& companion_kind();

bool skin_fits(const Skin& skin, const Pet& pet);

// 0 at its last level.
std::int64_t xp_needed(const Pet& pet, const Rules& rules);

}  // namespace m2pets
