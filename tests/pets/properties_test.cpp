// What holds whatever is played, and on any rules that the loader accepts.
#include <set>

#include "common/search.h"
#include "tests/pets/player.h"
#include "tests/pets/seeded.h"

namespace m2pets {
namespace {

// The default rules, with figures moved to the ends of their ranges.
Rules extreme_rules(Dice dice) {
    const Push push{dice};
    Rules rules = shipped_rules();
    Settings& settings = rules.settings;
    for (std::uint32_t* rate : {&settings.kill_share_percent, &settings.sacrifice_percent,
                                &settings.mob_exp_event_percent, &settings.item_exp_event_percent}) {
        push(*rate, 0, kPercentMax);
    }
    push(settings.evolution_bonus_tenths, 0, 1000);
    push(settings.age_bonus_tenths, 0, 1000);
    push(settings.age_bonus_every_days, 1, 1);
    push(settings.divine_days_per_bite, 1, kDaysMax);
    push(settings.scale_per_level_thousandths, 0, 1000);
    push(settings.skill_upgrade_yang, 0, kYangMax);
    settings.life_runs = one_of<LifeRuns>(dice, {LifeRuns::always, LifeRuns::summoned, LifeRuns::never});
    rules.levels.resize(kLevelMax);
    for (LevelCost& cost : rules.levels) {
        push(cost.mob_exp, 1, kExpMax);
        push(cost.item_exp, 0, kExpMax);
    }
    for (SizeRule& size : rules.sizes) push(size.scale_percent, 1, 1000);
    for (Species& species : rules.species) {
        push(species.max_life_days, species.min_life_days, kDaysMax);
        push(species.step_boost_tenths, 0, 1000);
        species.talents.clear();
    }
    for (GrowthType& type : rules.types) {
        for (BonusGrowth& growth : type.growth) {
            push(growth.every_levels, kLevelMax, 1);
            push(growth.start_max_tenths, growth.start_min_tenths, 10000);
            push(growth.step_max_tenths, growth.step_min_tenths, 1000);
        }
    }
    for (SkillRule& skill : rules.skills) {
        const std::int64_t sign = one_of<std::int64_t>(dice, {-1, 1, 1});
        skill.curve = skill.chance = {sign * 100000000, sign * 1000000, sign * 100000000, 3, 1};
        push(skill.cooldown_s, 1, kInt32Max);
    }
    for (ItemRule& item : rules.items) {
        if (item.use == ItemUse::treat) push(item.value, 1, kExpMax);
    }
    rules.maps = {{1, false, false, 1000}};
    return rules;
}

class RandomPlay : public Game {
public:
    explicit RandomPlay(const Rules& rules) : Game(rules), rules_(rules) { new_pet_out(); }

    void make_move(std::uint64_t seed) {
        Dice dice(seed);
        erase_where(me().items, [](const Item& item) { return item.pet_id == 0; });
        dice.percent_chance(60) ? request_as_previewed(random_request(dice)) : happen(dice);
        sync();
        check_pets();
    }

    static inline std::set<std::string> answers_seen;

private:
    Request random_request(Dice& dice) {
        const PetId id = one_of(dice, module().pets(kMe)).id;
        const auto count = one_of<std::uint32_t>(dice, {1, 1, 200, kCountMax});
        const auto slot = one_of<std::uint8_t>(dice, {0, 0, 1, kAnySlot});
        const std::string name = one_of<const char*>(dice, {"Bobo", "Żółć", "Momo", "No"});
        const std::string used =
            one_of<const char*>(dice, {"protein_snack", "transport_box", "pet_name_scroll", "pet_reverti",
                                       "pet_revertus", "enchant_pet", "pet_destiny_orb", "mystery_box", "drill_book",
                                       "immortal_book", "restoration_book", "light_as_a_feather_book"});
        const Action action =
            one_of<Action>(dice, {Action::hatch, Action::summon, Action::summon, Action::summon, Action::dismiss,
                                  Action::feed, Action::sacrifice, Action::evolve, Action::upgrade, Action::revive,
                                  Action::unbox, Action::use, Action::use, Action::use, Action::use});
        Offers items;
        if (action == Action::hatch) items = {get(one_of(dice, rules_.species).key + "_egg")};
        if (action == Action::feed) items = {dice.percent_chance(50) ? holder(id) : get("protein_snack", count)};
        if (action == Action::sacrifice) items = {gear(amount(dice)), get("tasty_treat", count)};
        if (action == Action::revive) items = {get("divine_protein_bites", count)};
        if (action == Action::use) items = {get(used, used == "transport_box" ? 1 : count)};
        if (action == Action::evolve) {
            for (const Stage& stage : rules_.stages) get_materials(stage.key);
        }
        return request_to(action, id, items, slot, name);
    }

    static std::int64_t amount(Dice& dice) {
        return one_of<std::int64_t>(dice, {2, 1000, kInt32Max, kUint32Max + 1, kExpMax, kInt64Max});
    }

    void request_as_previewed(const Request& request) {
        const std::string foretold = preview(request);
        const Preview promised = heard().preview;
        const std::int64_t yang = me().yang;
        const std::string answer = ask(request);
        answers_seen.insert(answer);
        if (!heard().answers.at(0).ok) {
            RC_ASSERT(answer == foretold);
            return;
        }
        RC_ASSERT(foretold == "done");
        RC_ASSERT(yang - me().yang == promised.yang);
        for (const PetInfo& after : promised.after) {
            RC_ASSERT(encode_record(heard().pets.at(after.id)) == encode_record(after));
        }
    }

