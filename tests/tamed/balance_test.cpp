// The balance that the rules promise, measured in seeded play on the shipped rules. docs/tamed-pets.md has the figures.
#include <iostream>

#include "tests/tamed/tamed_game.h"

namespace m2pets {
namespace {

struct Balance : TamedTest {
    // A minute beside an owner who hits a monster of the pet's level once a second, a new one every ten.
    std::int64_t damage_in_a_minute(std::uint16_t level) {
        Breed foe = breed_at(level, {"ANIMAL"});
        foe.max_hp *= 10;
        std::int64_t dealt = 0;
        for (int fight = 0; fight < 6; ++fight) {
            const Vid monster = spawn(foe);
            wound(1, monster);
            for (int second = 0; second < 10; ++second) {
                host.hurt(monster, kMe, foe.max_hp / 50);
                play(1);
            }
            host.monsters.clear();
            dealt += sum(strikes());
        }
        return dealt;
    }
};

TEST_F(Balance, T17_EveryCatchRateLiesInTheBandBetweenEqualsAtFullHp) {
    Values chances;
    for (const TamedSpecies& species : shipped_rules().tamed.species) {
        const Vid monster = spawn(breed_at(100), species.wild_vnums.at(0));
        chances.push_back(chance_bp(monster, std::to_string(species.lure_vnum)));
    }
    for (const int level : {1, 60, 120}) {
        me().level = static_cast<std::uint16_t>(level);
        for (const char* race : {"", "UNDEAD", "DEVIL", "INSECT", "ANIMAL", "ORC"}) {
            for (const char* rank : {"RANK_PAWN", "RANK_S_KNIGHT", "RANK_BOSS"}) {
                chances.push_back(chance_bp(spawn(breed_at(me().level, {race, rank}))));
            }
        }
    }
    const auto [least, most] = std::minmax_element(chances.begin(), chances.end());
    std::cout << "Catch rates: " << *least << " to " << *most << " of 10000\n";
    EXPECT_EQ(*least, 2000);
    EXPECT_NEAR(*most, 3990, 10);
}

TEST_F(Balance, T17_MonstersAreCaughtAsOftenAsThePreviewSays) {
    constexpr int kAttempts = 500;
    for (const std::int64_t hp : {breed_at(100).max_hp, std::int64_t(1)}) {
        const auto new_prey = [&] {
            const Vid monster = spawn(breed_at(100, {"ORC"}), kWildDog);
            host.monsters.at(monster).state.hp = hp;
            return monster;
        };
        const std::int64_t shown_bp = chance_bp(new_prey());
        int caught = 0;
        for (CharacterId hunter = 2; hunter < 2 + kAttempts; ++hunter) {
            Player player(channel, db, hunter + (hp == 1 ? kAttempts : 0));
            player.me().level = 100;
            const Vid monster = player.me().target = new_prey();
            player.get(kNecklace);
            module().gm_command(hunter + (hp == 1 ? kAttempts : 0), std::string("capture ") + kNecklace);
            channel.settle();
            caught += 1 - static_cast<int>(host.monsters.count(monster));
            player.log_out();
        }
        std::cout << "Shown " << shown_bp << " of 10000, caught " << caught << " of " << kAttempts << '\n';
        EXPECT_NEAR(caught, kAttempts * shown_bp / 10000.0, 30);
    }
}

TEST_F(Balance, T4_LevelCountsForMoreThanSpecies) {
    std::map<std::uint16_t, Values> damage;
    std::map<std::uint16_t, Values> hp;
    for (const TamedSpecies& species : shipped_rules().tamed.species) {
        start_with(species.key);
        for (const std::uint16_t level : {1, 30, 100}) {
            set("level", level);
            set("sp", view().max_sp);
            damage[level].push_back(damage_in_a_minute(level));
            hp[level].push_back(view().max_hp);
        }
    }
    for (auto* figures : {&damage, &hp}) {
        std::int64_t best_below = 0;
        for (const auto& [level, values] : *figures) {
            const auto [least, most] = std::minmax_element(values.begin(), values.end());
            const auto& all = shipped_rules().tamed.species;
            std::cout << (figures == &hp ? "HP" : "Damage a minute") << " at level " << level << ": " << *least << " ("
                      << all[least - values.begin()].name << ") to " << *most << " (" << all[most - values.begin()].name
                      << ")\n";
            EXPECT_GT(*least, best_below) << level;
            best_below = *most;
        }
    }
}

TEST_F(Balance, T13_AnOblivionPetIsSlightlyWeakerThanItsMonster) {
    make_eager();
    for (const std::uint16_t level : {5, 30, 60, 100}) {
        const Breed breed = breed_at(level);
        start_with(breed);
        module().owner_hit_monster(kMe, spawn());
        play(120);
        const double its_monsters = 120 * (breed.blow_min + breed.blow_max) / 2.0;
        const std::vector<double> shares = {sum(strikes()) / its_monsters, double(view().max_hp) / breed.max_hp,
                                            double(view().defence) / breed.defence};
        std::cout << "Level " << level << ", of its monster's: damage " << shares[0] << ", HP " << shares[1]
                  << ", defence " << shares[2] << '\n';
        for (const double share : shares) EXPECT_NEAR(share, 0.85, 0.1) << level;
        host.monsters.clear();
    }
}

TEST_F(Balance, T4_T13_AMightyMonsterMakesNoPetThatOutdoesLevels) {
    Breed mighty = breed_at(30, {"RANK_BOSS"});
    mighty.max_hp *= 100;
    mighty.blow_min = mighty.blow_max *= 10;
    mighty.blow_every_ms = 200;
    start_with(mighty);
    const Values bosses = {damage_in_a_minute(30), view().max_hp};
    start_with("poring", 75);
    EXPECT_LT(bosses[0], damage_in_a_minute(75));
    EXPECT_LT(bosses[1], view().max_hp);
}

}  // namespace
}  // namespace m2pets
