// Every companion in the same twelve fights, on the real module. It prints the table of docs/companions.md.
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "tests/pets/companion_game.h"

namespace m2pets {
namespace {

constexpr int kSeconds = 60;
constexpr int kPulseMs = 1000 / kPulsesPerSecond;
constexpr std::int64_t kPlayerHp = 20000;
constexpr std::int64_t kPlayerAttack = 800;
constexpr std::int64_t kVenomPerSecond = 200;

enum class Goal { deal_damage, keep_hp, collect };
// sweeps: each blow hits every player   chases: its blows come as fast as it runs   aims: it never turns on a pet
enum class Habit { none, sweeps, chases, aims, poisons };

struct StandardFight {
    const char* name;
    Goal goal;
    CharacterId players;
    int monsters;
    bool is_boss;
    std::int64_t defence;
    std::int64_t attack;
    Habit habit = Habit::none;
    Element element = Element::none;
};

constexpr StandardFight kSiege = {"Siege", Goal::keep_hp, 1, 1, true, 200, 1200, Habit::poisons};
constexpr StandardFight kFights[] = {{"Duel", Goal::deal_damage, 1, 1, true, 200, 500},
                                     {"Pack", Goal::deal_damage, 1, 6, false, 200, 200},
                                     {"Raid", Goal::deal_damage, 6, 1, true, 0, 500},
                                     {"Armour", Goal::deal_damage, 6, 1, true, 600, 500},
                                     {"Brute", Goal::keep_hp, 1, 1, false, 200, 900},
                                     {"Swarm", Goal::keep_hp, 1, 6, false, 200, 200},
                                     kSiege,
                                     {"Sweep", Goal::keep_hp, 6, 1, true, 200, 1500, Habit::sweeps},
                                     {"Quake", Goal::keep_hp, 6, 1, true, 200, 1500, Habit::sweeps, Element::earth},
                                     {"Chase", Goal::keep_hp, 1, 1, true, 200, 900, Habit::chases},
                                     {"Archer", Goal::keep_hp, 1, 1, false, 200, 900, Habit::aims},
                                     {"Loot", Goal::collect, 1, 1, false, 200, 200}};

class Arena : public Game {
public:
    Arena(const StandardFight& fight, const std::string& species) : fight_(fight) {
        for (CharacterId id = kMe + 1; id <= fight.players; ++id) channel.enter(id);
        for (auto& [id, player] : host.characters) player.health = {kPlayerHp, kPlayerHp, false};
        for (int i = 0; i < fight.monsters; ++i) host.add_monster(kEndlessHp, fight.is_boss);
        me().level = 90;
        if (!species.empty()) id_ = deploy(*this, species);
    }

    // Damage dealt, HP lost or drops collected.
    std::int64_t run() {
        for (int pulse = 0; pulse < kSeconds * kPulsesPerSecond; ++pulse) {
            if (pulse % kPulsesPerSecond == 0) pass_second(pulse / kPulsesPerSecond);
            for (auto& [id, player] : host.characters) move_player(id, player);
            for (auto& [vid, monster] : host.monsters) move_monster(vid, monster);
            channel.pulse();
        }
        if (fight_.goal == Goal::collect) return kSeconds - me().drops_in_reach;
        std::int64_t total = fight_.goal == Goal::keep_hp ? drunk_hp_ : 0;
        if (fight_.goal == Goal::keep_hp) {
            for (const auto& [id, player] : host.characters) total += kPlayerHp - player.health.hp;
        } else {
            for (const auto& [vid, monster] : host.monsters) total += kEndlessHp - monster.state.hp;
        }
        return total;
    }

    std::int64_t xp() { return pet(id_).mob_exp; }

private:
    static bool is_due(std::int64_t& progress, std::int64_t speed_percent, std::int64_t every_ms) {
        progress -= speed_percent * kPulseMs;
        if (progress >= 0) return false;
        progress += 100 * every_ms;
        return true;
    }

    void pass_second(int second) {
        ++me().drops_in_reach;
        if (fight_.habit == Habit::poisons && second % 15 == 0) me().health.has_bad_status = true;
        if (me().health.has_bad_status) hurt(me(), kVenomPerSecond);
    }

    void move_player(CharacterId id, FakeCharacter& player) {
        if (!is_due(players_progress_[id], 100 + player.added_points["ATT_SPEED"], 1000)) return;
        for (auto& [vid, monster] : host.monsters) {
            host.hurt(vid, id,
                      kPlayerAttack - std::max<std::int64_t>(0, fight_.defence + monster.weakened["DEF_GRADE_BONUS"]));
        }
    }

