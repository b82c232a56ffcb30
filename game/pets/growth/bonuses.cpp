#include "game/pets/growth/bonuses.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/dice.h"

namespace m2pets {
namespace {

// Levels that no pet has, to number the rolls that belong to no step.
constexpr unsigned kStartRoll = 0;
constexpr unsigned kEvenStepRoll = kLevelMax + 1;

std::int32_t roll(const Pet& pet, const BonusGrowth& growth, unsigned level, std::int32_t low, std::int32_t high) {
    const std::uint64_t seed = std::uint64_t(pet.growth_seed) << 32U | std::uint64_t(growth.bonus_id) << 16U | level;
    return static_cast<std::int32_t>(Dice(seed).between(low, high));
}

void add(std::int32_t& tenths, std::int64_t more) {
    tenths = static_cast<std::int32_t>(clamped(tenths + more, 0, kTenthsMax));
}

void add_steps(Pet& pet, const Rules& rules, unsigned level, std::int64_t age_tenths) {
    const GrowthType& type = rules.types[pet.type - 1];
    for (const BonusGrowth& growth : type.growth) {
        PetBonus* bonus = find_by(pet.bonuses, &PetBonus::id, growth.bonus_id);
        if (bonus == nullptr || level % growth.every_levels != 0) continue;
        std::int32_t step = type.rolls_every_step ? 0 : bonus->step_tenths;
        if (step == 0) {
            step = roll(pet, growth, type.rolls_every_step ? level : kEvenStepRoll, growth.step_min_tenths,
                        growth.step_max_tenths);
        }
        bonus->step_tenths = type.rolls_every_step ? 0 : step;
        add(bonus->tenths, step + rules.species_with_id(pet.species)->step_boost_tenths + age_tenths);
        add(bonus->age_tenths, age_tenths);
    }
}

}  // namespace

void add_missing_bonuses(Pet& pet, const Rules& rules) {
    for (const BonusRule& rule : rules.bonuses) {
        if (find_by(pet.bonuses, &PetBonus::id, rule.id) != nullptr || pet.bonuses.size() == kBonusesMax) continue;
        pet.bonuses.emplace_back();
        pet.bonuses.back().id = rule.id;
    }
}

void add_level_steps(Pet& pet, const Rules& rules, std::int64_t streak_s) {
    const std::int64_t periods = streak_s / (rules.settings.age_bonus_every_days * kDayS);
    add_steps(pet, rules, pet.level, periods * rules.settings.age_bonus_tenths);
}

void add_evolution_bonus(Pet& pet, const Rules& rules, int evolutions) {
    for (PetBonus& bonus : pet.bonuses) {
        if (rules.bonus_with_id(bonus.id) == nullptr) continue;
        add(bonus.tenths, std::int64_t(evolutions) * rules.settings.evolution_bonus_tenths);
    }
}

void rebuild_bonuses(Pet& pet, const Rules& rules) {
    add_missing_bonuses(pet, rules);
    for (const BonusGrowth& growth : rules.types[pet.type - 1].growth) {
        PetBonus* bonus = find_by(pet.bonuses, &PetBonus::id, growth.bonus_id);
        if (bonus == nullptr) continue;
        bonus->step_tenths = 0;
        bonus->tenths = bonus->age_tenths;
        add(bonus->tenths, roll(pet, growth, kStartRoll, growth.start_min_tenths, growth.start_max_tenths));
    }
    for (unsigned level = 2; level <= pet.level; ++level) add_steps(pet, rules, level, 0);
    add_evolution_bonus(pet, rules, pet.stage);
}

}  // namespace m2pets
