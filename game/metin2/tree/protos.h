// Whether the host's tables hold what the rules speak of.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <set>

#include "common/rules.h"
// Last:
#include "game/metin2/tree/bodies.h"

namespace m2pets {
namespace tree {

constexpr std::size_t kListBytesMax = 400;

inline std::string listed(const std::set<Vnum>& vnums) {
    std::string list;
    for (const Vnum vnum : vnums) {
        if (list.size() > kListBytesMax) return list + " and more";
        list += " " + std::to_string(vnum);
    }
    return list;
}

// Empty if all is well. A player who paid for one of these would get nothing.
inline std::string goods_without_row(const Rules& rules) {
    std::set<Vnum> missing;
    const auto check = [&](Vnum vnum) {
        if (ITEM_MANAGER::instance().GetTable(vnum) == nullptr) missing.insert(vnum);
    };
    for (const ItemRule& item : rules.items) {
        if (item.use == ItemUse::seal || item.use == ItemUse::box || item.use == ItemUse::token ||
            item.use == ItemUse::accessory || item.shop_yang > 0) {
            check(item.vnum);
        }
        for (const ChestContent& content : item.contents) check(content.item.vnum);
    }
    return missing.empty() ? "" : "item_proto has no row for" + listed(missing);
}

inline bool is_npc_row(Vnum vnum) {
    const CMob* mob = CMobManager::instance().Get(vnum);
    return mob != nullptr && mob->m_table.bType == CHAR_TYPE_NPC;
}

inline std::set<Vnum> pet_vnums(const Rules& rules) {
    std::set<Vnum> vnums;
    for (const Species& species : rules.species) vnums.insert(species.mob_vnums.begin(), species.mob_vnums.end());
    for (const CompanionSpecies& species : rules.companions.species) vnums.insert(species.mob_vnum);
    for (const Skin& skin : rules.companions.skins) vnums.insert(skin.mob_vnum);
    for (const TamedSpecies& species : rules.tamed.species) vnums.insert({species.mob_vnum, species.dressed_mob_vnum});
    vnums.erase(0);
    return vnums;
}

inline std::string pets_without_row(const Rules& rules) {
    std::set<Vnum> missing;
    for (const Vnum vnum : pet_vnums(rules)) {
        if (!is_npc_row(vnum)) missing.insert(vnum);
    }
    return missing.empty() ? "" : "mob_proto has no row of type NPC for" + listed(missing);
}

// Each monster's twin: the NPC whose row is named m2pets_of_ and the monster's vnum. Not kept, since protos reload.
inline std::map<Vnum, Vnum> find_twins() {
    static const std::string prefix = "m2pets_of_";
    std::map<Vnum, Vnum> twins;
    for (const auto& entry : CMobManager::instance()) {
        const TMobTable& row = entry.second->m_table;
        if (row.bType != CHAR_TYPE_NPC || std::strncmp(row.szName, prefix.c_str(), prefix.size()) != 0) continue;
        twins[static_cast<Vnum>(std::strtoul(row.szName + prefix.size(), nullptr, 10))] = row.dwVnum;
    }
    return twins;
}

inline Vnum row_to_show(const Look& look) {
    if (look.monster_vnum == 0) return look.mob_vnum;
    const std::map<Vnum, Vnum> twins = find_twins();
    const auto twin = twins.find(look.monster_vnum);
    return twin != twins.end() ? twin->second : look.mob_vnum;
}

inline std::string monsters_without_twin() {
    const std::map<Vnum, Vnum> twins = find_twins();
    std::set<Vnum> missing;
    for (const auto& entry : CMobManager::instance()) {
        if (entry.second->m_table.bType == CHAR_TYPE_MONSTER && twins.count(entry.first) == 0)
            missing.insert(entry.first);
    }
    return missing.empty() ? "" : "merge the data again, or Oblivion pets look like standard ones:" + listed(missing);
}

// The rows that the host has, twins included.
inline std::set<Vnum> pet_rows(const Rules& rules) {
    std::set<Vnum> vnums;
    for (const Vnum vnum : pet_vnums(rules)) {
        if (is_npc_row(vnum)) vnums.insert(vnum);
    }
    for (const auto& twin : find_twins()) vnums.insert(twin.second);
    return vnums;
}

inline std::string pets_too_slow(const Rules& rules) {
    std::set<Vnum> slow;
    for (const Vnum vnum : pet_rows(rules)) {
        const CMotion* run =
            CMotionManager::instance().GetMotion(vnum, MAKE_MOTION_KEY(MOTION_MODE_GENERAL, MOTION_RUN));
        // With 1 to spare, for the rounding of floats.
        if (run == nullptr || -run->GetAccumVector().y <= (kRunSpeedMin - 1) * run->GetDuration()) slow.insert(vnum);
    }
    return slow.empty() ? "" : "merge the data again; the folder has no fast RUN motion for" + listed(slow);
}

// A row without a line in the names file goes by the proto's own name, and so it would in a client made from them.
inline std::string rows_without_name(const Rules& rules) {
    std::set<Vnum> unnamed;
    const auto check = [&](Vnum vnum, const std::string& name) {
        if (name.compare(0, 7, "m2pets_") == 0) unnamed.insert(vnum);
    };
    for (const Vnum vnum : pet_rows(rules)) check(vnum, CMobManager::instance().Get(vnum)->m_table.szLocaleName);
    for (const ItemRule& item : rules.items) {
        if (const TItemTable* row = ITEM_MANAGER::instance().GetTable(item.vnum)) check(item.vnum, row->szLocaleName);
    }
    return unnamed.empty() ? "" : "merge the data again; the names files lack" + listed(unnamed);
}

inline std::string lures_without_monster(const Rules& rules) {
    std::string keys;
    for (const TamedSpecies& species : rules.tamed.species) {
        const bool has_home = std::any_of(species.wild_vnums.begin(), species.wild_vnums.end(), [](Vnum vnum) {
            const CMob* mob = CMobManager::instance().Get(vnum);
            return mob != nullptr && mob->m_table.bType == CHAR_TYPE_MONSTER;
        });
        if (!has_home) keys += " " + species.key;
    }
    return keys.empty() ? "" : "mob_proto has none of the wild_vnums of" + keys;
}

inline std::string stamp_slot_in_use(std::uint32_t slot) {
    const bool is_free = slot < static_cast<std::uint32_t>(SKILL_MAX_NUM) && !CSkillManager::instance().Get(slot);
    return is_free ? "" : "STAMP_SKILL_SLOT " + std::to_string(slot) + " is not an unused skill";
}

}  // namespace tree
}  // namespace m2pets
