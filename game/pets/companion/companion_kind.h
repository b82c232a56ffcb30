#pragma once

#include "game/pets/kind.h"

namespace m2pets {

const Kind& companion_kind();

bool skin_fits(const Skin& skin, const Pet& pet);

// An empty notice unless it is exhausted.
Notice need_for_rest(const Pet& pet, const Rules& rules, const Moment& moment);

// To leave that level; 0 at its last.
std::int64_t xp_needed(const Pet& pet, unsigned level, const Rules& rules);

}  // namespace m2pets
