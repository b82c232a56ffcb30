// What pets do to monsters, and monsters to pets. The host forbids both fights, so a pet acts in its owner's name.
#pragma once

#include "game/metin2/tree/bodies.h"

namespace m2pets {
namespace tree {

constexpr int kStrikeDistanceMax = 2500;
constexpr int kChaseDistanceMax = 4000;       // where the host's monsters give up
constexpr DWORD kFirstWeakeningType = 29000;  // of affects; a monster's are never saved or sent

inline bool is_prey(LPCHARACTER character) {
    return character != nullptr && (character->IsMonster() || character->IsStone());
}

inline bool is_falling(LPCHARACTER character) { return character->IsDead() || character->IsStun(); }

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

inline bool examine_monster(LPCHARACTER monster, Monster& seen) {
    if (!is_prey(monster)) return false;
    seen.position = position_of(monster);
    seen.hp = is_falling(monster) ? 0 : monster->GetHP();
    seen.max_hp = monster->GetMaxHP();
    seen.is_boss = monster->GetMobRank() >= MOB_RANK_BOSS;
    const auto resists = [&](Element element, int point) {
        seen.resist_percent[static_cast<std::size_t>(element)] = static_cast<std::int32_t>(monster->GetPoint(point));
    };
    resists(Element::earth, POINT_RESIST_EARTH);
    resists(Element::thunder, POINT_RESIST_ELEC);
    resists(Element::water, POINT_RESIST_ICE);
    resists(Element::fire, POINT_RESIST_FIRE);
    resists(Element::air, POINT_RESIST_WIND);
    return true;
}

// In the order in which the host tries a player's resistances.
inline Element element_of(CHARACTER& monster) {
    if (monster.IsRaceFlag(RACE_FLAG_ATT_ELEC)) return Element::thunder;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_FIRE)) return Element::fire;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_ICE)) return Element::water;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_WIND)) return Element::air;
    return monster.IsRaceFlag(RACE_FLAG_ATT_EARTH) ? Element::earth : Element::none;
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

inline bool weaken_monster(LPCHARACTER owner, LPCHARACTER monster, int apply, int amount, std::int64_t duration_ms) {
    if (apply < 0 || !may_attack(owner, monster)) return false;
    if (apply == APPLY_MOV_SPEED && (monster->IsStone() || monster->IsImmune(IMMUNE_SLOW))) return false;
    return monster->AddAffect(kFirstWeakeningType + static_cast<DWORD>(apply), aApplyInfo[apply].bPointType, amount, 0,
                              whole_seconds(duration_ms), 0, true);
}

// A player's longer stun is not cut short.
inline bool stun_monster(LPCHARACTER owner, LPCHARACTER monster, std::int64_t duration_ms) {
    if (duration_ms <= 0 || !may_attack(owner, monster) || monster->IsStone()) return false;
    if (monster->IsAffectFlag(AFF_STUN) || monster->IsImmune(IMMUNE_STUN)) return false;
    return monster->AddAffect(AFFECT_STUN, POINT_NONE, 0, AFF_STUN, whole_seconds(duration_ms), 0, true);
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
