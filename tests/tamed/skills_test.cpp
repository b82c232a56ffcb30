// What each of the 57 skills does in a fight, at its last level (T10).
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

struct Offensive {
    const char* key;
    double hits;     // on each monster that it reaches
    double percent;  // of a blow, for each hit
    int reached;     // of three that stand together
    const char* marks = "";
    const char* against = "";  // a flag that gives the monsters an element or a size
    double chart = 1;          // what their element makes of the skill's
    double flat = 0;
};

const std::vector<Offensive> kOffensive = {
    {"acid_terror", 1, 300, 1, "worn"},
    {"backstab", 1, 700, 1},
    {"bash", 1, 400, 1},
    {"chain_combo", 4, 100, 1},
    {"chain_crush_combo", 5, 280, 1},
    {"desperado", 3.6, 550, 3},
    {"double_strafe", 2, 190, 1},
    {"envenom", 1, 100, 1, "worn DEF_GRADE_BONUS", "ATT_EARTH", 1.25, 150},
    {"fireball", 1, 170, 3, "", "ATT_EARTH", 1.5},
    {"frost_nova", 1, 133, 3, "stunned DEF_GRADE_BONUS", "ATT_FIRE", 1.5},
    {"grimtooth", 1, 200, 3},
    {"hammerfall", 0, 0, 0, "stunned"},
    {"head_crush", 1, 300, 1, "worn"},
    {"heavens_drive", 5, 100, 3, "", "ATT_WIND", 1.5},
    {"holy_cross", 2, 225, 1, "misses", "UNDEAD", 1.5},
    {"investigate", 1, 475, 1, "", "", 0.5},  // halved, since they have no defence
    {"joint_beat", 1, 150, 1, "worn softer MOV_SPEED ATT_SPEED DEF_GRADE_BONUS"},
    {"magnum_break", 1, 300, 3, "pushed fire_edge", "ATT_EARTH", 1.5},
    {"musical_strike", 1, 250, 1},
    {"napalm_beat", 1, 170.0 / 3, 3, "", "", 0.25},
    {"palm_strike", 1, 700, 1, "pushed"},
    {"pierce", 3, 200, 1, "", "RANK_S_KNIGHT"},
    {"provoke", 0, 0, 0, "drawn harder DEF_GRADE_BONUS"},
    {"sightless_raid", 1, 300, 3, "stunned misses"},
    {"sonic_blow", 8, 100, 1, "stunned"},
    {"soul_destroyer", 2, 500, 1, "", "", 1, (50 * 94 + 750) / 2.0},  // one hit of 1000%, and one by its intellect
    {"strip_weapon", 0, 0, 0, "softer"},
    {"triple_blow", 3, 100, 1},
    {"venom_dust", 0, 0, 0, "worn DEF_GRADE_BONUS"}};

// An Oblivion pet of level 100 that has no skill but those that it is given, and uses one whenever it can.
struct Skills : TamedTest {
    Skills() {
        make_eager(100);
        start_with(breed_at(100));
    }

    // Three that he fights stand together, one far off, and the last, beside them, has been left alone.
    std::vector<Vid> cast_at_new_pack(const std::string& skill, const Breed& breed) {
        host.monsters.clear();
        host.clock_ms += 120000;
        std::vector<Vid> pack;
        for (int i = 0; i < 5; ++i) pack.push_back(spawn(breed, last_vnum + 1));
        host.monsters.at(pack[3]).state.position.x = 1000;
        wound(1, pack[0]);
        for (int i = 1; i < 4; ++i) wound(1, pack[i]);
        for (int i = 0; i < 4; ++i) module().monster_damaged(pack[i], kMe, kDeadly);  // so they stay on him
        EXPECT_TRUE(plays_until_it_uses(skill, 1));
        return pack;
    }

    void note_marks(Vid monster, Words& marks) {
        const FakeMonster& victim = host.monsters.at(monster);
        if (victim.stunned_for_ms > 0) marks.insert("stunned");
        if (victim.pushed > 0) marks.insert("pushed");
        if (victim.chased_pet != 0) marks.insert("drawn");
        for (const auto& [apply, amount] : victim.weakened) {
            if (apply.find("REGEN") == std::string::npos) marks.insert(apply);
        }
        for (const StatusView& status : view().statuses) marks.insert(status.key);
        for (int blow = 0; blow < 8; ++blow) {
            const std::int64_t dealt = module().monster_strikes(monster, kMe, BlowKind::melee, 1000);
            if (dealt != 1000) marks.insert(dealt == 0 ? "misses" : dealt < 1000 ? "softer" : "harder");
        }
        afflict("stun", 1, 20);
        host.clock_ms += 10000;
        strikes();
        channel.pulse();
        if (!strikes().empty()) marks.insert("worn");
    }

