// What the busiest paths cost, in allocations and messages.
#include "tests/pets/player.h"
#include "tests/support/allocations/count.h"

namespace m2pets {
namespace {

struct Cost : PlayTest {
    void listen_afresh() {
        channel.pulse(2 * kPulsesPerSecond);
        heard();
        host.db_wire = [this, wire = host.db_wire](const std::string& message) {
            GameMessages::dispatch(message, [&](const auto& sent) { note(sent); });
            wire(message);
        };
    }
    void note(const Save& save) { saves.push_back(save); }
    template <class Other>
    void note(const Other&) {}

    std::vector<Save> saves;
};

TEST_F(Cost, FightingAllocatesNothingEvenWhenTheLevelRises) {
    new_hero_out("monkey", 83);
    for (const char* skill : {"restoration", "immortal", "light_as_a_feather"}) teach(skill, 20);
    set("item_exp", out().item_exp_needed);
    restart_everything();
    me().health.hp = 500;

    const std::size_t before = allocations;
    for (int kills = 0; kills < 200; ++kills) {
        host.clock_ms += 5000;
        module().owner_hit_monster(kMe, 5000);
        module().owner_takes_damage(kMe, 9000);
        module().owner_gained_exp(kMe, 2000000);
    }
    module().owner_died(kMe);
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(out().level, 84);
    EXPECT_EQ(heard().count("skill_fired"), 3);
    EXPECT_GT(allocations, before);
}

TEST_F(Cost, OneSmallUpdateAndOneNarrowRowCoverABurstOfKills) {
    new_pet_out();
    set("level", 60);
    listen_afresh();
    for (int kills = 0; kills < 500; ++kills) module().owner_gained_exp(kMe, 100);
    EXPECT_TRUE(me().inbox.empty());
    channel.pulse(2 * kPulsesPerSecond);
    ASSERT_EQ(me().inbox.size(), 1U);
    EXPECT_LE(me().inbox[0].size(), 4U);
    EXPECT_EQ(heard().exp_updates, Values{35000});
    ASSERT_EQ(saves.size(), 1U);
    EXPECT_TRUE(saves[0].characters.empty());
    EXPECT_EQ(saves[0].exps.at(0).mob_exp, 35000);
}

TEST_F(Cost, NewRulesReachEveryoneWithinHalfASecondButNotInOnePulse) {
    constexpr CharacterId kFirst = 100;
    constexpr CharacterId kPlayers = 24;
    for (CharacterId id = kFirst; id < kFirst + kPlayers; ++id) channel.enter(id).inbox.clear();
    const auto told = [&] {
        return std::count_if(host.characters.lower_bound(kFirst), host.characters.end(),
                             [](const auto& entry) { return !entry.second.inbox.empty(); });
    };
    db.rules_on_disk.settings.mob_exp_event_percent = 200;
    ASSERT_EQ(gm("reload"), "rules_reloaded");
    channel.pulse();
    EXPECT_EQ(told(), 2);
    channel.pulse(kPulsesPerSecond / 2 - 1);
    EXPECT_EQ(told(), kPlayers);
}

TEST_F(Cost, AnIdlePetSendsAndSavesNothing) {
    new_hero_out();
    teach("restoration");
    listen_afresh();
    channel.pulse(120 * kPulsesPerSecond);
    EXPECT_TRUE(me().inbox.empty());
    EXPECT_TRUE(saves.empty());
    EXPECT_TRUE(body().moves.empty());
}

}  // namespace
}  // namespace m2pets
