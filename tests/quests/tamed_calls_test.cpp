// The calls of `growthpet` for tamed pets, and what the Pet Trainer does for them.
#include "common/search.h"
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr Vnum kWildDog = 101;

class TamedCalls : public QuestBench {
protected:
    TamedCalls() { host().breeds[kWildDog] = {"Wild Dog", 1, {"RANK_PAWN", "ANIMAL"}, 120, 18, 22, 4}; }

    Vid add_dog(std::int64_t hp_left) {
        const Vid dog = host().add_monster(120);
        host().monsters.at(dog).state.vnum = kWildDog;
        host().monsters.at(dog).state.hp = hp_left;
        return dog;
    }
    void bring_poring() {
        run("growthpet.grant('poring')");
        gm("summon Poring");
    }
};

TEST_F(TamedCalls, T17_APreviewGivesTheChanceAndACaptureRaisesItsEvent) {
    give("unripe_apple", 50);
    EXPECT_EQ(print("growthpet.capture('unripe_apple')"), "false no_monster");
    anna().target = add_dog(120);
    run("local plan = growthpet.preview('capture', 'unripe_apple') say(plan.chance_bp, ' ', tostring(plan.after))");
    EXPECT_EQ(said(), "5001 nil");
    EXPECT_EQ(count("unripe_apple"), 50);

    const Vid dying = add_dog(1);
    EXPECT_EQ(print("growthpet.capture('unripe_apple', 'Pinky', " + std::to_string(dying) + ")"), "true");
    EXPECT_EQ(count("unripe_apple"), 49);
    EXPECT_EQ(host().monsters.count(dying), 0U);
    load_state(
        "when growthpet_captured.timer begin local event = growthpet.event() "
        "chat(event.name .. ' ' .. event.pet.name .. ' ' .. event.pet.species) end");
    pass_on_events();
    EXPECT_THAT(take_chat(), ElementsAre("captured Pinky poring"));
}

TEST_F(TamedCalls, T14_AnOblivionPetIsGivenSkills) {
    give("necklace_of_oblivion", 100);
    anna().target = add_dog(1);
    for (int tries = 0; tries < 100 && pets().empty(); ++tries) run("growthpet.capture('necklace_of_oblivion')");
    EXPECT_EQ(print("growthpet.pets('tamed')[1].species, growthpet.pet('Wild Dog').tamed.monster_vnum"),
              "oblivion 101");
    EXPECT_EQ(print("growthpet.petskill('bash', 'pierce', 'Wild Dog')"), "false unknown_skills");
    EXPECT_EQ(print("growthpet.petskill('bash', 'heal', 'Wild Dog')"), "true");
    run("local skills = growthpet.pet('Wild Dog').tamed.skills say(skills[1].key, ' ', skills[2].role)");
    EXPECT_EQ(said(), "bash support");
    EXPECT_EQ(print("growthpet.petskill()"), "false no_pet_summoned");
    EXPECT_EQ(print("growthpet.petskill(nil, nil, 'Wild Dog')"), "true");
}

TEST_F(TamedCalls, T3_T8_ItIsNamedFedDressedAndSpokenTo) {
    bring_poring();
    EXPECT_EQ(print("growthpet.summoned().tamed.is_named, growthpet.christen('Pinky')"), "false true");
    EXPECT_EQ(print("growthpet.christen('Rosy', 'Pinky')"), "false already_named Pinky");
    gm("fullness 20");
    give("apple_juice");
    EXPECT_EQ(print("growthpet.summoned().tamed.hunger, growthpet.feed('apple_juice')"), "hungry true");
    EXPECT_EQ(print("growthpet.summoned().tamed.fullness, growthpet.summoned().tamed.loyalty"), "40 300");
    give("backpack");
    EXPECT_EQ(print("growthpet.use('backpack')"), "true");
    EXPECT_EQ(print("growthpet.summoned().tamed.is_dressed, growthpet.undress()"), "true true");
    EXPECT_EQ(count("backpack"), 1);
    anna().inbox.clear();
    EXPECT_EQ(print("growthpet.talk()"), "true");
    EXPECT_THAT(anna().inbox, Contains(HasSubstr("say_sweet_content")));
}

TEST_F(TamedCalls, T6_AStatusGoesToThePetOrItsOwner) {
    EXPECT_EQ(print("growthpet.give_status('owner', 'blessing')"), "false");
    bring_poring();
    EXPECT_EQ(print("growthpet.give_status('pet', 'poison', 40), growthpet.give_status('owner', 'blessing', nil, 7)"),
              "true true");
    run("local status = growthpet.summoned().tamed.statuses[1] say(status.key, ' ', status.left_s)");
    EXPECT_EQ(said(), "poison 40");
    EXPECT_EQ(anna().added_points["STR"], 7);
}

TEST_F(TamedCalls, MistakesAreLoggedAndDoNothing) {
    bring_poring();
    for (const char* call : {"give_status('cat', 'poison')", "give_status('pet', 'hiccups')", "lower_level(0)",
                             "give_status('pet', 'poison', -1)", "christen()", "capture()", "pay(5, nil, 'talk')"}) {
        EXPECT_EQ(print(std::string("growthpet.") + call), "false bad_request") << call;
        EXPECT_THAT(take_log(), ElementsAre(HasSubstr("test.quest:1"))) << call;
    }
}