    double mean_damage(const std::string& skill, const Breed& breed) {
        act(Action::petskill, skill + " heal");
        std::int64_t dealt = 0;
        for (int cast = 0; cast < 10; ++cast) dealt += lost_hp(cast_at_new_pack(skill, breed).front());
        return dealt / 10.0;
    }
};

struct OffensiveSkill : Skills, testing::WithParamInterface<Offensive> {};

TEST_P(OffensiveSkill, T10_DoesWhatItsRowSaysAndIsNoPlainHit) {
    const Offensive& row = GetParam();
    const Words wanted_marks = words_of(row.marks);
    EXPECT_TRUE(row.hits != 1 || row.percent != 100 || row.reached != 1 || !wanted_marks.empty());
    ASSERT_EQ(act(Action::petskill, std::string(row.key) + " heal"), "skills_picked");
    const double blow = (view().blow_min + view().blow_max) / 2.0;
    Values hits;
    Words marks;
    std::set<std::size_t> reached;
    int casts = 0;
    for (; casts < 25 || (marks != wanted_marks && casts < 200); ++casts) {
        const std::vector<Vid> pack = cast_at_new_pack(row.key, dummy({row.against}));
        for (const std::int64_t damage : strikes()) hits.push_back(damage);
        for (std::size_t i = 0; i < pack.size(); ++i) {
            if (lost_hp(pack[i]) > 0) reached.insert(i);
        }
        note_marks(pack.front(), marks);
    }
    EXPECT_EQ(marks, wanted_marks);
    EXPECT_EQ(reached.size(), std::size_t(row.reached));
    EXPECT_EQ(reached.count(3) + reached.count(4), 0U);
    EXPECT_NEAR(double(hits.size()) / casts, row.hits * row.reached, 0.12 * row.hits * row.reached);
    const double each = (blow * row.percent / 100 + row.flat) * row.chart;
    EXPECT_NEAR(hits.empty() ? 0 : double(sum(hits)) / hits.size(), each, 0.04 * each);
}

INSTANTIATE_TEST_SUITE_P(All, OffensiveSkill, testing::ValuesIn(kOffensive), ByKey());

TEST_F(Skills, T10_DefenceAndSizeCountAsEachSkillSays) {
    Breed armoured = dummy();
    armoured.defence = 2000;
    EXPECT_NEAR(mean_damage("bash", armoured), 4 * 921 - 2000, 200);
    EXPECT_NEAR(mean_damage("acid_terror", armoured), 3 * 921, 200);
    EXPECT_NEAR(mean_damage("investigate", armoured), 2 * 4.75 * 921, 500);
    EXPECT_NEAR(mean_damage("fireball", armoured), 1.7 * 921, 100);
    ++last_vnum;
    EXPECT_NEAR(mean_damage("pierce", dummy({"RANK_PAWN"})), 2 * 921, 100);
}

TEST_F(Skills, T10_NoBackstabAtAMonsterThatFacesThePet) {
    act(Action::petskill, "backstab heal");
    const Vid monster = spawn();
    wound(1, monster);
    ASSERT_TRUE(plays_until_it_uses("backstab", 1));
    EXPECT_FALSE(plays_until_it_uses("backstab", 20));
}

using Changes = std::map<std::string, std::int64_t>;

struct Support {
    const char* key;
    int lasts_s;
    Changes changes;  // host bonuses in capitals; the others are percent of a blow
};

