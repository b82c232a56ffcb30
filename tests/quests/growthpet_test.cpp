// Every function of the table `growthpet`, against the real module.
#include "game/pets/lua/growthpet.h"

#include <fstream>
#include <iterator>

#include "tests/quests/quest_bench.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class Growthpet : public QuestBench {
protected:
    void summon_bobo() {
        hatch("Bobo");
        gm("summon Bobo");
    }

    void summon_heroic_bobo() {
        summon_bobo();
        for (const char* line : {"level 81", "stage heroic", "slots 3"}) gm(line);
    }

    PetInfo bobo() { return pets().at(0); }
};

TEST_F(Growthpet, TheListForQuestFunctionsMatchesTheTable) {
    std::ifstream file(M2PETS_SOURCE_DIR "/quest/quest_functions");
    const std::vector<std::string> listed(std::istream_iterator<std::string>(file), {});
    std::vector<std::string> offered;
    for (const LuaFunction* function = growthpet_functions(); function->name != nullptr; ++function) {
        offered.push_back(std::string("growthpet.") + function->name);
    }
    EXPECT_EQ(listed, offered);
}

TEST_F(Growthpet, G1_HatchTakesTheEggAndThePrice) {
    give("monkey_egg");
    anna().yang = 100001;
    EXPECT_EQ(print("growthpet.hatch(55401, 'Bobo')"), "true");
    EXPECT_EQ(bobo().name, "Bobo");
    EXPECT_EQ(anna().yang, 1);
    EXPECT_EQ(count("monkey_egg"), 0);
}

TEST_F(Growthpet, A3_ARefusalGivesItsKeyAndArguments) {
    give("monkey_egg");
    EXPECT_EQ(print("growthpet.hatch('monkey_egg', 'Bo')"), "false name_too_short 4");
    EXPECT_EQ(print("growthpet.hatch('monkey_egg', 'Bobo')"), "false not_enough_yang 100000");
    EXPECT_EQ(print("growthpet.buy('moon')"), "false unknown_item moon");
    EXPECT_EQ(count("monkey_egg"), 1);
}

TEST_F(Growthpet, A1_SummonByNameOrIdAndDismiss) {
    hatch("Bobo");
    hatch("Momo");
    EXPECT_EQ(print("growthpet.summoned()"), "nil");
    EXPECT_EQ(print("growthpet.summon('Momo'), growthpet.summoned().name"), "true Momo");
    EXPECT_EQ(print("growthpet.summon(growthpet.pets()[1].id), growthpet.summoned().name"), "true Bobo");
    EXPECT_EQ(print("growthpet.dismiss(), growthpet.dismiss()"), "true false no_pet_summoned");
    EXPECT_THAT(host().bodies, IsEmpty());
}

TEST_F(Growthpet, G16_FeedTakesItemsCountsAndPets) {
    summon_bobo();
    hatch("Momo");
    gm("life_s 100");
    give("spider_egg");
    give("spider_egg");
    EXPECT_EQ(print("growthpet.feed({'spider_egg', 2}, 'Momo')"), "true");
    EXPECT_EQ(count("spider_egg"), 0);
    EXPECT_THAT(pets(), SizeIs(1));
    EXPECT_GT(bobo().life_s, bobo().max_life_s * 8 / 100);
}

TEST_F(Growthpet, G8_APreviewShowsGainAndWasteAndSacrificeGivesJustThat) {
    summon_bobo();
    give("tasty_treat");
    const std::int64_t room = bobo().item_exp_needed;
    run("local p = growthpet.preview('sacrifice', 'tasty_treat') say(p.gain, ' ', p.waste, ' ', p.after.item_exp)");
    EXPECT_EQ(said(), std::to_string(room) + " " + std::to_string(800000 - room) + " " + std::to_string(room));
    EXPECT_EQ(count("tasty_treat"), 1);
    EXPECT_EQ(print("growthpet.sacrifice('tasty_treat')"), "true");
    EXPECT_EQ(bobo().item_exp, room);
}

TEST_F(Growthpet, G13_APreviewListsTheNeedsAndEvolveTakesThem) {
    summon_bobo();
    for (const char* line : {"level 81", "stage valiant", "age_s 2700000"}) gm(line);
    run("local p = growthpet.preview('evolve') say(tostring(p.ok), ' ', p.refusal, ' ', p.details[1]) "
        "say(p.needs[1].vnum, ': ', p.needs[1].held, ' of ', p.needs[1].needed) "
        "for _, need in ipairs(p.needs) do pc.give_item2(need.vnum, need.needed) end");
    EXPECT_THAT(page().lines, ElementsAre("false not_enough_items 27992", "27992: 0 of 2"));
    EXPECT_EQ(print("growthpet.evolve()"), "true");
    EXPECT_EQ(bobo().stage, "heroic");
    EXPECT_THAT(anna().items, SizeIs(1));
}

