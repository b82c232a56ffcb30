// Transports, chat lines, clicks and quests, on the real module.
#include "tests/metin2/real_core.h"

extern "C" {
#include <lualib.h>
}

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST_F(RealCore, AnUnpatchedClientGetsChatLinesInItsCodePageAndNothingElse) {
    enter();
    hatch("Żółw");
    EXPECT_THAT(chat, ElementsAre("\xaf\xf3\xb3w has hatched."));
    clients.say_pets(kHero);
    EXPECT_THAT(last_line(), HasSubstr("(#1): Young, level 1, "));
    for (const char* typed : {"", "hello", "hello 1 none", "hello 1 pigeon", ".AAAA"}) clients.take_chat(kHero, typed);
    EXPECT_THAT(packets, IsEmpty());
    EXPECT_THAT(commands, IsEmpty());
    EXPECT_FALSE(hung_up);
}

TEST_F(RealCore, AHelloBeforeEnteringIsAnsweredOnceAndThenTheListComes) {
    clients.take_chat(kHero, "hello 1 packet");
    EXPECT_THAT(packets, IsEmpty());
    hero.inbox.clear();
    clients.enter(kHero);
    hero.inbox.clear();  // the module's answer to our own hello, which a real host delivers, and drops, at once
    settle();
    EXPECT_THAT(packets, ElementsAre(make_envelope(kDown, ServerMessages::encode(ServerHello())),
                                     make_envelope(kDown, ServerMessages::encode(PetList()))));
    clients.take_envelope(kHero, envelope(request()).data());
    settle();
    EXPECT_THAT(packets.back(), HasSubstr("no_pet_summoned"));
    EXPECT_THAT(chat, IsEmpty());
}

TEST_F(RealCore, TheChatTransportSendsNoPacket) {
    enter();
    clients.take_chat(kHero, "hello 1 chat");
    clients.take_chat(kHero, make_chat_tokens(request()).front());
    settle();
    ASSERT_EQ(commands.size(), 3U);
    std::string answer;
    ChatTokenReader().take(commands.back().substr(sizeof "m2pets"), answer);
    EXPECT_THAT(answer, HasSubstr("no_pet_summoned"));
    EXPECT_THAT(packets, IsEmpty());
}

TEST_F(RealCore, AClientOfAnotherProtocolIsToldOursAndStaysOnChatLines) {
    enter();
    clients.take_chat(kHero, "hello 2 packet");
    hatch("Bobo");
    EXPECT_THAT(packets, ElementsAre(make_envelope(kDown, ServerMessages::encode(ServerHello()))));
    EXPECT_THAT(chat, ElementsAre("Bobo has hatched."));
}

TEST_F(RealCore, AHelloLastsForOneConnection) {
    enter();
    clients.take_chat(kHero, "hello 1 packet");
    clients.leave(kHero);
    packets.clear();
    enter();
    clients.take_envelope(kHero, envelope(request()).data());
    EXPECT_THAT(packets, IsEmpty());
    EXPECT_TRUE(hung_up);
}

TEST_F(RealCore, AMalformedMessageEndsTheConnection) {
    enter();
    clients.take_chat(kHero, "hello 1 packet");
    clients.take_envelope(kHero, envelope("\x7f").data());
    EXPECT_TRUE(hung_up);
}

TEST_F(RealCore, ClicksSummonDismissAndOpen) {
    enter();
    const Item seal = hatch("Bobo");
    EXPECT_TRUE(clicks.use(kHero, seal));
    EXPECT_EQ(last_line(), "Bobo is at your side.");
    EXPECT_TRUE(clicks.use(kHero, seal));
    EXPECT_EQ(last_line(), "Bobo has left your side.");
    EXPECT_TRUE(clicks.use(kHero, add(kChest)));
    EXPECT_THAT(last_line(), StartsWith("You receive "));
    EXPECT_FALSE(clicks.use(kHero, add(kSword)));
}

TEST_F(RealCore, OneClickReachesABoxThatJustChangedHands) {
    enter();
    const Item seal = hatch("Bobo");
    EXPECT_TRUE(clicks.drag(kHero, add(kBox), seal));
    EXPECT_THAT(last_line(), StartsWith("Bobo is in the box"));
    const std::vector<Item> traded = std::exchange(hero.items, {});
    clients.leave(kHero);
    channel.pulse(100);
    enter();
    hero.items = traded;
    EXPECT_TRUE(clicks.use(kHero, traded.front()));
    EXPECT_EQ(last_line(), "To go on, type /mypet yes");
    player_commands.run(kHero, false, "mypet yes", 0);
    EXPECT_EQ(last_line(), "Bobo is out of the box.");
}

