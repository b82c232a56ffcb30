// Tamed pets for a client without the patch, and mob_proto's rows in the rules' terms.
#include "game/metin2/breeds.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/oblivion.h"
#include "tests/metin2/real_core.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Pair;
using testing::StartsWith;

constexpr Vnum kWildDog = 101, kNecklace = 55600, kUnripeApple = 55619, kAppleJuice = 55549, kBackpack = 55566;

MobRow wild_dog() {
    MobRow row;
    row.name = "Wild Dog";
    row.folder = "stray_dog";
    row.flags = {"TYPE_MONSTER", "RANK_PAWN", "BATTLE_MELEE", "ANIMAL"};
    row.strength = 3;
    row.dexterity = 6;
    row.vitality = 5;
    row.intellect = 2;
    row.max_hp = 126;
    row.damage_min = 20;
    row.damage_max = 24;
    row.armour = 4;
    row.attack_range = 175;
    return row;
}

class Taming : public RealCore {
protected:
    Taming() {
        channel.host.breeds[kWildDog] = breed_of(wild_dog());
        enter();
    }

    // Clicks until one holds, and gives the egg.
    Item catch_dog(Vnum lure) {
        hero.target = channel.host.add_monster(126);
        Monster& dog = channel.host.monsters.at(hero.target).state;
        dog.vnum = kWildDog;
        dog.position = hero.position;
        for (int tries = 0; tries < 100 && channel.host.monsters.count(hero.target) != 0; ++tries) {
            EXPECT_TRUE(clicks.use(kHero, add(lure)));
            EXPECT_THAT(last_line(), HasSubstr("The chance was"));
        }
        return hero.items.back();
    }

    Item summon_dog(Vnum lure) {
        const Item egg = catch_dog(lure);
        clicks.use(kHero, egg);
        EXPECT_THAT(last_line(), EndsWith("is at your side."));
        return egg;
    }

    std::string type(const std::string& line) {
        EXPECT_TRUE(player_commands.run(kHero, false, line, now_ms += 1000));
        return last_line();
    }

    Wild wild(const MobRow& row) {
        channel.host.breeds[1] = breed_of(row);
        return study_wild(channel.host, module().rules()->tamed, 1);
    }

    std::int64_t now_ms = 0;
};

TEST_F(Taming, T10_ClicksCatchSummonFeedAndDress) {
    clicks.use(kHero, add(kUnripeApple));
    EXPECT_EQ(last_line(), "Select a living monster first.");
    const Item egg = summon_dog(kUnripeApple);
    EXPECT_FALSE(clicks.drag(kHero, add(kUnripeApple), egg));
    gm("fullness 20");
    EXPECT_TRUE(clicks.use(kHero, add(kAppleJuice)));
    EXPECT_THAT(last_line(), StartsWith("Poring eats"));
    EXPECT_TRUE(clicks.drag(kHero, add(kAppleJuice), egg));
    EXPECT_THAT(last_line(), StartsWith("Poring eats"));
    EXPECT_TRUE(clicks.use(kHero, add(kBackpack)));
    EXPECT_EQ(last_line(), "Poring puts on Backpack.");
    EXPECT_EQ(type("tamed undress"), "Poring takes off Backpack.");
}

TEST_F(Taming, T8_ItSpeaksAboveItsBodyAndNotInTheChat) {
    summon_dog(kUnripeApple);
    speech.clear();
    EXPECT_EQ(type("tamed talk"), "");
    EXPECT_THAT(speech, ElementsAre(Pair(channel.host.bodies.begin()->first, StartsWith("Boing! "))));
}

TEST_F(Taming, AnUnpatchedPlayerNamesItAndSeesHowItIs) {
    EXPECT_EQ(type("tamed"), "Summon a pet first.");
    summon_dog(kUnripeApple);
    EXPECT_EQ(type("tamed name  Ma\xb3y Rex "), "Poring is now called Ma\xb3y Rex.");
    ASSERT_TRUE(module().give_status(kHero, true, "broken_ankle", 1, 90));
    player_commands.run(kHero, false, "tamed", now_ms);
    EXPECT_THAT(chat, ElementsAre(StartsWith("Usage: /tamed"), HasSubstr("Rex (#1): level 1, "),
                                  EndsWith("Its food: Apple Juice."), "Skill: Bash, level 1.",
                                  "Skill: Maximize Power, level 1.", "Skill: Heal, level 1.",
                                  "Status: Broken Ankle, for 1 min 30 s."));
    for (const char* line : {"tamed name", "tamed undress now", "tamed lower_level 1"}) {
        EXPECT_THAT(type(line), StartsWith("Usage: /tamed")) << line;
    }
}

