// How bonuses grow, enchanting and the orb (G20-G26). The figures are credited in docs/game-rules.md.
#include <set>

#include "tests/pets/player.h"

namespace m2pets {
namespace {

struct Steps {
    int every_levels, least, most;
};

// HP, defence and SP, for types 1 to 8.
constexpr Steps kPublished[8][3] = {{{6, 1, 5}, {8, 1, 2}, {6, 1, 5}},   {{5, 2, 3}, {7, 2, 3}, {4, 2, 3}},
                                    {{6, 1, 7}, {8, 1, 3}, {6, 1, 7}},   {{5, 3, 4}, {7, 3, 4}, {4, 3, 4}},
                                    {{6, 1, 9}, {8, 1, 4}, {6, 1, 9}},   {{5, 5, 6}, {7, 4, 5}, {4, 4, 5}},
                                    {{6, 1, 10}, {8, 1, 6}, {6, 1, 11}}, {{5, 5, 7}, {7, 5, 6}, {4, 5, 6}}};

struct Bonuses : PlayTest {
    // Raises the summoned pet from level 1 to 105, checks that it steps only where it should, and gives the sizes.
    std::vector<std::set<std::int64_t>> step_sizes(int type) {
        set("level", 1);
        set("type", type);
        std::vector<std::set<std::int64_t>> sizes(3);
        Values before = tenths_of(out());
        for (int level = 2; level <= 105; ++level) {
            module().gm_command(kMe, "level " + std::to_string(level));
            channel.settle();
            const Values after = tenths_of(module().pets(kMe).back());
            for (std::size_t i = 0; i < 3; ++i) {
                EXPECT_EQ(after[i] != before[i], level % kPublished[type - 1][i].every_levels == 0) << level;
                if (after[i] != before[i]) sizes[i].insert(after[i] - before[i]);
            }
            before = after;
        }
        return sizes;
    }

