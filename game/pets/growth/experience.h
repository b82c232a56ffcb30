// Bubbles and levels (G4-G10). Nothing here allocates.
#pragma once

#include "common/rules.h"
#include "game/pets/growth/life.h"

namespace m2pets {

constexpr int kRedBubbles = 4;

inline const LevelCost& level_cost(const Pet& pet, const Rules& rules) { return rules.levels[pet.level - 1]; }

inline bool has_full_bubbles(const Pet& pet, const Rules& rules) {
    const LevelCost& cost = level_cost(pet, rules);
    return pet.mob_exp >= cost.mob_exp && pet.item_exp >= cost.item_exp;
}

// The full red bubbles, and one more when the blue one is full as well.
int bubbles_reached(const Pet& pet, const Rules& rules);

std::int64_t share_of_kill(std::int64_t owner_exp, const Rules& rules);

// Fills `exp` up to `size`, and gives how much went in.
std::int64_t fill_bubble(std::int64_t& exp, std::int64_t size, std::int64_t offered);

// One level up, with empty bubbles, whatever the gates say.
void raise_level(Pet& pet, const Rules& rules, const Moment& moment);

// One level up if the bubbles are full, and neither its stage, its owner nor the cap holds it back.
bool raise_level_if_due(Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level);

// Gives the EXP lost.
std::int64_t lose_exp_at_owner_death(Pet& pet, const Rules& rules);

}  // namespace m2pets
