// What pets do to monsters, and monsters to pets. The host forbids both fights, so a pet acts in its owner's name.
#pragma once

#include "game/pets/arithmetic.h"
// Last:
#include "game/metin2/tree/monsters.h"

namespace m2pets {
namespace tree {

constexpr int kStrikeDistanceMax = 2500;
constexpr int kChaseDistanceMax = 4000;       // where the host's monsters give up
constexpr DWORD kFirstWeakeningType = 29000;  // of affects; a monster's are never saved or sent
constexpr int kStunOfAPet = 1;                // as the value of an affect that changes no point
constexpr int kPushStep = 50;                 // a cell of the host's map of obstacles

inline std::int64_t distance_between(CEntity& one, CEntity& other) {
    return DISTANCE_APPROX(one.GetX() - other.GetX(), one.GetY() - other.GetY());
}

// Not for drops, which have no map index.
inline bool is_within(CHARACTER& one, CHARACTER& other, std::int64_t distance) {
    return one.GetMapIndex() == other.GetMapIndex() && distance_between(one, other) <= distance;
}

// A further blow at a falling monster would run its kill quests inside the module's call.
inline bool may_attack(LPCHARACTER owner, LPCHARACTER monster) {
    return owner != nullptr && owner->GetSectree() != nullptr && is_prey(monster) && !is_falling(monster) &&
           owner->GetMapIndex() == monster->GetMapIndex() && battle_is_attackable(owner, monster);
}

// A special blow skips the owner's criticals and steals. A wear goes on wherever the pet is.
inline bool strike_monster(LPCHARACTER owner, LPCHARACTER pet, LPCHARACTER monster, int damage, Strike how) {
    if (pet == nullptr || !may_attack(owner, monster)) return false;
    if (how == Strike::blow) {
        if (!is_within(*pet, *monster, kStrikeDistanceMax)) return false;
        pet->SetRotationToXY(monster->GetX(), monster->GetY());
        pet->SendMovePacket(FUNC_ATTACK, 0, pet->GetX(), pet->GetY(), 0);
    }
    monster->Damage(owner, damage, DAMAGE_TYPE_SPECIAL);
    return true;
}

inline int whole_seconds(std::int64_t duration_ms) { return static_cast<int>((duration_ms + 999) / 1000); }

// The host's RemoveAffect would recompute a monster's points, and so lose its resistances and immunities. An affect
// that ends early is therefore replaced with one that does nothing.
inline bool end_affect(LPCHARACTER monster, DWORD type) {
    if (!is_prey(monster) || monster->FindAffect(type) == nullptr) return false;
    monster->AddAffect(type, POINT_NONE, 0, 0, 1, 0, true);
    monster->UpdatePacket();
    return true;
}

// The host's own test lets one try in ten through, and an amount is sent again at every change.
inline bool is_immune(CHARACTER& monster, DWORD flag) {
    return monster.IsStone() || (monster.GetMobTable().dwImmuneFlag & flag) != 0;
}

inline bool weaken_monster(LPCHARACTER owner, LPCHARACTER monster, int apply, int amount, std::int64_t duration_ms) {
    if (apply < 0) return false;
    const DWORD type = kFirstWeakeningType + static_cast<DWORD>(apply);
    if (duration_ms <= 0) return end_affect(monster, type);
    if (!may_attack(owner, monster)) return false;
    if (apply == APPLY_MOV_SPEED && amount < 0 && is_immune(*monster, IMMUNE_SLOW)) return false;
    return monster->AddAffect(type, aApplyInfo[apply].bPointType, amount, 0, whole_seconds(duration_ms), 0, true);
}

// A longer stun is not cut short, and a player's is not ended.
inline bool stun_monster(LPCHARACTER owner, LPCHARACTER monster, std::int64_t duration_ms) {
    if (!is_prey(monster)) return false;
    const CAffect* present = monster->FindAffect(AFFECT_STUN);
    if (duration_ms <= 0) {
        return present != nullptr && present->lApplyValue == kStunOfAPet && end_affect(monster, AFFECT_STUN);
    }
    if (!may_attack(owner, monster) || is_immune(*monster, IMMUNE_STUN)) return false;
    const int seconds = whole_seconds(duration_ms);
    if (present != nullptr && present->dwFlag != 0 && present->lDuration > seconds) return true;
    return monster->AddAffect(AFFECT_STUN, POINT_NONE, kStunOfAPet, AFF_STUN, seconds, 0, true);
}

// The host's monsters regenerate whatever their HP_REGEN, so its share is taken off just before the HP is added.
inline void hold_back_regeneration(CHARACTER& monster, std::int64_t hp) {
    const std::int64_t percent = clamped(-std::int64_t(monster.GetPoint(POINT_HP_REGEN)), 0, 100);
    if (percent > 0 && !is_falling(&monster)) monster.SetHP(monster.GetHP() - static_cast<int>(hp * percent / 100));
}

// As the host's own crushing skills do it, but never through a wall or into a safe zone.
inline bool push_monster(LPCHARACTER owner, LPCHARACTER pet, LPCHARACTER monster, std::int64_t distance) {
    if (pet == nullptr || !may_attack(owner, monster) || monster->IsStone()) return false;
    if ((monster->GetMobTable().dwAIFlag & AIFLAG_NOMOVE) != 0) return false;
    const std::int64_t dx = monster->GetX() - pet->GetX();
    const std::int64_t dy = monster->GetY() - pet->GetY();
    const std::int64_t apart = std::max<std::int64_t>(1, distance_between(*pet, *monster));
    long x = monster->GetX();
    long y = monster->GetY();
    for (std::int64_t gone = kPushStep; gone <= std::min<std::int64_t>(distance, kStrikeDistanceMax);
         gone += kPushStep) {
        const long next_x = monster->GetX() + static_cast<long>(dx * gone / apart);
        const long next_y = monster->GetY() + static_cast<long>(dy * gone / apart);
        LPSECTREE sector = SECTREE_MANAGER::instance().Get(monster->GetMapIndex(), next_x, next_y);
        if (sector == nullptr || sector->IsAttr(next_x, next_y, ATTR_BLOCK | ATTR_OBJECT | ATTR_BANPK)) break;
        x = next_x;
        y = next_y;
    }
    if (x == monster->GetX() && y == monster->GetY()) return false;
    monster->Sync(x, y);
    monster->Goto(x, y);
    monster->CalculateMoveDuration();
    monster->SyncPacket();
    return true;
}

// Burning and reflection are `other`.
inline BlowKind kind_of_damage(int type) {
    if (type == DAMAGE_TYPE_NORMAL) return BlowKind::melee;
    if (type == DAMAGE_TYPE_NORMAL_RANGE) return BlowKind::ranged;
    if (type == DAMAGE_TYPE_POISON) return BlowKind::poison;
    const bool is_skill = type == DAMAGE_TYPE_MELEE || type == DAMAGE_TYPE_RANGE || type == DAMAGE_TYPE_ICE ||
                          type == DAMAGE_TYPE_ELEC || type == DAMAGE_TYPE_MAGIC;
    return is_skill ? BlowKind::skill : BlowKind::other;
}

inline BlowKind kind_of_blow(CHARACTER& monster) {
    const int type = monster.GetMobBattleType();
    return type == BATTLE_TYPE_RANGE ? BlowKind::ranged : type == BATTLE_TYPE_MAGIC ? BlowKind::skill : BlowKind::melee;
}

// Monsters that go for a pet. The host would turn them back to the owner, whose damage it takes the pet's for, but
// leaves a victim alone for three seconds after it was set.
class DrawnMonsters {
public:
    void turn(Vid monster, CharacterId owner, Vid pet) {
        const Lure lure = {owner, pet};
        if (hold(find_body(monster), lure)) {
            lures_[monster] = lure;
        } else {
            lures_.erase(monster);
        }
    }

    void pulse() {
        for (auto entry = lures_.begin(); entry != lures_.end();) {
            entry = hold(find_body(entry->first), entry->second) ? std::next(entry) : lures_.erase(entry);
        }
    }

private:
    struct Lure {
        CharacterId owner;
        Vid pet;
    };

    // False once the monster is the host's again.
    static bool hold(LPCHARACTER monster, const Lure& lure) {
        if (monster == nullptr || !monster->IsMonster() || is_falling(monster)) return false;
        LPCHARACTER owner = find_player(lure.owner);
        LPCHARACTER pet = find_body(lure.pet);
        const bool is_on =
            owner != nullptr && is_within(*monster, *owner, kChaseDistanceMax) && battle_is_attackable(monster, owner);
        LPCHARACTER victim = !is_on ? nullptr : pet != nullptr ? pet : owner;
        if (victim != nullptr && monster->CanBeginFight()) {
            monster->BeginFight(victim);
        } else {
            monster->SetVictim(victim);
        }
        return is_on && pet != nullptr;
    }

    std::unordered_map<Vid, Lure> lures_;
};

}  // namespace tree
}  // namespace m2pets