TEST_F(Growthpet, G28_UseTeachesAndUpgradeTakesAKeyOrASlot) {
    summon_heroic_bobo();
    give("haste_book");
    give("pet_revertus");
    anna().yang = 4000000;
    EXPECT_EQ(print("growthpet.use('haste_book', nil, 2)"), "true");
    EXPECT_EQ(print("growthpet.preview('upgrade', 'haste').price, growthpet.upgrade('haste')"), "2000000 true");
    EXPECT_EQ(print("growthpet.upgrade(2, 'Bobo')"), "true");
    run("local skill = growthpet.summoned().skills[1] say(skill.slot, skill.key, skill.level)");
    EXPECT_EQ(said(), "2haste3");
    EXPECT_EQ(anna().yang, 0);
    EXPECT_EQ(print("growthpet.use('pet_revertus', 'Bobo', 'haste')"), "true");
    EXPECT_THAT(bobo().skills, IsEmpty());
}

TEST_F(Growthpet, G3_UseOfAScrollRenames) {
    hatch("Bobo");
    give("pet_name_scroll");
    anna().yang = 100000;
    EXPECT_EQ(print("growthpet.use('pet_name_scroll', 'Bobo', 'Momo')"), "true");
    EXPECT_EQ(bobo().name, "Momo");
}

TEST_F(Growthpet, G18_Revive) {
    hatch("Bobo");
    host().clock_ms += 15 * kDayS * 1000;
    give("divine_protein_bites");
    EXPECT_EQ(print("growthpet.pets()[1].dead, growthpet.revive('Bobo')"), "true true");
    EXPECT_FALSE(bobo().dead);
}

TEST_F(Growthpet, G31_BoxAndUnbox) {
    hatch("Bobo");
    give("transport_box");
    EXPECT_EQ(print("growthpet.use('transport_box', 'Bobo')"), "true");
    EXPECT_EQ(print("growthpet.pets()[1].boxed, growthpet.unbox('Bobo')"), "true true");
    EXPECT_EQ(count("monkey_seal"), 1);
}

TEST_F(Growthpet, RecoverReissuesOnlyALostSeal) {
    hatch("Bobo");
    EXPECT_EQ(print("growthpet.recover()"), "false seal_not_lost");
    anna().items.clear();
    EXPECT_EQ(print("growthpet.recover()"), "true");
    EXPECT_EQ(count("monkey_seal"), 1);
}

TEST_F(Growthpet, BuyChargesTheRulesPriceAndOnePaymentRunsAtATime) {
    anna().yang = 1000000;
    EXPECT_EQ(print("growthpet.buy('protein_snack', 3), growthpet.buy('protein_snack')"), "true false busy");
    EXPECT_EQ(count("protein_snack"), 3);
    EXPECT_EQ(anna().yang, 400000);
    EXPECT_EQ(print("growthpet.buy('meley_egg')"), "false not_for_sale 55406");
}

TEST_F(Growthpet, G26_APetsTypeIsNilUntilRevealed) {
    summon_bobo();
    give("pet_destiny_orb");
    EXPECT_EQ(print("growthpet.summoned().type or growthpet.summoned().talents[1]"), "nil");
    EXPECT_EQ(print("growthpet.use('pet_destiny_orb')"), "true");
    const PetInfo pet = bobo();
    run("local pet = growthpet.summoned() say(pet.type, ' ', pet.talents[1], ' ', pet.bonuses.hp)");
    EXPECT_EQ(said(), std::to_string(pet.type) + " " + pet.talents.at(0) + " " + std::to_string(pet.bonuses[0].tenths));
}

TEST_F(Growthpet, QueriesOfTheRulesGiveIntegers) {
    run("local ware = growthpet.for_sale()[1] say(ware.vnum .. ware.name .. ware.use .. ware.price) "
        "local kind = growthpet.species()[1] say(kind.key .. kind.egg_vnum .. ' ' .. kind.hatch_price) "
        "local stage = growthpet.next_stage('young') say(stage.key .. stage.level .. ' ' .. stage.materials[1].count)");
    EXPECT_THAT(page().lines, ElementsAre("55001Protein Snacksnack200000", "monkey55401 100000", "wild40 10"));
    EXPECT_EQ(print("growthpet.next_stage('heroic') or growthpet.next_stage('larva')"), "nil");
}

TEST_F(Growthpet, PlainTextHoldsNoMarkup) {
    EXPECT_EQ(print("growthpet.plain('[ENTER]|cff;\t\xc5\x9f')"), "(ENTER)/cff, \xc5\x9f");
}

