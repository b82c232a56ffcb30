// The points that a pet adds to its owner, by the host's APPLY_ number.
//
// A host computes points from scratch only now and then: equipment and buffs just add and subtract. Its hook also comes
// before the equipment is counted. So the hook only puts this list back, the shares are measured apart from it, and
// the host is told the difference.
#pragma once

#include <cstdint>
#include <map>

namespace m2pets {

using GiftList = std::map<int, std::int64_t>;

inline std::int64_t amount_in(const GiftList& gifts, int apply) {
    const auto found = gifts.find(apply);
    return found != gifts.end() ? found->second : 0;
}

inline GiftList changes_between(const GiftList& before, GiftList after) {
    for (const auto& gift : before) after[gift.first] -= gift.second;
    GiftList changes;
    for (const auto& change : after) {
        if (change.second != 0) changes.insert(change);
    }
    return changes;
}

}  // namespace m2pets
