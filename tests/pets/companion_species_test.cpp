// The species as they fight (C16), on the default rules and on any that the loader accepts.
#include "tests/pets/companion_game.h"
#include "tests/pets/seeded.h"

namespace m2pets {
namespace {

struct Breeds : CompanionTest {
    // Its HP, what it regains in a second, and what each element's defence takes off a blow.
    Values body_figures() {
        Values figures = {view().max_hp};
        wound(1000);
        const std::int64_t hurt = view().hp;
        wait(1);
        figures.push_back(view().hp - hurt);
        for (const Element element : {Element::earth, Element::thunder, Element::water, Element::fire, Element::air}) {
            figures.push_back(200 - wound(200, element));
        }
        return figures;
    }

    void expect_blows(int seconds, std::size_t blows, std::int64_t low, std::int64_t high) {
        fight(host.add_monster(kEndlessHp), seconds);
        const Values& strikes = body().strikes;
        ASSERT_EQ(strikes.size(), blows);
        EXPECT_GE(*std::min_element(strikes.begin(), strikes.end()), low);
        EXPECT_LE(*std::max_element(strikes.begin(), strikes.end()), high);
        EXPECT_NEAR(double(sum(strikes)) / double(blows), double(low + high) / 2, double(high - low) / 5);
    }
};

TEST_F(Breeds, C16_SnowBear) {
    start_with("snow_bear");
    EXPECT_EQ(body_figures(), (Values{10000, 250, 100, 0, 50, 0, -50}));
    expect_blows(60, 30, 560, 700);
    me().level = 72;
    EXPECT_EQ((Values{view().blow_min, view().blow_max}), (Values{288, 360}));
}

TEST_F(Breeds, C16_DisabledFishStrikesFromFiveBlocks) {
    reload([](Rules& rules) { rules.companions.species[1].fighter.abilities.clear(); });
    start_with("disabled_fish");
    EXPECT_EQ(body_figures(), (Values{6000, 600, 0, -50, 100, 0, 0}));
    expect_blows(40, 50, 140, 280);
    const Vid monster = host.add_monster(kEndlessHp);
    host.monsters.at(monster).state.position.x = 500;
    fight(monster, 1);
    EXPECT_TRUE(body().moves.empty());
    host.monsters.at(monster).state.position.x = 550;
    fight(monster, 1);
    EXPECT_EQ(body().moves.size(), 1U);
}

TEST_F(Breeds, C16_DisabledFishPoisonsFor1250OverFourSeconds) {
    start_with("disabled_fish");
    host.hurt(host.add_monster(kEndlessHp), kMe, 1);
    channel.pulse(4);
    act(Action::stance, "passive");
    body().strikes.clear();
    play(3);
    EXPECT_EQ(body().strikes.size(), 3U);
    play(9);
    EXPECT_EQ(body().strikes, (Values{313, 312, 313, 312}));
}

TEST_F(Breeds, C16_AuraParrot) {
    start_with("aura_parrot");
    EXPECT_EQ(wound(1000000), 0);
    me().health.hp = 6700;
    fight(host.add_monster(kEndlessHp), 14);
    EXPECT_EQ(me().health.hp, 7200);
    play(60);
    EXPECT_EQ(me().health.hp, 7500);
    EXPECT_TRUE(body().strikes.empty());
    me().health.hp = 0;
    play(16);
    EXPECT_EQ(me().health.hp, 0);
}

TEST_F(Breeds, C16_MountainLlama) {
    start_with("mountain_llama");
    EXPECT_EQ(body_figures(), (Values{8000, 350, 150, 0, 0, -50, 0}));
    expect_blows(56, 40, 300, 600);
    Player other(channel, db, 2);
    other.me().position.x = 500;
    play(1);
    EXPECT_EQ((Values{other.gift("RESIST_EARTH"), other.gift("ATTBONUS_EARTH")}), (Values{25, 25}));
    EXPECT_EQ(other.me().effects, std::vector<Effect>{Effect::aura});
    other.me().position.x = 550;
    set("level", 10);
    train("ability", 10);
    play(3);
    EXPECT_EQ((Values{other.gift("RESIST_EARTH"), gift("RESIST_EARTH")}), (Values{0, 75}));
}

TEST_F(Breeds, A4_OfTwoAurasOnlyTheStrongerCounts) {
    start_with("mountain_llama");
    set("level", 2);
    train("ability", 2);
    Player other(channel, db, 2);
    deploy(other, "mountain_llama");
    play(2);
    EXPECT_EQ((Values{gift("RESIST_EARTH"), other.gift("RESIST_EARTH")}), (Values{35, 35}));
    log_out();
    EXPECT_EQ(other.gift("RESIST_EARTH"), 25);
}

TEST_F(Breeds, AWearThatIsRenewedAsItEndsLosesNoPart) {
    reload([](Rules& rules) {
        rules.companions.species[1].fighter.abilities[0].every_ms = 4000;
        rules.companions.species[1].fighter.blow_max_hundredths = 0;
    });
    start_with("disabled_fish");
    fight(host.add_monster(kEndlessHp), 9);
    EXPECT_EQ(sum(body().strikes), 2 * 1250);
}

TEST_F(Breeds, OneSettingScalesDamageHpAndDefence) {
    reload([](Rules& rules) { rules.combat.scale_percent = 300; });
    start_with("disabled_fish");
    EXPECT_EQ((Values{view().blow_max, view().abilities[0].amount_thousandths, view().max_hp}),
              (Values{600, 3750000, 18000}));
    EXPECT_EQ(wound(5300, Element::water), 5000);
    wait(1);
    EXPECT_EQ(view().hp, 13000 + 1800);
}

void push_fighter(FighterRule& fighter, const Push& push) {
    if (fighter.hp > 0) {
        push(fighter.hp, 1, 100000000);
        push(fighter.regen_per_s, 0, 1000000);
        push(fighter.blow_max_hundredths, fighter.blow_min_hundredths, 100000);
        push(fighter.blow_min_hundredths, 0, fighter.blow_max_hundredths);
    }
    push(fighter.blow_every_ms, 60000, 320);
    push(fighter.reach, 100, kDistanceMax);
    push(fighter.threat_percent, 0, kPercentMax);
    for (ElementAmount& defence : fighter.defences) push(defence.amount, -1000000, 1000000);
    for (ElementAmount& extra : fighter.blow_extras) push(extra.amount, 1, kPercentMax);
    for (Ability& ability : fighter.abilities) {
        push(ability.every_ms, kPauseMsMax, 500);
        push(ability.amount_thousandths, 1000, kAmountThousandthsMax);
    }
}

Rules extreme_companion_rules(Dice dice) {
    const Push push{dice};
    Rules rules = shipped_rules();
    CompanionRules& all = rules.companions;
    push(rules.combat.scale_percent, 1, kPercentMax);
    push(rules.combat.boss_threat_percent, 0, 100);
    for (StatusRule& status : rules.combat.statuses) push(status.duration_ms, 1000, kPauseMsMax);
    push(all.stamina_s, kStaminaBlocks, 30 * kDayS);
    push(all.recovery_percent, 1, kPercentMax);
    push(all.block_loss_thousandths, 0, 125);
    push(all.point_stamina_s, 0, kDayS);
    push(all.xp_per_blow, 0, 1000000);
    for (std::uint32_t* percent :
         {&all.point_attack_percent, &all.point_ability_percent, &all.point_speed_percent, &all.point_health_percent}) {
        push(*percent, 0, 100);
    }
    all.points_per_book_max = kBookPointsMax;
    all.level_xp.assign(kLevelMax, one_of<std::int64_t>(dice, {1, kInt32Max}));
    for (CompanionSpecies& species : all.species) {
        species.level_max = kLevelMax;
        species.ability_points_max = kBookPointsMax;
        push_fighter(species.fighter, push);
    }
    return rules;
}

// What the client is sent and what is stored must decode, which checks the range of every figure in it.
class ExtremePlay : public Game {
public:
    explicit ExtremePlay(Dice dice) : Game(extreme_companion_rules(dice)) {
        id_ = deploy(*this, one_of(dice, shipped_rules().companions.species).key);
        log_out();
        play(1);
        Pet& record = db.store.pets.at(id_);
        record.level = 500;
        record.companion.points.fill(one_of<std::uint8_t>(dice, {0, kBookPointsMax}));
        me().level = one_of<std::uint16_t>(dice, {1, 65535});
        db.restart();
        channel.restart();
        log_in();
    }

