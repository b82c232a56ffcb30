// Who would miss a monster if it were caught (F46), and taking one away.
#pragma once

#include "game/metin2/tree/fighting.h"

namespace m2pets {
namespace tree {

constexpr int kRewardDistanceMax = 5000;
constexpr DWORD kOfNoQuest = 0xffffffff;  // in place of the index of the quest that has spawned it

// The host has no getter for either.
struct Records : CHARACTER {
    static bool has_regen(CHARACTER& monster) { return monster.*(&Records::m_pkRegen) != nullptr; }

    // As in the host's DistributeExp: the kill, with its quests and its drop, is his who has dealt most and is near.
    static CharacterId killer_of(CHARACTER& monster) {
        CharacterId killer = 0;
        std::int64_t most = 0;
        for (const auto& entry : monster.*(&Records::m_map_kDamage)) {
            LPCHARACTER attacker = find_body(entry.first);
            const auto damage = static_cast<std::int64_t>(entry.second.iTotalDamage);
            if (attacker == nullptr || !attacker->IsPC() || damage <= most) continue;
            if (!is_within(monster, *attacker, kRewardDistanceMax)) continue;
            killer = attacker->GetPlayerID();
            most = damage;
        }
        return killer;
    }
};

// Only its leader has a pack's regen, and the time of the last hit on any of them.
inline CHARACTER& leader_of(CHARACTER& monster) {
    LPCHARACTER leader = monster.GetProtege();
    return is_prey(leader) ? *leader : monster;
}

inline void mark_as_spare(CHARACTER& monster) {
    if (monster.GetQuestBy() == 0) monster.SetQuestBy(kOfNoQuest);
}

// A pack dissolves with its leader. After that nothing else would tell the rest from a quest's monsters.
inline void mark_pack_as_spare(CHARACTER& leader) {
    if (leader.GetParty() == nullptr || !Records::has_regen(leader)) return;
    auto mark = [](LPCHARACTER member) { mark_as_spare(*member); };
    leader.GetParty()->ForEachOnlineMember(mark);
}

// Quests and events have many ways to spawn, and most leave no trace. So every monster is needed, but for those that
// a map's regen brings back and those marked as spare. The escort of a stone, a boss or a summoner always is.
inline bool is_needed(CHARACTER& monster) {
    if (monster.GetDungeon() != nullptr || monster.GetMapIndex() >= kFirstDungeonIndex) return true;
    CHARACTER& leader = leader_of(monster);
    if (&leader != &monster && (leader.IsStone() || leader.GetMobRank() >= MOB_RANK_BOSS || leader.IsSummonMonster())) {
        return true;
    }
    return monster.GetQuestBy() != 0 ? monster.GetQuestBy() != kOfNoQuest : !Records::has_regen(leader);
}

inline Claims claims_on(CHARACTER& monster) {
    Claims claims;
    claims.is_needed = is_needed(monster);
    claims.killer = Records::killer_of(monster);
    claims.quiet_ms = static_cast<DWORD>(get_dword_time() - leader_of(monster).m_pkMobInst->m_dwLastAttackedTime);
    return claims;
}

// A corpse ends the same way, so its regen brings another.
inline void remove_monster(LPCHARACTER monster) {
    if (!is_prey(monster)) return;
    mark_pack_as_spare(*monster);
    M2_DESTROY_CHARACTER(monster);
}

}  // namespace tree
}  // namespace m2pets
