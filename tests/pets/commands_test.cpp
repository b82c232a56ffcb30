// The same actions by GM command and by a script's Order, and packets that no honest client sends.
#include "tests/pets/player.h"

namespace m2pets {
namespace {

using GmCommands = PlayTest;
using Orders = PlayTest;
using Packets = PlayTest;

Order order_for(Action action, std::string pet = "", std::vector<Wanted> items = {}, std::string skill = "",
                std::string text = "") {
    return {action, false, std::move(pet), std::move(items), std::move(skill), std::move(text)};
}

struct Step {
    const char* line;
    Order order;
    const char* answer;
};

// Every action once. "/pet FIELD VALUE" has no order.
std::vector<Step> a_whole_life() {
    const char* const name = "Mr Bobo";
    return {{"buy monkey_egg", order_for(Action::buy, "", {{"monkey_egg"}}), "received"},
            {"buy 55001 3", order_for(Action::buy, "", {{"55001", 3}}), "received"},
            {"hatch monkey_egg Bobo", order_for(Action::hatch, "", {{"monkey_egg"}}, "", "Bobo"), "hatched"},
            {"hatch spider_egg Webb", order_for(Action::hatch, "", {{"spider_egg"}}, "", "Webb"), "hatched"},
            {"use pet_name_scroll Bobo \"Mr Bobo\"", order_for(Action::use, "Bobo", {{"pet_name_scroll"}}, "", name),
             "renamed"},
            {"use enchant_pet #1", order_for(Action::enchant, "#1", {{"enchant_pet"}}), "enchanted"},
            {"summon \"Mr Bobo\"", order_for(Action::summon, name), "summoned"},
            {"use pet_destiny_orb", order_for(Action::use, "", {{"pet_destiny_orb"}}), "identified"},
            {"feed Webb protein_snack", order_for(Action::feed, "", {{"Webb"}, {"protein_snack"}}), "fed"},
            {"level 81", {}, "done"},
            {"sacrifice 19 tasty_treat tasty_treat", order_for(Action::sacrifice, "", {{"19"}, {"tasty_treat", 2}}),
             "item_exp_gained"},
            {"stage valiant", {}, "done"},
            {"age_s 3000000", {}, "done"},
            {"slots 2", {}, "done"},
            {"evolve", order_for(Action::evolve), "evolved"},
            {"use drill_book #1 2", order_for(Action::learn, "#1", {{"drill_book"}}, "2"), "skill_learnt"},
            {"use haste_book", order_for(Action::use, "", {{"haste_book"}}), "skill_learnt"},
            {"upgrade drill", order_for(Action::upgrade, "", {}, "drill"), "skill_upgraded"},
            {"upgrade 2 #1", order_for(Action::upgrade, "#1", {}, "2"), "skill_upgraded"},
            {"use pet_revertus #1 haste", order_for(Action::use, "#1", {{"pet_revertus"}}, "haste"), "skill_forgotten"},
            {"life_s 0", {}, "done"},
            {"revive #1", order_for(Action::revive, "#1"), "revived"},
            {"use transport_box #1", order_for(Action::box, "#1", {{"transport_box"}}), "boxed"},
            {"unbox #1", order_for(Action::unbox, "#1"), "unboxed"},
            {"summon #1", order_for(Action::summon, "#1"), "summoned"},
            {"dismiss", order_for(Action::dismiss), "dismissed"},
            {"use protein_snack #1", order_for(Action::snack, "#1", {{"protein_snack"}}), "fed"},
            {"use mystery_box", order_for(Action::open, "", {{"mystery_box"}}), "received"},
            {"recover", order_for(Action::recover), "seal_not_lost"}};
}

void live_a_whole_life(bool by_orders) {
    Game game;
    for (const char* item :
         {"spider_egg", "pet_name_scroll", "enchant_pet", "pet_destiny_orb", "tasty_treat", "tasty_treat", "drill_book",
          "haste_book", "pet_revertus", "transport_box", "mystery_box"}) {
        game.get(item);
    }
    game.get("divine_protein_bites", 3);
    game.gear(100);
    game.get_materials("heroic");
    for (const Step& step : a_whole_life()) {
        const bool has_order = by_orders && step.order.action != Action::list;
        ASSERT_EQ(has_order ? game.order(step.order) : game.gm(step.line), step.answer) << step.line;
    }
    const PetInfo pet = game.pet(1);
    EXPECT_EQ(pet.name + " " + pet.stage + " " + pet.skills.at(0).key, "Mr Bobo heroic drill");
    EXPECT_EQ((Values{pet.item_exp, pet.age_s, pet.skills[0].level}), (Values{1600050, 2400000, 3}));
    EXPECT_EQ(kStartYang - game.me().yang, 250000 + 3 * 200000 + 3 * 100000 + 2 * 2000000);
    EXPECT_EQ(game.me().items.size(), 3U);  // the seal, a snack and the box's egg
}

TEST(EveryAction, WorksByGmCommand) { live_a_whole_life(false); }

TEST(EveryAction, WorksByOrder) { live_a_whole_life(true); }

TEST_F(GmCommands, AreForGmsOnly) {
    new_pet_out();
    me().is_gm = false;
    for (const char* line : {"level 5", "reload", "buy monkey_egg", "dismiss"}) EXPECT_EQ(gm(line), "gm_only");
}

TEST_F(GmCommands, RefuseBadInputWithItsCause) {
    EXPECT_EQ(gm("level 5"), "no_pet_summoned");
    new_pet_out();
    const std::map<std::string, std::vector<const char*>> lines_by_answer = {
        {"command_usage",
         {"", "   ", "\"", "level", "level 5 6", "colour 5", "stage 5", "hatch monkey_egg", "hatch monkey_egg A B",
          "summon", "dismiss now", "feed", "buy monkey_egg -1", "buy monkey_egg 65536", "reload now", "repair"}},
        {"value_out_of_range",
         {"level 0", "level 106", "level -1", "level 5x", "level 1.5", "level 99999999999999999999", "type 9", "size 4",
          "slots 9", "mob_exp 136", "item_exp 16", "max_life_s 0", "buy monkey_egg 0", "buy protein_snack 201"}},
        {"unknown_item", {"feed Nobody", "sacrifice Bobo", "buy egg", "use 4294967297"}},
        {"not_for_sale", {"buy meley_egg", "buy monkey_seal", "buy 19"}},
        {"not_enough_items", {"feed protein_snack", "feed monkey_seal", "hatch monkey_egg Momo"}},
        {"no_such_pet", {"summon bobo", "revive #2", "unbox #0"}},
        {"no_skill_there", {"upgrade drill", "upgrade 0", "upgrade 1", "upgrade 200"}},
        {"cannot_eat_itself", {"feed Bobo"}}};
    for (const auto& [answer, lines] : lines_by_answer) {
        for (const char* line : lines) EXPECT_EQ(gm(line), answer) << line;
    }
}

TEST_F(GmCommands, SettingALevelEmptiesTheBubblesAndAddsTheStepsOfRealGrowth) {
    new_pet_out();
    for (int level = 1; level < 25; ++level) fill_bubbles();
    const Values grown = tenths_of(out());
    kill(100);
    set("level", 1);
    set("level", 25);
    EXPECT_EQ(tenths_of(out()), grown);
    EXPECT_EQ(out().mob_exp, 0);
    set("max_life_s", 50);
    set("life_s", 60);
    restart_everything();
    EXPECT_EQ((Values{out().level, out().life_s}), (Values{25, 60}));
    EXPECT_EQ(db.store.journal.rbegin()->second.note, "set life_s 60");
}

TEST_F(Orders, RefuseBadInputWithItsCause) {
    new_pet_out();
    for (int i = 0; i < 10; ++i) get("monkey_egg");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"monkey_egg", 0}})), "value_out_of_range");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"monkey_egg", 4294967295}})), "value_out_of_range");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"monkey_egg", 11}})), "not_enough_items");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"monkey_egg", 10}})), "bad_request");
    EXPECT_EQ(order(order_for(Action::hatch, "", {{"monkey_egg"}}, "", std::string(100000, 'a'))), "name_too_long");
    for (const Action action : {Action::hatch, Action::buy, Action::use, Action::command, Action::repair}) {
        EXPECT_EQ(order(order_for(action)), "bad_request");
    }
    me().cells = 11;
    EXPECT_EQ(order(order_for(Action::buy, "", {{"protein_snack"}})), "bag_full");
    EXPECT_FALSE(module().order(99, order_for(Action::dismiss)).ok);
}