    void happen(Dice& dice) {
        const std::int64_t top = static_cast<std::int64_t>(rules_.levels.size());
        switch (dice.between(0, 7)) {
            case 0:
                return wait(one_of<std::int64_t>(dice, {1, 3600, kDayS, 31 * kDayS, kDaysMax * kDayS}));
            case 1:
                return module().owner_died(kMe);
            case 2:
                return restart_everything();
            case 3:
                me().level = kLevelMax;
                gm("level " + std::to_string(one_of<std::int64_t>(dice, {40, 80, 81, top - 1, top})));
                return;
            case 4:
                gm(one_of<const char*>(dice, {"stage heroic", "stage heroic", "age_s 3153600000"}));
                return;
            default:
                me().health.hp = dice.between(1, 10000);
                me().base_points["MAX_HP"] = one_of<std::int64_t>(dice, {10000, kInt32Max / 2});
                module().owner_takes_damage(kMe, amount(dice));
                module().owner_hit_monster(kMe, 5000);
                return module().owner_gained_exp(kMe, amount(dice));
        }
    }

    // The module's own values, since the wire would clamp one that had wrapped.
    void check_pets() {
        std::size_t out_count = 0;
        for (const PetInfo& pet : module().pets(kMe)) {
            const auto is_holder = [&](const Item& item) { return item.pet_id == pet.id; };
            RC_ASSERT(std::count_if(me().items.begin(), me().items.end(), is_holder) == 1);
            bool sound = pet.life_s >= 0 && pet.life_s <= pet.max_life_s && pet.age_s >= 0 && !pet.set_aside;
            sound = sound && pet.mob_exp >= 0 && pet.mob_exp <= pet.mob_exp_needed;
            sound = sound && pet.item_exp >= 0 && pet.item_exp <= pet.item_exp_needed;
            sound = sound && pet.skills.size() <= pet.slots && !(pet.summoned && (pet.dead || pet.boxed));
            for (const BonusView& bonus : pet.bonuses) sound = sound && bonus.tenths > 0 && bonus.tenths <= kTenthsMax;
            for (const SkillView& skill : pet.skills) sound = sound && skill.value >= 1 && skill.value <= kInt32Max;
            RC_ASSERT(sound);
            const Pet& record = db.store.pets.at(pet.id);
            RC_ASSERT((Values{record.level, record.mob_exp, record.item_exp}) ==
                      (Values{pet.level, pet.mob_exp, pet.item_exp}));
            out_count += pet.summoned ? 1 : 0;
        }
        RC_ASSERT(out_count <= 1U);
        RC_ASSERT(host.bodies.size() == out_count);
        RC_ASSERT(me().added_points.empty() == (out_count == 0));
        for (const auto& [apply, added] : me().added_points) {
            RC_ASSERT(added >= 0);
            RC_ASSERT(host.points(kMe, apply) <= kInt32Max);
        }
    }

    Rules rules_;
};

void play(const Rules& rules, const std::vector<std::uint64_t>& moves) {
    RandomPlay game(rules);
    for (const std::uint64_t move : moves) game.make_move(move);
}

TEST(Properties, RandomPlayKeepsEveryInvariantAndEveryPreviewComesTrue) {
    RandomPlay::answers_seen.clear();
    check(80, [](const std::vector<std::uint64_t>& moves) { play(shipped_rules(), moves); });
    for (const char* answer : {"hatched", "fed", "item_exp_gained", "evolved", "skill_learnt", "skill_upgraded",
                               "skills_forgotten", "revived", "renamed", "enchanted", "boxed", "unboxed"}) {
        EXPECT_EQ(RandomPlay::answers_seen.count(answer), 1U) << answer;
    }
}

TEST(Properties, F17_NoValueWrapsAtTheEndsOfTheRules) {
    check(60, [](const std::vector<std::uint64_t>& moves) { play(extreme_rules(Dice(moves.size())), moves); });
}

TEST(Properties, F17_AKillGivesItsExactShareOrFillsTheBubbles) {
    Game game;
    game.new_pet_out();
    check(100, [&](const std::vector<std::uint64_t>& seeds) {
        Dice dice(seeds.empty() ? 0 : seeds.front());
        const std::int64_t exp = static_cast<std::int64_t>(dice.next() >> dice.between(1, 63));
        game.set("level", dice.between(1, 105));
        game.kill(exp);
        const PetInfo pet = game.out();
        RC_ASSERT(pet.mob_exp == (exp > kExpMax ? pet.mob_exp_needed : std::min(exp * 7 / 10, pet.mob_exp_needed)));
    });
}

TEST(Properties, F12_RandomBytesChangeNothing) {
    Game game;
    game.new_hero_out();
    game.get("protein_snack", 20);
    const std::string before = game.belongings();
    check(300, [&](const std::vector<std::uint64_t>& seeds) {
        for (const std::uint64_t seed : seeds) {
            Dice dice(seed);
            std::string bytes(static_cast<std::size_t>(dice.between(0, 24)), '\0');
            const std::int64_t highest = one_of<std::int64_t>(dice, {1, 3, 255});  // small values get further
            for (char& byte : bytes) byte = static_cast<char>(dice.between(0, highest));
            game.module().client_message(Game::kMe, bytes);
        }
        RC_ASSERT(game.belongings() == before);
    });
}

}  // namespace
}  // namespace m2pets
