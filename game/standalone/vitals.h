// A character's level, points, HP and SP.
#pragma once

#include "game/pets/module.h"
#include "game/standalone/bodies.h"

namespace m2pets {

std::int64_t exp_to_leave(std::uint16_t level);

// The level's base values, then the pet's share. HP and SP are cut to their maxima only after that.
void compute_points(Character& character, Module& module);

// Never past the maxima, and not for the dead.
void recover(Character& character, std::int64_t hp, std::int64_t sp);

// Alive, and with full HP and SP.
void refill(Character& character);

void end_bad_statuses(Character& character);

}  // namespace m2pets