const std::vector<Support> kSupport = {
    {"adrenaline_rush", 150, {{"ATT_SPEED", 25}}},
    {"agility_up", 240, {{"ATT_SPEED", 12}, {"MOV_SPEED", 33}}},
    {"angelus", 300, {{"DEF_GRADE_BONUS", 500}}},
    {"blessing", 240, {{"STR", 10}, {"INT", 10}, {"DEX", 10}}},
    {"concentration",
     45,
     {{"deals", 25}, {"PENETRATE_PCT", 5}, {"DEF_GRADE_BONUS", -250}, {"RESIST_MAGIC", 1}, {"IMMUNE_SLOW", 1}}},
    {"defender", 180, {{"takes_ranged", -80}, {"MOV_SPEED", -25}}},
    {"enchant_poison", 165, {{"deals_to_earth", 25}}},
    {"endure", 37, {{"IMMUNE_SLOW", 1}, {"IMMUNE_STUN", 1}, {"RESIST_MAGIC", 10}}},
    {"energy_coat", 300, {{"takes_melee", -30}, {"takes_ranged", -30}}},
    {"explosion_spirits", 180, {{"CRITICAL_PCT", 20}, {"SP_REGEN", -100}}},
    {"gloria", 30, {{"CRITICAL_PCT", 9}, {"DODGE", 3}}},
    {"impositio_manus", 60, {{"ATT_GRADE_BONUS", 25}}},
    {"improve_concentration", 240, {{"ATT_SPEED", 12}, {"DEX", 12}}},
    {"kyrie_eleison", 120, {{"takes_melee", -100}, {"takes_ranged", -100}}},
    {"magnificat", 90, {{"HP_REGEN", 100}, {"SP_REGEN", 100}}},
    {"maximize_power", 60, {{"deals", 10}, {"SP_REGEN", -100}}},
    {"poison_react", 65, {{"pet_strikes", 1}}},
    {"power_thrust", 100, {{"deals", 25}}},
    {"ruwach", 10, {{"pet_strikes", 1}}},
    {"shield_reflect", 300, {{"REFLECT_MELEE", 40}}},
    {"slow_poison", 40, {{"takes_poison", -100}}},
    {"steel_body",
     150,
     {{"takes_melee", -90}, {"takes_ranged", -90}, {"takes_skill", -90}, {"ATT_SPEED", -20}, {"MOV_SPEED", -25}}},
    {"suffragium", 10, {{"CAST_SPEED", 54}}},
    {"true_sight", 30, {{"STR", 5}, {"CON", 5}, {"INT", 5}, {"DEX", 5}, {"CRITICAL_PCT", 10}, {"deals", 20}}},
    {"weapon_perfection", 50, {{"deals_to_small", 25}}},
    {"wind_walk", 400, {{"MOV_SPEED", 20}}}};

struct Blessings : Skills {
    void have_it_cast(const std::string& skill) {
        me().base_points["DEX"] = 100;
        ASSERT_EQ(act(Action::petskill, "bash " + skill), "skills_picked");
        me().health.hp = me().health.sp = 100;
        ASSERT_TRUE(plays_until_it_uses(skill, 1));
        me().health.sp = me().health.max_sp;
        afflict("stun");  // from here on it does nothing of its own
    }

    std::int64_t takes(BlowKind kind, std::int64_t damage = 100) {
        return module().monster_strikes(foe, kMe, kind, damage);
    }

    std::int64_t deals(Vid monster, BlowKind kind = BlowKind::melee) {
        return module().player_strikes(kMe, monster, kind, 100);
    }

    Changes changes() {
        Changes seen = me().added_points;
        seen["deals"] = deals(foe) - 100;
        seen["deals_to_small"] = deals(spawn(dummy({"RANK_PAWN"}))) - 100 - seen["deals"];
        seen["deals_to_earth"] = deals(spawn(dummy({"ATT_EARTH"}))) - 100 - seen["deals"];
        for (const BlowKind kind : {BlowKind::melee, BlowKind::ranged, BlowKind::skill, BlowKind::poison}) {
            seen["takes_" + name_of(kind)] = std::max(takes(kind), takes(kind)) - 100;
        }
        for (int blow = 0; blow < 12; ++blow) takes(BlowKind::melee);
        play_turn();
        seen["pet_strikes"] = strikes().empty() ? 0 : 1;
        for (auto one = seen.begin(); one != seen.end();) one = one->second == 0 ? seen.erase(one) : std::next(one);
        return seen;
    }

    const Vid foe = spawn();
};

struct SupportSkill : Blessings, testing::WithParamInterface<Support> {};

TEST_P(SupportSkill, T10_ChangesItsOwnersFightForAsLongAsItsRowSays) {
    have_it_cast(GetParam().key);
    wait(GetParam().lasts_s - 1);
    EXPECT_EQ(changes(), GetParam().changes);
    wait(1);

    host.monsters.at(foe).state.hp = kHugeHp / 5;  // below what poison wears down
    play_turn();
    strikes();
    EXPECT_EQ(changes(), Changes());
}

INSTANTIATE_TEST_SUITE_P(All, SupportSkill, testing::ValuesIn(kSupport), ByKey());

