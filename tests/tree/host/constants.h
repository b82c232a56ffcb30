// The host's basic types, enumerations, table rows and packets.
#pragma once

#include <cstdint>
#include <ctime>

using BYTE = std::uint8_t;
using WORD = std::uint16_t;
using DWORD = std::uint32_t;

// clang-format off
enum { INVENTORY_MAX_NUM = 90, SKILL_MAX_NUM = 255, MOB_SKILL_MAX_NUM = 5, ITEM_LIMIT_MAX_NUM = 2 };
enum { CHARACTER_NAME_MAX_LEN = 24 };
enum { GM_PLAYER };
enum { PHASE_CLOSE, PHASE_GAME, PHASE_DEAD, PHASE_DBCLIENT };
enum { CHAT_TYPE_TALKING, CHAT_TYPE_INFO, CHAT_TYPE_COMMAND };
enum { ENTITY_CHARACTER, ENTITY_ITEM };
enum { CHAR_TYPE_MONSTER, CHAR_TYPE_NPC, CHAR_TYPE_STONE, CHAR_TYPE_PC };
enum { MOB_RANK_BOSS = 4, MOB_RANK_KING };
enum { BATTLE_TYPE_RANGE = 1, BATTLE_TYPE_MAGIC };
enum { MOB_ENCHANT_SLOW, MOB_ENCHANT_POISON, MOB_ENCHANT_STUN };
enum { AIFLAG_AGGRESSIVE = 1, AIFLAG_NOMOVE = 2, AIFLAG_COWARD = 4, AIFLAG_BERSERK = 8, AIFLAG_STONESKIN = 16,
       AIFLAG_GODSPEED = 32, AIFLAG_DEATHBLOW = 64, AIFLAG_REVIVE = 128 };
enum ERaceFlags { RACE_FLAG_ANIMAL = 1, RACE_FLAG_ATT_ELEC = 2, RACE_FLAG_ATT_FIRE = 4, RACE_FLAG_ATT_ICE = 8,
                  RACE_FLAG_ATT_WIND = 16, RACE_FLAG_ATT_EARTH = 32, RACE_FLAG_ATT_DARK = 64 };
enum { IMMUNE_STUN = 1, IMMUNE_SLOW = 2 };
enum { INSTANT_FLAG_NO_REWARD = 1 };
enum { ATTR_BLOCK = 1, ATTR_BANPK = 2, ATTR_OBJECT = 4 };
enum { FUNC_WAIT, FUNC_ATTACK };
enum { PART_HEAD, PART_HAIR };
enum { MOTION_MODE_GENERAL, MOTION_RUN };
enum { SE_HPUP_RED, SE_SUCCESS, SE_CHINA_FIREWORK, SE_DXUP_PURPLE, SE_SPEEDUP_GREEN, SE_FAIL };
enum { AFFECT_STUN, AFFECT_SLOW, AFFECT_POISON, AFFECT_FIRE };
enum EDamageType { DAMAGE_TYPE_NORMAL, DAMAGE_TYPE_NORMAL_RANGE, DAMAGE_TYPE_MELEE, DAMAGE_TYPE_RANGE, DAMAGE_TYPE_ICE,
                   DAMAGE_TYPE_ELEC, DAMAGE_TYPE_MAGIC, DAMAGE_TYPE_POISON, DAMAGE_TYPE_SPECIAL };
enum { POINT_NONE, POINT_HP, POINT_SP, POINT_GOLD, POINT_MAX_HP, POINT_MOV_SPEED, POINT_HP_REGEN, POINT_ATT_GRADE,
       POINT_DEF_GRADE, POINT_DEF_BONUS, POINT_POTION_BONUS, POINT_POISON_REDUCE, POINT_RESIST_MAGIC,
       POINT_RESIST_EARTH, POINT_RESIST_ELEC, POINT_RESIST_ICE, POINT_RESIST_FIRE, POINT_RESIST_WIND,
       POINT_RESIST_DARK, POINT_PLAYTIME, POINT_MAX_NUM };

enum { RESERVED_WINDOW, INVENTORY };
enum { WEAPON_ARROW };
enum { LIMIT_NONE, LIMIT_LEVEL, LIMIT_REAL_TIME, LIMIT_REAL_TIME_START_FIRST_USE, LIMIT_TIMER_BASED_ON_WEAR };
enum { ITEM_FLAG_STACKABLE = 1, ITEM_FLAG_COUNT_PER_1GOLD = 2, ITEM_FLAG_SLOW_QUERY = 4, ITEM_FLAG_APPLICABLE = 8 };
enum { ITEM_ANTIFLAG_DROP = 1, ITEM_ANTIFLAG_SELL = 2, ITEM_ANTIFLAG_SAVE = 4, ITEM_ANTIFLAG_GIVE = 8,
       ITEM_ANTIFLAG_PKDROP = 16, ITEM_ANTIFLAG_STACK = 32, ITEM_ANTIFLAG_MYSHOP = 64, ITEM_ANTIFLAG_SAFEBOX = 128 };
