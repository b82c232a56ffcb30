// Each of the 29 standard pets: its lure, its skills and their thresholds, and its cure, looting or bonus (T10).
#include "common/search.h"
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

struct Standard {
    const char* key;
    const char* lure;
    const char* offensive;
    const char* support;
    std::int64_t hp_percent;
    std::int64_t sp_percent;
    const char* cure;
    int amount;  // the cure's delay in seconds, or else how many drops it fetches
};

const std::vector<Standard> kStandard = {
    {"alice", "soft_apron", "strip_weapon", "potion_pitcher", 40, 100, "critical_wounds", 10},
    {"baphomet_jr", "book_of_the_devil", "double_strafe", "weapon_perfection", 100, 25, "bleeding", 10},
    {"bon_gun", "her_heart", "joint_beat", "ruwach", 95, 100, "curse", 10},
    {"chonchon", "rotten_fish", "triple_blow", "endure", 80, 100, "confusion", 10},
    {"desert_wolf_pup", "well_dried_bone", "palm_strike", "wind_walk", 60, 100, "stop", 3},
    {"deviruchi", "contract_in_shadow", "pierce", "blessing", 100, 50, "blind", 10},
    {"dokebi", "old_broom", "hammerfall", "adrenaline_rush", 80, 80, "", 20},
    {"drops", "orange_juice", "frost_nova", "energy_coat", 60, 100, "", 10},
    {"hunterfly", "monster_juice", "chain_crush_combo", "power_thrust", 35, 100, "confusion", 5},
    {"isis", "armlet_of_obedience", "fireball", "magnificat", 60, 60, "slow_casting", 10},
    {"lunatic", "rainbow_carrot", "napalm_beat", "gloria", 80, 50, "sleep", 10},
    {"munak", "no_recipient", "head_crush", "heal", 60, 100, "undead", 10},
    {"orc_warrior", "orc_trophy", "magnum_break", "concentration", 65, 65, "stun", 3},
    {"pecopeco", "fatty_chubby_earthworm", "holy_cross", "shield_reflect", 60, 100, "stun", 5},
    {"petit", "shining_stone", "heavens_drive", "agility_up", 80, 80, "petrify", 7},
    {"picky", "earthworm_the_dude", "sonic_blow", "impositio_manus", 60, 100, "blind", 10},
    {"poison_spore", "deadly_noxious_herb", "soul_destroyer", "enchant_poison", 100, 75, "poison", 5},
    {"poporing", "bitter_herb", "envenom", "poison_react", 80, 80, "", 10},
    {"poring", "unripe_apple", "bash", "maximize_power", 100, 5, "", 10},
    {"rice_cake", "sticky_rice", "desperado", "kyrie_eleison", 50, 100, "silence", 10},
    {"rocker", "singing_flower", "musical_strike", "suffragium", 100, 75, "silence", 10},
    {"smokie", "sweet_potato", "acid_terror", "true_sight", 65, 65, "", 0},
    {"savage_babe", "sweet_milk", "investigate", "angelus", 60, 100, "bleeding", 15},
    {"sohee", "silver_knife_of_chastity", "backstab", "heal", 50, 100, "freeze", 10},
    {"spore", "dew_laden_moss", "venom_dust", "slow_poison", 75, 75, "poison", 10},
    {"steel_chonchon", "rusty_iron", "chain_combo", "steel_body", 50, 25, "stun", 4},
    {"xmas_goblin", "sweet_candy_cane", "sightless_raid", "defender", 50, 100, "orc_head", 30},
    {"yoyo", "tropical_banana", "provoke", "improve_concentration", 80, 100, "", 20},
    {"zherlthsh", "forbidden_red_candle", "grimtooth", "explosion_spirits", 100, 25, "critical_wounds", 15}};

