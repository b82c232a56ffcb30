// What sets one tamed pet's body and temper apart. A standard species states it; an Oblivion pet carries its own,
// derived from its monster when it was caught.
#pragma once

#include <array>

#include "common/combat_rules.h"

namespace m2pets {

constexpr std::size_t kOwnSkillsMax = kAbilitiesMax - 2;  // beside an offensive and a support skill
constexpr std::int64_t kCertainBp = 10000;
constexpr std::int64_t kFullnessMax = 100;
constexpr std::int64_t kLoyaltyMax = 1000;

struct Nature {
    Race race = Race::formless;
    Element element = Element::none;
    BodySize size = BodySize::medium;

    // Of what the curves give for its level
    std::uint16_t hp_percent = 100;
    std::uint16_t sp_percent = 100;
    std::uint16_t blow_percent = 100;
    std::uint16_t magic_percent = 100;
    std::uint16_t defence_percent = 100;
    std::array<std::uint16_t, kStats> stat_percents = {{}};

    std::uint32_t reach = 200;
    std::uint32_t blow_every_ms = 1500;
    std::uint16_t speed_percent = 100;
    std::uint16_t attack_rate_bp = 0;
    std::uint16_t defence_rate_bp = 0;
    std::uint16_t change_rate_bp = 0;
    std::vector<std::uint16_t> own_skill_ids;

    std::uint16_t catch_bp = 0;
    std::uint8_t hunger_per_tick = 1;
    std::uint32_t hunger_every_ms = 60000;
    std::uint16_t loyalty_per_meal = 0;
    std::uint16_t owner_death_loss = 0;

    template <class S>
    void fields(S& s) {
        s.choice("race", race);
        s.choice("element", element);
        s.choice("size", size);
        s.integer("hp_percent", hp_percent, 1, 1000);
        s.integer("sp_percent", sp_percent, 1, 1000);
        s.integer("blow_percent", blow_percent, 1, 1000);
        s.integer("magic_percent", magic_percent, 1, 1000);
        s.integer("defence_percent", defence_percent, 0, 1000);
        for (std::size_t i = 0; i < kStats; ++i) s.integer(names_of(Stat())[i].c_str(), stat_percents[i], 0, 1000);
        s.integer("reach", reach, 100, kDistanceMax);
        s.integer("blow_every_ms", blow_every_ms, 320, 60000);
        s.integer("speed_percent", speed_percent, 1, 1000);
        s.integer("attack_rate_bp", attack_rate_bp, 0, kCertainBp);
        s.integer("defence_rate_bp", defence_rate_bp, 0, kCertainBp);
        s.integer("change_rate_bp", change_rate_bp, 0, kCertainBp);
        s.integers("own_skill_ids", own_skill_ids, kOwnSkillsMax, 1, kRuleIdMax);
        s.integer("catch_bp", catch_bp, 0, kCertainBp);
        s.integer("hunger_per_tick", hunger_per_tick, 0, kFullnessMax);
        s.integer("hunger_every_ms", hunger_every_ms, 1000, 100 * kPauseMsMax);
        s.integer("loyalty_per_meal", loyalty_per_meal, 0, kLoyaltyMax);
        s.integer("owner_death_loss", owner_death_loss, 0, kLoyaltyMax);
    }
};

}  // namespace m2pets