TEST_F(Taming, T14_PetskillTakesTwoKeysOrNone) {
    summon_dog(kNecklace);
    EXPECT_THAT(type("petskill"), StartsWith("Wild Dog now knows "));
    EXPECT_EQ(type("petskill heal holy_cross"), "Wild Dog now knows Holy Cross and Heal.");
    player_commands.run(kHero, false, "tamed skills", now_ms);
    EXPECT_THAT(chat, testing::Contains(HasSubstr("wind_walk")));
}

TEST_F(Taming, TypedCommandsHaveAFloodLimitAndTheHostsAreLeftAlone) {
    const auto answers_to = [&](const char* line, int times) {
        for (int time = 0; time < times; ++time) EXPECT_TRUE(player_commands.run(kHero, false, line, now_ms));
        settle();
        return std::exchange(chat, {}).size();
    };
    for (const char* line : {"mypet", "companion", "tamed", "petskill", "pet list"}) {
        now_ms += 60000;
        EXPECT_EQ(answers_to(line, 50), 5U) << line;
        now_ms += 1000;
        EXPECT_EQ(answers_to(line, 50), 2U) << line;
    }
    EXPECT_FALSE(player_commands.run(kHero, true, "pet list", now_ms));
    EXPECT_FALSE(player_commands.run(kHero, false, "tamedx", now_ms));
    EXPECT_FALSE(hung_up);
}

TEST_F(Taming, AFloodOverTheChatTransportEndsTheConnection) {
    player_commands.run(kHero, false, "m2pets hello 1 chat", now_ms);
    const std::string line = "m2pets " + make_chat_tokens(request()).at(0);
    for (int sent = 0; sent < 100; ++sent) player_commands.run(kHero, false, line, now_ms);
    EXPECT_FALSE(hung_up);
    player_commands.run(kHero, false, line, now_ms);
    EXPECT_TRUE(hung_up);
}

TEST(Breeds, ARowGivesTheHostsBlowDefenceAndPace) {
    MobRow row = wild_dog();
    const Breed dog = breed_of(row);
    EXPECT_EQ(std::make_tuple(dog.blow_min, dog.blow_max, dog.defence, dog.blow_every_ms),
              std::make_tuple(33, 38, 10, 2000U));
    row.damage_multiplier = 1e30;
    row.attack_speed = 200;
    row.poison_percent = 127;
    const Breed beast = breed_of(row);
    EXPECT_EQ(std::make_tuple(beast.blow_max, beast.blow_every_ms), std::make_tuple(kInt32Max, 1000U));
    EXPECT_THAT(beast.flags, IsSupersetOf({"INFLICTS_POISON", "FOLDER_STRAY_DOG", "FOLDER_STRAY"}));
}

TEST_F(Taming, T12_T13_RowsBecomeRacesModesAndASlightlyWeakerPet) {
    const Rules& rules = *module().rules();
    MobRow row = wild_dog();
    const Wild dog = wild(row);
    EXPECT_TRUE(dog.race == Race::brute && dog.size == BodySize::small && can_be_tamed(dog));
    EXPECT_EQ(dog.skill_ids.size(), 1U);
    const Nature nature = derive_nature(dog, rules);
    const Figures pet = figures_of(nature, 1, rules);
    EXPECT_NEAR(static_cast<double>(pet.max_hp), 113, 5);
    EXPECT_NEAR(static_cast<double>(pet.blow_min + pet.blow_max) / 2, 31, 2);

    row.folder = "triton_boss";
    EXPECT_EQ(wild(row).race, Race::fish);
    for (const char* folder : {"ent_red", ""}) {
        row.folder = folder;
        EXPECT_FALSE(can_be_tamed(wild(row))) << folder;
    }
    row = wild_dog();
    row.damage_min = row.damage_max = 0;
    EXPECT_FALSE(can_be_tamed(wild(row)));
}

}  // namespace
}  // namespace m2pets
