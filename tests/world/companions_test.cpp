// Companions in this world's own fights.
#include "game/standalone/item_kinds.h"
#include "game/standalone/vitals.h"
#include "tests/world/playground.h"

namespace m2pets {
namespace {

constexpr Vnum kYeti = 1106;
constexpr Vnum kFlameWarrior = 2205;
constexpr Vnum kFlameKing = 2206;

struct Companions : testing::Test {
    Companions() {
        for (const char* line : {"/level 72", "/gold 0", "/warp 2"}) playground.gm(anna, line);
    }

    void bring(const std::string& species) {
        playground.gm(anna, "/pet grant " + species + " Buddy");
        playground.gm(anna, "/pet summon Buddy");
        ASSERT_EQ(world.scene.pets.size(), 1U);
        pet = world.scene.pets.begin()->first;
    }
    Character& bring_bert() {
        Character& bert = playground.enter("Bert");
        playground.gm(bert, "/warp 2");
        return bert;
    }
    PetInfo info() { return world.module.pets(anna.id).at(0); }

    // A deliberate hit of 1 damage.
    void tap(const Mob& monster, AttackKind kind = AttackKind::melee) {
        anna.points[Point::ATT_GRADE_BONUS] = 0;
        ASSERT_EQ(playground.ask(anna, Attack{monster.vid, kind}).key, "");
        compute_points(anna, world.module);
        refill(anna);
    }
    template <class Condition>
    void tap_until(const Mob& monster, Condition holds) {
        for (int pulse = 0; pulse < 120 * kPulsesPerSecond && !holds(); ++pulse) {
            if (pulse % kPulsesPerSecond == 0) tap(monster);
            playground.pass_ms(1);
        }
        ASSERT_TRUE(holds());
    }
    // Those since the last call, of any kind.
    std::vector<std::int64_t> blows(Vid attacker, Vid victim) {
        std::vector<std::int64_t> dealt;
        for (const Damaged& blow : playground.take_messages<Damaged>(anna)) {
            if (blow.attacker_vid == attacker && blow.victim_vid == victim) dealt.push_back(blow.damage);
        }
        return dealt;
    }

