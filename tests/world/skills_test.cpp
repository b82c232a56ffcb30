// Every skill of the default rules, in the same fight with the same dice, with and without it.
#include <functional>

#include "game/standalone/item_kinds.h"
#include "tests/world/playground.h"

namespace m2pets {
namespace {

constexpr int kRounds = 150;

// Plays a scene, and scores it so that more is better for the owner.
using Trial = std::function<std::int64_t(Playground&, Character& owner)>;

std::int64_t max_hp(const Character& character) { return character.points[Point::MAX_HP]; }

std::int64_t hit(Playground& playground, Character& attacker, Fighter& victim, AttackKind kind = AttackKind::melee) {
    const std::int64_t hp_before = victim.hp;
    EXPECT_EQ(playground.ask(attacker, Attack{victim.vid, kind}).key, "");
    return hp_before - victim.hp;
}

Mob& meet(Playground& playground, Character& owner, Vnum vnum) {
    Mob& monster = playground.monster(vnum);
    playground.gm(owner, "/warp " + std::to_string(monster.position.map_index));
    return monster;
}

Trial hp_kept_against(Job job) {
    return [job](Playground& playground, Character& owner) {
        Character& rival = playground.enter("Rival", job);
        std::int64_t score = 0;
        for (int round = 0; round < kRounds; ++round) {
            owner.hp = max_hp(owner);
            score -= hit(playground, rival, owner);
        }
        return score;
    };
}

std::int64_t melee_damage(Playground& playground, Character& owner) {
    Mob& king = meet(playground, owner, kDemonKing);
    for (int round = 0; round < kRounds; ++round) hit(playground, owner, king);
    return king.breed->max_hp - king.hp;
}

std::int64_t magic_damage(Playground& playground, Character& owner) {
    return hit(playground, owner, meet(playground, owner, kDemonKing), AttackKind::skill);
}

std::int64_t casts_in_a_while(Playground& playground, Character& owner) {
    const Mob& king = meet(playground, owner, kDemonKing);
    std::int64_t casts = 0;
    for (int second = 0; second < kRounds; ++second) {
        owner.hp = max_hp(owner);
        casts += playground.ask(owner, Attack{king.vid, AttackKind::skill}).ok ? 1 : 0;
        playground.skip_ms(1000);
    }
    return casts;
}

Trial after_hitting(std::int64_t Character::*measure) {
    return [measure](Playground& playground, Character& owner) {
        Mob& king = meet(playground, owner, kDemonKing);
        owner.*measure = 1;
        hit(playground, owner, king);
        return owner.*measure;
    };
}

std::int64_t attackers_loss(Playground& playground, Character& owner) {
    Character& rival = playground.enter("Rival");
    hit(playground, rival, owner);
    return max_hp(rival) - rival.hp;
}

std::int64_t yang_from_kills(Playground& playground, Character& owner) {
    owner.gold = 0;
    for (int round = 0; round < kRounds; ++round) hit(playground, owner, playground.monster(kWildDog));
    return owner.gold;
}

std::int64_t bow_reach(Playground& playground, Character& owner) {
    const Mob& king = meet(playground, owner, kDemonKing);
    for (std::int32_t reach = 5000; reach > 0; reach -= 100) {
        owner.position.x = king.position.x + reach;
        if (playground.ask(owner, Attack{king.vid, AttackKind::bow}).ok) return reach;
    }
    return 0;
}

std::int64_t hp_from_a_potion(Playground& playground, Character& owner) {
    playground.gm(owner, "/item potion");
    owner.hp = 1;
    playground.ask(owner, UseItem{find_by(owner.bag.stacks(), &Stack::vnum, kPotionVnum)->cell});
    return owner.hp;
}

std::int64_t exp_from_a_kill(Playground& playground, Character& owner) {
    Mob& king = meet(playground, owner, kDemonKing);
    king.hp = 1;
    hit(playground, owner, king);
    return owner.exp;
}

std::int64_t hp_after_a_kill(Playground& playground, Character& owner) {
    owner.hp = 1;
    hit(playground, owner, playground.monster(kWildDog));
    return owner.hp;
}

// The owner is at 9% of his HP before each blow, which he just survives.
std::int64_t hp_kept_when_nearly_dead(Playground& playground, Character& owner) {
    Character& rival = playground.enter("Rival");
    std::int64_t score = 0;
    for (int round = 0; round < kRounds; ++round) {
        owner.hp = max_hp(owner) * 9 / 100;
        hit(playground, rival, owner);
        playground.skip_ms(1000);
        score += owner.hp;
    }
    return score;
}

std::int64_t pulses_without_poison(Playground& playground, Character& owner) {
    hit(playground, owner, meet(playground, owner, kPoisonSpider));
    playground.pass_ms(40);
    std::int64_t score = 0;
    for (int pulse = 0; pulse < kRounds * kPulsesPerSecond; ++pulse) {
        owner.hp = max_hp(owner);
        playground.pass_ms(40);
        score += owner.poisoned_until_ms > playground.now_ms() ? 0 : 1;
    }
    return score;
}

std::int64_t damage_between_blows(Playground& playground, Character& owner) {
    Mob& king = meet(playground, owner, kDemonKing);
    std::int64_t score = 0;
    for (int round = 0; round < kRounds; ++round) {
        owner.hp = max_hp(owner);
        hit(playground, owner, king);
        const std::int64_t hp_before = king.hp;
        playground.pass_ms(1000);
        score += hp_before - king.hp;
    }
    return score;
}

const std::map<std::string, Trial> kTrials = {
    {"resist_warrior", hp_kept_against(Job::warrior)},
    {"resist_sura", hp_kept_against(Job::sura)},
    {"resist_ninja", hp_kept_against(Job::ninja)},
    {"resist_shaman", hp_kept_against(Job::shaman)},
    {"resist_lycan", hp_kept_against(Job::lycan)},
    {"berserker", melee_damage},
    {"anti_magic", magic_damage},
    {"haste", casts_in_a_while},
    {"drill", melee_damage},
    {"restoration", hp_kept_when_nearly_dead},
    {"vampirism", after_hitting(&Character::hp)},
    {"spiritualism", after_hitting(&Character::sp)},
    {"bulwark", hp_kept_against(Job::warrior)},
    {"reflection", attackers_loss},
    {"yang_drop", yang_from_kills},
    {"range", bow_reach},
    {"immortal", hp_kept_when_nearly_dead},
    {"panacea", pulses_without_poison},
    {"master_brewer", hp_from_a_potion},
    {"monster_hunter", melee_damage},
    {"eagle_eyes", exp_from_a_kill},
    {"life_drain", hp_after_a_kill},
    {"light_as_a_feather", damage_between_blows},
};

// With no skill, the pet is out all the same.
std::int64_t score_of(const Trial& trial, const std::string& skill) {
    Playground playground;
    Character& owner = playground.enter("Owner");
    playground.raise_pet(owner);
    if (!skill.empty()) playground.teach(owner, skill, 20);
    return trial(playground, owner);
}

class EachSkill : public testing::TestWithParam<std::pair<const std::string, Trial>> {};

TEST_P(EachSkill, G27_F33_ChangesAFightOrAReward) {
    const auto& [skill, trial] = GetParam();
    EXPECT_GT(score_of(trial, skill), score_of(trial, ""));
}

INSTANTIATE_TEST_SUITE_P(DefaultRules, EachSkill, testing::ValuesIn(kTrials),
                         [](const auto& test) { return test.param.first; });

TEST(Skills, F33_EverySkillOfTheRulesHasATrial) {
    Playground playground;
    const Rules& rules = *playground.world.module.rules();
    EXPECT_EQ(rules.skills.size(), 23U);
    for (const SkillRule& skill : rules.skills) EXPECT_EQ(kTrials.count(skill.key), 1U) << skill.key;
}

// This also shows that the dice are the same with and without a skill, which the trials rely on.
TEST(Skills, F33_ASkillLeavesOtherFightsAsTheyAre) {
    EXPECT_EQ(score_of(hp_kept_against(Job::ninja), "resist_warrior"), score_of(hp_kept_against(Job::ninja), ""));
    EXPECT_EQ(score_of(melee_damage, "anti_magic"), score_of(melee_damage, ""));
}

struct ActiveSkill : testing::Test {
    // Holds the owner at 9% of his HP, pulse by pulse, until `has_fired` says so. Gives the skill's value.
    std::int64_t provoke(const std::string& skill, const std::function<bool()>& has_fired) {
        playground.raise_pet(owner);
        playground.teach(owner, skill, 20);
        for (int pulse = 0; pulse < 10000; ++pulse) {
            owner.hp = low_hp();
            playground.pass_ms(40);
            if (has_fired()) return playground.world.module.pets(owner.id).at(0).skills.at(0).value;
        }
        throw std::runtime_error(skill + " never fired");
    }
    std::int64_t low_hp() const { return max_hp(owner) * 9 / 100; }
    bool is_shielded() {
        const std::int64_t lost = hit(playground, rival, owner);
        owner.hp = low_hp();
        return lost == 0;
    }

