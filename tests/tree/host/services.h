// The host's managers, free functions and packet handlers.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <deque>

#include "tests/tree/host/entities.h"

struct lua_State;

template <class Manager>
struct Single {
    static Manager& instance() {
        static Manager manager;
        return manager;
    }
};

extern BYTE g_bChannel, g_bAuthServer;
extern WORD mother_port;
extern int (*check_name)(const char*);
const char* get_table_postfix();
int number_between(int, int);
DWORD get_dword_time();
bool battle_is_attackable(LPCHARACTER, LPCHARACTER);
int CalcMeleeDamage(LPCHARACTER, LPCHARACTER, bool = false, bool = false);
inline int DISTANCE_APPROX(int across, int along) { return std::abs(across) + std::abs(along); }

void write_log(const char*, ...);
#ifdef MODERN_HOST
#define SPDLOG_INFO(format, text) write_log(format, (text).c_str())
#define SPDLOG_ERROR SPDLOG_INFO
#else
#define sys_err write_log
void sys_log(unsigned, const char*, ...);
#endif

struct CHARACTER_MANAGER : Single<CHARACTER_MANAGER> {
    LPCHARACTER Find(DWORD vid) { return vid >= 1 && vid <= all.size() ? &all[vid - 1] : nullptr; }
    LPCHARACTER FindByPID(DWORD id) { return Find(id); }
    LPCHARACTER SpawnMob(DWORD, long, long, long, long, bool = false, int = -1, bool = true) {
        all.emplace_back();
        all.back().vid = static_cast<DWORD>(all.size());
        return &all.back();
    }
    void DestroyCharacter(LPCHARACTER) {}

    std::deque<CHARACTER> all;
};
#define M2_DESTROY_CHARACTER(character) CHARACTER_MANAGER::instance().DestroyCharacter(character)

struct ITEM_MANAGER : Single<ITEM_MANAGER> {
    TItemTable* GetTable(DWORD vnum) {
        if (rows.empty()) std::abort();  // a real core reads the first row of its empty table
        return rows.count(vnum) != 0 ? &rows[vnum] : nullptr;
    }
    LPITEM Find(DWORD);
    LPITEM FindByVID(DWORD);
    LPITEM CreateItem(DWORD, DWORD = 1);
    void RemoveItem(LPITEM, const char* = nullptr);
    void DelayedSave(LPITEM);
    void FlushDelayedSave(LPITEM);
    bool GetDropPct(LPCHARACTER, LPCHARACTER, int&, int&);

    std::map<DWORD, TItemTable> rows;
};

struct CMob {
    TMobTable m_table;
};

struct CMobManager : Single<CMobManager> {
    const CMob* Get(DWORD vnum) { return rows.count(vnum) != 0 ? rows[vnum] : nullptr; }
    std::map<DWORD, CMob*>::iterator begin() { return rows.begin(); }
    std::map<DWORD, CMob*>::iterator end() { return rows.end(); }

    std::map<DWORD, CMob*> rows;
};

struct CMotion {
    struct Vector {
        float y;
    } distance;
    float seconds;

    const Vector& GetAccumVector() const { return distance; }
    float GetDuration() const { return seconds; }
};

#define MAKE_MOTION_KEY(mode, motion) ((mode) + (motion))
struct CMotionManager : Single<CMotionManager> {
    const CMotion* GetMotion(DWORD vnum, DWORD) { return runs.count(vnum) != 0 ? &runs[vnum] : nullptr; }

    std::map<DWORD, CMotion> runs;
};

struct SECTREE_MANAGER : Single<SECTREE_MANAGER> {
    LPSECTREE Get(DWORD, DWORD, DWORD);
};

struct CSkillManager : Single<CSkillManager> {
    struct CSkillProto* Get(DWORD);
};

struct CBanwordManager : Single<CBanwordManager> {
    bool CheckString(const char*, std::size_t);
};

struct LogManager : Single<LogManager> {
    void ItemLog(LPCHARACTER, LPITEM, const char*, const char*);
    void GMCommandLog(DWORD, const char*, const char*, BYTE, const char*);
};

struct CPVP {
    bool IsFight();
};

class CPVPManager : public Single<CPVPManager> {
protected:
    std::map<DWORD, std::set<CPVP*>> m_map_pkPVPSetByID;
};

namespace quest {

struct PC {
    DWORD GetID();
    bool IsLoaded();
    bool IsRunning();
    int GetFlag(const std::string&);
    void SetFlag(const std::string&, int, bool = false);
    void Save();
};

struct CQuestManager : Single<CQuestManager> {
    PC* GetPCForce(unsigned);
    PC* GetCurrentPC();
    LPCHARACTER GetCurrentCharacterPtr();
    lua_State* GetLuaState();
    unsigned LoadTimerScript(const std::string&);
    bool Timer(unsigned, unsigned);
};

}  // namespace quest

using MYSQL_ROW = char**;
MYSQL_ROW mysql_fetch_row(struct MYSQL_RES*);

struct SQLResult {
    MYSQL_RES* pSQLResult;
};

struct SQLMsg {
    unsigned uiSQLErrno;
    SQLResult* Get();
};

struct DBManager : Single<DBManager> {
    void Process();
    void Query(const char*, ...);
    template <class Take>
    void FuncQuery(Take take, const char*, ...) {
        take(static_cast<SQLMsg*>(nullptr));
    }
};

struct CLIENT_DESC : DESC {
    void DBPacket(BYTE, DWORD, const void*, DWORD);
    void FlushOutput();
};
extern CLIENT_DESC* db_clientdesc;

class CPacketInfo {
public:
#ifdef MODERN_HOST
    void Set(int, int, const char*);
#else
    void Set(int, int, const char*, bool);
#endif
};

class CInputMain {
protected:
    int Analyze(LPDESC, decltype(TPacketCGChat::header), const char*);
    int Chat(LPCHARACTER, const char*, std::size_t);
    void ItemUse(LPCHARACTER, const char*);
    void ItemToItem(LPCHARACTER, const char*);
    void UseSkill(LPCHARACTER, const char*);
};

class CInputDead : public CInputMain {};
