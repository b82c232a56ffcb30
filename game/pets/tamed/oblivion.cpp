#include "game/pets/tamed/oblivion.h"

#include "game/pets/arithmetic.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCrawlPercent = 25;
constexpr std::int64_t kFastestBlowMs = 1000;  // as for the fastest standard pet, or speed would outweigh level (T4)
constexpr std::int64_t kHungerTickMs = 60000;

// T15: a stat at its curve gives the rate of a middling standard pet, and a fitting mode adds half of that.
constexpr std::int64_t kRateBpPerStatPercent = 4;
constexpr std::int64_t kModeRateBp = 200;

// T16, T17
constexpr std::int64_t kCatchBpPerElementLevel = 150;
constexpr std::int64_t kCatchBpPerLevel = 10;
constexpr std::int64_t kLoyaltyPercentPerElementLevel = 5;
constexpr std::int64_t kBossDeathLoss = 5;

std::uint16_t narrow(std::int64_t value, std::int64_t low, std::int64_t high) {
    return static_cast<std::uint16_t>(clamped(value, low, high));
}

void derive_body(const Wild& wild, const Rules& rules, Nature& nature) {
    const TamedRules& tamed = rules.tamed;
    const Breed& breed = wild.breed;
    const unsigned level = caught_level(wild, rules);
    const auto share = [&](std::int64_t figure, const LevelCurve& curve, std::int64_t scale_percent,
                           std::int64_t least) {
        const std::int64_t usual = std::max<std::int64_t>(1, percent_of(curve_at(curve, level), scale_percent));
        return narrow(clamped(figure, 0, kExpMax) * tamed.oblivion_power_percent / usual, least,
                      tamed.oblivion_power_max_percent);
    };
    const std::int64_t scale = rules.combat.scale_percent;
    nature.hp_percent = share(breed.max_hp, tamed.hp_curve, scale, 1);
    nature.blow_percent = nature.magic_percent =
        share((breed.blow_min + breed.blow_max) / 2, tamed.blow_curve, scale, 1);
    nature.defence_percent = share(breed.defence, tamed.defence_curve, scale, 0);
    for (std::size_t i = 0; i < kStats; ++i) nature.stat_percents[i] = share(breed.stats[i], tamed.stat_curve, 100, 0);
    nature.reach = static_cast<std::uint32_t>(clamped(breed.reach, 200, rules.settings.run_distance + 200));
    nature.blow_every_ms = static_cast<std::uint32_t>(clamped(breed.blow_every_ms, kFastestBlowMs, 60000));
    nature.speed_percent = wild.modes.has(Mode::immobile) ? kCrawlPercent : 100;
}

void derive_rates(const Wild& wild, Nature& nature) {
    const auto growth = [&](Stat stat) { return std::int64_t(nature.stat_percents[static_cast<std::size_t>(stat)]); };
    const auto rate = [](std::int64_t percent, bool has_mode) {
        return narrow(percent * kRateBpPerStatPercent + (has_mode ? kModeRateBp : 0), 1, kCertainBp);
    };
    const Choices<Mode>& modes = wild.modes;
    nature.attack_rate_bp = rate(growth(Stat::strength), modes.has(Mode::aggressive));
    nature.defence_rate_bp = rate(growth(Stat::vitality),
                                  modes.has(Mode::cast_sensor) || modes.has(Mode::detector) || modes.has(Mode::looter));
    nature.change_rate_bp = rate((growth(Stat::dexterity) + growth(Stat::luck)) / 2, modes.has(Mode::target_changer));
}

void derive_temper(const Wild& wild, const TamedRules& tamed, Nature& nature) {
    const RaceTrait& race = tamed.races[static_cast<std::size_t>(wild.race)];
    const ElementTrait& element = tamed.elements[static_cast<std::size_t>(wild.element)];
    const std::int64_t levels = wild.element_levels;
    const bool is_boss = wild.modes.has(Mode::boss);
    const std::int64_t divisor = is_boss ? 2 : 1;
    nature.catch_bp =
        narrow((race.catch_bp - levels * kCatchBpPerElementLevel - wild.breed.level * kCatchBpPerLevel) / divisor, 0,
               kCertainBp);
    nature.hunger_per_tick = static_cast<std::uint8_t>(tamed.oblivion_hunger_per_tick);
    nature.hunger_every_ms = static_cast<std::uint32_t>(kHungerTickMs * 100 / race.hunger_percent);
    const std::int64_t loyalty_percent =
        percent_of(element.loyalty_percent, 100 - levels * kLoyaltyPercentPerElementLevel);
    nature.loyalty_per_meal =
        narrow(percent_of(tamed.oblivion_loyalty_per_meal, loyalty_percent) / divisor, 1, kLoyaltyMax);
    nature.owner_death_loss = narrow(std::int64_t(tamed.oblivion_owner_death_loss) + race.owner_death_loss +
                                         element.owner_death_loss + levels + (is_boss ? kBossDeathLoss : 0),
                                     0, kLoyaltyMax);
}

}  // namespace

bool can_be_tamed(const Wild& wild) {
    return wild.is_known && !wild.modes.has(Mode::top_boss) && !wild.modes.has(Mode::plant) &&
           !wild.modes.has(Mode::harmless);
}

unsigned caught_level(const Wild& wild, const Rules& rules) {
    return static_cast<unsigned>(clamped(wild.breed.level, 1, static_cast<std::int64_t>(rules.levels.size())));
}

Nature derive_nature(const Wild& wild, const Rules& rules) {
    Nature nature;
    nature.race = wild.race;
    nature.element = wild.element;
    nature.size = wild.size;
    nature.own_skill_ids = wild.skill_ids;
    derive_body(wild, rules, nature);
    derive_rates(wild, nature);
    derive_temper(wild, rules.tamed, nature);
    return nature;
}

}  // namespace m2pets
