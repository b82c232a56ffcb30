// No pet is weaker, as the module's own code works it out.
#include "admin/import/conversion.h"

#include <gtest/gtest.h>

#include "common/search.h"
#include "db/rules/text.h"
#include "game/metin2/code_page.h"
#include "game/pets/dice.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/life.h"
#include "game/pets/kind.h"
#include "game/pets/names.h"
#include "tests/support/shipped_rules.h"

namespace m2pets::importing {
namespace {

constexpr std::int64_t kNow = 1750000000;
const std::string kPublic =
    "id name level evolution exp expi bonus0 bonus1 bonus2 skill0 skill0lv skill1 skill1lv skill2 skill2lv ";
const std::string kPlain = kPublic + "duration tduration";
const std::string kFourSlots = kPlain + " skill3 skill3lv minage";
const std::string kSealLife = kPublic + "aduration";
const std::string kBirthday = kPublic + "born_duration birthday pettype";
const std::string kGrowthPet =
    "id vnum state owner_id name size type level evolution hp sp def hp_apply sp_apply def_apply exp item_exp birthday "
    "end_time max_time skill_level";

Terms terms_for(const std::string& columns) {
    const std::vector<std::string> names = split(columns, ' ');
    Terms terms;
    terms.format = detect_format({names.begin(), names.end()}).value();
    terms.rules = terms.published = shipped_rules();
    terms.at_s = kNow;
    terms.to_utf8 = std::make_shared<Recoder>("CP1250", "UTF-8");
    terms.mapping = {{},
                     "CP1250",
                     {},
                     105,
                     20,
                     1000,
                     7,
                     {40, 80, 81},
                     {},
                     {"MAX_HP", "DEF_GRADE_BONUS", "MAX_SP"},
                     {{55701, "monkey"}},
                     {{6, {"berserker", {}}}}};
    return terms;
}

OldPet sound_pet() {
    OldPet old;
    old.name_bytes = "Bobo";
    old.level = 10;
    old.type = old.size = 2;
    old.seal_vnum = 55701;
    old.max_life_s = 2 * kDayS;
    return old;
}

Holder holding(std::int64_t vnum, std::int64_t socket0, std::int64_t socket1 = 0) {
    return {1, 0, 1, vnum, {socket0, socket1, 1}, 1, 120, true, false, ""};
}

Pet converted(const std::string& columns, const OldPet& old, const Holder& item) {
    return convert(terms_for(columns), old, &item).pet;
}

TEST(Conversion, BonusesOfThePublicSystemStayAndGrowToAtLeastItsMean) {
    const Terms terms = terms_for(kPlain);
    const Holder seal = holding(55701, 0);
    for (int level = 1; level <= 105; ++level) {
        OldPet old = sound_pet();
        old.type = 0;
        old.level = level;
        old.tenths = {1 + level, 23 + level / 3, 5 + level * 7 % 90};
        Pet pet = convert(terms, old, &seal).pet;
        for (std::size_t at = 0; at < kOldBonuses; ++at) ASSERT_EQ(pet.bonuses[at].tenths, old.tenths[at]);
        while (pet.level < 105) raise_level(pet, terms.rules, Moment());
        std::size_t at = 0;
        for (const int every : {5, 7, 4}) {
            const std::int64_t gained = pet.bonuses[at].tenths - old.tenths[at];
            EXPECT_GE(2 * gained, 7 * (105 / every - level / every)) << "from level " << level;
            ++at;
        }
    }
}

TEST(Conversion, AFixedGainGoesOn) {
    OldPet old = sound_pet();
    old.type = 3;
    old.step_tenths = {9, 2, 4};
    Pet pet = converted(kBirthday, old, holding(55701, 0, kNow + 5));
    while (pet.level < 20) raise_level(pet, shipped_rules(), Moment());
    EXPECT_EQ((std::vector<int>{pet.bonuses[0].tenths, pet.bonuses[1].tenths, pet.bonuses[2].tenths}),
              (std::vector<int>{18, 2, 12}));
}

TEST(Conversion, ExpIsTheSameShareOfTheBar) {
    Terms terms = terms_for(kPlain);
    terms.mapping.level_exp.assign(105, 1000);
    OldPet old = sound_pet();
    old.level = 2;
    old.mob_exp = 450;
    old.item_exp = 1;
    const Pet pet = convert(terms, old, nullptr).pet;
    EXPECT_EQ(pet.mob_exp, 180);
    EXPECT_EQ(pet.item_exp, 1);
}

TEST(Conversion, LifeAndAgeAreReadWhereEachFormatKeepsThem) {
    using Clock = std::array<std::int64_t, 3>;
    const auto clock_of = [](const Pet& pet) { return Clock{pet.clock.life_s, pet.clock.max_life_s, pet.clock.age_s}; };
    OldPet old = sound_pet();
    old.life_s = 600;
    old.stage = 3;
    EXPECT_EQ(clock_of(converted(kPlain, old, holding(55701, 1))), (Clock{600, 2 * kDayS, 30 * kDayS}));
    old.stage = 0;
    old.age_s = 77;
    EXPECT_EQ(clock_of(converted(kSealLife, old, holding(55701, kNow + 90))), (Clock{90, 7 * kDayS, 77}));
    old.born_at_s = kNow - 9 * kDayS;
    EXPECT_EQ(clock_of(converted(kBirthday, old, holding(55701, 0, kNow - kDayS))), (Clock{0, 7 * kDayS, 8 * kDayS}));
    old.dies_at_s = kNow - 3 * kDayS;
    const Holder box = holding(kOldBoxVnum, kNow + 26 * kDayS, kNow - 4 * kDayS);
    EXPECT_EQ(clock_of(converted(kGrowthPet, old, box)), (Clock{kDayS, 2 * kDayS, 5 * kDayS}));
    EXPECT_EQ(converted(kGrowthPet, old, box).box_expires_at_s, kNow + 26 * kDayS);
    old.max_life_s = std::int64_t{525601} * 60;
    EXPECT_EQ(converted(kFourSlots, old, holding(55701, 0)).clock.life_s, kDaysMax * kDayS);
}

TEST(Conversion, NoLifeIsLostBeforeItsOwnerComesBack) {
    const Pet pet = converted(kGrowthPet, sound_pet(), holding(55701, kNow + 90));
    EXPECT_EQ(clock_at(pet, {kNow + 100 * kDayS, 0, 0}).life_s, 90);
}

TEST(Conversion, ASkillWithFewerLevelsKeepsItsShareOfThem) {
    Terms terms = terms_for(kFourSlots);
    terms.mapping.skill_level_max = 10;
    OldPet old = sound_pet();
    old.skills[3] = {6, 7, 0, 0, false};
    const Pet pet = convert(terms, old, nullptr).pet;
    EXPECT_EQ((std::vector<int>{pet.slots, pet.skills.at(0).slot, pet.skills.at(0).level}),
              (std::vector<int>{4, 3, 14}));
}

TEST(Conversion, ANameIsReadInTheStatedCodePageEvenIfItsBytesHappenToBeUtf8) {
    const std::map<std::string, std::vector<std::string>> names = {
        {"CP1250", {"PÓŁNOC", "KSIĘŻYC", "PIĘŚĆ", "déšť", "Król", "Żółw", "Świt"}},
        {"CP1251", {"Пёс", "Лёва", "Дёма", "Тёма", "Мурка"}},
        {"CP1254", {"Şığa", "Çakıl", "Gül"}},
        {"CP1256", {"نمر", "ذئب"}}};
    for (const auto& [page, samples] : names) {
        Terms terms = terms_for(kPlain);
        terms.mapping.code_page = page;
        terms.to_utf8 = std::make_shared<Recoder>(page, "UTF-8");
        for (const std::string& name : samples) {
            for (const std::string& stored : {Recoder("UTF-8", page)(name), name}) {
                OldPet old = sound_pet();
                old.name_bytes = stored;
                EXPECT_EQ(convert(terms, old, nullptr).pet.name, name);
            }
        }
    }
}

TEST(Conversion, AnyValuesAtAllGiveAPetThatIsStoredAsItIs) {
    const std::vector<std::int64_t> odd = {0, 1, -1, 2, 6, 50, 255, kNow, kUint32Max, -kInt32Max, 60 * kInt32Max};
    Dice dice(1);
    const auto any = [&] { return odd[dice.next() % odd.size()]; };
    for (const std::string& columns : {kPlain, kFourSlots, kSealLife, kBirthday, kGrowthPet}) {
        const Terms terms = terms_for(columns);
        for (int round = 0; round < 1000; ++round) {
            OldPet old;
            for (const NumberColumn& column : terms.format.numbers) column.field(old) = any();
            for (int left = round % 40; left > 0; --left) {
                old.name_bytes += dice.percent_chance(50) ? "|cHh r"[dice.next() % 6] : static_cast<char>(dice.next());
            }
            const Holder item = holding(round % 2 == 0 ? 55701 : kOldBoxVnum, any(), any());
            const Converted result = convert(terms, old, round % 5 == 0 ? nullptr : &item);
            if (!result.is_stored) continue;
            Pet read;
            ASSERT_TRUE(decode_record(encode_record(result.pet), read));
            ASSERT_TRUE(is_known_to(terms.rules, read) && is_plain_text(read.name) && read.name == result.pet.name);
            ASSERT_TRUE(read.clock.life_s <= read.clock.max_life_s && read.clock.age_s == result.pet.clock.age_s);
            ASSERT_LE(read.mob_exp, level_cost(read, terms.rules).mob_exp);
        }
    }
}

}  // namespace
}  // namespace m2pets::importing
