// The host's characters and items. What has a body here is what the tests beside this folder run.
#pragma once

#include <ctime>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "tests/tree/host/constants.h"

class CHARACTER;
class CItem;
class CEntity;
using LPCHARACTER = CHARACTER*;
using LPITEM = CItem*;
using LPENTITY = CEntity*;

class DESC {
public:
    void Packet(const void*, int);
    void SetPhase(int);
    bool IsPhase(int) const;
    LPCHARACTER GetCharacter();
    const char* GetHostName();
    TAccountTable& GetAccountTable();
};
using LPDESC = DESC*;

struct SECTREE {
    bool IsAttr(long, long, DWORD);
    template <class Visit>
    void ForEachAround(Visit& visit) {
        for (LPENTITY entity : entities) visit(entity);
    }

    std::vector<LPENTITY> entities;
};
using LPSECTREE = SECTREE*;

struct CParty {
    template <class Visit>
    void ForEachOnlineMember(Visit& visit) {
        visit(LPCHARACTER());
    }
};

struct CGuild {
    DWORD UnderAnyWar(BYTE = 0);
};

struct CExchange {};

struct CAffect {
    long lApplyValue, lDuration;
    DWORD dwFlag;
};

struct CMobInstance {
    DWORD m_dwLastAttackedTime;
};

class VID {
public:
    explicit VID(DWORD id) : id_(id) {}
    operator DWORD() const { return id_; }  // NOLINT(google-explicit-constructor)

private:
    DWORD id_;
};

class CEntity {
public:
    bool IsType(int type) const { return type == entity_type; }
    long GetX() const { return place.x; }
    long GetY() const { return place.y; }
    long GetZ() const { return place.z; }
    const PIXEL_POSITION& GetXYZ() const { return place; }
    void SetXYZ(const PIXEL_POSITION& to) { place = to; }
    long GetMapIndex() const { return 1; }
    LPSECTREE GetSectree() const { return sector; }
    LPDESC GetDesc() const;
    bool IsObserverMode() const { return is_observer; }
    void ViewReencode() {}

    int entity_type = ENTITY_CHARACTER;
    DWORD vid = 0;
    PIXEL_POSITION place = {};
    LPSECTREE sector = nullptr;
    bool is_observer = false;
};

class CItem : public CEntity {
public:
    DWORD GetID() const;
    DWORD GetVID() const { return vid; }
    DWORD GetVnum() const;
    const char* GetName() const;
    BYTE GetType() const { return ITEM_MATERIAL; }
    BYTE GetSubType() const;
    BYTE GetSize() const { return 1; }
    BYTE GetWindow() const;
    WORD GetCell() const;
    DWORD GetCount();
    bool SetCount(DWORD);
    long GetSocket(int);
    void SetSocket(int, long, bool = true);
    long GetFlag();
    DWORD GetAntiFlag();
    int GetShopBuyPrice();
    bool IsStackable();
    bool IsExchanging();
    bool isLocked() const;
    void Lock(bool);
    LPCHARACTER GetOwner();
    bool IsOwnership(LPCHARACTER) { return true; }
    DWORD GetLastOwnerPID() { return 0; }
    bool AddToCharacter(LPCHARACTER, TItemPos);
#ifdef MODERN_HOST
    bool IsSealed() const;
#endif
};

class CHARACTER : public CEntity {
public:
    VID GetVID() const { return VID(vid); }
    DWORD GetPlayerID() const { return vid; }
    const char* GetName() const;
    void SetName(const std::string&) {}
    int GetLevel() const;
    void SetLevel(BYTE) {}
    BYTE GetGMLevel() const;
    BYTE GetEmpire() const { return 1; }
    void SetEmpire(BYTE) {}
    bool IsPC() const;
    bool IsMonster() const;
    bool IsStone() const;
    bool IsDead() const { return false; }
    bool IsStun() const { return false; }
    void SetPart(BYTE part, WORD value) { parts[part] = value; }
    void SaveReal();
#ifdef MODERN_HOST
    void SetPet();
    void RemoveBleeding();
#endif

