// Pet items among a monster's drops. They join the host's own list, so they fall and are owned as its own are.
#pragma once

#include "game/pets/module.h"
// Last:
#include "game/metin2/tree/monsters.h"

namespace m2pets {
namespace tree {

constexpr std::int64_t kUsualDropRange = 4000000;  // of the host's dice, with no drop event

inline Kill kill_of(CHARACTER& monster, CHARACTER& killer) {
    Kill kill;
    kill.mob_vnum = monster.GetMobTable().dwVnum;
    kill.rank =
        monster.IsStone() ? MobRank::stone : static_cast<MobRank>(std::min<int>(monster.GetMobRank(), MOB_RANK_KING));
    kill.level = static_cast<std::uint16_t>(monster.GetLevel());
    // The percent has the level gap, the server's rate and premium. An event or a glove shortens the range.
    int percent = 0;
    int range = 0;
    const bool may_drop = ITEM_MANAGER::instance().GetDropPct(&monster, &killer, percent, range) && range > 0;
    kill.rate_percent = may_drop ? percent * kUsualDropRange / range : 0;
    return kill;
}

inline void add_drops(Module& pets, CHARACTER& monster, CHARACTER& killer, std::vector<LPITEM>& items) {
    std::vector<ItemCount> dropped;
    pets.roll_drops(killer.GetPlayerID(), kill_of(monster, killer), dropped);
    for (const ItemCount& drop : dropped) {
        // The host may stack it less high than the rules say, or not at all.
        for (std::uint32_t made = 0; made < drop.count;) {
            LPITEM item = ITEM_MANAGER::instance().CreateItem(drop.vnum, drop.count - made);
            if (item == nullptr) break;
            items.push_back(item);
            made += std::max<std::uint32_t>(1, item->GetCount());
        }
    }
}

}  // namespace tree
}  // namespace m2pets
