// The skills that a tamed pet has, and their figures at its level (T7, T10, T14).
#pragma once

#include "common/pet.h"
#include "common/rules.h"

namespace m2pets {

constexpr std::size_t kOffensiveSlot = 0;
constexpr std::size_t kSupportSlot = 1;

// Those two, then its monster's own; 0 for an empty slot. The timer of slot N is N + 1.
std::array<std::uint16_t, kAbilitiesMax> skill_ids_of(const Pet& pet, const Rules& rules);

struct KnownSkill {
    const TamedSkill* rule = nullptr;
    unsigned level = 1;
    std::int64_t sp = 0;  // never more than the pet can have
    std::int64_t pause_ms = 0;
    std::int64_t reach = 0;
};

KnownSkill know_skill(std::uint16_t id, unsigned pet_level, std::int64_t max_sp, const Rules& rules);

// A support skill fires at or below both.
struct Thresholds {
    std::uint8_t hp_percent;
    std::uint8_t sp_percent;
};

// Its own species', or else those of the first species that has the skill.
Thresholds thresholds_of(const Pet& pet, std::uint16_t skill_id, const Rules& rules);

}  // namespace m2pets