TEST_F(Orders, APreviewTellsTheScriptAlone) {
    Order snacks = order_for(Action::buy, "", {{"protein_snack", 10}});
    snacks.preview = true;
    EXPECT_EQ(order(snacks), "done");
    EXPECT_EQ(heard().preview.yang, 2000000);
    me().yang = 0;
    EXPECT_EQ(order(snacks), "not_enough_yang");
}

TEST_F(Orders, NeverGuessBetweenPetsOfOneName) {
    const PetId eater = new_pet_out();
    const PetId second = new_pet();
    new_pet();
    EXPECT_EQ(order(order_for(Action::summon, "Bobo")), "name_ambiguous");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"Bobo"}})), "name_ambiguous");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"#" + std::to_string(second)}})), "fed");
    EXPECT_EQ(order(order_for(Action::feed, "", {{"Bobo"}})), "fed");
    EXPECT_EQ(heard().listed, std::vector<PetId>{eater});
}

TEST_F(Packets, F12_WildIndexesAndCountsAreRefusedBeforeUse) {
    new_hero_out();
    EXPECT_EQ(feed({{0, 150, 55001, 1}}), "item_missing");
    EXPECT_EQ(feed({{255, 65535, 55001, 65535}}), "item_missing");
    const std::string before = belongings();
    const auto is_taken = [&](const Values& varints) {
        std::string bytes;
        for (const std::int64_t value : varints) Writer(bytes).varint(static_cast<std::uint64_t>(value));
        return module().client_message(kMe, bytes);
    };
    // Message, serial, action, preview, pet, key, slot, items, text, target.
    EXPECT_TRUE(is_taken({1, 900, 8, 0, 0, 0, 2, 0, 0, 0}));
    EXPECT_FALSE(is_taken({1, 901, 8, 0, 0, 0, 200, 0, 0, 0}));
    EXPECT_FALSE(is_taken({1, 902, 5, 0, 0, 0, 0, 60000, 0, 0}));
    EXPECT_FALSE(is_taken({1, 903, 99, 0, 0, 0, 0, 0, 0, 0}));
    EXPECT_FALSE(module().client_message(kMe, std::string(kRequestBytesMax + 1, '\1')));
    EXPECT_EQ(belongings(), before);
}

