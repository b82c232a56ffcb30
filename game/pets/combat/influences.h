// What the statuses on one bearer add up to.
#pragma once

#include "common/rules.h"
#include "common/tamed_record.h"

namespace m2pets {

using Statuses = std::vector<Borne>;

// Of several pets' statuses of one kind, only the strongest counts. Null if there is none.
const Borne* strongest(const Statuses& statuses, std::uint16_t status_id);

// Rounded to the nearest whole.
std::int64_t amount_of(const StatusEffect& effect, const Borne& borne);

// `use` gets the Borne and the StatusEffect.
template <class List, class Use>
void for_each_effect(const Rules& rules, List& statuses, Use use) {
    for (auto& borne : statuses) {
        const StatusRule* status = rules.status_with_id(borne.status_id);
        if (status == nullptr || strongest(statuses, borne.status_id) != &borne) continue;
        for (const StatusEffect& effect : status->effects) use(borne, effect);
    }
}

// For an influence that is about no particular blow.
std::int64_t total_of(const Rules& rules, const Statuses& statuses, Influence influence);
bool is_under(const Rules& rules, const Statuses& statuses, Influence influence);
// By how much they change a host bonus that would otherwise be `base`.
std::int64_t points_of(const Rules& rules, const Statuses& statuses, const char* apply, std::int64_t base);
Element element_of(const Rules& rules, const Statuses& statuses, Influence influence, Element own);

inline bool changes_points(const StatusEffect& effect) {
    return effect.influence == Influence::points || effect.influence == Influence::points_percent;
}

inline bool is_wear(const StatusEffect& effect) {
    return effect.influence == Influence::wear || effect.influence == Influence::wear_percent;
}

std::int64_t by_element_chart(const Rules& rules, std::int64_t damage, Element attack, Element defence);

}  // namespace m2pets
