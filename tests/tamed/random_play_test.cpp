// What holds whatever is played with tamed pets, also when a host's hook calls back in mid-blow.
#include "common/search.h"
#include "tests/pets/seeded.h"
#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

constexpr CharacterId kFriend = 2;

// The shipped rules with figures at the ends of their ranges, and without a row that the pets may need.
void change_at_random(Rules& rules, Dice& dice) {
    const Push push{dice};
    rules = shipped_rules();
    TamedRules& tamed = rules.tamed;
    tamed.help_percent_at_no_loyalty = tamed.help_percent_at_full_loyalty = kPercentMax;
    for (LevelCurve* curve :
         {&tamed.hp_curve, &tamed.sp_curve, &tamed.blow_curve, &tamed.defence_curve, &tamed.stat_curve}) {
        for (std::int64_t& term : *curve) push(term, 0, dice.percent_chance(20) ? 10000000 : term);
    }
    for (std::uint32_t* seconds : {&tamed.down_s, &tamed.hp_regen_s, &tamed.sp_regen_s, &tamed.idle_s}) {
        push(*seconds, 1, kDayS);
    }
    push(tamed.skill_chance_percent, 100, 100);
    push(rules.combat.scale_percent, 1, kPercentMax);
    for (StatusRule& status : rules.combat.statuses) {
        for (StatusEffect& effect : status.effects) {
            if (dice.percent_chance(10))
                push(effect.amount.base_thousandths, -kAmountThousandthsMax, kAmountThousandthsMax);
        }
    }
    for (TamedSkill& skill : tamed.skills) push(skill.cooldown_ms, 0, 0);
    if (dice.percent_chance(30)) erase_where(rules.combat.statuses, [](auto& one) { return one.key == "broken_knee"; });
    if (dice.percent_chance(30)) tamed.species.resize(10);
    for (TamedSkill& skill : tamed.skills) {
        for (Step& step : skill.steps) erase_where(step.status_ids, [&](auto id) { return !rules.status_with_id(id); });
    }
}

class RandomPlay : public TamedTest {
public:
    explicit RandomPlay(std::uint64_t seed) : dice_(seed) {
        make_eager(80);
        me().party = {kFriend};
        friend_.me().party = {kMe};
        friend_.gm("grant " + any_species());
        friend_.summon(friend_.me().items.back().pet_id);
        deploy(*this, "disabled_fish");
        start_with(any_species());
        start_with(breed_at(90, {"ATT_ICE", "REVIVE"}));
        act(Action::petskill);
        host.meanwhile = [this] {
            if (dice_.percent_chance(15)) interrupt();
        };
    }

    void TestBody() override {
        for (int move = 0; move < 300 && !HasFailure(); ++move) {
            const std::int64_t roll = dice_.between(0, 99);
            roll < 70 ? fight() : roll < 80 ? interrupt() : roll < 92 ? tend() : disturb();
            channel.pulse(static_cast<int>(dice_.between(1, 12)));
            check();
        }
        host.meanwhile = nullptr;
        log_out();
        friend_.log_out();
        for (const auto& [vid, monster] : host.monsters) EXPECT_TRUE(monster.weakened.empty());
        EXPECT_TRUE(host.bodies.empty());
        play(6);
        EXPECT_TRUE(module().is_drained());
    }

    static inline Words heard_keys;

private:
    std::string any_species() { return one_of(dice_, shipped_rules().tamed.species).key; }
    CharacterId anyone() { return dice_.percent_chance(70) ? kMe : kFriend; }
    std::string any_pet() { return "#" + std::to_string(dice_.between(1, std::int64_t(db.store.pets.size()))); }

    Vid any_monster() {
        if (host.monsters.size() > 10) host.monsters.erase(host.monsters.begin());
        if (!host.monsters.empty() && dice_.percent_chance(85)) {
            return std::next(host.monsters.begin(), dice_.between(0, std::int64_t(host.monsters.size()) - 1))->first;
        }
        Breed breed = breed_at(60, {one_of(dice_, shipped_rules().tamed.host_traits).flag});
        breed.max_hp = one_of<std::int64_t>(dice_, {1, 3000, 30000, kHugeHp});
        breed.inflicts_percent.fill(one_of<std::uint8_t>(dice_, {0, 50}));
        return spawn(breed);
    }