// clang-format on

enum EItemTypes {
    ITEM_WEAPON,
    ITEM_ARMOR,
    ITEM_ELK,
    ITEM_QUEST,
    ITEM_UNIQUE,
    ITEM_MATERIAL,
#ifdef MODERN_HOST
    ITEM_BELT,
#endif
};

enum EAffectBits {
    AFF_INVISIBILITY,
    AFF_POISON,
    AFF_STUN,
    AFF_SLOW,
    AFF_EUNHYUNG,
    AFF_REVIVE_INVISIBLE,
#ifdef MODERN_HOST
    AFF_BLEEDING,
#endif
};

enum EApplyTypes {
    APPLY_MAX_HP,
    APPLY_POTION_BONUS,
    APPLY_DEF_GRADE_BONUS,
    APPLY_ATT_GRADE_BONUS,
    APPLY_MAX_SP,
    APPLY_MAX_HP_PCT,
    APPLY_MAX_SP_PCT,
    APPLY_MOV_SPEED,
    APPLY_HP_REGEN,
    APPLY_SP_REGEN,
    APPLY_IMMUNE_STUN,
    APPLY_IMMUNE_SLOW,
#ifdef MODERN_HOST
    APPLY_RESIST_WOLFMAN,
#endif
    MAX_APPLY_NUM
};

constexpr struct {
    BYTE bPointType;
} aApplyInfo[MAX_APPLY_NUM] = {{POINT_MAX_HP}, {POINT_POTION_BONUS}, {POINT_DEF_GRADE}};

struct PIXEL_POSITION {
    long x, y, z;
};

struct TItemPos {
    TItemPos() = default;
    TItemPos(BYTE in_window, WORD at_cell) : window_type(in_window), cell(at_cell) {}
    BYTE window_type = INVENTORY;
    WORD cell = 0xffff;
};

struct TPlayerSkill {
    BYTE bLevel;
    time_t tNextRead;
};

struct TAccountTable {
    char login[31];
};

struct TItemTable {
    char szLocaleName[25];
    BYTE bType, bGainSocketPct;
    DWORD dwFlags, dwAntiFlags;
    struct {
        BYTE bType;
    } aLimits[ITEM_LIMIT_MAX_NUM];
    char cLimitRealTimeFirstUseIndex, cLimitTimerBasedOnWearIndex;
};

struct TMobTable {
    char szName[25], szLocaleName[25], szFolder[65];
    BYTE bType, bRank, bBattleType, bLevel, bStr, bDex, bCon, bInt;
    BYTE bBerserkPoint, bStoneSkinPoint, bGodSpeedPoint, bDeathBlowPoint, bRevivePoint;
    DWORD dwVnum, dwMaxHP, dwDamageRange[2], dwAIFlag, dwRaceFlag, dwImmuneFlag;
    WORD wDef, wAttackRange;
    short sAttackSpeed;
    float fDamMultiply;
    char cEnchants[3];
    struct {
        DWORD dwVnum;
    } Skills[MOB_SKILL_MAX_NUM];
};

#ifdef MODERN_HOST
// clang-format off
namespace CG { constexpr WORD FLY_TARGETING = 1, ITEM_MOVE = 2; }
namespace GC { constexpr WORD CHAT = 1, DAMAGE_INFO = 2; }
namespace GD { constexpr BYTE ITEM_FLUSH = 1, ITEM_DESTROY = 2; }
// clang-format on
#define FIXED_PACKET WORD header, length
#define SIZED_PACKET FIXED_PACKET
#else
enum { HEADER_CG_FLY_TARGETING, HEADER_CG_ITEM_MOVE, HEADER_GC_CHAT, HEADER_GC_DAMAGE_INFO, HEADER_GD_ITEM_FLUSH };
enum { HEADER_GD_ITEM_DESTROY = HEADER_GD_ITEM_FLUSH + 1 };
#define FIXED_PACKET BYTE header
#define SIZED_PACKET \
    BYTE header;     \
    WORD size
#endif

// clang-format off
struct TPacketCGChat { SIZED_PACKET; };
struct TPacketCGItemUse { FIXED_PACKET; TItemPos Cell; };
struct TPacketCGItemUseToItem { FIXED_PACKET; TItemPos Cell, TargetCell; };
struct TPacketCGItemMove { FIXED_PACKET; TItemPos Cell, CellTo; };
struct TPacketCGUseSkill { FIXED_PACKET; };
struct TPacketGCChat { SIZED_PACKET; BYTE type; DWORD id; };
struct TPacketGCDamageInfo { FIXED_PACKET; DWORD dwVID; BYTE flag; };
// clang-format on
