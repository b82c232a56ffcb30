// Hatching and names (G1-G3). The species' figures are credited in docs/game-rules.md.
#include "tests/pets/player.h"

namespace m2pets {
namespace {

using Hatching = PlayTest;
using Names = PlayTest;

struct Published {
    const char* key;
    Vnum young_mob;
    int min_days, max_days, min_slots, max_slots, food_percent;
};

// In the order of their eggs, from 55401, and their seals, from 55701.
constexpr Published kSpecies[] = {
    {"monkey", 34041, 1, 14, 1, 2, 3},     {"spider", 34045, 1, 14, 1, 2, 3},     {"razador", 34049, 1, 14, 1, 3, 4},
    {"nemere", 34053, 1, 14, 1, 3, 4},     {"dragonette", 34036, 1, 14, 1, 3, 4}, {"meley", 34064, 15, 48, 3, 3, 5},
    {"azrael", 34073, 1, 14, 1, 2, 3},     {"executor", 34075, 1, 14, 1, 3, 4},   {"baashido", 34080, 7, 28, 1, 3, 4},
    {"nessie", 34082, 15, 48, 3, 3, 5},    {"exedyar", 34047, 15, 48, 3, 3, 5},   {"alastor", 34077, 15, 48, 3, 3, 5},
    {"baby_boss", 34165, 15, 48, 3, 3, 5}, {"aamon", 34229, 15, 48, 3, 3, 5}};

std::string repeated(const std::string& letter, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) text += letter;
    return text;
}

TEST_F(Hatching, G1_G2_G16_F22_EverySpeciesMatchesItsPublishedRow) {
    Vnum position = 0;
    for (const Published& species : kSpecies) {
        SCOPED_TRACE(species.key);
        ++position;
        ASSERT_EQ(hatch(get(std::to_string(55400 + position)), "Bobo"), "hatched");
        EXPECT_EQ(me().yang, kStartYang - 100000 * position);
        ASSERT_EQ(me().items.size(), position);
        EXPECT_EQ(me().items.back().vnum, 55700 + position);

        const PetInfo born = pet(me().items.back().pet_id);
        EXPECT_EQ(born.species, species.key);
        EXPECT_EQ(born.stage, "young");
        EXPECT_EQ((Values{born.level, born.age_s, born.life_s}), (Values{1, 0, born.max_life_s}));
        EXPECT_TRUE(born.max_life_s >= species.min_days * kDayS && born.max_life_s <= species.max_days * kDayS);
        EXPECT_TRUE(born.slots >= species.min_slots && born.slots <= species.max_slots);

        summon(born.id);
        EXPECT_EQ(body().look.mob_vnum, species.young_mob);
        gm("stage heroic");
        EXPECT_EQ(body().look.mob_vnum, species.young_mob + 1);
        set("life_s", 1);
        feed({get(std::to_string(55400 + position))});
        EXPECT_EQ(out().life_s, 1 + born.max_life_s * species.food_percent / 100);
    }
}

TEST_F(Hatching, F17_ANewbornShowsNoExp) {
    const PetInfo born = pet(new_pet());
    EXPECT_EQ((Values{born.mob_exp, born.item_exp, born.mob_exp_needed, born.item_exp_needed}),
              (Values{0, 0, 135, 15}));
}

TEST_F(Hatching, F7_InAFullBagTheSealTakesTheFreedCell) {
    me().cells = 1;
    const Offer eggs = get("monkey_egg", 2);
    EXPECT_EQ(hatch(eggs, "Bobo"), "bag_full");
    item(eggs).count = 1;
    EXPECT_EQ(hatch(pieces(eggs, 1), "Bobo"), "hatched");
    EXPECT_EQ(count("monkey_seal"), 1U);
}

TEST_F(Hatching, F16_AnEggWithNoSpeciesIsRefusedAndLoggedOnce) {
    host.logged.clear();
    const Offer egg = {0, host.add_item(kMe, 55499).cell, 55499, 1};
    EXPECT_EQ(hatch(egg, "Bobo"), "egg_without_species");
    EXPECT_EQ(hatch(egg, "Bobo"), "egg_without_species");
    EXPECT_EQ(hatch(gear(100), "Bobo"), "wrong_item");
    EXPECT_EQ(hatch(get("protein_snack"), "Bobo"), "wrong_item");
    ASSERT_EQ(host.logged.size(), 1U);
    EXPECT_NE(host.logged[0].find("55499"), std::string::npos);
}

TEST_F(Hatching, F38_AnEggThatLeavesBeforeTheConfirmationHatchesNothing) {
    const Offer egg = get("monkey_egg");
    EXPECT_EQ(preview(request_to(Action::hatch, 0, {egg}, kAnySlot, "Bobo")), "done");
    EXPECT_EQ(heard().preview.yang, 100000);
    lose(egg);
    EXPECT_EQ(hatch(egg, "Bobo"), "item_missing");
}

TEST_F(Hatching, F38_NorDoesOneThatLeavesWhileTheRequestIsUnderWay) {
    const Offer egg = get("monkey_egg");
    module().client_message(kMe, ClientMessages::encode(request_to(Action::hatch, 0, {egg}, kAnySlot, "Bobo")));
    lose(egg);
    sync();
    EXPECT_EQ(heard().answers.at(0).notice.key, "item_missing");
    EXPECT_EQ(me().yang, kStartYang);
    EXPECT_TRUE(module().pets(kMe).empty());
}

TEST_F(Hatching, StopsAtTheLimitOfPetsAndWhileTheOwnerCannotPay) {
    reload([](Rules& rules) { rules.settings.pets_per_character = 1; });
    new_pet();
    const Offer egg = get("monkey_egg");
    EXPECT_EQ(hatch(egg, "Momo"), "too_many_pets");
    me().can_pay = false;
    EXPECT_EQ(hatch(egg, "Momo"), "cannot_act_now");
}

TEST_F(Hatching, AMysteryBoxGivesOneEggAndAChestOneBook) {
    EXPECT_EQ(use(get("mystery_box")), "received");
    EXPECT_EQ(shipped_rules().item(me().items.back().vnum)->use, ItemUse::egg);
    EXPECT_EQ(use(get("pet_book_chest", 20)), "received");
    EXPECT_EQ(shipped_rules().item(me().items.back().vnum)->use, ItemUse::skill_book);
    EXPECT_EQ(count("pet_book_chest"), 19U);
    EXPECT_EQ(me().items.size(), 3U);
}

TEST_F(Names, G3_F36_AreCountedInCharacters) {
    const Offer egg = get("monkey_egg");
    for (const char* letter : {"a", "ş", "龍", "🐒"}) {
        EXPECT_EQ(hatch(egg, repeated(letter, 3)), "name_too_short");
        EXPECT_EQ(hatch(egg, repeated(letter, 21)), "name_too_long");
        EXPECT_EQ(hatch(get("monkey_egg"), repeated(letter, 4)), "hatched");
        EXPECT_EQ(hatch(get("monkey_egg"), repeated(letter, 20)), "hatched");
    }
    EXPECT_EQ(hatch(egg, ""), "name_too_short");
}

TEST_F(Names, F34_F36_ComeBackUnchangedAfterARestart) {
    const PetId bystander = new_pet("spider", "Webb");
    std::map<PetId, std::string> names;
    for (const char* name : {"Çağrı İğne", "Żółć", "Дракоша", "می\u200cخواهم", "ドラゴン", "O'Neil \"Jr\"",
                             "';DROP TABLE pet;--", "back\\slash", "%s%n{0}", "น้ำผึ้ง", "क्\u200dषमा", "René"}) {
        names[new_pet("monkey", name)] = name;
        const PetId renamed = new_pet();
        EXPECT_EQ(rename(renamed, get("pet_name_scroll"), name), "renamed");
        names[renamed] = name;
    }
    restart_everything();
    for (const auto& [id, name] : names) EXPECT_EQ(pet(id).name, name);
    EXPECT_EQ(pet(bystander).name, "Webb");
}

TEST_F(Names, G3_F34_HatchingAndRenamingRefuseTheSame) {
    const PetId id = new_pet();
    const Offer egg = get("monkey_egg");
    const Offer scroll = get("pet_name_scroll");
    const auto expect_refused = [&](const char* why, const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            EXPECT_EQ(hatch(egg, name), why) << testing::PrintToString(name);
            EXPECT_EQ(rename(id, scroll, name), why) << testing::PrintToString(name);
        }
    };
    // clang-format off
    expect_refused("name_bad_character", {
        "|cFFFF0000Red", "Bo[ENTER]bo", "Bo\nbo", "Bo\x1b[2Jbo", std::string("Bo\0bo", 5), "Bo\177bo", "Bo\u0085bo",
        "Bobo\xff", "Bobo\xc5", "Bobo\x80", "Bobo\xc0\xaf", "Bobo\xed\xa0\x80", "Bobo\xf4\x90\x80\x80"});
    // These show as nothing.
    for (const char* blank : {"\u3164", "\u2800", "\uffa0", "\u3000", "\ufe0f", "\u180e", "\u17b4", "\u0301", "\u0e31",
                              "\u200d", "\U0001d159", "\U000e0100", "\ue000"}) {
        expect_refused("name_bad_character", {repeated(blank, 4)});
    }
    // These look like another name.
    expect_refused("name_bad_character", {
        "Bobo\u200f", "Bo\u200bbo", "Bo\u200cbo", "Bo\u200dbo", "Bo\u00adbo", "Bobo\ufe0f", "Bobo\U000e0041",
        "Bo\u00a0bo", "Bo\u2009bo", "Bo\u3000bo", "Rene\u0301", "\u1107\u1169\u1107\u1169", "\u0e31Bobo", "Bo \u0e31bo",
        "\u0e01\u0e31\u0e31\u0e01", "\u062f\u200c\u0627\u0631\u0627"});
    // clang-format on
    expect_refused("name_bad_spaces", {" Bobo", "Bobo ", "    ", "Bo  bo"});
    expect_refused("name_not_allowed", {"Banned"});
    host.name_verdict = NameVerdict::too_wide;
    expect_refused("name_too_wide", {"Momo"});
    host.name_verdict = NameVerdict::bad_letters;
    expect_refused("name_bad_letters", {"Momo"});
    host.name_verdict = NameVerdict::allowed;
    EXPECT_EQ(rename(id, scroll, "Bo"), "name_too_short");
    EXPECT_EQ(rename(id, scroll, "Bobo"), "name_unchanged");
}

TEST_F(Names, G3_F9_RenamingTakesOneScrollAndItsFee) {
    const PetId id = new_pet_out();
    EXPECT_EQ(rename(id, get("pet_name_scroll", 20), "Momo"), "renamed");
    EXPECT_EQ(count("pet_name_scroll"), 19U);
    EXPECT_EQ(me().yang, kStartYang - 200000);
    EXPECT_EQ(body().look.name, "Momo");
}

TEST_F(Names, F35_NothingPastTheFieldIsRead) {
    const Offer egg = get("monkey_egg");
    EXPECT_EQ(hatch(egg, std::string(kRequestTextBytesMax, 'a')), "name_too_long");
    std::string claims_more = ClientMessages::encode(request_to(Action::hatch, 0, {egg}, kAnySlot, "Bobo"));
    claims_more[claims_more.size() - 6] = 20;
    EXPECT_FALSE(module().client_message(kMe, claims_more));
    EXPECT_EQ(count("monkey_egg"), 1U);
}

}  // namespace
}  // namespace m2pets