    void fight() {
        const Vid monster = any_monster();
        const CharacterId who = anyone();
        const auto kind = static_cast<BlowKind>(dice_.between(0, 4));
        const auto damage = one_of<std::int64_t>(dice_, {0, 1, 500, 500, 500, 3000, kInt32Max});
        if (host.monsters.at(monster).state.hp <= 0) return host.take_monster(monster);
        const std::int64_t dealt = module().player_strikes(who, monster, kind, std::min<std::int64_t>(damage, 500));
        const std::int64_t taken = module().monster_strikes(monster, who, kind, damage);
        EXPECT_GE(std::min(dealt, taken), 0);
        host.hurt(monster, who, dealt, kind < BlowKind::poison);
        if (dice_.percent_chance(30)) {
            const auto element = static_cast<Element>(dice_.between(0, kElements - 1));
            EXPECT_GE(module().pet_takes_blow(who, std::min<std::int64_t>(damage, 3000), element, monster, kind), 0);
        }
        FakeCharacter& player = host.characters.at(who);
        player.health.hp = dice_.between(1, player.health.max_hp);
        player.health.sp = one_of<std::int64_t>(dice_, {0, 100, 2000});
        player.health.ailments.bits = static_cast<std::uint32_t>(dice_.between(0, 31)) << 1U;
        player.drops_in_reach = 3;
    }

    // All that a quest may do, which a host runs within a kill or a pickup.
    void interrupt() {
        const CharacterId who = anyone();
        const std::string status = one_of(dice_, shipped_rules().combat.statuses).key;
        const std::string line = one_of<std::string>(
            dice_, {"dismiss", "summon " + any_pet(), "summon " + any_pet(), "summon " + any_pet(), "petskill", "talk",
                    "status pet " + status, "status me " + status, "hp 0", "hp 1", "level 100", "lower_level 70"});
        module().gm_command(who, line);
        module().owner_gained_exp(who, one_of<std::int64_t>(dice_, {1, 100000000}));
        module().pet_takes_blow(who, 100, Element::none, host.last_vid);
        if (dice_.percent_chance(10)) module().owner_died(who);
    }

    void tend() {
        erase_where(me().items, [](const Item& item) { return item.pet_id == 0; });
        const PetInfo chosen = one_of(dice_, module().pets(kMe));
        const std::int64_t roll = dice_.between(0, 9);
        if (roll < 2 && me().items.size() < 6) {
            ask(capturing(any_monster()));
        } else if (roll < 5 && !chosen.tamed.empty()) {
            use(get(std::to_string(chosen.tamed[0].food_vnum)), chosen.id);
        } else {
            summon(chosen.id);
        }
    }

    void disturb() {
        const std::int64_t roll = dice_.between(0, 19);
        if (roll < 2) return reload([&](Rules& rules) { change_at_random(rules, dice_); });
        if (roll < 6) host.clock_ms += one_of<std::int64_t>(dice_, {-30000, 20000, 400000, 400000});
        if (roll == 6) host.bodies.clear();
        if (roll == 7) channel.connect();
        if (roll == 8) host.monsters.at(any_monster()).in_safe_zone = true;
        me().in_pvp = roll == 9;
        if (roll < 14) return;
        const std::string before = figures();
        log_out();
        log_in();
        EXPECT_EQ(figures(), before) << "F42";
    }

    std::string figures() {
        sync();
        std::string all;
        for (const PetInfo& one : module().pets(kMe)) {
            for (const TamedView& view : one.tamed) {
                all += testing::PrintToString(Values{view.hp, view.sp, view.fullness, view.loyalty, view.down_s});
            }
        }
        return all;
    }

    void check() {
        std::set<CharacterId> owners;
        for (const auto& [vid, body] : host.bodies) EXPECT_TRUE(owners.insert(body.owner).second) << "A1";
        bool any_is_out = false;
        for (Player* player : {static_cast<Player*>(this), &friend_}) {
            for (const Announcement& one : std::exchange(player->heard().announcements, {}))
                heard_keys.insert(one.notice.key);
            for (const Speech& one : std::exchange(player->heard().speeches, {})) heard_keys.insert(one.notice.key);
        }
        for (const CharacterId who : {kMe, kFriend}) {
            for (const PetInfo& one : module().pets(who)) {
                any_is_out = any_is_out || one.summoned;
                for (const TamedView& view : one.tamed) {
                    EXPECT_TRUE(view.hp <= view.max_hp && view.sp <= view.max_sp &&
                                (view.hp == 0) == (view.down_s > 0));
                }
            }
        }
        EXPECT_TRUE(any_is_out || me().added_points.empty()) << "A4";
        EXPECT_EQ(host.links_given_up, 0);
        EXPECT_TRUE(module().is_linked()) << "the db process could not read a save";
    }

    Dice dice_;
    Player friend_{channel, db, kFriend};
};

// --gtest_repeat plays further seeds.
TEST(TamedProperties, HoldInRandomPlay) {
    static std::uint64_t seed = 0;
    for (int game = 0; game < 12 && !HasFailure(); ++game) {
        SCOPED_TRACE("seed " + std::to_string(++seed));
        RandomPlay(seed).TestBody();
    }
    for (const char* key :
         {"tamed_skill_fired", "pet_down", "pet_up", "level_reached", "loyalty_lost", "skills_picked"}) {
        EXPECT_EQ(RandomPlay::heard_keys.count(key), 1U) << key;
    }
}

}  // namespace
}  // namespace m2pets
