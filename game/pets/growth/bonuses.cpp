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

void add_step(const Pet& pet, const Rules& rules, const BonusGrowth& growth, unsigned level, std::int64_t age_tenths,
              PetBonus& bonus) {
    if (level % growth.every_levels != 0) return;
    const bool rolls_anew = rules.types[pet.type - 1].rolls_every_step;
    std::int32_t step = rolls_anew ? 0 : bonus.step_tenths;
    if (step == 0) {
        step = roll(pet, growth, rolls_anew ? level : kEvenStepRoll, growth.step_min_tenths, growth.step_max_tenths);
    }
    bonus.step_tenths = rolls_anew ? 0 : step;
    add(bonus.tenths, step + rules.species_with_id(pet.species)->step_boost_tenths + age_tenths);
    add(bonus.age_tenths, age_tenths);
}

void rebuild(const Pet& pet, const Rules& rules, const BonusGrowth& growth, PetBonus& bonus) {
    bonus.step_tenths = 0;
    bonus.tenths = bonus.age_tenths;
    add(bonus.tenths, roll(pet, growth, kStartRoll, growth.start_min_tenths, growth.start_max_tenths));
    for (unsigned level = 2; level <= pet.level; ++level) add_step(pet, rules, growth, level, 0, bonus);
    add(bonus.tenths, std::int64_t(pet.stage) * rules.settings.evolution_bonus_tenths);
}

}  // namespace

void add_missing_bonuses(Pet& pet, const Rules& rules) {
    for (const BonusGrowth& growth : rules.types[pet.type - 1].growth) {
        if (find_by(pet.bonuses, &PetBonus::id, growth.bonus_id) != nullptr || pet.bonuses.size() == kBonusesMax) {
            continue;
        }
        pet.bonuses.emplace_back();
        pet.bonuses.back().id = growth.bonus_id;
        rebuild(pet, rules, growth, pet.bonuses.back());
    }
}

void add_level_steps(Pet& pet, const Rules& rules, std::int64_t streak_s) {
    const std::int64_t periods = streak_s / (rules.settings.age_bonus_every_days * kDayS);
    for (const BonusGrowth& growth : rules.types[pet.type - 1].growth) {
        PetBonus* bonus = find_by(pet.bonuses, &PetBonus::id, growth.bonus_id);
        if (bonus != nullptr)
            add_step(pet, rules, growth, pet.level, periods * rules.settings.age_bonus_tenths, *bonus);
    }
}

void add_evolution_bonus(Pet& pet, const Rules& rules, int evolutions) {
    for (PetBonus& bonus : pet.bonuses) {
        if (rules.bonus_with_id(bonus.id) == nullptr) continue;
        add(bonus.tenths, std::int64_t(evolutions) * rules.settings.evolution_bonus_tenths);
    }
}

void rebuild_bonuses(Pet& pet, const Rules& rules) {
    for (const BonusGrowth& growth : rules.types[pet.type - 1].growth) {
        PetBonus* bonus = find_by(pet.bonuses, &PetBonus::id, growth.bonus_id);
        if (bonus != nullptr) rebuild(pet, rules, growth, *bonus);
    }
    add_missing_bonuses(pet, rules);
}

}  // namespace m2pets
