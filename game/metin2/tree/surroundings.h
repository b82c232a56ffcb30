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

// Those on this core, and in his own copy of a dungeon.
inline void find_party(LPCHARACTER player, std::vector<CharacterId>& found) {
    if (player == nullptr || player->GetParty() == nullptr) return;
    auto add = [&](LPCHARACTER member) {
        if (member != player && member->GetMapIndex() == player->GetMapIndex()) found.push_back(member->GetPlayerID());
    };
    player->GetParty()->ForEachOnlineMember(add);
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

// What a player has thrown away stays, and so does a quest item: picking it up runs scripts. During a trade
// everything stays, since the host would add a drop to a stack that is on offer.
template <class Visit>
void for_each_drop(CHARACTER& owner, LPCHARACTER pet, std::uint32_t radius, Visit visit) {
    if (is_falling(&owner) || !owner.CanHandleItem() || owner.GetExchange() != nullptr) return;
    for_each_near(pet, radius, ENTITY_ITEM, [&](LPENTITY entity) {
        LPITEM drop = static_cast<LPITEM>(entity);
        if (!drop->IsOwnership(&owner) || drop->GetLastOwnerPID() != 0 || drop->GetType() == ITEM_QUEST) return;
        if (drop->GetType() == ITEM_ELK || owner.GetEmptyInventory(drop->GetSize()) >= 0) visit(*drop);
    });
}

inline bool find_nearest_drop(CHARACTER& owner, LPCHARACTER pet, std::uint32_t radius, Position& found) {
    LPITEM nearest = nullptr;
    for_each_drop(owner, pet, radius, [&](CItem& drop) {
        if (nearest == nullptr || distance_between(*pet, drop) < distance_between(*pet, *nearest)) nearest = &drop;
    });
    if (nearest == nullptr) return false;
    found = position_of(pet);
    found.x = static_cast<std::int32_t>(nearest->GetX());
    found.y = static_cast<std::int32_t>(nearest->GetY());
    return true;
}

inline std::uint32_t collect_drops(CHARACTER& owner, LPCHARACTER pet, std::uint32_t radius, std::uint32_t count) {
    std::vector<DWORD> drops;
    for_each_drop(owner, pet, radius, [&](CItem& drop) {
        if (drops.size() < count) drops.push_back(drop.GetVID());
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
