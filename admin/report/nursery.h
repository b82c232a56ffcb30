// Hatches and raises pets by the module's own plans, for an owner who lacks nothing.
#pragma once

#include "game/pets/plan.h"

namespace m2pets::report {

class Nursery {
public:
    Nursery(const Rules& rules, std::uint64_t seed) : rules_(rules), dice_(seed) {}

    Pet hatch(const Species& species);
    // As if it had rolled this type, from 1.
    Pet hatch_as(const Species& species, std::size_t type);
    Pet enchanted(const Pet& pet);

    // Fills the bubbles, and takes the next level or stage. False at the end of the road. No age bonus is earned.
    bool advance(Pet& pet);

    // What one piece gives to the pet's blue bubble.
    std::int64_t item_exp_of(const ItemRule& treat, const Pet& pet);

private:
    Situation situation_with(const Pet* pet, const std::vector<ItemCount>& items = {});

    const Rules& rules_;
    Dice dice_;
};

}  // namespace m2pets::report
