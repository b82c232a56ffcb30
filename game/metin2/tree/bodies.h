// Pets in the world. They are NPCs, which no player can hit.
#pragma once

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "game/pets/host.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

constexpr long kFirstDungeonIndex = 10000;
constexpr int kSpawnOffset = 225;  // clear of the owner, even for a bear

// A mob moves at its run motion's speed, times its speed point in percent. So does its model in a client.
constexpr int kSpeedMax = 250;        // the host's limit
constexpr int kStockPetSpeed = 150;   // what the packet that brings a pet into view says, whatever its point
constexpr int kRunSpeedMin = 270;     // units a second; at kSpeedMax that keeps up with a player whose speed is 150
constexpr int kMovesToTellSpeed = 4;  // for those who have come into view since

// A third faster than its owner, so that it catches up. In steps of 10, since each change is a broadcast.
inline int speed_to_follow(CHARACTER& pet, CHARACTER& owner, std::uint32_t speed_percent) {
    const float needed = 100 * owner.GetMoveSpeed() * 4 / 3 / std::max(1.0F, pet.GetMoveMotionSpeed());
    const int stepped = static_cast<int>(std::ceil(std::min<float>(needed, kSpeedMax) / 10)) * 10;
    const std::int64_t speed = std::int64_t(std::max(stepped, kStockPetSpeed)) * speed_percent / 100;
    return static_cast<int>(std::min<std::int64_t>(speed, kSpeedMax));
}

// A pet must not give away a GM who is invisible or observing, or a ninja in Stealth.
inline bool is_unseen(CHARACTER& owner) {
    return owner.IsAffectFlag(AFF_INVISIBILITY) || owner.IsAffectFlag(AFF_EUNHYUNG) || owner.IsObserverMode();
}

// A copy of a dungeon counts as the map that it was made from.
inline Position position_of(LPCHARACTER character) {
    Position position;
    if (character == nullptr) return position;
    const long index = character->GetMapIndex();
    position.map_index = static_cast<std::uint32_t>(index >= kFirstDungeonIndex ? index / kFirstDungeonIndex : index);
    position.x = static_cast<std::int32_t>(character->GetX());
    position.y = static_cast<std::int32_t>(character->GetY());
    return position;
}

// Effects that every client has.
inline void play_on(LPCHARACTER character, Effect effect) {
    static const int stock_effects[] = {SE_HPUP_RED,    SE_SUCCESS,       SE_CHINA_FIREWORK,
                                        SE_DXUP_PURPLE, SE_SPEEDUP_GREEN, SE_FAIL};
    if (character != nullptr) character->EffectPacket(stock_effects[static_cast<int>(effect)]);
}

class Bodies {
public:
    // `name` is in the host's code page.
    Vid spawn(LPCHARACTER owner, Vnum vnum, const Look& look, const std::string& name) {
        if (owner == nullptr || owner->GetSectree() == nullptr) return 0;
        const long x = owner->GetX() + kSpawnOffset;
        const long y = owner->GetY();
        LPCHARACTER pet =
            CHARACTER_MANAGER::instance().SpawnMob(vnum, owner->GetMapIndex(), x, y, owner->GetZ(), false, -1, false);
        if (pet == nullptr) return 0;
        mark_as_pet(*pet, 0);
        pet->SetEmpire(owner->GetEmpire());
        dress(*pet, look, name);
        Visibility::set(*pet, !is_unseen(*owner));
        if (!pet->Show(owner->GetMapIndex(), x, y, owner->GetZ())) {
            M2_DESTROY_CHARACTER(pet);
            return 0;
        }
        bodies_[vid_of(pet)] = Body{owner->GetPlayerID(), look.speed_percent, 0};
        return vid_of(pet);
    }

    void restyle(Vid vid, const Look& look, const std::string& name) {
        LPCHARACTER pet = find(vid);
        if (pet == nullptr) return;
        dress(*pet, look, name);
        pet->ViewReencode();
        bodies_[vid].speed_percent = look.speed_percent;
        bodies_[vid].moves_to_tell_speed = 0;
    }

    void remove(Vid vid) {
        if (LPCHARACTER pet = find(vid)) M2_DESTROY_CHARACTER(pet);
        bodies_.erase(vid);
    }

    // One that was left on another map is removed, so that the module makes it anew beside its owner.
    // The module asks twice a second, so this is also where a pet vanishes and appears with its owner.
    bool locate(Vid vid, Position& position) {
        LPCHARACTER pet = find(vid);
        LPCHARACTER owner = pet != nullptr ? find_player(owner_of(vid)) : nullptr;
        if (owner == nullptr || owner->GetMapIndex() != pet->GetMapIndex()) {
            remove(vid);
            return false;
        }
        if (pet->IsAffectFlag(AFF_INVISIBILITY) != is_unseen(*owner)) {
            Visibility::set(*pet, !is_unseen(*owner));
            pet->UpdatePacket();
        }
        position = position_of(pet);
        return true;
    }

    // A pet always runs. The host moves an NPC at that speed even while it walks, and a client would fall behind.
    void move(Vid vid, const Position& goal, Gait gait) {
        LPCHARACTER pet = find(vid);
        LPCHARACTER owner = find_player(owner_of(vid));
        if (pet == nullptr || owner == nullptr) return;
        Body& body = bodies_[vid];
        if (gait == Gait::teleport) {
            // At the edge of a map there may be no place beside the owner.
            if (!pet->Show(pet->GetMapIndex(), goal.x, goal.y))
                pet->Show(pet->GetMapIndex(), owner->GetX(), owner->GetY());
            pet->ViewReencode();  // within one sector, Show tells nobody
            body.moves_to_tell_speed = 0;
            return;
        }
        set_speed(*pet, body, speed_to_follow(*pet, *owner, body.speed_percent));
        pet->SetNowWalking(false);
        pet->SetRotationToXY(goal.x, goal.y);
        if (pet->Goto(goal.x, goal.y)) pet->SendMovePacket(FUNC_WAIT, 0, 0, 0, 0);
        pet->SetNextStatePulse(1);  // an idle NPC sleeps for up to 5 s, and would seem stuck while clients see it move
    }

    LPCHARACTER find(Vid vid) const { return bodies_.count(vid) != 0 ? find_body(vid) : nullptr; }

    // 0 for what is no pet.
    CharacterId owner_of(Vid vid) const {
        const auto found = bodies_.find(vid);
        return found != bodies_.end() ? found->second.owner : 0;
    }

private:
    struct Body {
        CharacterId owner;
        std::uint32_t speed_percent;
        int moves_to_tell_speed;
    };

    static void set_speed(CHARACTER& pet, Body& body, int speed) {
        const bool is_due = --body.moves_to_tell_speed <= 0 && speed != kStockPetSpeed;
        if (speed == pet.GetPoint(POINT_MOV_SPEED) && !is_due) return;
        pet.SetPoint(POINT_MOV_SPEED, speed);
        pet.UpdatePacket();
        body.moves_to_tell_speed = kMovesToTellSpeed;
    }

    // The host sends no level or size for an NPC, so they travel as two parts that no client shows on one.
    static void dress(CHARACTER& pet, const Look& look, const std::string& name) {
        pet.SetName(name);
        pet.SetLevel(static_cast<BYTE>(std::min<unsigned>(look.level, 255)));
        pet.SetPart(PART_HEAD, look.level);
        pet.SetPart(PART_HAIR, size_as_hair(look.scale_thousandths));
        pet.SetPoint(POINT_MOV_SPEED, kStockPetSpeed);
    }

    std::unordered_map<Vid, Body> bodies_;
};

}  // namespace tree
}  // namespace m2pets
