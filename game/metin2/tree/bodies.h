// Pets in the world. They are NPCs, which no player can hit.
#pragma once

#include <unordered_map>

#include "game/pets/host.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

constexpr long kFirstDungeonIndex = 10000;
constexpr int kSpawnOffset = 100;
constexpr std::int64_t kSpeedMax = 250;  // the host's limit
// What the packet that brings a pet into view tells clients. At 100 a pet would fall behind its running owner.
constexpr std::int64_t kPetSpeed = 150;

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
        if (!pet->Show(owner->GetMapIndex(), x, y, owner->GetZ())) {
            M2_DESTROY_CHARACTER(pet);
            return 0;
        }
        owners_[vid_of(pet)] = owner->GetPlayerID();
        show_speed(*pet, look);
        return vid_of(pet);
    }

    void restyle(Vid vid, const Look& look, const std::string& name) const {
        LPCHARACTER pet = find(vid);
        if (pet == nullptr) return;
        dress(*pet, look, name);
        pet->ViewReencode();
        show_speed(*pet, look);
    }

    void remove(Vid vid) {
        if (LPCHARACTER pet = find(vid)) M2_DESTROY_CHARACTER(pet);
        owners_.erase(vid);
    }

    // One that was left on another map is removed, so that the module makes it anew beside its owner.
    bool locate(Vid vid, Position& position) {
        LPCHARACTER pet = find(vid);
        LPCHARACTER owner = pet != nullptr ? find_player(owners_[vid]) : nullptr;
        if (owner == nullptr || owner->GetMapIndex() != pet->GetMapIndex()) {
            remove(vid);
            return false;
        }
        position = position_of(pet);
        return true;
    }

    void move(Vid vid, const Position& goal, Gait gait) const {
        LPCHARACTER pet = find(vid);
        if (pet == nullptr) return;
        if (gait == Gait::teleport) {
            pet->Show(pet->GetMapIndex(), goal.x, goal.y);
            pet->ViewReencode();  // within one sector, Show tells nobody
            return;
        }
        pet->SetNowWalking(gait == Gait::walk);
        pet->SetRotationToXY(goal.x, goal.y);
        if (pet->Goto(goal.x, goal.y)) pet->SendMovePacket(FUNC_WAIT, 0, 0, 0, 0);
        pet->SetNextStatePulse(1);  // an idle NPC sleeps for up to 5 s, and would seem stuck while clients see it move
    }

    LPCHARACTER find(Vid vid) const { return owners_.count(vid) != 0 ? find_body(vid) : nullptr; }

    // 0 for what is no pet.
    CharacterId owner_of(Vid vid) const {
        const auto found = owners_.find(vid);
        return found != owners_.end() ? found->second : 0;
    }

private:
    // The packet that brings a pet into view has a fixed speed.
    static void show_speed(CHARACTER& pet, const Look& look) {
        if (look.speed_percent != 100) pet.UpdatePacket();
    }

    static void dress(CHARACTER& pet, const Look& look, const std::string& name) {
        pet.SetName(name);
        pet.SetLevel(static_cast<BYTE>(std::min<unsigned>(look.level, 255)));
        pet.SetPart(PART_HAIR, size_as_hair(look.scale_thousandths));
        const std::int64_t speed = kPetSpeed * look.speed_percent / 100;
        pet.SetPoint(POINT_MOV_SPEED, static_cast<int>(std::min(speed, kSpeedMax)));
    }

    std::unordered_map<Vid, CharacterId> owners_;
};

}  // namespace tree
}  // namespace m2pets
