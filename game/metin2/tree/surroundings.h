// The players and drops around a pet, and whether its owner is fighting players.
#pragma once

#include <vector>

#include "game/metin2/tree/fighting.h"

namespace m2pets {
namespace tree {

template <class Visit>
void for_each_near(LPCHARACTER pet, std::uint32_t radius, int entity_type, Visit visit) {
    if (pet == nullptr || pet->GetSectree() == nullptr) return;
    auto sift = [&](LPENTITY entity) {
        if (entity->IsType(entity_type) && distance_between(*pet, *entity) <= radius) visit(entity);
    };
    pet->GetSectree()->ForEachAround(sift);
}

inline void find_players_near(LPCHARACTER pet, std::uint32_t radius, std::vector<CharacterId>& found) {
    for_each_near(pet, radius, ENTITY_CHARACTER, [&](LPENTITY entity) {
        LPCHARACTER player = static_cast<LPCHARACTER>(entity);
        if (player->IsPC() && !player->IsDead() && !player->IsObserverMode()) found.push_back(player->GetPlayerID());
    });
}

// The host's pickup reaches three metres, so for the length of the call the drop lies at the owner's feet.
inline bool fetch(CHARACTER& owner, DWORD drop_vid) {
    LPITEM drop = ITEM_MANAGER::instance().FindByVID(drop_vid);
    if (drop == nullptr) return false;
    const PIXEL_POSITION place = drop->GetXYZ();
    drop->SetXYZ(owner.GetXYZ());
    owner.PickupItem(drop_vid);
    drop = ITEM_MANAGER::instance().FindByVID(drop_vid);
    if (drop == nullptr || drop->GetSectree() == nullptr) return true;
    drop->SetXYZ(place);
    return false;
}

// What a player has thrown away stays, and so does a quest item: picking it up runs scripts.
inline std::uint32_t collect_drops(CHARACTER& owner, LPCHARACTER pet, std::uint32_t radius, std::uint32_t count) {
    if (is_falling(&owner) || !owner.CanHandleItem()) return 0;
    std::vector<DWORD> drops;
    for_each_near(pet, radius, ENTITY_ITEM, [&](LPENTITY entity) {
        LPITEM drop = static_cast<LPITEM>(entity);
        if (drops.size() == count || !drop->IsOwnership(&owner) || drop->GetLastOwnerPID() != 0) return;
        const bool fits = drop->GetType() == ITEM_ELK || owner.GetEmptyInventory(drop->GetSize()) >= 0;
        if (fits && drop->GetType() != ITEM_QUEST) drops.push_back(drop->GetVID());
    });
    std::uint32_t fetched = 0;
    for (const DWORD drop : drops) fetched += fetch(owner, drop) ? 1 : 0;
    return fetched;
}

// The host can only be asked about a given pair of players, and keeps the list by player to itself.
struct Duels : CPVPManager {
    static bool has_begun_one(CharacterId player) {
        const auto& by_player = CPVPManager::instance().*(&Duels::m_map_pkPVPSetByID);
        const auto found = by_player.find(player);
        return found != by_player.end() &&
               std::any_of(found->second.begin(), found->second.end(), [](CPVP* duel) { return duel->IsFight(); });
    }
};

inline bool fights_players(CHARACTER& player) {
    return player.GetArena() != nullptr || player.GetWarMap() != nullptr ||
           (player.GetGuild() != nullptr && player.GetGuild()->UnderAnyWar() != 0) ||
           Duels::has_begun_one(player.GetPlayerID());
}

}  // namespace tree
}  // namespace m2pets
