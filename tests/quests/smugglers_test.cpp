// The story, the shop and the keeper, as a player meets them.
#include <set>

#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

constexpr Vnum kCaptain = 20355;
constexpr const char* kTitle = "Humane Smugglers";

class Smugglers : public QuestBench {
protected:
    Smugglers() {
        anna().level = 72;
        load_folder(M2PETS_SOURCE_DIR "/quest");
    }

    std::string letter() {
        pass_seconds(2);
        return engine().open_letter(kAnna, kTitle) ? said() : "no letter";
    }

    void kill(Vnum mob, int times) {
        for (int i = 0; i < times; ++i) engine().kill(kAnna, mob);
    }

    void play_to_the_choice() {
        EXPECT_THAT(letter(), HasSubstr("The Captain"));
        walk(kCaptain, "smugglers accept");
        walk(20018, "smugglers");
        EXPECT_THAT(letter(), AllOf(HasSubstr("Ask Octavio"), Not(HasSubstr("Ask Baek-Go"))));
        walk(20008, "smugglers");
        kill(2205, 3);  // too early to count
        EXPECT_THAT(letter(), HasSubstr("points to the Animal Smuggler"));
        walk(kAnimalSmuggler, "smugglers help");
        kill(2205, 7);
        EXPECT_THAT(letter(), HasSubstr("still to take: 1"));
        kill(2205, 2);
        EXPECT_THAT(take_chat(), SizeIs(8));
        EXPECT_THAT(letter(), HasSubstr("every key"));
        walk(kAnimalSmuggler, "smugglers");
        walk(kCaptain, "smugglers nothing");
        EXPECT_THAT(letter(), HasSubstr("up to you"));
    }

    void play_to_the_reward() {
        play_to_the_choice();
        walk(kCaptain, "smugglers lie");
        EXPECT_THAT(letter(), HasSubstr("pass: 10"));
        kill(1106, 10);
        EXPECT_THAT(letter(), HasSubstr("something for you"));
    }

    void order(Action action, const std::string& what = "") {
        Order order;
        order.action = action;
        order.terms.what = what;
        ASSERT_TRUE(channel.module().order(kAnna, order).ok);
        channel.pulse();
    }

    std::int64_t tokens() { return count(channel.module().rules()->token()->key); }
};

TEST_F(Smugglers, C1_OpensAtTheRulesLevel) {
    anna().level = 71;
    EXPECT_EQ(letter(), "no letter");
    EXPECT_FALSE(engine().click_npc(kAnna, kCaptain));
    anna().level = 72;
    engine().level_up(kAnna);
    EXPECT_THAT(engine().letters(kAnna), ElementsAre(kTitle));
    reload([](Rules& rules) { rules.companions.quest_level = 80; });
    EXPECT_FALSE(engine().click_npc(kAnna, kCaptain));
}

TEST_F(Smugglers, A1_NothingIsOfferedWhileCompanionsAreOff) {
    reload([](Rules& rules) { rules.companions.switched_on = false; });
    EXPECT_EQ(letter(), "no letter");
    EXPECT_FALSE(engine().click_npc(kAnna, kAnimalSmuggler));
}

TEST_F(Smugglers, C1_TheTruthClosesThePit) {
    play_to_the_choice();
    walk(kCaptain, "smugglers truth");
    kill(1106, 10);
    EXPECT_THAT(letter(), HasSubstr("to find: 6"));
    kill(2202, 6);
    EXPECT_THAT(letter(), HasSubstr("Chaegirab"));
    walk(20084, "smugglers");
    EXPECT_THAT(letter(), HasSubstr("statement"));
    walk(kCaptain, "smugglers");
    EXPECT_THAT(walk(kAnimalSmuggler, "reward"), HasSubstr("the pit is shut"));
    EXPECT_EQ(tokens(), 1);
    EXPECT_THAT(walk(kAnimalSmuggler, "companions"), HasSubstr("All lawful now"));
}

TEST_F(Smugglers, C1_TheLieKeepsHimFree) {
    play_to_the_reward();
    EXPECT_THAT(walk(kAnimalSmuggler, "reward"), HasSubstr("dig another pit"));
    EXPECT_EQ(tokens(), 1);
    pass_seconds(10);
    EXPECT_EQ(letter(), "no letter");
    EXPECT_THAT(walk(kAnimalSmuggler, "companions"), HasSubstr("I am bandits"));
}

TEST_F(Smugglers, C1_TheRewardWaitsForRoomInTheBag) {
    play_to_the_reward();
    anna().cells = 0;
    EXPECT_THAT(walk(kAnimalSmuggler, "reward"), HasSubstr("Make some room"));
    anna().cells = 1;
    walk(kAnimalSmuggler, "reward");
    EXPECT_EQ(tokens(), 1);
}

TEST_F(Smugglers, C1_TheLetterWaitsUntilThePetsAreLoaded) {
    channel.restart();
    channel.disconnect();
    channel.enter(kAnna);
    load_folder(M2PETS_SOURCE_DIR "/quest");
    EXPECT_EQ(letter(), "no letter");
    channel.connect();
    channel.pulse(kPulsesPerSecond);
    pass_seconds(5);
    EXPECT_THAT(engine().letters(kAnna), ElementsAre(kTitle));
}