    Playground playground;
    Character& owner = playground.enter("Owner");
    Character& rival = playground.enter("Rival");
};

TEST_F(ActiveSkill, F18_RestorationHealsItsValueAndNoMore) {
    const auto regeneration = [&] { return max_hp(owner) / 500; };
    const std::int64_t value = provoke("restoration", [&] { return owner.hp > low_hp() + regeneration(); });
    EXPECT_THAT(owner.hp - low_hp(), testing::AnyOf(value, value + regeneration()));
}

TEST_F(ActiveSkill, F18_HealingStopsAtTheMaximum) {
    owner.hp = max_hp(owner) - 10;
    playground.world.host.heal(owner.id, 5000);
    EXPECT_EQ(owner.hp, max_hp(owner));
}

TEST_F(ActiveSkill, F28_ImmortalEndsOnTime) {
    const std::int64_t tenths = provoke("immortal", [&] { return is_shielded(); });
    EXPECT_LT(tenths, 30);
    playground.pass_ms(tenths * 100 - 120);
    EXPECT_TRUE(is_shielded());
    playground.pass_ms(200);
    EXPECT_FALSE(is_shielded());
}

TEST_F(ActiveSkill, F28_ImmortalDoesNotOutlastItsTimeWhenThePetIsDismissed) {
    const std::int64_t tenths = provoke("immortal", [&] { return is_shielded(); });
    playground.order(owner, order_to(Action::dismiss));
    playground.pass_ms(tenths * 100);
    EXPECT_FALSE(is_shielded());
}

}  // namespace
}  // namespace m2pets