    void make_move(Dice dice) {
        const auto amount = one_of<std::int64_t>(dice, {0, 1, kInt32Max, kExpMax, kInt64Max});
        const auto element = static_cast<Element>(dice.between(0, kElements - 1));
        const std::vector<std::function<void()>> moves = {
            [&] { RC_ASSERT(module().pet_takes_blow(kMe, amount, element) >= 0); },
            [&] { module().pet_healed(kMe, amount); },
            [&] {
                wait(one_of<std::int64_t>(dice, {-100000, 1, 100000, kDaysMax * kDayS}));
            },
            [&] { gm("give_exp " + std::to_string(amount)); },
            [&] {
                gm(one_of<std::string>(dice, {"reset_points", "train stamina", "train health", "dismiss"}));
            },
            [&] { summon(id_); },
            [&] { fight(std::max<std::int64_t>(2, amount), dice.percent_chance(50)); }};
        one_of(dice, moves)();
        check_figures();
    }

private:
    void play(int seconds) { channel.pulse(seconds * kPulsesPerSecond); }

    void fight(std::int64_t hp, bool is_boss) {
        const Vid monster = host.add_monster(hp, is_boss);
        host.monsters.at(monster).state.resist_percent.fill(is_boss ? -1000 : 1000);
        me().health = {1, hp, true};
        host.hurt(monster, kMe, 1);
        play(2);
        RC_ASSERT(me().health.hp >= 1);
        for (const auto& [apply, amount] : host.monsters.at(monster).weakened)
            RC_ASSERT(amount <= 0 && -amount <= kInt32Max);
    }

    void check_figures() {
        const CompanionView view = pet(id_).companion.at(0);
        RC_ASSERT(view.hp >= 0 && view.hp <= view.max_hp && view.blow_min <= view.blow_max);
        RC_ASSERT(view.stamina_s >= 0 && view.stamina_s <= view.max_stamina_s);
        for (const auto& [apply, amount] : me().added_points) RC_ASSERT(amount >= 0 && amount <= kInt32Max);
        for (const auto& [vid, pet_body] : host.bodies) {
            for (const std::int64_t damage : pet_body.strikes) RC_ASSERT(damage > 0 && damage <= kInt32Max);
        }
        Pet decoded;
        RC_ASSERT(decode_record(encode_record(stored(id_)), decoded));
        RC_ASSERT(!testing::Test::HasFailure());
    }

    PetId id_ = 0;
};

TEST(CompanionProperties, NothingWrapsAtTheLoadersExtremes) {
    check(120, [] {
        Dice dice(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
        ExtremePlay game{Dice(dice.next())};
        for (int move = 0; move < 20; ++move) game.make_move(Dice(dice.next()));
    });
}

}  // namespace
}  // namespace m2pets