    std::int64_t next_hp_step() {
        const PetInfo before = out();
        for (int level = 0; level < 5; ++level) fill_bubbles();
        return tenths_of(out())[0] - tenths_of(before)[0];
    }
};

TEST_F(Bonuses, G21_G22_G23_F22_EverySpeciesAndTypeGrowsByThePublishedSteps) {
    for (const Species& species : shipped_rules().species) {
        const int boost = species.key == "meley" || species.key == "nessie" ? 1 : 0;
        const PetId id = new_pet_out(species.key);
        for (int type = 1; type <= 8; ++type) {
            SCOPED_TRACE(species.key + " of type " + std::to_string(type));
            const auto sizes = step_sizes(type);
            for (std::size_t i = 0; i < 3; ++i) {
                EXPECT_GE(*sizes[i].begin(), kPublished[type - 1][i].least + boost);
                EXPECT_LE(*sizes[i].rbegin(), kPublished[type - 1][i].most + boost);
                EXPECT_EQ(sizes[i].size() == 1, type % 2 == 0);
            }
        }
        dismiss();
        use(get("transport_box"), id);  // out of the way, which keeps the test quick
        lose(holder(id));
    }
}

TEST_F(Bonuses, G24_EveryFull60DaysAddToLaterStepsUntilDeath) {
    const PetId id = new_pet_out();
    set("type", 2);
    set("max_life_s", 200 * kDayS);
    set("life_s", 200 * kDayS);
    const std::int64_t step = next_hp_step();
    wait(60 * kDayS - 1);
    EXPECT_EQ(next_hp_step(), step);
    wait(1);
    EXPECT_EQ(next_hp_step(), step + 1);
    wait(60 * kDayS);
    EXPECT_EQ(next_hp_step(), step + 2);

    const Values earned = tenths_of(out());
    wait(80 * kDayS);
    revive(id, {get("divine_protein_bites", 20)});
    summon(id);
    EXPECT_EQ(out().age_s, 160 * kDayS);
    EXPECT_EQ(tenths_of(out()), earned);
    EXPECT_EQ(next_hp_step(), step);
}

TEST_F(Bonuses, G25_EnchantingRollsTypeAndLifespanAndKeepsTheRest) {
    const PetId id = new_hero_out("monkey", 90);
    teach("drill", 4);
    kill(1000);
    const Offer enchanters = pieces(get("enchant_pet", 200), 1);
    EXPECT_EQ(use(enchanters, id), "pet_is_summoned");
    dismiss();
    std::set<int> types;
    std::set<std::int64_t> lifespans;
    for (int roll = 0; roll < 199; ++roll) {
        const std::int64_t life_before_s = stored(id).clock.life_s;
        ASSERT_EQ(use(enchanters, id), "enchanted");
        const PetInfo after = pet(id);
        const int type = stored(id).type;
        types.insert(type);
        lifespans.insert(after.max_life_s / kDayS);
        EXPECT_EQ(after.life_s, std::min(life_before_s, after.max_life_s));
        EXPECT_EQ((Values{after.level, after.mob_exp, after.slots, after.skills.at(0).level}), (Values{90, 700, 3, 4}));
        EXPECT_EQ(after.stage, "heroic");
        const Steps& hp = kPublished[type - 1][0];
        const std::int64_t steps_and_start = tenths_of(after)[0] - 3;  // less three evolutions
        EXPECT_GE(steps_and_start, 90 / hp.every_levels * hp.least + 1);
        EXPECT_LE(steps_and_start, 90 / hp.every_levels * hp.most + 23);
    }
    EXPECT_EQ(types.size(), 8U);
    EXPECT_EQ((Values{*lifespans.begin(), *lifespans.rbegin()}), (Values{1, 14}));
    EXPECT_EQ(count("enchant_pet"), 1U);
}

TEST_F(Bonuses, G24_G25_EnchantingKeepsWhatAgeHasEarned) {
    reload([](Rules& rules) {
        for (GrowthType& type : rules.types) type.growth[0] = {1, 5, 10, 10, 2, 2};
    });
    const PetId id = new_pet_out();
    set("age_s", 180 * kDayS);
    set("level", 20);
    dismiss();
    EXPECT_EQ(use(get("enchant_pet"), id), "enchanted");
    EXPECT_EQ(tenths_of(pet(id))[0], 10 + 4 * (2 + 3));
}

TEST_F(Bonuses, G26_TheOrbRevealsTypeAndTalentsUntilTheNextEnchanting) {
    const PetId id = new_pet();
    const Offer orb = pieces(get("pet_destiny_orb", 2), 1);
    EXPECT_EQ(use(orb), "no_pet_summoned");
    EXPECT_EQ(use(orb, id), "pet_not_summoned");
    summon(id);
    set("type", 5);
    EXPECT_EQ(pet(id).type, 0);
    EXPECT_TRUE(pet(id).talents.empty());
    EXPECT_EQ(use(orb), "identified");
    EXPECT_EQ(use(orb), "already_identified");
    EXPECT_EQ(count("pet_destiny_orb"), 1U);

    restart_everything();
    EXPECT_EQ(pet(id).type, 5);
    EXPECT_EQ(pet(id).talents,
              (std::vector<std::string>{"resist_warrior", "resist_sura", "restoration", "yang_drop", "range"}));
    dismiss();
    use(get("enchant_pet"), id);
    EXPECT_EQ(pet(id).type, 0);
    EXPECT_TRUE(pet(id).talents.empty());
}

TEST_F(Bonuses, G26_APreviewGivesNoRollOrHiddenTypeAway) {
    const PetId resting = new_pet("spider", "Webb");
    new_pet_out();
    for (const Request& request :
         {request_to(Action::hatch, 0, {get("monkey_egg")}, kAnySlot, "Momo"),
          request_to(Action::use, resting, {get("enchant_pet")}), request_to(Action::use, 0, {get("pet_destiny_orb")}),
          request_to(Action::use, 0, {get("mystery_box")})}) {
        EXPECT_EQ(preview(request), "done");
        EXPECT_TRUE(heard().answers.at(0).notice.arguments.empty());
        EXPECT_TRUE(heard().preview.after.empty());
    }
    EXPECT_EQ(preview(request_to(Action::sacrifice, 0, {gear(10)})), "done");
    EXPECT_EQ(heard().preview.after.at(0).type, 0);
}

}  // namespace
}  // namespace m2pets
