// What each status does to a tamed pet that bears it (T6). skills_test.cpp shows them on monsters and on players.
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

struct Status {
    const char* key;
    const char* signs;  // each is a measure, and whether it rises or falls
    unsigned level = 5;
};

const std::vector<Status> kStatuses = {{"bleeding", "hp- sp-"},
                                       {"blind", "blows-"},
                                       {"confusion", "blows-"},
                                       {"critical_wounds", "healing-", 1},
                                       {"curse", "speed- damage-"},
                                       {"freeze", "blows- damage- defence- melee+ skill- fire-"},
                                       {"orc_head", ""},
                                       {"petrify", "blows- damage- defence- melee+ skill- fire+ hp-"},
                                       {"poison", "hp- sp- defence- melee+"},
                                       {"sleep", "blows- damage- melee+ skill+ fire+"},
                                       {"stop", "speed-"},
                                       {"stun", "blows- damage-"},
                                       {"undead", "fire+"},
                                       {"broken_ankle", "speed-"},
                                       {"broken_wrist", "blows-"},
                                       {"broken_knee", "speed- blows-"},
                                       {"broken_shoulder", "defence- melee+"},
                                       {"broken_waist", "defence- melee+ damage-"},
                                       {"provoked", "defence- melee+ damage+"},
                                       {"weapon_stripped", "damage-"},
                                       {"adrenaline_rush", "blows+"},
                                       {"agility_up", "speed+ blows+", 10},
                                       {"angelus", "defence+ melee-"},
                                       {"blessing", "stats+ attack+"},
                                       {"concentration", "damage+ defence- melee+ skill- fire-"},
                                       {"defender", "speed- blows- ranged-", 1},
                                       {"enchant_poison", "damage+ blows+"},
                                       {"endure", "skill- fire-"},
                                       {"energy_coat", "melee-"},
                                       {"explosion_spirits", "damage+ sp-", 10},
                                       {"fire_edge", "blows+ damage-"},
                                       {"gloria", "dodges+"},
                                       {"hidden", "dodges+"},
                                       {"impositio_manus", "attack+"},
                                       {"improve_concentration", "stats+ blows+", 10},
                                       {"kyrie_eleison", "melee-"},
                                       {"magnificat", "hp+ sp+"},
                                       {"maximize_power", "damage+ sp-"},
                                       {"poison_react", "counters+"},
                                       {"power_thrust", "damage+"},
                                       {"ruwach", "blows+ damage+"},
                                       {"shield_reflect", "counters+"},
                                       {"steel_body", "speed- blows- melee- skill- fire-"},
                                       {"true_sight", "stats+ attack+ damage+"},
                                       {"wind_walk", "speed+ dodges+", 10}};

// These have tests of their own below, or work only on a player.
const Words kTestedApart = {"silence",     "slow_casting", "suffragium",
                            "slow_poison", "perfect_hide", "weapon_perfection"};

using Measures = std::map<std::string, double>;

struct Statuses : TamedTest {
    Statuses() {
        make_eager();
        start_with(breed_at(100));
    }

    Values statuses() {
        Values left;
        for (const StatusView& status : view().statuses) left.push_back(status.left_s);
        return left;
    }

    // `renew` comes before each, since a blow ends some statuses.
    Measures measure(const std::function<void()>& renew) {
        Measures seen;
        set("hp", view().max_hp / 2);
        set("sp", view().max_sp / 2);
        renew();
        play(1);
        const TamedView before = view();
        seen = {{"speed", body().look.speed_percent}, {"attack", before.blow_max}, {"defence", before.defence}};
        seen["stats"] = std::accumulate(before.stats.begin(), before.stats.end(), 0);
        const Vid monster = spawn(dummy({"ATT_EARTH"}));
        module().owner_hit_monster(kMe, monster);
        play(30);
        const Values blows = strikes();
        seen["blows"] = double(blows.size());
        seen["damage"] = blows.empty() ? 0 : double(sum(blows)) / blows.size();
        seen["hp"] = double(view().hp - before.hp);
        seen["sp"] = double(view().sp - before.sp);
        const std::int64_t hp = view().hp;
        module().pet_healed(kMe, 100);
        seen["healing"] = double(view().hp - hp);
        measure_blows_taken(renew, monster, seen);
        return seen;
    }

    void measure_blows_taken(const std::function<void()>& renew, Vid monster, Measures& seen) {
        const auto refresh = [&, full_sp = "sp " + std::to_string(view().max_sp)] {
            module().pet_healed(kMe, kDeadly);
            module().gm_command(kMe, full_sp);
            channel.settle();
            renew();
        };
        const auto takes = [&](Element element, BlowKind kind) {
            std::int64_t most = 0;
            for (int blow = 0; blow < 12; ++blow) {
                refresh();
                most = std::max(most, wound(1000, monster, element, kind));
            }
            return double(most);
        };
        seen["melee"] = takes(Element::none, BlowKind::melee);
        seen["ranged"] = takes(Element::none, BlowKind::ranged) - seen["melee"];
        seen["skill"] = takes(Element::none, BlowKind::skill);
        seen["fire"] = takes(Element::fire, BlowKind::skill);
        afflict("stun");
        strikes();
        play_turn();
        seen["counters"] = double(strikes().size());
        module().give_status(kMe, true, "stun", 1, 1);
        host.monsters.clear();
        play(2);
        seen["dodges"] = 0;
        for (int blow = 0; blow < 200 && seen["melee"] > 0; ++blow) {
            refresh();
            seen["dodges"] += wound(1000) == 0 ? 1 : 0;
        }
    }
};

