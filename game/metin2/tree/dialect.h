// The host's headers, and what differs between trees. Include this last: they define macros such as `number`.
//
// Only hooks.cpp includes the files of this folder, so a change to a host header recompiles one file of ours.
#pragma once

#include <map>
#include <string>

#include "game/metin2/host_tree.h"
#include "game/pets/framing.h"

// clang-format off
#include "../stdafx.h"
#include "../constants.h"
#include "../config.h"
#include "../utils.h"
#include "../char.h"
#include "../char_manager.h"
#include "../affect.h"
#include "../banword.h"
#include "../battle.h"
#include "../db.h"
#include "../desc.h"
#include "../desc_client.h"
#include "../guild.h"
#include "../input.h"
#include "../item.h"
#include "../item_manager.h"
#include "../locale_service.h"
#include "../log.h"
#include "../mob_manager.h"
#include "../motion.h"
#include "../packet_info.h"
#include "../party.h"
#include "../pvp.h"
#include "../questmanager.h"
#include "../sectree.h"
#include "../sectree_manager.h"
#include "../skill.h"
// clang-format on

namespace m2pets {
namespace tree {

constexpr std::size_t kHeaderBytes = sizeof(TPacketCGItemUse::header);

// Nothing may be saved while this is false. A classic core then keeps a save's header and drops its body, and sends
// that header at the start of its next connection, which the host's db can never read.
inline bool is_host_db_linked() { return db_clientdesc->IsPhase(PHASE_DBCLIENT); }

// Defines `function(0)`, which gives an enumerator's value, or -1 where the tree lacks it or has switched it off.
#define M2PETS_ENUMERATOR(function, sibling, name)                                \
    template <class Enumeration = decltype(sibling)>                              \
    constexpr auto function(int)->decltype(static_cast<int>(Enumeration::name)) { \
        return static_cast<int>(Enumeration::name);                               \
    }                                                                             \
    constexpr int function(long) { return -1; }

M2PETS_ENUMERATOR(belt_type, ITEM_WEAPON, ITEM_BELT)
M2PETS_ENUMERATOR(bleeding_flag, AFF_POISON, AFF_BLEEDING)

#define M2PETS_FIND_APPLY(name) M2PETS_ENUMERATOR(apply_##name, APPLY_MAX_HP, APPLY_##name)
M2PETS_APPLY_NAMES(M2PETS_FIND_APPLY)

// -1 for a bonus that this tree does not have.
inline int apply_named(const std::string& name) {
#define M2PETS_LIST_APPLY(name) {#name, apply_##name(0)},
    static const std::map<std::string, int> applies = {M2PETS_APPLY_NAMES(M2PETS_LIST_APPLY)};
    const auto found = applies.find(name);
    return found != applies.end() ? found->second : -1;
}

// Soul binding, under the name that most trees give it.
template <class HostItem>
auto is_bound(HostItem& item, int) -> decltype(item.IsSealed(), true) {
    return item.IsSealed();
}
template <class HostItem>
bool is_bound(HostItem&, long) {
    return false;
}

// It stops an NPC's wandering and spares it in purges. Trees from before the cosmetic pets lack it.
template <class Character>
auto mark_as_pet(Character& character, int) -> decltype(character.SetPet()) {
    character.SetPet();
}
template <class Character>
void mark_as_pet(Character&, long) {}

template <class Character>
auto stop_bleeding(Character& character, int) -> decltype(character.RemoveBleeding()) {
    character.RemoveBleeding();
}
template <class Character>
void stop_bleeding(Character&, long) {}

// The host's own mark for a guard's kill: no EXP, drop, Yang or quest credit for anyone. It has no setter.
struct Rewards : CHARACTER {
    static void withhold(CHARACTER& monster) {
        (monster.*(&Rewards::m_pointsInstant)).instant_flag |= INSTANT_FLAG_NO_REWARD;
    }
};

// The host has a setter for all of a character's immunities, but no getter.
struct Immunities : CHARACTER {
    static void add(CHARACTER& character, DWORD flag) {
        (character.*(&Immunities::m_pointsInstant)).dwImmuneFlag |= flag;
    }
};

// The host's RemoveAffect would recompute a pet's points, and so lose its size, level and speed.
struct Visibility : CHARACTER {
    static void set(CHARACTER& character, bool is_visible) {
        auto& flags = character.*(&Visibility::m_afAffectFlag);
        if (is_visible) flags.Reset(AFF_INVISIBILITY);
        if (!is_visible) flags.Set(AFF_INVISIBILITY);
    }
};

// Where packets can end in a sequence byte, ours does not.
template <class Packets>
auto register_packet(Packets& packets, int header, int size, int)
    -> decltype(packets.Set(header, size, "", false), void()) {
    packets.Set(header, size, "M2Pets", false);
}
template <class Packets>
void register_packet(Packets& packets, int header, int size, long) {
    packets.Set(header, size, "M2Pets");
}

#ifdef sys_err
inline void log_news(const std::string& line) { sys_log(0, "m2pets: %s", line.c_str()); }
inline void log_trouble(const std::string& line) { sys_err("m2pets: %s", line.c_str()); }
#else
inline void log_news(const std::string& line) { SPDLOG_INFO("m2pets: {}", line); }
inline void log_trouble(const std::string& line) { SPDLOG_ERROR("m2pets: {}", line); }
#endif

// False if the query failed.
template <class Take>
bool for_each_row(SQLMsg& answer, Take take) {
    SQLResult* result = answer.uiSQLErrno == 0 ? answer.Get() : nullptr;
    if (result == nullptr || result->pSQLResult == nullptr) return false;
    while (MYSQL_ROW row = mysql_fetch_row(result->pSQLResult)) take(row);
    return true;
}

inline LPCHARACTER find_player(CharacterId character) { return CHARACTER_MANAGER::instance().FindByPID(character); }
inline LPCHARACTER find_body(std::uint32_t vid) { return CHARACTER_MANAGER::instance().Find(static_cast<DWORD>(vid)); }
inline std::uint32_t vid_of(LPCHARACTER character) { return static_cast<DWORD>(character->GetVID()); }

}  // namespace tree
}  // namespace m2pets