TEST_F(RealCore, ADragActsOnItsTargetOnly) {
    enter();
    const Item bobo = hatch("Bobo");
    const Item coco = hatch("Coco");
    clicks.use(kHero, bobo);
    EXPECT_FALSE(clicks.drag(kHero, bobo, coco));
    EXPECT_FALSE(clicks.drag(kHero, add(kSnack), add(kSword)));
    settle();
    for (const Vnum vnum : {kEgg, kYoungBook}) {
        EXPECT_TRUE(clicks.drag(kHero, add(vnum), coco));
        EXPECT_EQ(last_line(), "Summon Coco first.");
    }
    EXPECT_TRUE(clicks.drag(kHero, add(kYoungBook), bobo));
    EXPECT_EQ(last_line(), "Bobo must reach level 40 first.");
}

TEST_F(RealCore, C1_AClickOnTheTokenSaysWhatItIsFor) {
    hero.level = 72;
    enter();
    gm("earn_token");
    const Item token = hero.items.back();
    EXPECT_TRUE(clicks.use(kHero, token));
    EXPECT_THAT(last_line(), StartsWith("The Animal Smuggler"));
    EXPECT_FALSE(clicks.drag(kHero, token, hatch("Bobo")));
    EXPECT_EQ(companion("summon"), "You have no companion.");
}

TEST_F(RealCore, C3_AnUnpatchedPlayerKeepsHisCompanionByChat) {
    enter();
    gm("grant snow_bear Nanuk");
    EXPECT_EQ(companion("summon"), "Nanuk is at your side.");
    gm("level 1");
    gm("grant_skin black_bear");
    hero.is_gm = false;
    EXPECT_EQ(companion("train ability"), "Ability is locked for Nanuk.");
    EXPECT_EQ(companion("train attack"), "Nanuk now has 1 in Attack.");
    run_typed_command({module(), clients, kHero}, "companion", "");
    EXPECT_THAT(chat, ElementsAre(StartsWith("Usage: /companion summon, "), "reset [yes], skin [KEY]",
                                  HasSubstr("level 1, "), StartsWith("Stamina: 0"), "Attack: 1 of 10 points.",
                                  StartsWith("Speed: 0"), StartsWith("Health: 0"), "Skin: black_bear"));
    EXPECT_EQ(companion("reset"), "All points of Nanuk are free to spend again.");
    EXPECT_EQ(companion("passive"), "Nanuk will keep out of fights.");
    companion("skin black_bear");
    EXPECT_EQ(module().pets(kHero).at(0).companion.at(0).skin, "black_bear");
    for (const char* words : {"train", "train luck", "summon twice", "reset no", "earn_token", "skin a b", "level 9"}) {
        EXPECT_EQ(companion(words), "reset [yes], skin [KEY]") << words;
    }
    companion("dismiss");
    EXPECT_FALSE(module().pets(kHero).at(0).summoned);
}

TEST_F(RealCore, DismissingTheCompanionLeavesAGrowthPetOut) {
    enter();
    gm("grant snow_bear Nanuk");
    clicks.use(kHero, hatch("Bobo"));
    settle();
    EXPECT_EQ(companion("dismiss"), "Summon Nanuk first.");
}

TEST_F(RealCore, QuestsSpeakTheHostsCodePage) {
    enter();
    add(kEgg);
    set_script_host(this);
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    const auto run = [&](const char* script) {
        provide_growthpet(lua.get(), code_page);
        EXPECT_EQ(luaL_dostring(lua.get(), script), 0) << lua_tostring(lua.get(), -1);
        settle();
    };
    run("assert(growthpet.hatch('monkey_egg', '\\175\\243\\179w'))");
    EXPECT_EQ(module().pets(kHero).at(0).name, "Żółw");
    run("assert(growthpet.pets()[1].name == '\\175\\243\\179w' and growthpet.plain('[\\179') == '(\\179')");
    run("local food = {'\\179', 1}; local ok, why, what = growthpet.feed(food); assert(food[1] == '\\179' and what == "
        "food[1])");
    set_script_host(nullptr);
}

}  // namespace
}  // namespace m2pets
