// What is kept for each player from his loading to his destruction: the stamp, and the points his pet gives him.
#pragma once

#include <unordered_map>

#include "game/metin2/gift_list.h"
#include "game/metin2/made_up_bonuses.h"
#include "game/pets/host.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

struct Player {
    enum class Stay { loading, playing, left };

    Vid vid = 0;
    Stay stay = Stay::loading;
    std::uint32_t stamp = 0;
    std::size_t bag_fingerprint = 0;
    GiftList gifts;   // as they are on him now
    GiftList totals;  // those that the gifts were measured by, as they were then
    MadeUpBonuses made_up;
};

using Players = std::unordered_map<CharacterId, Player>;

// The stamp is the next-read time of an unused skill, which the host saves in one statement with the Yang.
// It only ever rises, so this also puts it back after ResetSkill, which ends in ComputePoints.
inline void keep_stamp(CHARACTER& character, Player& player, std::uint32_t slot, std::uint32_t at_least = 0) {
    const std::int64_t stored = character.GetSkillNextReadTime(slot);
    player.stamp = std::max(std::max(player.stamp, at_least), stored > 0 ? static_cast<std::uint32_t>(stored) : 0U);
    character.SetSkillNextReadTime(slot, static_cast<time_t>(player.stamp));
}

// In some trees ApplyPoint scales the present HP or SP along with the maximum, which would heal at each ComputePoints.
inline void apply_points(CHARACTER& character, const GiftList& gifts) {
    for (const auto& gift : gifts) {
        const int apply = gift.first;
        if (apply == APPLY_MAX_HP || apply == APPLY_MAX_SP || apply == APPLY_MAX_HP_PCT || apply == APPLY_MAX_SP_PCT) {
            character.PointChange(aApplyInfo[apply].bPointType, static_cast<int>(gift.second));
        } else {
            character.ApplyPoint(apply, static_cast<int>(gift.second));
        }
    }
}

// The host keeps immunities as flags beside the points, and sets those anew from the equipment at every change.
inline void keep_immunities(CHARACTER& character, const GiftList& gifts) {
    if (amount_in(gifts, APPLY_IMMUNE_STUN) > 0) Immunities::add(character, IMMUNE_STUN);
    if (amount_in(gifts, APPLY_IMMUNE_SLOW) > 0) Immunities::add(character, IMMUNE_SLOW);
}

// The host adds to these points only up to 100, but subtracts in full. So taking off a pet's share, or an item's, may
// take too much, and only counting from scratch is right.
inline bool is_capped(int apply) {
    for (const char* name :
         {"MALL_ATTBONUS", "MALL_DEFBONUS", "MALL_EXPBONUS", "MALL_ITEMBONUS", "MALL_GOLDBONUS",
          "MELEE_MAGIC_ATTBONUS_PER", "EXP_DOUBLE_BONUS", "GOLD_DOUBLE_BONUS", "ITEM_DROP_BONUS", "POTION_BONUS"}) {
        if (apply == apply_named(name)) return true;
    }
    return false;
}

inline void change_gifts(CHARACTER& character, Player& player, const GiftList& gifts) {
    keep_immunities(character, gifts);
    const GiftList changes = changes_between(player.gifts, gifts);
    if (changes.empty()) return;
    player.gifts = gifts;
    for (const auto& change : changes) {
        if (!is_capped(change.first)) continue;
        character.ComputePoints();        // whose hook adds `player.gifts`
        return character.PointsPacket();  // else the client keeps showing a point that has fallen to 0
    }
    apply_points(character, changes);
    if (character.GetHP() > character.GetMaxHP()) {
        character.PointChange(POINT_HP, character.GetMaxHP() - character.GetHP());
    }
    if (character.GetSP() > character.GetMaxSP()) {
        character.PointChange(POINT_SP, character.GetMaxSP() - character.GetSP());
    }
    character.UpdatePacket();
}

// The total that a bonus adds to, with the pet's own share in it.
inline std::int64_t total_behind(CHARACTER& character, int apply) {
    switch (apply) {
        case APPLY_MAX_HP:
            return character.GetMaxHP();
        case APPLY_MAX_SP:
            return character.GetMaxSP();
        case APPLY_DEF_GRADE_BONUS:
            return character.GetPoint(POINT_DEF_GRADE);
        case APPLY_ATT_GRADE_BONUS:
            return character.GetPoint(POINT_ATT_GRADE);
        default:
            return character.GetPoint(aApplyInfo[apply].bPointType);
    }
}

// Equipment and buffs change what the pet's shares are of. So does a new gift, which may raise another's total.
// True if one has moved. A capped total is then counted from scratch.
inline bool notice_moved_totals(CHARACTER& character, const Player& player) {
    bool has_moved = false;
    for (const auto& total : player.totals) {
        if (total_behind(character, total.first) == total.second) continue;
        has_moved = true;
        if (!is_capped(total.first)) continue;
        character.ComputePoints();
        break;
    }
    return has_moved;
}

// Statuses add up, and the host has no floors: a regeneration below -100% would drain HP, and past 0.
inline void keep_above_floors(CHARACTER& character, const GiftList& present, GiftList& wanted) {
    for (auto& gift : wanted) {
        if (gift.second >= 0) continue;
        const bool is_regeneration = gift.first == APPLY_HP_REGEN || gift.first == APPLY_SP_REGEN;
        const std::int64_t own = total_behind(character, gift.first) - amount_in(present, gift.first);
        gift.second = std::max(gift.second, std::min<std::int64_t>(0, (is_regeneration ? -100 : 0) - own));
    }
}

}  // namespace tree
}  // namespace m2pets