TEST_F(Blessings, T10_HealRestoresByLevelAndIntellect) {
    have_it_cast("heal");
    EXPECT_EQ(me().health.hp, 100 + (100 + 94) / 8 * 84);
}

TEST_F(Blessings, T10_PotionPitcherRestoresARolledAmount) {
    act(Action::petskill, "bash potion_pitcher");
    Values healed;
    for (int cast = 0; cast < 40; ++cast) {
        me().health.hp = 100;
        host.clock_ms += 5000;
        ASSERT_TRUE(plays_until_it_uses("potion_pitcher", 1));
        healed.push_back(me().health.hp - 100);
    }
    EXPECT_LE(*std::max_element(healed.begin(), healed.end()), 600);
    EXPECT_NEAR(sum(healed) / 40.0, 300, 75);
}

TEST_F(Blessings, T10_KyrieEleisonEndsWithItsPool) {
    have_it_cast("kyrie_eleison");
    EXPECT_EQ((Values{takes(BlowKind::skill, 1000), takes(BlowKind::melee, 2500), takes(BlowKind::melee)}),
              (Values{1000, 500, 100}));
}

TEST_F(Blessings, T10_ChargesRunOut) {
    const auto blows_it_lasts = [&](const std::string& status) {
        module().give_status(kMe, false, status, 10, 60);
        int blows = 0;
        while ((takes(BlowKind::melee) == 0 || !me().added_points.empty()) && blows < 99) ++blows;
        return blows;
    };
    EXPECT_EQ(blows_it_lasts("kyrie_eleison"), 10);
    EXPECT_EQ(blows_it_lasts("endure"), 6);  // the seventh ends it
    module().give_status(kMe, false, "suffragium", 3, 60);
    deals(foe);
    EXPECT_EQ(gift("CAST_SPEED"), 54);
    deals(foe, BlowKind::skill);
    EXPECT_EQ(gift("CAST_SPEED"), 0);
}

TEST_F(Blessings, T10_PoisonReactCountersOnceForEverySecondLevel) {
    afflict("stun");
    Values counters;
    for (unsigned level = 1; level <= 10; ++level) {
        module().give_status(kMe, false, "poison_react", level, 60);
        host.monsters.at(foe).state.hp = kHugeHp / 5;  // below what poison wears down
        for (int blow = 0; blow < 60; ++blow) takes(BlowKind::melee);
        play_turn();
        counters.push_back(static_cast<std::int64_t>(strikes().size()));
    }
    EXPECT_EQ(counters, (Values{1, 1, 2, 2, 3, 3, 4, 4, 5, 6}));
}

TEST_F(Blessings, T10_EnergyCoatAndMaximizePowerLiveOnHisSp) {
    have_it_cast("energy_coat");
    EXPECT_EQ((Values{takes(BlowKind::melee), me().health.sp}), (Values{70, 1940}));
    me().health.sp = 30;
    EXPECT_EQ((Values{takes(BlowKind::melee), takes(BlowKind::melee), me().health.sp}), (Values{94, 100, 10}));
    module().give_status(kMe, false, "maximize_power", 5, 60);
    play(32);
    EXPECT_EQ((Values{me().health.sp, deals(foe)}), (Values{0, 110}));
    play(3);
    EXPECT_EQ(deals(foe), 100);
}

TEST_F(Blessings, T10_WindWalkEvadesAndEnchantPoisonPoisons) {
    have_it_cast("wind_walk");
    int evaded = 0;
    for (int blow = 0; blow < 4000; ++blow) evaded += takes(BlowKind::melee) == 0 ? 1 : 0;
    EXPECT_NEAR(evaded, 200, 35);
    module().give_status(kMe, false, "enchant_poison", 10, 60);
    for (int blow = 0; blow < 200; ++blow) deals(foe);
    play(2);
    EXPECT_EQ(strikes().at(0), kHugeHp / 200);
}

TEST(SkillTables, CoverAllFiftySeven) {
    Words tested = {"heal", "potion_pitcher"};
    for (const Offensive& row : kOffensive) tested.insert(row.key);
    for (const Support& row : kSupport) tested.insert(row.key);
    Words shipped;
    for (const TamedSkill& skill : shipped_rules().tamed.skills) {
        if (skill.role != SkillRole::reaction) shipped.insert(skill.key);
    }
    EXPECT_EQ(shipped, tested);
    EXPECT_EQ(shipped.size(), 57U);
}

}  // namespace
}  // namespace m2pets