    Playground playground;
    World& world = playground.world;
    Character& anna = playground.enter("Anna");
    Vid pet = 0;
};

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::IsEmpty;
using testing::Le;
using testing::Not;
using testing::SizeIs;

TEST_F(Companions, TheWorldKnowsEveryBonusOfTheirStatuses) {
    for (const StatusRule& status : world.module.rules()->combat.statuses) {
        for (const StatusEffect& effect : status.effects) {
            EXPECT_TRUE(effect.apply.empty() || world.host.knows_bonus(effect.apply)) << effect.apply;
        }
    }
}

TEST_F(Companions, C10_ItJoinsAHitAndStopsFiveSecondsLater) {
    bring("snow_bear");
    const Mob& golem = playground.monster(kIceGolem);
    playground.pass_ms(3000);
    EXPECT_EQ(golem.hp, golem.breed->max_hp);
    tap(golem);
    playground.pass_ms(5000);
    // 4L to 5L, a fifth of it as earth, and a fifth as water, of which the golem takes half.
    EXPECT_THAT(blows(pet, golem.vid), AllOf(SizeIs(3), Each(AllOf(Ge(373), Le(468)))));
    playground.pass_ms(10000);
    EXPECT_THAT(blows(pet, golem.vid), IsEmpty());
}

TEST_F(Companions, C10_ReflectedDamageDoesNotKeepItGoing) {
    bring("dusk_bat");
    const Mob& golem = playground.monster(kIceGolem);
    playground.ask(anna, Attack{golem.vid});
    playground.pass_ms(5200);
    anna.points[Point::REFLECT_MELEE] = 50;
    blows(0, 0);
    playground.pass_ms(4000);
    EXPECT_THAT(playground.take_messages<Damaged>(anna),
                AllOf(testing::Contains(testing::Field(&Damaged::attacker_vid, anna.vid)),
                      Each(testing::Field(&Damaged::attacker_vid, Not(pet)))));
}

TEST_F(Companions, C10_ItsOwnersPoisonDoesNotKeepItGoing) {
    bring("snow_bear");
    const Mob& golem = playground.monster(kIceGolem);
    tap(golem, AttackKind::poison);
    playground.pass_ms(5200);
    blows(0, 0);
    const std::int64_t hp = golem.hp;
    playground.pass_ms(5000);
    EXPECT_EQ(hp - golem.hp, 5 * 120);
    EXPECT_THAT(blows(pet, golem.vid), IsEmpty());
}

TEST_F(Companions, C14_AMonsterHitsItBackInItsElementAndAnyPlayerHealsIt) {
    bring("snow_bear");
    Character& bert = bring_bert();
    const Mob& golem = playground.monster(kIceGolem);
    tap(golem);
    playground.pass_ms(5000);
    EXPECT_THAT(blows(golem.vid, pet), AllOf(SizeIs(Ge(3)), Each(AllOf(Ge(468 - 50), Le(572 - 50)))));
    playground.gm(anna, "/pet hp 1000");
    EXPECT_EQ(playground.ask(bert, Heal{{pet}}).key, "");
    EXPECT_EQ(info().companion.at(0).hp, 1000 + 3 * bert.points[Point::ATT_GRADE_BONUS]);
    EXPECT_EQ(playground.ask(bert, Heal{{pet}}).key, "cooldown");
}

TEST_F(Companions, C7_DefeatEmptiesItsStaminaAndTheMonsterTurnsOnItsOwner) {
    bring("snow_bear");
    const Mob& golem = playground.monster(kIceGolem);
    tap_until(golem, [&] { return golem.chased_pet == pet; });
    playground.gm(anna, "/pet hp 1");
    tap_until(golem, [&] { return world.scene.pets.empty(); });
    EXPECT_TRUE(info().companion.at(0).exhausted);
    blows(0, 0);
    playground.pass_ms(3000);
    EXPECT_THAT(blows(golem.vid, anna.vid), Not(IsEmpty()));
}

TEST_F(Companions, C11_C12_ABossTurnsAtThirtyPercentAndRewardsTheOwnerInFull) {
    playground.gm(anna, "/warp 3");
    bring("snow_bear");
    const Mob& king = playground.monster(kFlameKing);
    tap_until(king, [&] { return king.chased_pet != 0; });
    EXPECT_THAT(king.breed->max_hp - king.hp, AllOf(Ge(9000), Le(9000 + 540 + 2 * 120)));
    EXPECT_THAT(blows(king.vid, pet), IsEmpty());
    playground.pass_ms(3000);
    EXPECT_THAT(blows(king.vid, pet), Not(IsEmpty()));

    tap_until(king, [&] {
        world.module.pet_healed(anna.id, 100);
        return king.hp == 0;
    });
    EXPECT_EQ(anna.exp, king.breed->exp);
    EXPECT_EQ(anna.gold, king.breed->gold);
    EXPECT_NE(find_where(world.scene.drops, [](const Drop& drop) { return drop.look.mob_vnum == kPotionVnum; }),
              nullptr);
}

TEST_F(Companions, C12_ItsOwnKillGivesNothingEvenIfTheOwnerTakesTheLastHit) {
    bring("snow_bear");
    const Mob& yeti = playground.monster(kYeti);
    tap_until(yeti, [&] { return yeti.hp < 470; });
    ASSERT_EQ(world.fights.attack(anna, Attack{yeti.vid, AttackKind::skill}).key, "");
    EXPECT_EQ(yeti.hp, 0);
    EXPECT_THAT(world.fights.kills, IsEmpty());
    EXPECT_THAT(world.scene.drops, IsEmpty());
    EXPECT_EQ(anna.exp + anna.gold, 0);
    EXPECT_GT(info().mob_exp + info().level, 0);
}

TEST_F(Companions, C12_ItsLastHitStealsNothing) {
    bring("snow_bear");
    const Mob& yeti = playground.monster(kYeti);
    while (yeti.hp > 1000) playground.ask(anna, Attack{yeti.vid});
    playground.pass_ms(5000);
    EXPECT_EQ(anna.exp, yeti.breed->exp);
    EXPECT_THAT(world.scene.drops, SizeIs(1));
}

TEST_F(Companions, TheBannerLionsAttackSpeedAddsBlows) {
    bring("banner_lion");
    playground.pass_ms(1200);
    const Mob& golem = playground.monster(kIceGolem);
    for (int attack = 0; attack < 400; ++attack) tap(golem);
    EXPECT_THAT(blows(anna.vid, golem.vid), SizeIs(AllOf(Ge(430U), Le(490U))));
}

TEST_F(Companions, C16_TheAuraCoversPlayersWithinFiveBlocksAndEndsWithTheRecall) {
    Character& bert = bring_bert();
    bring("mountain_llama");
    playground.pass_ms(1200);
    EXPECT_EQ(bert.points[Point::RESIST_EARTH], 25);
    EXPECT_EQ(anna.points[Point::ATTBONUS_EARTH], 25);
    EXPECT_THAT(playground.take_messages<EffectPlayed>(bert),
                testing::Contains(testing::Field(&EffectPlayed::effect, "aura")).Times(2));

    const Mob& spider = playground.monster(kPoisonSpider);
    playground.ask(bert, Attack{spider.vid});
    playground.pass_ms(900);
    EXPECT_THAT(blows(spider.vid, bert.vid), testing::ElementsAre(Le((462 - 325) * 3 / 4 + 1)));

    playground.ask(bert, Walk{50900, 50000});
    playground.pass_ms(5000);
    EXPECT_EQ(bert.points[Point::RESIST_EARTH], 0);
    EXPECT_EQ(anna.points[Point::RESIST_EARTH], 25);
    playground.gm(anna, "/pet dismiss");
    EXPECT_EQ(anna.points[Point::RESIST_EARTH], 0);
}

TEST_F(Companions, C16_TheFishsPoisonDeals1250OverFourSeconds) {
    bring("disabled_fish");
    const Mob& golem = playground.monster(kIceGolem);
    tap(golem);
    playground.pass_ms(7000);
    EXPECT_THAT(blows(0, golem.vid), testing::UnorderedElementsAre(312, 312, 313, 313));
}

TEST_F(Companions, AStunnedMonsterStandsStillAndABossIsImmune) {
    bring("spark_spider");
    const Mob& golem = playground.monster(kIceGolem);
    tap_until(golem, [&] { return golem.stunned_until_ms > playground.now_ms() + 1500; });
    blows(0, 0);
    playground.pass_ms(1900);
    EXPECT_THAT(playground.take_messages<Damaged>(anna), Each(testing::Field(&Damaged::attacker_vid, Not(golem.vid))));
    ASSERT_EQ(playground.ask(anna, Warp{3}).key, "");
    EXPECT_FALSE(world.host.stun(anna.id, playground.monster(kFlameKing).vid, 1000));
}

TEST_F(Companions, AWeakeningDoesNotStackAndWearsOff) {
    bring("bog_toad");
    const Mob& golem = playground.monster(kIceGolem);
    const std::int64_t until_ms = playground.now_ms() + 8000;
    tap_until(golem, [&] { return playground.now_ms() > until_ms; });
    EXPECT_EQ(golem.points[Point::ATT_GRADE_BONUS], golem.breed->attack - 100);
    playground.pass_ms(12000);
    EXPECT_EQ(golem.points[Point::ATT_GRADE_BONUS], golem.breed->attack);
}

TEST_F(Companions, ALooterTakesOnlyItsOwnersDrops) {
    Character& bert = bring_bert();
    bring("thieving_monkey");
    for (const auto& [killer, vnum] : {std::pair(&bert, kFlameWarrior), std::pair(&anna, kYeti)}) {
        const Mob& prey = playground.monster(vnum);
        while (prey.hp > 0) ASSERT_EQ(playground.ask(*killer, Attack{prey.vid}).key, "");
    }
    playground.pass_ms(3000);
    ASSERT_THAT(anna.bag.stacks(), SizeIs(1));
    EXPECT_EQ(anna.bag.stacks()[0].count, 1U);
    ASSERT_THAT(world.scene.drops, SizeIs(1));
    const PickUp pick_up{{world.scene.drops[0].vid}};
    EXPECT_EQ(playground.ask(anna, pick_up).key, "not_yours");
    EXPECT_EQ(playground.ask(bert, pick_up).key, "");
    EXPECT_EQ(playground.ask(bert, pick_up).key, "no_target");
}

TEST_F(Companions, C13_NoPlayerCanAttackItAndItSitsOutADuel) {
    Character& bert = bring_bert();
    bring("snow_bear");
    EXPECT_EQ(playground.ask(bert, Attack{pet}).key, "no_target");
    playground.ask(bert, Duel{"Anna"});
    playground.ask(anna, Attack{bert.vid});
    playground.pass_ms(2000);
    EXPECT_THAT(blows(pet, bert.vid), IsEmpty());
    EXPECT_THAT(world.scene.pets, SizeIs(1));

    playground.ask(anna, Duel{"Bert"});
    playground.pass_ms(500);
    EXPECT_THAT(world.scene.pets, IsEmpty());
    EXPECT_EQ(world.module.order(anna.id, order_to(Action::summon, "Buddy")).notice.key, "barred_in_pvp");
    world.leave(bert.id);
    playground.pass_ms(4000);
    EXPECT_THAT(world.scene.pets, SizeIs(1));
}

TEST_F(Companions, F45_ItDoesNotFightForAnOwnerWhoHidesInTheSafeZone) {
    playground.gm(anna, "/warp 1");
    playground.gm(anna, "/level 10");
    bring("snow_bear");
    const Mob& bear = playground.monster(110);
    tap(bear);
    playground.ask(anna, Walk{50000, 50500});
    playground.pass_ms(1200);
    const std::int64_t hp = bear.hp;
    playground.pass_ms(4000);
    EXPECT_EQ(bear.hp, hp);
    EXPECT_EQ(playground.ask(anna, Attack{bear.vid, AttackKind::bow}).key, "safe_zone");
}

TEST_F(Companions, C9_PointsInSpeedMakeItFaster) {
    bring("snow_bear");
    const auto stride = [&] {
        Body& body = *world.scene.pet(pet);
        const std::int32_t x = body.position.x;
        world.scene.move(body, {2, x + 5000, body.position.y}, Gait::run);
        world.scene.step_all();
        return body.position.x - x;
    };
    const std::int32_t untrained = stride();
    playground.gm(anna, "/pet level 10");
    for (int point = 0; point < 10; ++point) playground.gm(anna, "/pet train speed");
    EXPECT_EQ(stride(), 2 * untrained);
}

}  // namespace
}  // namespace m2pets
