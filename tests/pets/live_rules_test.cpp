// Switches, events, maps and reloads on a running server (A1, F44).
#include "common/search.h"
#include "tests/pets/player.h"

namespace m2pets {
namespace {

using Switches = PlayTest;
using Reloads = PlayTest;

TEST_F(Switches, EachActionHasItsOwn) {
    const PetId id = new_pet_out();
    std::map<std::string, Request> requests;
    for (const Action action : {Action::hatch, Action::summon, Action::feed, Action::sacrifice, Action::evolve,
                                Action::upgrade, Action::revive, Action::unbox, Action::recover}) {
        requests[name_of(action)] = request_to(action, id);
    }
    const std::map<std::string, std::string> items = {{"snack", "protein_snack"}, {"learn", "drill_book"},
                                                      {"forget", "pet_reverti"},  {"rename", "pet_name_scroll"},
                                                      {"enchant", "enchant_pet"}, {"identify", "pet_destiny_orb"},
                                                      {"box", "transport_box"},   {"open", "mystery_box"}};
    for (const auto& [action, key] : items) requests[action] = request_to(Action::use, id, {get(key)});

    for (const auto& off : requests) {
        reload([&](Rules& rules) { rules.settings.actions_off = {off.first, "buy"}; });
        EXPECT_EQ(ask(off.second), "action_switched_off");
        for (const auto& [action, request] : requests) {
            EXPECT_EQ(preview(request) == "action_switched_off", action == off.first) << action;
        }
    }
    EXPECT_EQ(gm("buy monkey_egg"), "action_switched_off");
}

TEST_F(Switches, A1_PetsSwitchedOffGoInAndComeBack) {
    const PetId id = new_pet_out();
    reload([](Rules& rules) { rules.settings.growth_pets = false; });
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_TRUE(me().added_points.empty());
    EXPECT_EQ(summon(id), "pets_switched_off");
    EXPECT_EQ(hatch(get("monkey_egg"), "Momo"), "pets_switched_off");
    kill(100);
    reload([](Rules& rules) { rules.settings.growth_pets = true; });
    EXPECT_EQ(out().mob_exp, 0);
}

TEST_F(Switches, GmOnlyModeLeavesPetsToGms) {
    Player player(channel, db, 2);
    player.me().is_gm = false;
    const PetId his = player.new_pet_out();
    new_pet_out();
    reload([](Rules& rules) { rules.settings.gm_only = true; });
    ASSERT_EQ(host.bodies.size(), 1U);
    EXPECT_EQ(body().owner, kMe);
    EXPECT_EQ(player.summon(his), "pets_switched_off");
    EXPECT_EQ(player.dismiss(), "dismissed");
    EXPECT_EQ(hatch(get("monkey_egg"), "Momo"), "hatched");
}

// The life that a resting pet loses while these settings are in force for 100 s.
std::int64_t life_lost_under(const std::function<void(Settings&)>& edit) {
    Game game;
    const PetId id = game.new_pet();
    const std::int64_t life_s = game.pet(id).life_s;
    game.log_out();
    Player gm(game.channel, game.db, 2);
    edit(game.db.rules_on_disk.settings);
    gm.gm("reload");
    game.channel.pulse(100 * kPulsesPerSecond);
    game.db.rules_on_disk = shipped_rules();
    gm.gm("reload");
    game.log_in();
    return life_s - game.pet(id).life_s;
}

TEST(Starving, G15_LifeStandsStillOnlyWhileTheRulesLetNobodyFeed) {
    EXPECT_LE(life_lost_under([](Settings& settings) { settings.growth_pets = false; }), 2);
    EXPECT_LE(life_lost_under([](Settings& settings) { settings.gm_only = true; }), 2);
    EXPECT_LE(life_lost_under([](Settings& settings) { settings.actions_off = {"feed", "snack"}; }), 2);
    EXPECT_GE(life_lost_under([](Settings& settings) { settings.actions_off = {"feed"}; }), 98);
}

TEST_F(Switches, EventsMultiplyEachKindOfExp) {
    new_pet_out();
    set("level", 80);
    reload([](Rules& rules) {
        rules.settings.mob_exp_event_percent = 250;
        rules.settings.item_exp_event_percent = 300;
    });
    kill(1000);
    sacrifice({gear(1000), get("tasty_treat")});
    EXPECT_EQ((Values{out().mob_exp, out().item_exp}), (Values{1750, 1500 + 2400000}));
}

TEST_F(Switches, A1_OnABarredMapThePetWaits) {
    const PetId id = new_pet_out();
    reload([](Rules& rules) { rules.maps = {{7, true, false, 100}}; });
    me().position.map_index = 7;
    channel.pulse(12);
    EXPECT_TRUE(host.bodies.empty());
    EXPECT_TRUE(me().added_points.empty());
    EXPECT_EQ(summon(id), "barred_on_map");
    me().position.map_index = 1;
    channel.pulse(4 * kPulsesPerSecond);
    EXPECT_EQ(host.bodies.size(), 1U);
}

TEST_F(Switches, AMapScalesBonusesAndPassiveSkills) {
    new_hero_out();
    teach("bulwark", 20);
    const std::int64_t hp = gift("MAX_HP");
    reload([](Rules& rules) { rules.maps = {{7, false, false, 50}, {8, false, false, 0}, {9, false, false, 200}}; });
    for (const auto& [map, percent] : std::map<std::uint32_t, int>{{7, 50}, {8, 0}, {9, 200}, {10, 100}}) {
        me().position.map_index = map;
        channel.pulse(12);
        EXPECT_EQ((Values{gift("MAX_HP"), gift("BLOCK")}), (Values{hp * percent / 100, 12 * percent / 100}));
        EXPECT_EQ(body().position.map_index, map);
    }
}

TEST_F(Reloads, ReachEveryChannelWholeOrNotAtAll) {
    Channel second(db, "channel-2");
    Player other(second, db, 2);
    other.new_pet_out();
    new_pet_out();
    db.rules_on_disk.settings.kill_share_percent = 10;
    db.rules_on_disk.settings.name_min_characters = 2;
    db.mistakes = {"levels.csv:5:2: not a number", "species.csv:3:4: no such egg"};
    EXPECT_EQ(gm("reload"), "rules_rejected");
    EXPECT_EQ(heard().answers.at(0).notice.arguments.at(1).text, db.mistakes[0]);
    for (Player* player : {static_cast<Player*>(this), &other}) {
        player->kill(100);
        EXPECT_EQ((Values{player->out().mob_exp, player->heard().rule_changes}), (Values{70, 0}));
        EXPECT_EQ(player->hatch(player->get("monkey_egg"), "Bo"), "name_too_short");
    }
    db.mistakes.clear();
    EXPECT_EQ(gm("reload"), "rules_reloaded");
    for (Player* player : {static_cast<Player*>(this), &other}) {
        player->kill(100);
        EXPECT_EQ((Values{player->out().mob_exp, player->heard().rule_changes}), (Values{80, 1}));
        EXPECT_EQ(player->hatch(player->get("monkey_egg"), "Bo"), "hatched");
    }
}

TEST(RuleChanges, F44_APetThatTheRulesForgetIsSetAsideUntouched) {
    const std::vector<std::function<void(Rules&)>> removals = {
        [](Rules& rules) {
            rules.species.erase(rules.species.begin());
            erase_where(rules.items, [](const ItemRule& item) { return item.vnum == 55401 || item.vnum == 55701; });
        },
        [](Rules& rules) { erase_where(rules.skills, [](const SkillRule& skill) { return skill.key == "haste"; }); },
        [](Rules& rules) { rules.stages.pop_back(); }, [](Rules& rules) { rules.types.pop_back(); },
        [](Rules& rules) { rules.levels.resize(99); }};
    for (const auto& remove : removals) {
        Game game;
        const PetId id = game.new_hero_out();
        game.set("type", 8);
        game.teach("haste", 3);
        game.kill(1000);
        const std::string record = encode_record(game.stored(id));
        const auto gifts = game.me().added_points;

        game.reload(remove);
        EXPECT_TRUE(game.host.bodies.empty());
        EXPECT_TRUE(game.me().added_points.empty());
        game.restart_everything();
        EXPECT_TRUE(game.pet(id).set_aside);
        EXPECT_EQ(game.summon(id), "pet_set_aside");
        EXPECT_EQ(game.use(game.get("enchant_pet"), id), "pet_set_aside");
        EXPECT_EQ(game.use(game.get("transport_box"), id), "pet_set_aside");
        game.kill(1000);
        EXPECT_EQ(game.db.store.count_reports(Trouble::pet_set_aside), 1);

        game.reload([](Rules& rules) { rules = shipped_rules(); });
        EXPECT_EQ(encode_record(game.stored(id)), record);
        EXPECT_EQ(game.me().added_points, gifts);
    }
}

TEST_F(Reloads, F44_APetThatIsSetAsideDoesNotStarve) {
    const PetId id = new_hero_out();
    wait(100);
    const std::int64_t life_s = pet(id).life_s;
    reload([](Rules& rules) { rules.levels.resize(99); });
    wait(20 * kDayS);
    restart_everything();
    wait(20 * kDayS);
    reload([](Rules& rules) { rules = shipped_rules(); });
    EXPECT_EQ(pet(id).life_s, life_s);
    wait(100);
    EXPECT_EQ(pet(id).life_s, life_s - 100);
}

TEST_F(Reloads, F44_ARemovedBonusIsKeptForItsReturn) {
    new_hero_out();
    const Values before = tenths_of(out());
    reload([](Rules& rules) {
        rules.bonuses.pop_back();
        for (GrowthType& type : rules.types) type.growth.pop_back();
    });
    EXPECT_EQ(tenths_of(out()), (Values{before[0], before[1]}));
    EXPECT_EQ(gift("MAX_SP"), 0);
    teach("drill");
    restart_everything();
    reload([](Rules& rules) { rules = shipped_rules(); });
    EXPECT_EQ(tenths_of(out()), before);
}

TEST_F(Reloads, F44_ANewBonusGrowsOnOldPetsAsOnNewOnes) {
    new_hero_out("monkey", 100);
    set("type", 8);
    reload([](Rules& rules) { rules = shipped_rules("examples/extended"); });
    const std::int64_t attack = tenths_of(out()).at(3);
    EXPECT_TRUE(attack >= 8 + 10 * 4 + 3 && attack <= 10 + 10 * 5 + 3) << attack;
    restart_everything();
    EXPECT_EQ(tenths_of(out()).at(3), attack);
}

TEST_F(Reloads, F44_OtherFiguresLeaveWhatAPetHasEarned) {
    const PetId id = new_hero_out("meley", 90);
    set("size", 3);
    teach("haste", 10);
    kill(1000000);
    const std::string record = encode_record(stored(id));
    reload([](Rules& rules) {
        rules.settings.skill_level_max = 5;
        rules.sizes.resize(1);
        rules.levels[89].mob_exp = 10;
        for (Species& species : rules.species) species.min_life_days = species.max_life_days = 1;
        for (GrowthType& type : rules.types) type.growth[0] = {1, 1, 0, 0, 0, 0};
    });
    kill(1000);
    EXPECT_EQ(upgrade(0), "skill_at_max");
    restart_everything();
    reload([](Rules& rules) { rules = shipped_rules(); });
    EXPECT_EQ(encode_record(stored(id)), record);
}

TEST_F(Reloads, F44_AChangeOfLifeModeNeverReachesIntoThePast) {
    const PetId id = new_pet("meley");
    const std::int64_t lifespan_s = pet(id).max_life_s;
    for (const LifeRuns mode : {LifeRuns::never, LifeRuns::summoned}) {
        wait(kDayS);
        reload([&](Rules& rules) { rules.settings.life_runs = mode; });
        wait(100 * kDayS);
        restart_everything();
        reload([](Rules& rules) { rules.settings.life_runs = LifeRuns::always; });
    }
    EXPECT_EQ((Values{pet(id).life_s, pet(id).age_s}), (Values{lifespan_s - 2 * kDayS, 202 * kDayS}));
}

}  // namespace
}  // namespace m2pets
