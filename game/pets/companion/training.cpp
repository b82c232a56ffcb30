#include "game/pets/companion/training.h"

#include <numeric>

#include "game/pets/arithmetic.h"
#include "game/pets/combat/influences.h"

namespace m2pets {
namespace {

bool grows_with_ability_points(const Ability& ability) {
    return ability.step.primitive == Primitive::restore || ability.step.primitive == Primitive::apply_status;
}

std::int64_t stamina_ms_with(std::int64_t points, const Rules& rules) {
    return (rules.companions.stamina_s + points * rules.companions.point_stamina_s) * 1000;
}

std::int64_t with_health(std::int64_t amount, const Pet& pet, const Rules& rules) {
    const std::int64_t percent = 100 + points_in(Book::health, pet, rules) * rules.companions.point_health_percent;
    const std::int64_t scaled = percent_of(percent_of(amount, percent), rules.combat.scale_percent);
    return amount > 0 ? std::max<std::int64_t>(1, scaled) : 0;
}

std::int64_t ability_amount(const Ability& ability, const Pet& pet, const Rules& rules, std::int64_t power) {
    if (!grows_with_ability_points(ability)) return ability.amount_thousandths;
    const std::int64_t percent =
        points_in(Book::ability, pet, rules) * std::int64_t(rules.companions.point_ability_percent);
    if (!ability.step.is_hostile()) return (ability.amount_thousandths + percent * 1000) * power / 1000;
    const std::int64_t amount = percent_of(ability.amount_thousandths, 100 + percent) * power / 1000;
    const std::vector<StatusEffect>& effects = rules.status_with_id(ability.step.status_ids.front())->effects;
    const bool is_damage = std::any_of(effects.begin(), effects.end(), is_wear);
    return is_damage ? percent_of(amount, rules.combat.scale_percent) : amount;
}

}  // namespace

unsigned points_max(Book book, const CompanionSpecies& species, const Rules& rules) {
    const FighterRule& fighter = species.fighter;
    const unsigned most = rules.companions.points_per_book_max;
    switch (book) {
        case Book::attack:
            return fighter.blow_max_hundredths > 0 ? most : 0;
        case Book::health:
            return fighter.hp > 0 ? most : 0;
        case Book::ability:
            if (std::none_of(fighter.abilities.begin(), fighter.abilities.end(), grows_with_ability_points)) return 0;
            return std::min<unsigned>(most, species.ability_points_max);
        case Book::stamina:
        case Book::speed:
            break;
    }
    return most;
}

unsigned points_in(Book book, const Pet& pet, const Rules& rules) {
    const unsigned spent = pet.companion.points[static_cast<std::size_t>(book)];
    return spent == 0 ? 0 : std::min(spent, points_max(book, species_of(pet, rules), rules));
}

unsigned unspent_points(const Pet& pet) {
    const int spent = std::accumulate(pet.companion.points.begin(), pet.companion.points.end(), 0);
    return static_cast<unsigned>(std::max(0, pet.level - spent));
}

std::int64_t max_stamina_ms(const Pet& pet, const Rules& rules) {
    return stamina_ms_with(points_in(Book::stamina, pet, rules), rules);
}

std::int64_t rest_needed_ms(const Vitals& vitals, const Pet& pet, const Rules& rules) {
    const std::int64_t max_ms = max_stamina_ms(pet, rules);
    const std::int64_t lacking_ms = vitals.spent_ms - (max_ms - max_ms / kStaminaBlocks);
    const std::int64_t percent = rules.companions.recovery_percent;
    return std::max<std::int64_t>(0, (lacking_ms * 100 + percent - 1) / percent);
}

Vitals vitals_at(const Pet& pet, const Rules& rules, std::int64_t now_ms) {
    Vitals vitals = pet.companion.vitals;
    const std::int64_t max_ms = max_stamina_ms(pet, rules);
    // Were `as_of_ms` left in the future by a process that was ahead, stamina would stand still until then.
    std::int64_t elapsed_ms = clamped(now_ms - vitals.as_of_ms, 0, kExpMax);
    vitals.as_of_ms = now_ms;
    // What it spent beyond a maximum that has since fallen stays owed, or resetting points would refill it.
    vitals.spent_ms = std::min(vitals.spent_ms, stamina_ms_with(rules.companions.points_per_book_max, rules));
    if (vitals.wounds_thousandths > 0) {
        const std::int64_t regen = with_health(species_of(pet, rules).fighter.regen_per_s, pet, rules);
        const bool healed = regen > 0 && elapsed_ms > vitals.wounds_thousandths / regen;
        vitals.wounds_thousandths = healed ? 0 : vitals.wounds_thousandths - regen * elapsed_ms;
    }
    if (vitals.draining) {
        const std::int64_t drained_ms = clamped(max_ms - vitals.spent_ms, 0, elapsed_ms);
        vitals.spent_ms += drained_ms;
        elapsed_ms -= drained_ms;
    }
    if (vitals.spent_ms >= max_ms) {
        vitals.exhausted = true;
        vitals.draining = false;
    }
    vitals.spent_ms -= std::min(vitals.spent_ms, percent_of(elapsed_ms, rules.companions.recovery_percent));
    vitals.exhausted = vitals.exhausted && rest_needed_ms(vitals, pet, rules) > 0;
    return vitals;
}

std::int64_t blocks_spent(const Vitals& vitals, const Pet& pet, const Rules& rules) {
    return std::min(kStaminaBlocks - 1, vitals.spent_ms * kStaminaBlocks / max_stamina_ms(pet, rules));
}

std::int64_t power_thousandths(const Vitals& vitals, const Pet& pet, const Rules& rules) {
    return 1000 - blocks_spent(vitals, pet, rules) * rules.companions.block_loss_thousandths;
}

std::int64_t hp_of(const Vitals& vitals, const Figures& figures) {
    return std::max<std::int64_t>(0, figures.max_hp - (vitals.wounds_thousandths + 999) / 1000);
}

Figures figures_of(const Pet& pet, const Rules& rules, unsigned owner_level, std::int64_t power) {
    const FighterRule& rule = species_of(pet, rules).fighter;
    const std::int64_t attack_percent =
        100 + points_in(Book::attack, pet, rules) * rules.companions.point_attack_percent;
    const auto blow = [&](std::int64_t hundredths) {
        const std::int64_t thousandths = hundredths * std::min<std::int64_t>(owner_level, kLevelMax) * 10;
        const std::int64_t trained = percent_of(percent_of(thousandths, attack_percent), rules.combat.scale_percent);
        return hundredths > 0 ? std::max<std::int64_t>(1, rounded_thousandths(trained * power / 1000)) : 0;
    };
    Figures figures;
    figures.rule = &rule;
    figures.level = owner_level;
    figures.blow_every_ms = rule.blow_every_ms;
    figures.reach = rule.reach;
    figures.threat_percent = rule.threat_percent;
    figures.max_hp = with_health(rule.hp, pet, rules);
    figures.regen_per_s = with_health(rule.regen_per_s, pet, rules);
    for (const ElementAmount& defence : rule.defences) {
        figures.defences[static_cast<std::size_t>(defence.element)] =
            std::int64_t(defence.amount) * rules.combat.scale_percent / 100;
    }
    figures.blow_min = figures.magic_min = blow(rule.blow_min_hundredths);
    figures.blow_max = figures.magic_max = blow(rule.blow_max_hundredths);
    for (std::size_t i = 0; i < rule.abilities.size(); ++i) {
        figures.amounts_thousandths[i] = ability_amount(rule.abilities[i], pet, rules, power);
    }
    return figures;
}

}  // namespace m2pets
