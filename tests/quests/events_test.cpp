// Pet events, from the module to a quest's handler.
#include "game/pets/lua/script_events.h"
#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class PetEvents : public QuestBench {
protected:
    void listen() {
        load_state(
            "when growthpet_hatched.timer or growthpet_level.timer or growthpet_evolved.timer or growthpet_died.timer "
            "or growthpet_revived.timer or growthpet_kill.timer or growthpet_captured.timer begin "
            "local e = growthpet.event() chat(e.name, ' ', e.pet and e.pet.name or e.pet_id, ' ', e.value) end "
            "when 1.click begin wait() end");
    }

    std::vector<std::string> heard() {
        pass_on_events();
        return take_chat();
    }

    void level(std::int64_t value) { engine().pet_event(kAnna, PetEvent::level, 7, value); }
};

TEST_F(PetEvents, AGrowthPetsLifeIsHeardFromHatchingToRevival) {
    listen();
    hatch("Bobo");
    EXPECT_THAT(heard(), ElementsAre("hatched Bobo 0"));
    for (const char* line : {"summon Bobo", "level 81", "stage valiant", "age_s 2700000"}) gm(line);
    heard();
    run("for _, need in ipairs(growthpet.preview('evolve').needs) do pc.give_item2(need.vnum, need.needed) end");
    listen();
    gm("evolve");
    EXPECT_THAT(heard(), ElementsAre("evolved Bobo 0"));
    host().clock_ms += 15 * kDayS * 1000;
    EXPECT_THAT(heard(), ElementsAre("died Bobo 0"));
    give("protein_snack");
    gm("use protein_snack Bobo");
    EXPECT_THAT(heard(), ElementsAre("revived Bobo 0"));
}

TEST_F(PetEvents, C12_ACompanionsLevelKillAndDefeatAreHeard) {
    run("growthpet.grant('snow_bear', 'Frost')");
    run("growthpet.summon('Frost') growthpet.give_exp(growthpet.companion().mob_exp_needed)");
    listen();
    EXPECT_THAT(heard(), ElementsAre("level Frost 1"));
    host().hurt(host().add_monster(100), kAnna, 1);
    channel.pulse(4 * kPulsesPerSecond);
    EXPECT_THAT(heard(), ElementsAre(HasSubstr("kill Frost")));
    channel.module().pet_takes_blow(kAnna, 1000000, Element::none);
    EXPECT_THAT(heard(), ElementsAre("died Frost 0"));
}

TEST_F(PetEvents, ThoseThatArriveDuringADialogueFollowItInOrder) {
    listen();
    ASSERT_TRUE(engine().click_npc(kAnna, 1));
    level(2);
    engine().pet_event(kAnna, PetEvent::captured, 8, 0);
    level(3);
    EXPECT_THAT(heard(), IsEmpty());
    engine().answer(kAnna, 1, "");
    EXPECT_THAT(heard(), ElementsAre("level 7 2", "captured 8 0", "level 7 3"));
    EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(PetEvents, LoggingOutOfADialogueDeliversWhatWaits) {
    listen();
    ASSERT_TRUE(engine().click_npc(kAnna, 1));
    level(2);
    engine().logout(kAnna);
    EXPECT_THAT(take_chat(), ElementsAre("level 7 2"));
    level(3);
    engine().login(kAnna);
    EXPECT_THAT(heard(), IsEmpty());
}

TEST_F(PetEvents, PastTheLimitOneIsDroppedAndLogged) {
    listen();
    for (std::size_t count = 0; count <= kWaitingEventsMax; ++count) level(1);
    EXPECT_THAT(take_log(), ElementsAre(HasSubstr("too many pet events")));
    EXPECT_THAT(heard(), SizeIs(kWaitingEventsMax));
}

TEST_F(PetEvents, AFaultyHandlerCostsTheOtherSubscribersNothing) {
    const std::string opening = " begin state start begin when growthpet_level.timer begin ";
    load("quest a" + opening + "chat(nil .. 1) end end end\nquest b" + opening + "wait() end end end\nquest c" +
         opening + "while true do end end end end\nquest e" + opening + "chat(growthpet.event().value) end end end");
    level(2);
    EXPECT_THAT(heard(), ElementsAre("2"));
    EXPECT_THAT(take_log(),
                ElementsAre(HasSubstr("test.quest:1:"), HasSubstr("test.quest:2: a pet event's handler cannot prompt"),
                            HasSubstr("test.quest:3:")));
}

TEST_F(PetEvents, OutsideAHandlerThereIsNoEvent) {
    EXPECT_EQ(print("growthpet.event()"), "nil");
    EXPECT_THAT(take_log(), ElementsAre("test.quest:1: growthpet.event: this is no pet event's handler"));
}

}  // namespace
}  // namespace m2pets