TEST_F(TamedCalls, T10_TheListsFollowTheRules) {
    run("local all = growthpet.tamed_species() local one = all[19] "
        "say(all[29].key, ' ', one.wild_vnums[1], ' ', one.offensive.name, ' ', one.loot_capacity, ' ', "
        "all[1].cure.key)");
    EXPECT_EQ(said(), "zherlthsh 101 Bash 10 critical_wounds");
    run("local count = 0 for _ in ipairs(growthpet.tamed_skills()) do count = count + 1 end say(count)");
    EXPECT_EQ(said(), "57");
    EXPECT_EQ(print("growthpet.tamed_rules().level_lead_max, growthpet.for_sale('tamed')[1].use"), "10 meal");
    EXPECT_EQ(print("growthpet.statuses()[1].key"), channel.module().rules()->combat.statuses.front().key);
    reload([](Rules& rules) { rules.tamed.switched_on = false; });
    EXPECT_EQ(print("growthpet.tamed_rules() or growthpet.tamed_species()[1] or growthpet.tamed_skills()[1]"), "nil");
}

class TamedTrainer : public TamedCalls {
protected:
    TamedTrainer() {
        bring_poring();
        gm("level 80");
        anna().level = 30;
        anna().yang = 1000000;
        load_folder(M2PETS_SOURCE_DIR "/quest");
    }
};

TEST_F(TamedTrainer, T5_HeLowersALevelForItsPriceAfterAsking) {
    EXPECT_FALSE(pets().at(0).tamed.at(0).helps);
    EXPECT_THAT(walk(kPetTrainer, "pets lower highest cancel"), HasSubstr("falls from level 80 to 40.\nThose levels"));
    EXPECT_EQ(pets().at(0).level, 80);
    EXPECT_THAT(walk(kPetTrainer, "pets lower highest yes"), HasSubstr("It costs 200,000 Yang."));
    EXPECT_EQ(pets().at(0).level, 40);
    EXPECT_TRUE(pets().at(0).tamed.at(0).helps);
    walk(kPetTrainer, "pets lower mine yes");
    walk(kPetTrainer, "pets lower another 1 yes");
    EXPECT_EQ(pets().at(0).level, 1);
    EXPECT_EQ(anna().yang, 1000000 - 79 * 5000);
    walk(kPetTrainer, "pets");
    EXPECT_THAT(page().choices, testing::ElementsAre("Name", "Cancel"));
}

TEST_F(TamedTrainer, T5_ABadLevelOrAnEmptyPurseChangesNothing) {
    for (const char* typed : {"80", "0", "-3", "2.5", "1e1", "ten", "99999999999999999999"}) {
        EXPECT_THAT(walk(kPetTrainer, std::string("pets lower another ") + typed), HasSubstr("no level from 1 to 79"));
    }
    walk(kPetTrainer, "pets lower highest");
    anna().yang = 199999;
    choose("Yes");
    EXPECT_THAT(said(), HasSubstr("That costs 200,000 Yang"));
    EXPECT_EQ(pets().at(0).level, 80);
    EXPECT_EQ(anna().yang, 199999);
}

TEST_F(TamedTrainer, T10_HeSellsEveryLureAndSaysWhereItWorks) {
    walk(kPetTrainer, "supplies lures");
    EXPECT_THAT(page().choices, SizeIs(7));
    choose("Poring: Unripe Apple");
    EXPECT_THAT(page().lines, Contains("For Poring, offer it to: Mob 101"));
    EXPECT_THAT(page().lines, Contains("It eats Apple Juice."));
    choose("Ten");
    EXPECT_THAT(walk(kPetTrainer, "supplies necklace necklace yes"), HasSubstr("@petskill"));
    walk(kPetTrainer, "supplies food many yes");
    walk(kPetTrainer, "supplies accessories backpack yes");
    EXPECT_EQ(count("unripe_apple"), 10);
    for (const char* item : {"necklace_of_oblivion", "pet_food", "backpack"}) EXPECT_EQ(count(item), 1) << item;
    walk(kPetTrainer, "eggs");
    EXPECT_THAT(page().choices, Not(Contains(HasSubstr("Apple"))));
}

TEST_F(TamedTrainer, OnlyTheFirstNameIsFree) {
    EXPECT_THAT(walk(kPetTrainer, "pets name Bo retry Pinky yes"), HasSubstr("at least 4 characters"));
    EXPECT_EQ(pets().at(0).name, "Pinky");
    EXPECT_THAT(walk(kPetTrainer, "pets name"), HasSubstr("you need: Pet Name Scroll"));
    EXPECT_EQ(anna().yang, 1000000);
}

TEST_F(TamedTrainer, HeOffersNothingOfItWhileTheyAreSwitchedOff) {
    reload([](Rules& rules) { rules.tamed.switched_on = false; });
    walk(kPetTrainer, "");
    EXPECT_THAT(page().choices, Not(Contains(testing::ContainsRegex("[Tt]am(ed|ing)"))));
    EXPECT_THAT(page().choices, Not(IsEmpty()));
}

}  // namespace
}  // namespace m2pets
