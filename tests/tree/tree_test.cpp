// The parts of the adapter that need little of a host, on the declared one.
#include <gmock/gmock.h>

#include <cstring>
#include <utility>

#include "tests/metin2/scratch_folder.h"
#include "tests/support/shipped_rules.h"
// Last:
#include "game/metin2/tree/ailments.h"
#include "game/metin2/tree/item_rows.h"
#include "game/metin2/tree/players.h"
#include "game/metin2/tree/surroundings.h"

namespace m2pets {
namespace tree {
namespace {

using testing::HasSubstr;

constexpr Vnum kSnack = 55001, kBox = 55002, kYoungBook = 55003, kChest = 55009, kSeal = 55701, kPearl = 27992;
constexpr Vnum kMonkey = 34041, kTwin = 40101;

class OnAHost : public testing::Test {
protected:
    OnAHost() {
        owner.sector = &sector;
        EXPECT_TRUE(item_rows.learn(rules));
        owner.SetPoint(POINT_MOV_SPEED, 100);
    }
    ~OnAHost() override {
        CHARACTER_MANAGER::instance().all.clear();
        CMobManager::instance().rows.clear();
        CMotionManager::instance().runs.clear();
        rows.clear();
    }

    CHARACTER& summon(float run_speed = 450, const Look& look = Look()) {
        CHARACTER& pet = *find_body(bodies.spawn(&owner, kMonkey, look, "Rexy"));
        pet.run_speed = run_speed;
        pet.sector = &sector;
        return pet;
    }

    TItemTable& add_row(Vnum vnum, BYTE type = ITEM_QUEST) {
        CMobManager::instance().rows[0] = &any_mob;  // both protos come in one packet
        rows[vnum].bType = type;
        return rows[vnum];
    }

