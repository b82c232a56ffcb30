// Which monsters drop which pet items. Part of Rules.
#pragma once

#include <vector>

#include "common/choice.h"
#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

constexpr std::size_t kDropsMax = 4 * kTableRowsMax;
constexpr std::size_t kDropItemsMax = 64;

// The host's ranks, in its order. A Metin stone counts as `stone` alone, whatever its row says.
M2PETS_CHOICE(MobRank, pawn, s_pawn, knight, s_knight, boss, king, stone)

struct DropRule {
    Vnum mob_vnum = 0;       // 0: any monster
    Choices<MobRank> ranks;  // never empty
    std::uint16_t min_level = 1;
    std::uint16_t max_level = kLevelMax;
    std::uint32_t one_in_kills = 1;
    std::uint32_t count = 1;       // at most one stack
    std::vector<Vnum> item_vnums;  // one of them falls; never empty, and never a seal or the token

    template <class S>
    void fields(S& s) {
        s.integer("mob_vnum", mob_vnum, 0, kInt32Max);
        s.integer("rank_bits", ranks.bits, 0, kUint32Max);
        s.integer("min_level", min_level, 1, kLevelMax);
        s.integer("max_level", max_level, 1, kLevelMax);
        s.integer("one_in_kills", one_in_kills, 1, 100000000);
        s.integer("count", count, 1, kCountMax);
        s.integers("item_vnums", item_vnums, kDropItemsMax, 1, kInt32Max);
    }
};

}  // namespace m2pets