TEST_F(Packets, OutOfTurnOnesAreNotTaken) {
    EXPECT_FALSE(module().client_message(kMe, ClientMessages::encode(ClientHello())));
    EXPECT_FALSE(module().client_message(99, ClientMessages::encode(ClientHello())));
    module().character_entered(kMe);
    EXPECT_FALSE(module().client_message(kMe, ClientMessages::encode(request_to(Action::list))));
}

TEST_F(Packets, AClientCannotBuyOrRepair) {
    EXPECT_EQ(ask(request_to(Action::buy, 0, {{0, 0, 55001, 1}})), "bad_request");
    EXPECT_EQ(ask(request_to(Action::repair)), "bad_request");
}

TEST_F(Packets, ADoubleClickOrAReplayPaysOnce) {
    new_hero_out();
    teach("drill");
    const std::int64_t yang = me().yang;
    heard().answers.clear();
    Request request = request_to(Action::upgrade, 0, {}, 0);
    for (const std::uint32_t serial : {900U, 901U, 900U}) {
        request.serial = serial;
        module().client_message(kMe, ClientMessages::encode(request));
    }
    sync();
    std::string answers;
    for (const Answer& answer : heard().answers) answers += answer.notice.key + " ";
    EXPECT_EQ(answers, "busy repeated_request skill_upgraded ");
    EXPECT_EQ(me().yang, yang - 2000000);
}

TEST_F(Packets, AFloodIsRefusedUntilTheNextVisit) {
    me().is_gm = false;
    for (int i = 0; i < 50; ++i) ASSERT_EQ(dismiss(), "no_pet_summoned");
    EXPECT_EQ(dismiss(), "too_many_requests");
    channel.pulse(12);
    EXPECT_EQ(dismiss(), "no_pet_summoned");
}

TEST_F(Packets, TheCatalogNamesEverythingInTheRules) {
    EXPECT_EQ(ask(request_to(Action::catalog)), "done");
    Values rows(12);
    for (const CatalogEntry& entry : heard().catalog) ++rows.at(static_cast<std::size_t>(entry.table));
    EXPECT_EQ(rows, (Values{179, 14, 4, 8, 3, 23, 15, 13, 4, 29, 61, 59}));
}

}  // namespace
}  // namespace m2pets
