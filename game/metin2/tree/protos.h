// Whether the host's tables hold what the rules speak of.
#pragma once

#include <set>

#include "common/rules.h"
// Last:
#include "game/metin2/tree/dialect.h"

namespace m2pets {
namespace tree {

inline std::string listed(const std::set<Vnum>& vnums) {
    std::string list;
    for (const Vnum vnum : vnums) list += " " + std::to_string(vnum);
    return list;
}

// Empty if all is well. A player who paid for one of these would get nothing.
inline std::string goods_without_row(const Rules& rules) {
    std::set<Vnum> missing;
    const auto check = [&](Vnum vnum) {
        if (ITEM_MANAGER::instance().GetTable(vnum) == nullptr) missing.insert(vnum);
    };
    for (const ItemRule& item : rules.items) {
        if (item.use == ItemUse::seal || item.use == ItemUse::box || item.use == ItemUse::token || item.shop_yang > 0) {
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
    return missing.empty() ? "" : "mob_proto has no row of type NPC for" + listed(missing);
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
