// Tamed pets in this world's own fights, and what the world does for their statuses.
#include "game/standalone/drops.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/vitals.h"
#include "tests/world/playground.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

constexpr Vnum kOrc = 601;
constexpr Vnum kOrcScout = 602;

struct Taming : testing::Test {
    Mob& spawn(const std::string& what) {
        playground.gm(anna, "/spawn " + what);
        return *world.scene.living_monster(anna.target);
    }
    // Tries until the selected monster is caught. Gives the refusal, if there is one.
    std::string capture(Vnum item) {
        const std::size_t before = world.module.pets(anna.id).size();
        for (int tries = 0; tries < 200 && world.module.pets(anna.id).size() == before; ++tries) {
            playground.gm(anna, "/item " + std::to_string(item));
            Order order = order_to(Action::capture, "", std::to_string(item));
            order.preview = true;
            if (const Outcome plan = world.module.order(anna.id, order); !plan.ok) return plan.notice.key;
            order.preview = false;
            playground.order(anna, order);
        }
        return "";
    }
    void bring(const std::string& species, int level = 100) {
        playground.gm(anna, "/pet grant " + species + " Buddy");
        playground.gm(anna, "/pet summon Buddy");
        playground.gm(anna, "/pet level " + std::to_string(level));
        pet = world.scene.pets.begin()->first;
    }
    void give_status(const std::string& key, int level = 1) {
        ASSERT_TRUE(world.module.give_status(anna.id, false, key, level, 3600)) << key;
    }
    // The damage of each blow that the monster aims at her, while the pet looks on.
    std::vector<std::int64_t> suffer(Mob& monster, int seconds) {
        std::vector<std::int64_t> dealt;
        for (int second = 0; second < seconds; ++second) {
            monster.hp = monster.breed->max_hp;
            world.host.turn_monster(monster.vid, anna.id, 0);
            refill(anna);
            playground.skip_ms(1000);
        }
        for (const Damaged& blow : playground.take_messages<Damaged>(anna)) {
            if (blow.victim_vid == anna.vid && blow.attacker_vid != 0) dealt.push_back(blow.damage);
        }
        return dealt;
    }
    const Rules& rules() { return *world.module.rules(); }
    Vnum necklace() { return rules().item_named("necklace_of_oblivion")->vnum; }
    TamedView tamed() { return world.module.pets(anna.id).back().tamed.at(0); }

    Playground playground;
    World& world = playground.world;
    Character& anna = playground.enter("Anna");
    Vid pet = 0;
};

TEST_F(Taming, T10_EverySpeciesCanBeSpawnedAndCaught) {
    ASSERT_EQ(rules().tamed.species.size(), 29U);
    for (const TamedSpecies& species : rules().tamed.species) {
        Character& hunter = playground.enter("Hunter" + species.key);
        playground.gm(hunter, "/spawn " + species.key);
        const Vid prey = hunter.target;
        for (int tries = 0; tries < 200 && world.scene.living_monster(prey) != nullptr; ++tries) {
            playground.gm(hunter, "/item " + std::to_string(species.lure_vnum));
            playground.order(hunter, order_to(Action::capture, "", std::to_string(species.lure_vnum)));
        }
        EXPECT_EQ(world.module.pets(hunter.id).at(0).species, species.key);
        world.leave(hunter.id);
    }
}

TEST_F(Taming, T12_TheNecklaceTakesABossButNoKingOrStone) {
    spawn("demon_king");
    EXPECT_EQ(capture(necklace()), "monster_untamable");
    spawn("Metin_of_Sorrow");
    EXPECT_EQ(capture(necklace()), "monster_untamable");
    spawn("2206");
    EXPECT_EQ(capture(necklace()), "");
    EXPECT_EQ(tamed().monster_name, "Flame King");
    EXPECT_EQ(tamed().element, Element::fire);
    playground.gm(anna, "/pet summon \"Flame King\"");
    EXPECT_EQ(playground.take_messages<Appeared>(anna).back().vnum, 2206U);
}

TEST_F(Taming, T14_PetskillIsAChatLineForAnyone) {
    spawn("wolf");
    ASSERT_EQ(capture(necklace()), "");
    playground.gm(anna, "/pet summon Wolf");
    anna.is_gm = false;
    playground.gm(anna, "@petskill pierce heal");
    EXPECT_EQ(tamed().skills.at(0).key, "pierce");
    EXPECT_EQ(tamed().skills.at(1).key, "heal");
    playground.gm(anna, "@petskills are fun");
    EXPECT_EQ(playground.take_messages<Said>(anna).size(), 1U);
}