    CMob any_mob = {};
    SECTREE sector;
    CHARACTER& owner = *CHARACTER_MANAGER::instance().SpawnMob(0, 0, 0, 0, 0);
    Bodies bodies;
    std::map<DWORD, TItemTable>& rows = ITEM_MANAGER::instance().rows;
    const Rules& rules = shipped_rules();
    ScratchFolder folder;
    ItemRows item_rows{folder.path / "items"};
};

TEST_F(OnAHost, A2_EveryFolderThatTheMergeTakesKeepsUpWithAnOwnerOfSpeed150) {
    for (const int owner_speed : {100, 150}) {
        owner.SetPoint(POINT_MOV_SPEED, owner_speed);
        for (const int run_speed : {kRunSpeedMin, 360, 438, 1034}) {
            CHARACTER& pet = summon(static_cast<float>(run_speed));
            bodies.move(pet.vid, Position{1, 500, 0}, Gait::walk);
            EXPECT_GE(pet.GetMoveSpeed(), owner.GetMoveSpeed()) << run_speed;
            EXPECT_LE(pet.GetPoint(POINT_MOV_SPEED), 250);
            EXPECT_FALSE(pet.is_walking) << "a client would show it crawl behind";
        }
    }
}

TEST_F(OnAHost, ClientsAreToldASpeedThatIsNotTheStockOneAgainAfterATeleport) {
    CHARACTER& quick = summon(1034);
    CHARACTER& slow = summon(273);
    bodies.move(quick.vid, Position{1, 500, 0}, Gait::run);
    bodies.move(slow.vid, Position{1, 500, 0}, Gait::run);
    EXPECT_EQ(quick.speed_told, 0);
    EXPECT_EQ(std::exchange(slow.speed_told, 0), 220);
    bodies.move(slow.vid, Position{1, 600, 0}, Gait::run);
    EXPECT_EQ(slow.speed_told, 0);
    bodies.move(slow.vid, Position{1, 9000, 0}, Gait::teleport);
    bodies.move(slow.vid, Position{1, 9500, 0}, Gait::run);
    EXPECT_EQ(slow.speed_told, 220);
}

TEST_F(OnAHost, RulesMayComeBeforeTheHostHasItsProtos) { EXPECT_FALSE(item_rows.correct()); }

TEST_F(OnAHost, ItsLevelAndSizeTravelAsParts) {
    Look look;
    look.level = 40;
    CHARACTER& pet = summon(450, look);
    EXPECT_EQ(pet.parts[PART_HEAD], 40);
    EXPECT_EQ(pet.parts[PART_HAIR], 61000);
    look.level = 300;
    bodies.restyle(pet.vid, look, "Rexy");
    EXPECT_EQ(pet.parts[PART_HEAD], 300);
}

TEST_F(OnAHost, APetIsSeenOnlyWhileItsOwnerIs) {
    Visibility::set(owner, false);
    CHARACTER& pet = summon();
    const auto is_seen = [&] {
        Position place;
        return bodies.locate(pet.vid, place) && !pet.IsAffectFlag(AFF_INVISIBILITY);
    };
    EXPECT_TRUE(pet.IsAffectFlag(AFF_INVISIBILITY)) << "it has flashed into view";
    Visibility::set(owner, true);
    EXPECT_TRUE(is_seen());
    EXPECT_NE(pet.speed_told, 0) << "no client has been told";
    owner.is_observer = true;
    EXPECT_FALSE(is_seen());
}

TEST_F(OnAHost, ACappedBonusLeavesWhatTheEquipmentGives) {
    Player player;
    int of_equipment = 90;
    owner.add_all_points = [&] {
        apply_points(owner, player.gifts);
        owner.PointChange(POINT_POTION_BONUS, of_equipment);
    };
    owner.ComputePoints();
    change_gifts(owner, player, {{APPLY_POTION_BONUS, 30}});
    EXPECT_EQ(owner.GetPoint(POINT_POTION_BONUS), 100);
    owner.has_told_all_points = false;
    change_gifts(owner, player, {});
    EXPECT_EQ(owner.GetPoint(POINT_POTION_BONUS), 90);
    EXPECT_TRUE(owner.has_told_all_points);

    change_gifts(owner, player, {{APPLY_POTION_BONUS, 30}});
    player.totals = {{APPLY_POTION_BONUS, 100}};
    owner.PointChange(POINT_POTION_BONUS, -std::exchange(of_equipment, 0));
    EXPECT_TRUE(notice_moved_totals(owner, player));
    EXPECT_EQ(owner.GetPoint(POINT_POTION_BONUS), 30);
}

TEST_F(OnAHost, ACureWaitsForThePulse) {
    Cures cures;
    for (const bool is_of_all : {false, true}) {
        owner.is_poisoned = true;
        is_of_all ? cures.add_all(owner.vid) : cures.add(owner.vid, Ailment::poison);
        EXPECT_TRUE(owner.is_poisoned);
        cures.pulse();
        EXPECT_FALSE(owner.is_poisoned);
    }
}

TEST_F(OnAHost, ALooterLeavesDropsAloneDuringATrade) {
    CItem drop;
    drop.entity_type = ENTITY_ITEM;
    sector.entities.push_back(&drop);
    CHARACTER& pet = summon();
    Position found;
    EXPECT_TRUE(find_nearest_drop(owner, &pet, 1000, found));
    CExchange trade;
    owner.trade = &trade;
    EXPECT_FALSE(find_nearest_drop(owner, &pet, 1000, found));
}

TEST_F(OnAHost, ARowThatWouldDestroyOrLeakAKeyIsCorrectedAndNamed) {
    TItemTable& seal = add_row(kSeal);
    seal.dwFlags = ITEM_FLAG_STACKABLE | ITEM_FLAG_SLOW_QUERY;
    seal.dwAntiFlags = ITEM_ANTIFLAG_SAVE;
    seal.aLimits[0].bType = LIMIT_LEVEL;
    seal.aLimits[1].bType = LIMIT_REAL_TIME;
    TItemTable& box = add_row(kBox);
    box.aLimits[0].bType = LIMIT_REAL_TIME_START_FIRST_USE;
    box.bGainSocketPct = 1;
    EXPECT_TRUE(item_rows.correct());
    EXPECT_FALSE(item_rows.correct());
    EXPECT_THAT(item_rows.faults(), HasSubstr("a time limit is in 55002 55701"));

    const DWORD held = ITEM_ANTIFLAG_DROP | ITEM_ANTIFLAG_PKDROP | ITEM_ANTIFLAG_SELL | ITEM_ANTIFLAG_STACK;
    EXPECT_EQ(box.dwAntiFlags, held);
    EXPECT_EQ(seal.dwAntiFlags, held | ITEM_ANTIFLAG_GIVE | ITEM_ANTIFLAG_MYSHOP | ITEM_ANTIFLAG_SAFEBOX);
    EXPECT_EQ(seal.dwFlags, DWORD{ITEM_FLAG_APPLICABLE});
    EXPECT_EQ(seal.aLimits[0].bType, LIMIT_LEVEL);
    EXPECT_EQ(seal.aLimits[1].bType, LIMIT_NONE);
    EXPECT_EQ(box.aLimits[0].bType, LIMIT_NONE);
    EXPECT_EQ(box.cLimitRealTimeFirstUseIndex, static_cast<char>(-1));
    EXPECT_EQ(box.bGainSocketPct, 0);
}

TEST_F(OnAHost, ACoreCorrectsRowsBeforeItHasTheRulesFromItsSecondStartOn) {
    add_row(kSeal).aLimits[0].bType = LIMIT_REAL_TIME;
    EXPECT_TRUE(ItemRows(folder.path / "items").correct());
    EXPECT_EQ(rows[kSeal].aLimits[0].bType, LIMIT_NONE);
    EXPECT_FALSE(ItemRows(folder.path / "no such folder" / "items").learn(rules));
}

TEST_F(OnAHost, AKeyOfAnotherTypeIsLeftAloneAndNamed) {
    const TItemTable& sword = add_row(kSeal, ITEM_WEAPON);
    EXPECT_FALSE(item_rows.correct());
    EXPECT_EQ(sword.dwAntiFlags | sword.dwFlags, 0U);
    EXPECT_THAT(keys_of_another_type(rules), HasSubstr(" 55701"));
}

TEST_F(OnAHost, OnlyOurItemsThatGoOntoASealGetTheDragFlag) {
    for (const Vnum vnum : {kSnack, kYoungBook, kChest, kPearl}) add_row(vnum);
    EXPECT_FALSE(item_rows.correct());
    EXPECT_EQ(rows[kSnack].dwFlags & rows[kYoungBook].dwFlags, DWORD{ITEM_FLAG_APPLICABLE});
    EXPECT_EQ(rows[kChest].dwFlags | rows[kPearl].dwFlags, 0U);
}

TEST_F(OnAHost, TheSelfTestNamesSlowAndNamelessRows) {
    add_row(kPearl);
    CMob monkey = {}, twin = {};
    monkey.m_table.bType = twin.m_table.bType = CHAR_TYPE_NPC;
    twin.m_table.dwVnum = kTwin;
    std::strcpy(twin.m_table.szName, "m2pets_of_101");
    std::strcpy(twin.m_table.szLocaleName, "m2pets_of_101");
    CMobManager::instance().rows = {{kMonkey, &monkey}, {kTwin, &twin}};
    std::map<DWORD, CMotion>& runs = CMotionManager::instance().runs;
    runs[kMonkey] = CMotion{{-3.064F}, 0.667F};
    EXPECT_THAT(pets_too_slow(rules), testing::EndsWith("for 34041 40101"));
    EXPECT_THAT(rows_without_name(rules), testing::EndsWith("lack 40101"));
    runs[kMonkey] = runs[kTwin] = CMotion{{-135}, 0.5F};
    EXPECT_EQ(pets_too_slow(rules), "");
}

}  // namespace
}  // namespace tree
}  // namespace m2pets