struct StandardPet : TamedTest, testing::WithParamInterface<Standard> {
    StandardPet() {
        make_eager(100);
        const TamedSpecies& species = *find_by(shipped_rules().tamed.species, &TamedSpecies::key, std::string(row.key));
        summon(capture(spawn(breed_at(100), species.wild_vnums.at(0)), row.lure));
    }

    bool supports_at(std::int64_t hp, std::int64_t sp) {
        me().health.hp = hp;
        me().health.sp = sp;
        return plays_until_it_uses(row.support, 4);
    }

    void check_cure() {
        const StatusRule& status = *find_by(shipped_rules().combat.statuses, &StatusRule::key, std::string(row.cure));
        ASSERT_NE(status.ailment, Ailment::none);
        for (const Ailment ailment :
             {Ailment::stun, Ailment::slow, Ailment::poison, Ailment::burn, Ailment::bleeding}) {
            me().health.ailments.add(ailment);
        }
        const std::uint32_t all = me().health.ailments.bits;
        play(row.amount);
        EXPECT_EQ(me().health.ailments.bits, all);
        play(1);
        EXPECT_FALSE(me().health.ailments.has(status.ailment));
        me().health.ailments.add(status.ailment);
        EXPECT_EQ(me().health.ailments.bits, all);
        EXPECT_EQ(heard().announcements.back().notice.arguments.at(1).text, row.cure);
    }

    const Standard& row = GetParam();
};

TEST_P(StandardPet, T10_IsCaughtFightsAndSupportsAtItsThresholds) {
    EXPECT_EQ(info().species, row.key);
    const std::int64_t hp = row.hp_percent * me().health.max_hp / 100;
    const std::int64_t sp = row.sp_percent * me().health.max_sp / 100;
    EXPECT_FALSE(row.hp_percent < 100 && supports_at(hp + 1, sp));
    EXPECT_FALSE(row.sp_percent < 100 && supports_at(hp, sp + 1));
    me().health.hp = me().health.max_hp;
    dismiss();
    wait(600);
    summon(id);
    set("sp", view().max_sp);
    EXPECT_TRUE(supports_at(hp, sp));
    me().health = FakeCharacter().health;
    set_on(spawn());
    EXPECT_TRUE(plays_until_it_uses(row.offensive, 60));

    const auto levels = [&] { return Values{view().skills.at(0).level, view().skills.at(1).level}; };
    const auto last_level = [](const char* key) {
        return find_by(shipped_rules().tamed.skills, &TamedSkill::key, std::string(key))->level_max;
    };
    EXPECT_EQ(levels(), (Values{last_level(row.offensive), last_level(row.support)}));
    set("level", 1);
    EXPECT_EQ(levels(), (Values{1, 1}));
}

TEST_P(StandardPet, T10_CuresLootsOrHidesItsOwner) {
    const bool cures = *row.cure != 0;
    const bool hides = !cures && row.amount == 0;
    me().drops_lie_at.x = 900;
    me().drops_in_reach = 50;
    for (int pulse = 0; pulse < 50 && me().drops_in_reach == 50; ++pulse) channel.pulse();
    EXPECT_EQ(int(50 - me().drops_in_reach), cures ? 0 : row.amount);
    if (cures) check_cure();

    const auto takes = [&](const Breed& from) {
        return module().monster_strikes(spawn(from), kMe, BlowKind::melee, 100);
    };
    EXPECT_EQ(takes(dummy()), 100);
    me().health.is_hidden = true;
    EXPECT_EQ((Values{takes(dummy({"INSECT"})), takes(dummy({"RANK_BOSS"}))}), (Values{hides ? 0 : 100, 100}));
}

INSTANTIATE_TEST_SUITE_P(All, StandardPet, testing::ValuesIn(kStandard), ByKey());

TEST(SpeciesTable, CoversAllTwentyNine) {
    EXPECT_EQ(kStandard.size(), 29U);
    EXPECT_EQ(shipped_rules().tamed.species.size(), 29U);
}

}  // namespace
}  // namespace m2pets