TEST_F(Taming, F46_ACaughtMonsterGivesNothingAndReturnsAsAnother) {
    const Vid dog = playground.monster(kWildDog).vid;
    ASSERT_EQ(playground.ask(anna, Select{{dog}}).key, "");
    ASSERT_EQ(capture(necklace()), "");
    EXPECT_THAT(world.scene.drops, IsEmpty());
    EXPECT_NE(playground.monster(kWildDog).vid, dog);
    EXPECT_EQ(capture(necklace()), "no_monster");
    EXPECT_EQ(playground.ask(anna, Select{{dog}}).key, "no_target");
    EXPECT_EQ(playground.ask(anna, Select{{playground.monster(kOrc).vid}}).key, "no_target");  // another map
}

TEST_F(Taming, F46_AMonsterIsItsLastHittersUntilHeStops) {
    Character& bert = playground.enter("Bert");
    Mob& golem = spawn(std::to_string(kIceGolem));
    bert.position = anna.position;
    ASSERT_EQ(playground.ask(bert, Attack{golem.vid}).key, "");
    EXPECT_EQ(capture(necklace()), "monster_is_anothers");
    golem.stunned_until_ms = world.host.now_ms() + kSpawnedStayMs;
    playground.skip_ms(15000);
    EXPECT_EQ(capture(necklace()), "");
    EXPECT_EQ(golem.vid, 0U);
}

TEST_F(Taming, F45_AMonsterInTheSafeZoneIsOutOfBounds) {
    Mob& wolf = spawn("wolf");
    wolf.position.y = 50500;
    EXPECT_FALSE(world.host.may_attack(anna.id, wolf.vid));
    EXPECT_EQ(capture(necklace()), "monster_out_of_bounds");
}

TEST_F(Taming, SpawnedMonstersAreLimitedAndLeave) {
    const auto answer_to = [&](const char* line) { return playground.ask(anna, Chat{line}).key; };
    EXPECT_EQ(answer_to("/spawn dragon"), "unknown_monster");
    EXPECT_EQ(answer_to("/spawn 77777"), "unknown_monster");
    EXPECT_EQ(answer_to("/spawn wolf 51"), "bad_arguments");
    EXPECT_EQ(answer_to("/spawn wolf 49"), "");
    EXPECT_EQ(answer_to("/spawn wolf 2"), "too_many_monsters");
    Mob& last = spawn("wolf");
    EXPECT_EQ(playground.ask(anna, Attack{last.vid}).key, "");
    playground.skip_ms(10000);
    EXPECT_EQ(last.vid, 0U);
    EXPECT_EQ(answer_to("/spawn alice"), "");
    playground.skip_ms(kSpawnedStayMs);
    EXPECT_EQ(answer_to("/spawn wolf 50"), "");
}

TEST_F(Taming, T16_BreedsHaveTheFlagsOfTheRules) {
    Breed breed;
    ASSERT_TRUE(world.host.study(kPoisonSpider, breed));
    EXPECT_THAT(breed.flags, ElementsAre("RANK_PAWN", "INSECT", "ATT_EARTH", "INFLICTS_POISON", "TYPE_MONSTER"));
    for (const Mob& monster : world.scene.monsters) {
        ASSERT_TRUE(world.host.study(monster.breed->vnum, breed));
        for (const std::string& flag : breed.flags) {
            EXPECT_NE(find_by(rules().tamed.host_traits, &HostTrait::flag, flag), nullptr) << flag;
        }
    }
    EXPECT_FALSE(world.host.study(77777, breed));
}

TEST_F(Taming, T1_T2_T6_APetHitsBackIsPoisonedAndFalls) {
    bring("poring", 60);
    Mob& spider = spawn("poison_spider");
    world.host.turn_monster(spider.vid, anna.id, pet);
    playground.pass_ms(8000);
    EXPECT_LT(spider.hp, spider.breed->max_hp);
    EXPECT_THAT(tamed().statuses, Contains(testing::Field(&StatusView::key, "poison")));
    playground.gm(anna, "/pet hp 1");
    playground.pass_ms(5000);
    EXPECT_GT(tamed().down_s, 0);
    EXPECT_EQ(spider.chased_pet, 0U);
    EXPECT_THAT(playground.take_messages<Damaged>(anna), Contains(testing::Field(&Damaged::victim_vid, anna.vid)));
}