    void move_monster(Vid vid, FakeMonster& monster) {
        if (host.bodies.empty()) monster.weakened.clear();
        monster.stunned_for_ms = fight_.is_boss ? 0 : std::max<std::int64_t>(0, monster.stunned_for_ms - kPulseMs);
        const std::int64_t speed = 100 + (fight_.habit == Habit::chases ? monster.weakened["MOV_SPEED"] : 0);
        if (monster.stunned_for_ms > 0 || !is_due(monsters_progress_[vid], speed, 1500)) return;
        const std::int64_t blow = fight_.attack + monster.weakened["ATT_GRADE_BONUS"];
        if (fight_.habit != Habit::aims && host.bodies.count(monster.chased_pet) != 0) {
            module().pet_takes_blow(kMe, blow, fight_.element);
            return;
        }
        for (auto& [id, player] : host.characters) {
            const std::int64_t resisted = fight_.element == Element::earth ? player.added_points["RESIST_EARTH"] : 0;
            const std::int64_t stopped = resisted + player.added_points["NORMAL_HIT_DEFEND_BONUS"];
            if (id == kMe || fight_.habit == Habit::sweeps) hurt(player, blow * (100 - stopped) / 100);
        }
    }

    // Potions keep him at a third of his HP or more.
    void hurt(FakeCharacter& player, std::int64_t damage) {
        const std::int64_t potion_hp = std::max<std::int64_t>(0, kPlayerHp / 3 - (player.health.hp - damage));
        player.health.hp += potion_hp - damage;
        drunk_hp_ += potion_hp;
    }

    const StandardFight& fight_;
    PetId id_ = 0;
    std::int64_t drunk_hp_ = 0;
    std::map<CharacterId, std::int64_t> players_progress_;
    std::map<Vid, std::int64_t> monsters_progress_;
};

// For each species, in percent: more damage, fewer HP lost, or drops collected.
Values scores_in(const StandardFight& fight) {
    const std::int64_t alone = Arena(fight, "").run();
    Values scores;
    for (const CompanionSpecies& species : shipped_rules().companions.species) {
        const std::int64_t helped = Arena(fight, species.key).run();
        scores.push_back(fight.goal == Goal::collect
                             ? helped * 100 / kSeconds
                             : (fight.goal == Goal::keep_hp ? -100 : 100) * (helped - alone) / alone);
    }
    return scores;
}

TEST(StandardFights, C16_NoneIsBestAtEverythingAndEachOfOursIsBestAtSomething) {
    const std::vector<CompanionSpecies>& species = shipped_rules().companions.species;
    std::string table = "| Companion |";
    std::string rule = "\n|---|";
    std::vector<std::string> rows(species.size());
    Values wins(species.size());
    for (const StandardFight& fight : kFights) {
        const Values scores = scores_in(fight);
        const std::int64_t best = *std::max_element(scores.begin(), scores.end());
        table += std::string(" ") + fight.name + " |";
        rule += "--:|";
        for (std::size_t i = 0; i < species.size(); ++i) {
            const std::string bold = scores[i] == best ? "**" : "";
            rows[i].append(" ").append(bold).append(std::to_string(scores[i])).append(bold).append(" |");
            wins[i] += scores[i] == best ? 1 : 0;
        }
    }
    table += rule + "\n";
    for (std::size_t i = 0; i < species.size(); ++i) {
        table += "| " + species[i].name + " |" + rows[i] + "\n";
        EXPECT_LE(wins[i], 2) << species[i].key;
        EXPECT_TRUE(i < 4 || wins[i] > 0) << species[i].key;
    }
    std::cout << table;
    std::ostringstream manual;
    manual << std::ifstream(M2PETS_SOURCE_DIR "/docs/companions.md").rdbuf();
    EXPECT_NE(manual.str().find(table), std::string::npos) << "put the table above in docs/companions.md";
}

TEST(StandardFights, C8_LevelTenTakesAboutTenHoursOfFighting) {
    const std::int64_t needed = sum(shipped_rules().companions.level_xp);
    Values hours;
    for (const CompanionSpecies& species : shipped_rules().companions.species) {
        Arena arena(kSiege, species.key);
        arena.run();
        hours.push_back(needed * kSeconds / arena.xp() / 3600);
    }
    std::sort(hours.begin(), hours.end());
    EXPECT_GE(hours.front(), 4);
    EXPECT_LE(std::abs(hours[hours.size() / 2] - 10), 2);
    EXPECT_LE(hours.back(), 16);
}

}  // namespace
}  // namespace m2pets