struct StatusOnAPet : Statuses, testing::WithParamInterface<Status> {};

TEST_P(StatusOnAPet, T6_HelpsOrHindersIt) {
    const Measures plain = measure([] {});
    const Measures under = measure([&] { afflict(GetParam().key, GetParam().level); });
    Words signs;
    for (const auto& [what, usual] : plain) {
        const double noise = what == "damage" ? 0.06 * usual : what == "blows" || what == "hp" || what == "sp" ? 1 : 0;
        if (std::abs(under.at(what) - usual) > noise) signs.insert(what + (under.at(what) > usual ? "+" : "-"));
    }
    EXPECT_EQ(signs, words_of(GetParam().signs));
}

INSTANTIATE_TEST_SUITE_P(All, StatusOnAPet, testing::ValuesIn(kStatuses), ByKey());

TEST(StatusTable, CoversAllButCompanionsOwn) {
    Words tested = kTestedApart;
    for (const Status& row : kStatuses) tested.insert(row.key);
    Words shipped;
    for (const StatusRule& status : shipped_rules().combat.statuses) shipped.insert(status.key);
    for (const CompanionSpecies& species : shipped_rules().companions.species) {
        for (const Ability& ability : species.fighter.abilities) {
            for (const std::uint16_t id : ability.step.status_ids)
                shipped.erase(shipped_rules().status_with_id(id)->key);
        }
    }
    EXPECT_EQ(shipped, tested);
}

TEST_F(Statuses, T6_SilenceStopsSkillsAndCastingSpeedChangesThePauseAfterOne) {
    make_eager(100);
    act(Action::petskill, "heavens_drive heal");
    const auto pause_under = [&](const std::string& status) {
        host.clock_ms += 120000;
        afflict(status, 1, 60);
        set_on(spawn());
        if (!plays_until_it_uses("heavens_drive", 2)) return 0.0;
        const std::int64_t cast_at_ms = host.clock_ms;
        for (strikes(); body().strikes.empty();) channel.pulse();
        return double(host.clock_ms - cast_at_ms);
    };
    EXPECT_EQ(pause_under("silence"), 0);
    EXPECT_NEAR(pause_under("orc_head"), 5700, 200);
    EXPECT_NEAR(pause_under("slow_casting"), 5700 / 0.84, 200);
    EXPECT_NEAR(pause_under("suffragium"), 5700 / 1.18, 200);
}

TEST_F(Statuses, T6_PoisonStopsAtAQuarterAndSlowPoisonHoldsItBack) {
    afflict("poison");
    afflict("slow_poison", 1, 10);
    play(9);
    EXPECT_EQ(view().hp, view().max_hp);
    play(160);
    EXPECT_NEAR(view().hp, view().max_hp / 4.0, 1);
}

TEST_F(Statuses, T6_ABlowEndsSleepFreezeStoneAndConfusionAndADefeatEndsAll) {
    for (const char* status : {"sleep", "freeze", "petrify", "confusion"}) {
        afflict(status);
        wound(1);
        EXPECT_EQ(statuses(), Values()) << status;
    }
    afflict("blessing");
    afflict("undead", 1, 77);
    EXPECT_EQ(statuses(), Values{77});
    defeat();
    EXPECT_EQ(statuses(), Values());
}

TEST_F(Statuses, T6_MonstersInflictTheirAilmentsAndEndureWardsOffTwo) {
    Breed breed = dummy();
    breed.inflicts_percent.fill(100);
    const Vid monster = spawn(breed);
    const auto suffers = [&] {
        Words keys;
        for (const StatusView& status : view().statuses) keys.insert(status.key);
        return keys;
    };
    for (int blow = 0; blow < 40; ++blow) {
        afflict("endure");
        wound(1, monster);
    }
    EXPECT_EQ(suffers(), words_of("bleeding critical_wounds endure poison"));
    for (int blow = 0; blow < 40; ++blow) wound(1, monster);
    EXPECT_EQ(suffers(), words_of("bleeding critical_wounds curse poison stun"));
}

TEST_F(Statuses, T6_AStatusChangesRegenerationOnlyWhileItLasts) {
    set("hp", 1000);
    play(10);
    const std::int64_t rested = view().hp;
    afflict("magnificat", 1, 2);
    EXPECT_NEAR(view().hp, rested, 1);
    play(4);
    EXPECT_NEAR(view().hp, rested + view().max_hp * 6 / 200.0, 15);
}

}  // namespace
}  // namespace m2pets