TEST_F(Taming, T6_StatusesChangeHerBlowsAndThoseAtHer) {
    bring("poring", 1);
    playground.gm(anna, "/pet fullness 0");
    Mob& king = spawn("demon_king");
    const std::int64_t bare = suffer(king, 1).at(0);
    give_status("steel_body");
    EXPECT_LT(suffer(king, 1).at(0), bare / 5);
    give_status("blind");
    playground.take_messages<Damaged>(anna);
    for (int blow = 0; blow < 40; ++blow) playground.ask(anna, Attack{king.vid});
    EXPECT_THAT(playground.take_messages<Damaged>(anna), Contains(testing::Field(&Damaged::damage, 0)));
}

TEST_F(Taming, StatsRaiseHerPoints) {
    bring("poring");
    const Points before = anna.points;
    give_status("true_sight");
    EXPECT_EQ(anna.points[Point::ATT_GRADE_BONUS], before[Point::ATT_GRADE_BONUS] + 10);
    EXPECT_EQ(anna.points[Point::MAX_HP], before[Point::MAX_HP] + 200);
    EXPECT_EQ(anna.points[Point::MAX_SP], before[Point::MAX_SP] + 100);
    EXPECT_EQ(anna.points[Point::DODGE], 5);
}

TEST_F(Taming, RegenerationFollowsItsBonuses) {
    bring("poring");
    const auto regained = [&] {
        anna.hp = anna.sp = 1;
        world.fights.pass_second(anna);
        return std::pair(anna.hp - 1, anna.sp - 1);
    };
    const auto bare = regained();
    give_status("magnificat");
    EXPECT_EQ(regained(), std::pair(2 * bare.first, 2 * bare.second));
}

TEST_F(Taming, AnArcherShootsFromAfarAndCanBeDodged) {
    playground.gm(anna, "/warp 2");
    Mob& scout = playground.monster(kOrcScout);
    world.host.turn_monster(scout.vid, anna.id, 0);
    playground.pass_ms(4000);
    EXPECT_GT(straight_distance(scout.position, anna.position), 2 * kMeleeReach);
    EXPECT_THAT(suffer(scout, 5), testing::AllOf(Not(IsEmpty()), Not(Contains(0))));
    anna.points[Point::DODGE] = 100;
    EXPECT_THAT(suffer(scout, 5), testing::AllOf(Not(IsEmpty()), testing::Each(0)));
}

TEST_F(Taming, StunsAndSlowsSpareTheImmune) {
    Mob& orc = spawn(std::to_string(kOrc));
    anna.points[Point::IMMUNE_STUN] = anna.points[Point::IMMUNE_SLOW] = 1;
    suffer(orc, 100);
    Mob& golem = spawn(std::to_string(kIceGolem));
    suffer(golem, 2);
    EXPECT_EQ(anna.stunned_until_ms, 0);
    EXPECT_EQ(anna.slowed_until_ms, 0);

    compute_points(anna, world.module);
    for (int second = 0; second < 100 && anna.stunned_until_ms == 0; ++second) {
        golem.victim = 0;
        suffer(orc, 1);
    }
    EXPECT_EQ(playground.ask(anna, Attack{orc.vid}).key, "stunned");
    EXPECT_TRUE(world.host.health(anna.id).ailments.has(Ailment::stun));
    world.host.cure(anna.id, Ailment::stun);
    EXPECT_EQ(playground.ask(anna, Walk{kStart.x, kStart.y}).key, "");
    suffer(golem, 1);
    EXPECT_TRUE(world.host.health(anna.id).ailments.has(Ailment::slow));
}

TEST_F(Taming, T11_ALooterGoesForTheNearestDropThatSheMayTake) {
    const Character& bert = playground.enter("Bert");
    bring("poring");
    const auto drop_at = [&](std::int32_t x, const Character& owner) {
        drop_item(world.scene, nullptr, {1, x, kStart.y}, {kPotionVnum, 1}, owner);
    };
    drop_at(50800, anna);
    drop_at(50500, anna);
    drop_at(50100, bert);
    Position found;
    ASSERT_TRUE(world.host.find_drop(anna.id, pet, 1000, found));
    EXPECT_EQ(found.x, 50500);
    playground.ask(anna, Attack{spawn("demon_king").vid});  // she is not idle
    world.fights.take_away(anna.target);
    playground.pass_ms(6000);
    ASSERT_EQ(world.scene.drops.size(), 1U);
    EXPECT_EQ(world.scene.drops[0].owner, bert.id);
    EXPECT_EQ(find_by(anna.bag.stacks(), &Stack::vnum, kPotionVnum)->count, 2U);

    drop_at(50100, anna);
    playground.gm(anna, "/item potion 198");
    playground.gm(anna, "/item gear:1 " + std::to_string(anna.bag.free_cells()));
    EXPECT_FALSE(world.host.find_drop(anna.id, pet, 1000, found));
}

}  // namespace
}  // namespace m2pets
