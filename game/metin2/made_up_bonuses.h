// Bonuses that most trees have no point for. There the Damage hook applies them to a player's own hits.
#pragma once

#include <cstdint>
#include <string>

#include "game/pets/arithmetic.h"

namespace m2pets {

class MadeUpBonuses {
public:
    static bool has(const std::string& apply) { return MadeUpBonuses().field(apply) != nullptr; }

    void add(const std::string& apply, std::int64_t percent) {
        if (std::int64_t* sum = field(apply)) *sum = clamped(*sum + percent, 0, kPercentMax);
    }

    std::int64_t with_earth_damage(std::int64_t damage, std::int64_t resist_percent) const {
        const std::int64_t extra = percent_of(damage, earth_damage_percent_);
        return damage + percent_of(extra, 100 - clamped(resist_percent, -100, 100));
    }

    // The host has taken the whole resistance off already.
    std::int64_t with_anti_magic(std::int64_t damage, std::int64_t resist_percent) const {
        if (resist_percent <= 0 || resist_percent >= 100) return damage;
        const std::int64_t left_percent = std::max<std::int64_t>(0, resist_percent - anti_magic_percent_);
        return damage * (100 - left_percent) / (100 - resist_percent);
    }

private:
    std::int64_t* field(const std::string& apply) {
        if (apply == "ATTBONUS_EARTH") return &earth_damage_percent_;
        return apply == "RESIST_MAGIC_REDUCTION" ? &anti_magic_percent_ : nullptr;
    }

    std::int64_t earth_damage_percent_ = 0;
    std::int64_t anti_magic_percent_ = 0;
};

}  // namespace m2pets
