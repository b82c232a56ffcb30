#include "game/pets/tamed/body.h"

#include "game/pets/arithmetic.h"
#include "game/pets/combat/influences.h"

namespace m2pets {
namespace {

constexpr std::int64_t kSpreadPercent = 10;  // of a blow, either way
// The host's bonus for each Stat; it has none for agility and luck.
constexpr const char* kStatApplies[kStats] = {"STR", "", "CON", "INT", "DEX", ""};

std::int64_t max_of(const LevelCurve& curve, unsigned level, std::int64_t percent, std::int64_t scale_percent) {
    return std::max<std::int64_t>(1, percent_of(percent_of(curve_at(curve, level), percent), scale_percent));
}

void regain(std::int64_t& lost_thousandths, std::int64_t maximum, std::int64_t full_in_s, std::int64_t pace_percent,
            std::int64_t elapsed_ms) {
    const std::int64_t paced_ms =
        std::min(full_in_s * 1000, percent_of(elapsed_ms, clamped(pace_percent, 0, kPercentMax)));
    const std::int64_t most = std::min(maximum, kInt32Max);
    lost_thousandths = clamped(std::min(lost_thousandths, most * 1000) - most * paced_ms / full_in_s, 0, kInt64Max);
}

void go_hungry(Condition& condition, const Nature& nature, const TamedRules& rules, std::int64_t elapsed_ms) {
    if (nature.hunger_per_tick == 0) return;
    const std::int64_t ticks = (condition.hunger_ms + elapsed_ms) / nature.hunger_every_ms;
    condition.hunger_ms = (condition.hunger_ms + elapsed_ms) % nature.hunger_every_ms;
    const std::int64_t ticks_to_empty = (condition.fullness + nature.hunger_per_tick - 1) / nature.hunger_per_tick;
    const std::int64_t starved_ticks = std::max<std::int64_t>(0, ticks - ticks_to_empty);
    condition.fullness =
        static_cast<std::int32_t>(clamped(condition.fullness - ticks * nature.hunger_per_tick, 0, kFullnessMax));
    condition.loyalty =
        static_cast<std::int32_t>(clamped(condition.loyalty - starved_ticks * rules.starving_loss, 0, kLoyaltyMax));
}

}  // namespace

const TamedSpecies& nearest_species(const Pet& pet, const Rules& rules) {
    if (const TamedSpecies* species = standard_species(pet, rules)) return *species;
    const Nature& nature = nature_of(pet, rules);
    const auto likeness = [&](const TamedSpecies& one) {
        return 4 * int(one.nature.race == nature.race) + 2 * int(one.nature.element == nature.element) +
               int(one.nature.size == nature.size);
    };
    return *std::max_element(
        rules.tamed.species.begin(), rules.tamed.species.end(),
        [&](const TamedSpecies& left, const TamedSpecies& right) { return likeness(left) < likeness(right); });
}

const Nature& nature_of(const Pet& pet, const Rules& rules) {
    return pet.species != 0 ? standard_species(pet, rules)->nature : pet.tamed.oblivion.front().nature;
}

Vnum egg_of(const Pet& pet, const Rules& rules) {
    return pet.species != 0 ? standard_species(pet, rules)->egg_vnum : rules.tamed.oblivion_egg_vnum;
}

Vnum food_of(const Pet& pet, const Rules& rules) {
    return pet.species != 0 ? standard_species(pet, rules)->food_vnum : rules.tamed.oblivion_food_vnum;
}

std::int64_t curve_at(const LevelCurve& curve, unsigned level) {
    std::int64_t hundredths = 0;
    for (auto term = curve.rbegin(); term != curve.rend(); ++term) hundredths = hundredths * level + *term;
    return clamped(hundredths / 100, 1, kInt32Max);
}

Figures figures_of(const Nature& nature, unsigned level, const Rules& rules) {
    const TamedRules& tamed = rules.tamed;
    const std::int64_t scale = rules.combat.scale_percent;
    const std::int64_t blow = max_of(tamed.blow_curve, level, nature.blow_percent, scale);
    const std::int64_t magic = max_of(tamed.blow_curve, level, nature.magic_percent, scale);
    Figures figures;
    figures.nature = &nature;
    figures.level = level;
    figures.max_hp = std::min(kInt32Max, max_of(tamed.hp_curve, level, nature.hp_percent, scale));
    figures.max_sp = std::min(kInt32Max, max_of(tamed.sp_curve, level, nature.sp_percent, 100));
    figures.blow_min = blow - percent_of(blow, kSpreadPercent);
    figures.blow_max = blow + percent_of(blow, kSpreadPercent);
    figures.magic_min = magic - percent_of(magic, kSpreadPercent);
    figures.magic_max = magic + percent_of(magic, kSpreadPercent);
    figures.defence = percent_of(percent_of(curve_at(tamed.defence_curve, level), nature.defence_percent), scale);
    figures.blow_every_ms = nature.blow_every_ms;
    figures.reach = nature.reach;
    const std::int64_t stat = curve_at(tamed.stat_curve, level);
    for (std::size_t i = 0; i < kStats; ++i) figures.stats[i] = percent_of(stat, nature.stat_percents[i]);
    figures.critical_percent = figures.stat(Stat::luck) / 10;
    return figures;
}

Figures tamed_figures(const Pet& pet, const Rules& rules) {
    Figures figures = figures_of(nature_of(pet, rules), pet.level, rules);
    const Statuses& statuses = pet.tamed.statuses;
    if (statuses.empty()) return figures;
    const auto raise = [&](std::int64_t& figure, const char* apply) {
        figure = std::max<std::int64_t>(0, figure + points_of(rules, statuses, apply, figure));
    };
    const std::int64_t strength = figures.stat(Stat::strength);
    for (std::size_t i = 0; i < kStats; ++i) raise(figures.stats[i], kStatApplies[i]);
    for (std::int64_t* blow : {&figures.blow_min, &figures.blow_max}) {
        *blow += 2 * (figures.stat(Stat::strength) - strength);  // as for a player
        raise(*blow, "ATT_GRADE_BONUS");
    }
    raise(figures.defence, "DEF_GRADE_BONUS");
    raise(figures.critical_percent, "CRITICAL_PCT");
    raise(figures.piercing_percent, "PENETRATE_PCT");
    const std::int64_t pace_percent = clamped(100 + points_of(rules, statuses, "ATT_SPEED", 100), 10, 300);
    figures.blow_every_ms = static_cast<std::uint32_t>(std::int64_t(figures.blow_every_ms) * 100 / pace_percent);
    return figures;
}

std::int64_t miss_percent(std::int64_t attacker_dexterity, std::int64_t victim_agility) {
    return clamped(10 + (victim_agility - attacker_dexterity) / 5, 0, 30);
}

std::int64_t tamed_exp_needed(const Pet&, unsigned level, const Rules& rules) {
    if (level >= rules.levels.size()) return 0;
    const LevelCost& cost = rules.levels[level - 1];
    return std::max<std::int64_t>(1, percent_of(cost.mob_exp + cost.item_exp, rules.tamed.level_cost_percent));
}

Condition condition_at(const Pet& pet, const Rules& rules, std::int64_t now_ms) {
    const TamedRules& tamed = rules.tamed;
    const Nature& nature = nature_of(pet, rules);
    Condition condition = pet.tamed.condition;
    const std::int64_t elapsed_ms = clamped(now_ms - condition.as_of_ms, 0, kExpMax);
    std::int64_t standing_ms = elapsed_ms;
    condition.as_of_ms = now_ms;
    if (condition.hungers) go_hungry(condition, nature, tamed, elapsed_ms);
    if (!is_down(condition) && condition.wounds_thousandths == 0 && condition.spent_sp_thousandths == 0)
        return condition;

    const std::int64_t max_hp =
        std::min(kInt32Max, max_of(tamed.hp_curve, pet.level, nature.hp_percent, rules.combat.scale_percent));
    if (is_down(condition)) {
        // It is never down for longer than the rules say now.
        condition.down_until_ms = std::min(condition.down_until_ms, now_ms + std::int64_t(tamed.down_s) * 1000);
        if (now_ms < condition.down_until_ms) return condition;
        standing_ms = std::min(elapsed_ms, now_ms - condition.down_until_ms);
        condition.down_until_ms = 0;
        condition.wounds_thousandths = percent_of(max_hp, 100 - tamed.rise_hp_percent) * 1000;
    }
    if (!condition.is_out) return condition;
    const Statuses& statuses = pet.tamed.statuses;
    regain(condition.wounds_thousandths, max_hp, tamed.hp_regen_s, 100 + points_of(rules, statuses, "HP_REGEN", 100),
           standing_ms);
    regain(condition.spent_sp_thousandths, max_of(tamed.sp_curve, pet.level, nature.sp_percent, 100), tamed.sp_regen_s,
           100 + points_of(rules, statuses, "SP_REGEN", 100), standing_ms);
    return condition;
}

// Only a blow defeats it, not a lowered level or a change of rules.
std::int64_t hp_of(const Condition& condition, const Figures& figures) {
    return is_down(condition) ? 0
                              : std::max<std::int64_t>(1, figures.max_hp - (condition.wounds_thousandths + 999) / 1000);
}

std::int64_t sp_of(const Condition& condition, const Figures& figures) {
    return std::max<std::int64_t>(0, figures.max_sp - (condition.spent_sp_thousandths + 999) / 1000);
}

Hunger hunger_of(std::int64_t fullness) {
    return static_cast<Hunger>(int(fullness > 10) + int(fullness > 25) + int(fullness > 75) + int(fullness > 90));
}

Devotion devotion_of(std::int64_t loyalty) {
    return static_cast<Devotion>(int(loyalty >= 100) + int(loyalty >= 250) + int(loyalty >= 750) + int(loyalty >= 900));
}

bool helps(const Pet& pet, const Condition& condition, const Rules& rules, unsigned owner_level) {
    return can_fight(condition) && pet.level <= owner_level + rules.tamed.level_lead_max;
}

std::int64_t rate_with_loyalty_bp(std::int64_t rate_bp, const Condition& condition, const Rules& rules) {
    const std::int64_t least = rules.tamed.help_percent_at_no_loyalty;
    const std::int64_t percent =
        least + (rules.tamed.help_percent_at_full_loyalty - least) * condition.loyalty / kLoyaltyMax;
    return std::min(kCertainBp, percent_of(rate_bp, percent));
}

}  // namespace m2pets