TEST_F(Smugglers, C2_TheShopShowsAllFifteenInThreePages) {
    std::vector<std::string> shown;
    for (const char* turns : {"", " more", " more more"}) {
        for (std::size_t position = 0; position < 5; ++position) {
            walk(kAnimalSmuggler, std::string("companions") + turns);
            shown.push_back(page().choices.at(position));
            choose(shown.back());
            EXPECT_THAT(said(), AllOf(HasSubstr(shown.back()), HasSubstr("HP: "), HasSubstr("Attack: ")));
        }
    }
    EXPECT_THAT(std::set<std::string>(shown.begin(), shown.end()), SizeIs(15));
    walk(kAnimalSmuggler, "companions more more first");
    EXPECT_EQ(page().choices.front(), "Snow Bear");
}

TEST_F(Smugglers, C16_TheShopStatesTheFiguresAtHisLevel) {
    EXPECT_THAT(walk(kAnimalSmuggler, "companions bear"),
                AllOf(HasSubstr("HP: 10000, and 250 back each second\nAttack: 288-360 every 2 s, reach 2 m"),
                      HasSubstr("water +20%"), HasSubstr("earth +100"), HasSubstr("air -50")));
    EXPECT_THAT(walk(kAnimalSmuggler, "companions fish"), HasSubstr("1250 damage to its foe over 4 s"));
    EXPECT_THAT(walk(kAnimalSmuggler, "companions parrot"),
                AllOf(HasSubstr("HP: immortal\nAttack: none"), HasSubstr("every 15 s: heals 5% of your HP")));
    EXPECT_THAT(walk(kAnimalSmuggler, "companions llama"), HasSubstr("+25% earth defence and earth damage"));
}

TEST_F(Smugglers, C2_FiguresThatOverflowAPageGoOnInTheNext) {
    reload([](Rules& rules) {
        std::vector<Ability>& abilities = rules.companions.species.at(1).fighter.abilities;
        abilities.at(0).name =
            "A poison with a name so long that it fills a good deal more than one line of the window";
        abilities.resize(kAbilitiesMax, abilities.at(0));
    });
    walk(kAnimalSmuggler, "companions");
    choose("Fish");
    EXPECT_THAT(said(), Not(HasSubstr("Stamina")));
    engine().answer(kAnna, 1, "");
    EXPECT_THAT(said(), AllOf(HasSubstr("Disabled Fish"), HasSubstr("Stamina: 60 minutes")));
}

TEST_F(Smugglers, C2_OnlyAConfirmedChoiceSpendsTheToken) {
    EXPECT_THAT(walk(kAnimalSmuggler, "companions bear cancel"), HasSubstr("No token, no animal"));
    order(Action::earn_token);
    walk(kAnimalSmuggler, "companions bear back fish cancel");
    walk(kAnimalSmuggler, "companions bear");
    engine().answer(kAnna, 99, "");
    channel.settle();
    EXPECT_EQ(tokens(), 1);
    walk(kAnimalSmuggler, "companions more tiger yes");
    EXPECT_EQ(tokens(), 0);
    EXPECT_EQ(pets().at(0).species, "storm_tiger");
    EXPECT_THAT(walk(kAnimalSmuggler, "companions bear cancel"), HasSubstr("You have a companion"));
}

TEST_F(Smugglers, C2_ATokenThatWentDuringTheDialogueBuysNothing) {
    order(Action::earn_token);
    walk(kAnimalSmuggler, "companions bear");
    anna().items.clear();
    choose("Yes");
    EXPECT_THAT(said(), HasSubstr("No token"));
    EXPECT_THAT(pets(), IsEmpty());
}

TEST_F(Smugglers, C4_TheKeeperWarnsAndThenTradesItForAToken) {
    EXPECT_THAT(walk(kPetKeeper, "return"), HasSubstr("no companion"));
    order(Action::grant, "snow_bear");
    EXPECT_THAT(walk(kPetKeeper, "return no"), AllOf(HasSubstr("Snow Bear, level 0"), HasSubstr("lost for good")));
    EXPECT_THAT(pets(), SizeIs(1));
    walk(kPetKeeper, "return yes");
    EXPECT_THAT(pets(), IsEmpty());
    EXPECT_EQ(tokens(), 1);
}

TEST_F(Smugglers, C4_TheKeeperTakesOnlyTheOneThatHeWarnedOf) {
    order(Action::grant, "snow_bear");
    walk(kPetKeeper, "return");
    order(Action::hand_back);
    order(Action::adopt, "aura_parrot");
    choose("Yes");
    EXPECT_THAT(pets(), SizeIs(1));
}

TEST_F(Smugglers, C1_OnlyALostTokenIsReplacedAndTheOldOneIsVoid) {
    EXPECT_THAT(walk(kPetKeeper, "lost"), HasSubstr("Earn it first"));
    hatch("Bobo");
    order(Action::earn_token);
    EXPECT_THAT(walk(kPetKeeper, "lost"), HasSubstr("in your bag"));
    const Item old_token = anna().items.back();
    anna().items.clear();
    EXPECT_THAT(walk(kPetKeeper, "lost"), HasSubstr("this seal of yours"));
    EXPECT_THAT(walk(kPetKeeper, "lost"), HasSubstr("Here is another"));
    EXPECT_EQ(tokens(), 1);
    anna().items.back() = old_token;
    EXPECT_THAT(walk(kAnimalSmuggler, "companions bear cancel"), HasSubstr("No token"));
}

TEST_F(Smugglers, C3_TheTrainerDoesNotTakeACompanionForAGrowthPet) {
    order(Action::grant, "snow_bear");
    gm("summon \"Snow Bear\"");
    ASSERT_TRUE(pets().at(0).summoned);
    EXPECT_THAT(walk(kPetTrainer, "pets"), HasSubstr("Hatch a pet first"));
}

}  // namespace
}  // namespace m2pets
