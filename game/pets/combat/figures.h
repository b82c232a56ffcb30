// A fighting pet's figures as they stand now, with the server's scale.
#pragma once

#include <array>

#include "common/nature.h"

namespace m2pets {

struct Figures {
    std::int64_t max_hp = 0;
    std::int64_t blow_min = 0;
    std::int64_t blow_max = 0;
    std::uint32_t blow_every_ms = 1000;
    std::uint32_t reach = 100;
    std::uint32_t threat_percent = 100;
    unsigned level = 1;
    std::array<std::int64_t, kStats> stats = {{}};

    // A companion's. Its blows never miss, and meet only the monster's resistances.
    const FighterRule* rule = nullptr;
    std::int64_t regen_per_s = 0;
    std::array<std::int64_t, kElements> defences = {{}};  // by Element
    std::array<std::int64_t, kAbilitiesMax> amounts_thousandths = {{}};

    // A tamed pet's
    const Nature* nature = nullptr;
    std::int64_t max_sp = 0;
    std::int64_t magic_min = 0;
    std::int64_t magic_max = 0;
    std::int64_t defence = 0;
    std::int64_t critical_percent = 0;
    std::int64_t piercing_percent = 0;

    std::int64_t stat(Stat which) const { return stats[static_cast<std::size_t>(which)]; }
};

}  // namespace m2pets
