// Whether the host's tables hold what the rules speak of.
#pragma once

#include <cstdlib>
#include <cstring>
#include <set>

#include "common/rules.h"
// Last:
#include "game/metin2/tree/dialect.h"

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

inline std::string pets_without_row(const Rules& rules) {
    std::set<Vnum> missing;
    const auto check = [&](Vnum vnum) {
        if (!is_npc_row(vnum)) missing.insert(vnum);
    };
    for (const Species& species : rules.species) {
        for (const Vnum vnum : species.mob_vnums) check(vnum);
    }
    for (const CompanionSpecies& species : rules.companions.species) check(species.mob_vnum);
    for (const Skin& skin : rules.companions.skins) check(skin.mob_vnum);
    for (const TamedSpecies& species : rules.tamed.species) {
        check(species.mob_vnum);
        if (species.dressed_mob_vnum != 0) check(species.dressed_mob_vnum);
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

// Only its row keeps the token with its owner.
inline std::string token_left_loose(const Rules& rules) {
    const TItemTable* row = rules.token() != nullptr ? ITEM_MANAGER::instance().GetTable(rules.token()->vnum) : nullptr;
    const DWORD locks = ITEM_ANTIFLAG_DROP | ITEM_ANTIFLAG_PKDROP | ITEM_ANTIFLAG_GIVE | ITEM_ANTIFLAG_SELL |
                        ITEM_ANTIFLAG_MYSHOP | ITEM_ANTIFLAG_SAFEBOX;
    return row == nullptr || (row->dwAntiFlags & locks) == locks ? "" : "its row lets it be traded, dropped or stored";
}

inline std::string stamp_slot_in_use(std::uint32_t slot) {
    const bool is_free = slot < static_cast<std::uint32_t>(SKILL_MAX_NUM) && !CSkillManager::instance().Get(slot);
    return is_free ? "" : "STAMP_SKILL_SLOT " + std::to_string(slot) + " is not an unused skill";
}

}  // namespace tree
}  // namespace m2pets
