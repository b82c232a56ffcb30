#include "game/pets/combat/influences.h"

#include "game/pets/arithmetic.h"

namespace m2pets {

const Borne* strongest(const Statuses& statuses, std::uint16_t status_id) {
    const Borne* found = nullptr;
    for (const Borne& borne : statuses) {
        if (borne.status_id != status_id) continue;
        if (found == nullptr || borne.level_thousandths > found->level_thousandths) found = &borne;
    }
    return found;
}

std::int64_t amount_of(const StatusEffect& effect, const Borne& borne) {
    const std::int64_t thousandths = effect.amount.thousandths_at(borne.level_thousandths);
    return clamped(thousandths < 0 ? -rounded_thousandths(-thousandths) : rounded_thousandths(thousandths), -kInt32Max,
                   kInt32Max);
}

std::int64_t total_of(const Rules& rules, const Statuses& statuses, Influence influence) {
    std::int64_t total = 0;
    for_each_effect(rules, statuses, [&](const Borne& borne, const StatusEffect& effect) {
        if (effect.influence == influence) total += amount_of(effect, borne);
    });
    return total;
}

bool is_under(const Rules& rules, const Statuses& statuses, Influence influence) {
    bool found = false;
    for_each_effect(rules, statuses,
                    [&](const Borne&, const StatusEffect& effect) { found = found || effect.influence == influence; });
    return found;
}

std::int64_t points_of(const Rules& rules, const Statuses& statuses, const char* apply, std::int64_t base) {
    std::int64_t flat = 0;
    std::int64_t percent = 0;
    for_each_effect(rules, statuses, [&](const Borne& borne, const StatusEffect& effect) {
        if (!changes_points(effect) || effect.apply != apply) return;
        (effect.influence == Influence::points ? flat : percent) += amount_of(effect, borne);
    });
    const std::int64_t share = clamped(base, 0, kInt32Max) * clamped(percent, -100, kPercentMax) / 100;
    return clamped(flat + share, -kInt32Max, kInt32Max);
}

Element element_of(const Rules& rules, const Statuses& statuses, Influence influence, Element own) {
    for_each_effect(rules, statuses, [&](const Borne&, const StatusEffect& effect) {
        if (effect.influence == influence) own = effect.element;
    });
    return own;
}

std::int64_t by_element_chart(const Rules& rules, std::int64_t damage, Element attack, Element defence) {
    const ElementTrait& trait = rules.tamed.elements[static_cast<std::size_t>(attack)];
    return percent_of(damage, trait.damage_percents[static_cast<std::size_t>(defence)]);
}

}  // namespace m2pets