    // Points
    int GetHP() const { return 0; }
    int GetMaxHP() const { return 0; }
    int GetSP() const { return 0; }
    int GetMaxSP() const { return 0; }
    void SetHP(int);
    int GetGold() const;
    int GetPoint(BYTE point) const { return points[point]; }
    int GetRealPoint(BYTE) const;
    void SetPoint(BYTE point, int value) { points[point] = value; }
    // Like the host's, it adds to some points only up to 100, and subtracts in full.
    void PointChange(BYTE point, int amount, bool = false, bool = false) {
        points[point] += amount;
        if (point == POINT_POTION_BONUS && points[point] > 100) points[point] = 100;
    }
    void ApplyPoint(BYTE apply, int amount) { PointChange(aApplyInfo[apply].bPointType, amount); }
    void ComputePoints() {
        for (int& point : points) point = 0;
        add_all_points();
    }
    time_t GetSkillNextReadTime(DWORD) const;
    void SetSkillNextReadTime(DWORD, time_t);

    // Affects
    bool IsAffectFlag(DWORD flag) const { return m_afAffectFlag.flags.count(flag) != 0; }
    CAffect* FindAffect(DWORD, BYTE = 0) const;
    bool AddAffect(DWORD, BYTE, long, DWORD, long, long, bool);
    bool RemoveAffect(DWORD) { return true; }
    void RemoveBadAffect() { RemovePoison(); }
    void RemovePoison() { is_poisoned = false; }
    void RemoveFire() {}

    // Items
    bool IsItemLoaded() const;
    bool CanHandleItem() { return true; }
    LPITEM GetItem(TItemPos) const;
    bool IsEmptyItemGrid(TItemPos, BYTE, int = -1) const;
    int GetEmptyInventory(BYTE) const { return 0; }
    bool PickupItem(DWORD);
    bool MoveItem(TItemPos, TItemPos, BYTE);
    CExchange* GetExchange() { return trade; }

    // Moving
    bool Show(long, long x, long y, long z = 0) {
        place = {x, y, z};
        return true;
    }
    bool Goto(long x, long y) {
        goal = {x, y, 0};
        return true;
    }
    bool Sync(long, long);
    void SetNowWalking(bool walks) { is_walking = walks; }
    void SetRotationToXY(long, long) {}
    void SetNextStatePulse(int) {}
    void CalculateMoveDuration();
    void OnMove(bool = false);
    float GetMoveMotionSpeed() const { return run_speed; }
    float GetMoveSpeed() const { return run_speed * static_cast<float>(points[POINT_MOV_SPEED]) / 100; }

    // Packets
    void ChatPacket(BYTE, const char*, ...);
    void UpdatePacket() { speed_told = points[POINT_MOV_SPEED]; }
    void PointsPacket() { has_told_all_points = true; }
    void SyncPacket();
    void EffectPacket(int);
    void SendMovePacket(BYTE, BYTE, DWORD, DWORD, DWORD) {}
    void FlyTarget(DWORD, long, long, WORD);

    // Fighting
    bool Attack(LPCHARACTER, BYTE = 0);
    bool Damage(LPCHARACTER, int, EDamageType);
    void Dead(LPCHARACTER = nullptr, bool = false);
    bool CanBeginFight() const;
    void BeginFight(LPCHARACTER);
    void SetVictim(LPCHARACTER);
    LPCHARACTER GetTarget() const;
    CParty* GetParty() const;
    CGuild* GetGuild() const;
    struct CArena* GetArena() const;
    struct CWarMap* GetWarMap() const;
    struct CDungeon* GetDungeon() const;

    // Mobs
    const TMobTable& GetMobTable() const;
    BYTE GetMobRank() const;
    BYTE GetMobBattleType() const;
    bool IsRaceFlag(DWORD) const;
    bool IsSummonMonster() const;
    LPCHARACTER GetProtege() const;
    DWORD GetQuestBy() const;
    void SetQuestBy(DWORD);
    CMobInstance* m_pkMobInst = nullptr;

    // What the tests set and look at. No host has these.
    int points[POINT_MAX_NUM] = {};
    WORD parts[2] = {};
    std::function<void()> add_all_points;
    PIXEL_POSITION goal = {};
    float run_speed = 450;
    bool has_told_all_points = false;  // ComputePoints itself tells of none that it leaves at 0
    int speed_told = 0;
    bool is_walking = false;
    bool is_poisoned = false;
    CExchange* trade = nullptr;

protected:
    struct TAffectFlag {
        void Set(int flag) { flags.insert(static_cast<DWORD>(flag)); }
        void Reset(int flag) { flags.erase(static_cast<DWORD>(flag)); }
        std::set<DWORD> flags;
    } m_afAffectFlag;
    struct {
        long instant_flag;
        DWORD dwImmuneFlag;
    } m_pointsInstant = {};
    struct Blows {
        int iTotalDamage;
    };
    std::map<VID, Blows> m_map_kDamage;
    struct Regen* m_pkRegen = nullptr;
};
