#include "game/pets/drops.h"

#include <algorithm>

#include "game/pets/arithmetic.h"

namespace m2pets {

void roll_drops(const Rules& rules, const Kill& kill, Dice& dice, std::vector<ItemCount>& dropped) {
    if (!rules.settings.drops) return;
    constexpr std::int64_t kUsualRate = 10000;  // 100% from the host, times 100% from the rules
    const std::int64_t rate = clamped(kill.rate_percent, 0, kInt32Max) * rules.settings.drop_event_percent;
    const auto roll = [&](const DropRule& drop) {
        if (kill.level < drop.min_level || kill.level > drop.max_level || !drop.ranks.has(kill.rank)) return;
        if (dice.between(1, kUsualRate * drop.one_in_kills) > rate) return;
        ItemCount item;
        item.vnum = drop.item_vnums[static_cast<std::size_t>(dice.next() % drop.item_vnums.size())];
        item.count = drop.count;
        if (rules.is_switched_on(rules.item(item.vnum)->use)) dropped.push_back(item);
    };
    auto drop = rules.drops.begin();
    const auto end = rules.drops.end();
    for (; drop != end && drop->mob_vnum == 0; ++drop) roll(*drop);
    drop =
        std::lower_bound(drop, end, kill.mob_vnum, [](const DropRule& row, Vnum vnum) { return row.mob_vnum < vnum; });
    for (; drop != end && drop->mob_vnum == kill.mob_vnum; ++drop) roll(*drop);
}

}  // namespace m2pets