TEST_F(Growthpet, AWrongArgumentIsLoggedWithItsPlaceAndHarmsNothing) {
    summon_bobo();
    give("monkey_egg");
    anna().yang = 1000000;
    for (const std::string call : {"hatch('monkey_egg')",
                                   "hatch({}, 'Momo')",
                                   "hatch(55401, 1234)",
                                   "summon()",
                                   "summon('')",
                                   "summon(true)",
                                   "dismiss(1)",
                                   "feed()",
                                   "feed({})",
                                   "feed({{}, 1})",
                                   "feed({55401, 0})",
                                   "feed({55401, 1, 1, 1})",
                                   "feed(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)",
                                   "feed(55401, nil, 55401)",
                                   "buy(55001, -1)",
                                   "buy(55001, 1.5)",
                                   "buy(55001, 0 / 0)",
                                   "buy(55001, 1 / 0)",
                                   "buy(55001, '2')",
                                   "buy(2 ^ 32 + 55001)",
                                   "upgrade()",
                                   "use('pet_name_scroll', 'Bobo', {})",
                                   "grant()",
                                   "grant('monkey', 7)",
                                   "adopt(1)",
                                   "give_exp(0)",
                                   "give_exp(1e13)",
                                   "give_exp('Bobo', 5)",
                                   "train('charm')",
                                   "stance('angry')",
                                   "stance()",
                                   "grant_skin()",
                                   "wear_skin(1)",
                                   "hand_back('Bobo')",
                                   "earn_token(1)",
                                   "pay(-1, nil, 'grant', 'monkey')",
                                   "pay(1, 'grant', 'monkey')",
                                   "pay(1, {'moon'}, 'grant', 'monkey')",
                                   "pay(1, {{55401, 0}}, 'grant', 'monkey')",
                                   "pay(1, nil, 'command', 'reload')",
                                   "pay(1, nil, 'dismiss')",
                                   "pay(1, nil, 'pay', 1, nil, 'evolve')",
                                   "pay(1, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17}, 'evolve')"}) {
        EXPECT_EQ(print("growthpet." + call), "false bad_request") << call;
        EXPECT_THAT(take_log(), ElementsAre(HasSubstr("test.quest:1: growthpet." + call.substr(0, call.find('(')))));
    }
    EXPECT_EQ(print("growthpet.preview('command').refusal, growthpet.preview('fly').ok, type(growthpet.pets(1))"),
              "bad_request false table");
    EXPECT_THAT(take_log(), SizeIs(3));
    EXPECT_EQ(anna().yang, 1000000);
    EXPECT_EQ(count("monkey_egg"), 1);
    EXPECT_TRUE(bobo().summoned);
}

// A bare Lua state whose memory can run out at a chosen allocation, registered as a real host does it.
class GrowthpetOnABareState : public Growthpet, private ScriptHost {
protected:
    GrowthpetOnABareState() {
        set_script_host(this);
        lua_newtable(lua);
        for (const LuaFunction* function = growthpet_functions(); function->name != nullptr; ++function) {
            lua_pushcfunction(lua, function->func);
            lua_setfield(lua, -2, function->name);
        }
        lua_setglobal(lua, "growthpet");
    }

    ~GrowthpetOnABareState() override {
        lua_close(lua);
        set_script_host(nullptr);
    }

    int call(const char* code, int allocations = kPlenty) {
        lua_settop(lua, 0);
        EXPECT_EQ(luaL_loadstring(lua, code), LUA_OK);
        allocations_left_ = allocations;
        const int status = lua_pcall(lua, 0, 1, 0);
        allocations_left_ = kPlenty;
        return status;
    }

    static constexpr int kPlenty = 1000000;
    CharacterId current = kAnna;

private:
    static void* allocate(void* left, void* block, std::size_t, std::size_t bytes) {
        if (bytes == 0) std::free(block);
        return bytes == 0 || --*static_cast<int*>(left) < 0 ? nullptr : std::realloc(block, bytes);
    }

    Module& module() override { return channel.module(); }
    CharacterId character() override { return current; }
    void log(const std::string& line) override { host().log(line); }

    int allocations_left_ = kPlenty;

protected:
    lua_State* lua = lua_newstate(allocate, &allocations_left_);
};

// Under ASan, a destructor that a longjmp skipped would show as a leak.
TEST_F(GrowthpetOnABareState, RunningOutOfMemoryAtAnyPointIsAnErrorThatLeaksNothing) {
    summon_heroic_bobo();
    int allocations = 0;
    while (call("return growthpet.pets()[1].name", allocations) != LUA_OK) {
        ASSERT_STREQ(lua_tostring(lua, -1), "not enough memory");
        ++allocations;
    }
    EXPECT_GT(allocations, 10);
    EXPECT_STREQ(lua_tostring(lua, -1), "Bobo");
}

TEST_F(GrowthpetOnABareState, WithoutAPlayerOnlyTheRulesCanBeRead) {
    current = 0;
    ASSERT_EQ(call("return growthpet.buy(55001) == false and growthpet.species()[1].key"), LUA_OK);
    EXPECT_STREQ(lua_tostring(lua, -1), "monkey");
    EXPECT_THAT(take_log(), ElementsAre(HasSubstr("growthpet.buy: there is no current player")));
}

}  // namespace
}  // namespace m2pets
