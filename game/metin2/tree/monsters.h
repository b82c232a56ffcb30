// The host's monsters: what their rows say, and how they stand.
#pragma once

#include "game/metin2/breeds.h"
#include "game/metin2/code_page.h"
// Last:
#include "game/metin2/tree/bodies.h"

namespace m2pets {
namespace tree {

// clang-format off
#define M2PETS_RACE_FLAGS(X) \
    X(ANIMAL) X(UNDEAD) X(DEVIL) X(HUMAN) X(ORC) X(MILGYO) X(INSECT) X(FIRE) X(ICE) X(DESERT) X(TREE) \
    X(ATT_ELEC) X(ATT_FIRE) X(ATT_ICE) X(ATT_WIND) X(ATT_EARTH) X(ATT_DARK)
// clang-format on
#define M2PETS_FIND_RACE_FLAG(name) M2PETS_ENUMERATOR(race_flag_##name, RACE_FLAG_ANIMAL, RACE_FLAG_##name)
M2PETS_RACE_FLAGS(M2PETS_FIND_RACE_FLAG)

inline bool is_prey(LPCHARACTER character) {
    return character != nullptr && (character->IsMonster() || character->IsStone());
}

inline bool is_falling(LPCHARACTER character) { return character->IsDead() || character->IsStun(); }

inline bool is_hidden(CHARACTER& character) {
    return character.IsAffectFlag(AFF_INVISIBILITY) || character.IsAffectFlag(AFF_EUNHYUNG) ||
           character.IsAffectFlag(AFF_REVIVE_INVISIBLE);
}

// As mob_proto.txt spells them. A special power counts only if the row says when it sets in.
inline std::vector<std::string> flags_of(const TMobTable& row) {
    static const char* const ranks[] = {"PAWN", "S_PAWN", "KNIGHT", "S_KNIGHT", "BOSS", "KING"};
    std::vector<std::string> flags;
    flags.emplace_back(row.bType == CHAR_TYPE_STONE ? "TYPE_STONE" : "TYPE_MONSTER");
    flags.push_back(std::string("RANK_") + ranks[std::min<int>(row.bRank, MOB_RANK_KING)]);
    flags.emplace_back(row.bBattleType == BATTLE_TYPE_RANGE   ? "BATTLE_RANGE"
                       : row.bBattleType == BATTLE_TYPE_MAGIC ? "BATTLE_MAGIC"
                                                              : "BATTLE_MELEE");
    const auto add = [&](std::uint64_t bits, int bit, const char* name) {
        if (bit > 0 && (bits & static_cast<std::uint64_t>(bit)) != 0) flags.emplace_back(name);
    };
#define M2PETS_ADD_RACE_FLAG(name) add(row.dwRaceFlag, race_flag_##name(0), #name);
    M2PETS_RACE_FLAGS(M2PETS_ADD_RACE_FLAG)
    add(row.dwAIFlag, AIFLAG_AGGRESSIVE, "AGGR");
    add(row.dwAIFlag, AIFLAG_NOMOVE, "NOMOVE");
    add(row.dwAIFlag, AIFLAG_COWARD, "COWARD");
    if (row.bBerserkPoint > 0) add(row.dwAIFlag, AIFLAG_BERSERK, "BERSERK");
    if (row.bStoneSkinPoint > 0) add(row.dwAIFlag, AIFLAG_STONESKIN, "STONESKIN");
    if (row.bGodSpeedPoint > 0) add(row.dwAIFlag, AIFLAG_GODSPEED, "GODSPEED");
    if (row.bDeathBlowPoint > 0) add(row.dwAIFlag, AIFLAG_DEATHBLOW, "DEATHBLOW");
    if (row.bRevivePoint > 0) add(row.dwAIFlag, AIFLAG_REVIVE, "REVIVE");
    return flags;
}

inline bool study_monster(Vnum vnum, const CodePage& code_page, Breed& breed) {
    const CMob* mob = CMobManager::instance().Get(vnum);
    if (mob == nullptr) return false;
    const TMobTable& table = mob->m_table;
    if (table.bType != CHAR_TYPE_MONSTER && table.bType != CHAR_TYPE_STONE) return false;
    MobRow row;
    row.name = code_page.to_utf8(table.szLocaleName);
    row.folder = table.szFolder;
    row.flags = flags_of(table);
    row.level = table.bLevel;
    row.strength = table.bStr;
    row.dexterity = table.bDex;
    row.vitality = table.bCon;
    row.intellect = table.bInt;
    row.max_hp = table.dwMaxHP;
    row.damage_min = table.dwDamageRange[0];
    row.damage_max = table.dwDamageRange[1];
    row.damage_multiplier = table.fDamMultiply;
    row.armour = table.wDef;
    row.attack_speed = table.sAttackSpeed;
    row.attack_range = table.wAttackRange;
    row.stun_percent = table.cEnchants[MOB_ENCHANT_STUN];
    row.slow_percent = table.cEnchants[MOB_ENCHANT_SLOW];
    row.poison_percent = table.cEnchants[MOB_ENCHANT_POISON];
    for (int slot = 0; slot < MOB_SKILL_MAX_NUM; ++slot)
        row.has_skill = row.has_skill || table.Skills[slot].dwVnum != 0;
    breed = breed_of(row);
    return true;
}

inline bool examine_monster(LPCHARACTER monster, Monster& seen) {
    if (!is_prey(monster)) return false;
    seen.position = position_of(monster);
    seen.hp = is_falling(monster) ? 0 : monster->GetHP();
    seen.max_hp = monster->GetMaxHP();
    seen.is_boss = monster->GetMobRank() >= MOB_RANK_BOSS;
    seen.vnum = monster->GetMobTable().dwVnum;
    seen.defence = std::int64_t(monster->GetPoint(POINT_DEF_GRADE)) * (100 + monster->GetPoint(POINT_DEF_BONUS)) / 100;
    seen.resist_magic_percent = static_cast<std::int32_t>(monster->GetPoint(POINT_RESIST_MAGIC));
    seen.is_hidden = is_hidden(*monster);
    const auto resists = [&](Element element, int point) {
        seen.resist_percent[static_cast<std::size_t>(element)] = static_cast<std::int32_t>(monster->GetPoint(point));
    };
    resists(Element::earth, POINT_RESIST_EARTH);
    resists(Element::thunder, POINT_RESIST_ELEC);
    resists(Element::water, POINT_RESIST_ICE);
    resists(Element::fire, POINT_RESIST_FIRE);
    resists(Element::air, POINT_RESIST_WIND);
    resists(Element::poison, POINT_POISON_REDUCE);
    resists(Element::shadow, POINT_RESIST_DARK);
    return true;
}

// In the order in which the host tries a player's resistances.
inline Element element_of(CHARACTER& monster) {
    if (monster.IsRaceFlag(RACE_FLAG_ATT_ELEC)) return Element::thunder;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_FIRE)) return Element::fire;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_ICE)) return Element::water;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_WIND)) return Element::air;
    if (monster.IsRaceFlag(RACE_FLAG_ATT_EARTH)) return Element::earth;
    return monster.IsRaceFlag(RACE_FLAG_ATT_DARK) ? Element::shadow : Element::none;
}

}  // namespace tree
}  // namespace m2pets
