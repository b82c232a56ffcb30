// A fighting pet's figures as they stand now: its species' rule, with its training, power and the server's scale.
#pragma once

#include <array>

#include "common/combat_rules.h"

namespace m2pets {

struct Figures {
    const FighterRule* rule = nullptr;
    std::int64_t max_hp = 0;
    std::int64_t regen_per_s = 0;
    std::array<std::int64_t, kElements> defences = {{}};  // by Element
    std::int64_t blow_min = 0;
    std::int64_t blow_max = 0;
    std::array<std::int64_t, kAbilitiesMax> amounts_thousandths = {{}};
};

}  // namespace m2pets
