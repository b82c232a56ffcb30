#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "common/texts.h"
#include "game/metin2/code_page.h"
#include "game/metin2/core_config.h"
#include "game/metin2/gift_list.h"
#include "game/metin2/made_up_bonuses.h"
#include "game/metin2/pacer.h"
#include "game/metin2/sentences.h"
#include "game/pets/framing.h"
#include "tests/metin2/scratch_folder.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* kRequired = "KEY_FILE: link.key\r\nTEXT_FILE: /texts/en.txt\r\nCODE_PAGE:\tCP1250\r\n";

CoreConfig config_from(const std::string& text) {
    std::istringstream lines(text);
    return read_core_config(lines, "conf");
}

TEST(CoreConfig, ReadsPathsFromItsFolderAndDefaultsToLoopback) {
    const CoreConfig config = config_from(kRequired + "# note\n\nEXTRA_WINDOWS: 7:0-179 1:200-215\n"s);
    EXPECT_EQ(config.key_file, "conf/link.key");
    EXPECT_EQ(config.text_file, "/texts/en.txt");
    EXPECT_EQ(config.code_page, "CP1250");
    EXPECT_EQ(config.db_address, "127.0.0.1");
    ASSERT_EQ(config.extra_windows.size(), 2U);
    EXPECT_EQ(std::tuple(config.extra_windows[1].window, config.extra_windows[1].first, config.extra_windows[1].last),
              std::tuple(1, 200, 215));
}

TEST(CoreConfig, IsReadAsPeopleSaveIt) {
    for (const char* text : {"\xef\xbb\xbfKEY_FILE: a#b c\r\nTEXT_FILE: en.txt\r\nCODE_PAGE: CP1250",
                             "KEY_FILE: a#b c\rTEXT_FILE: en.txt\rCODE_PAGE: CP1250\r",
                             "KEY_FILE: a#b c # ours\nTEXT_FILE : en.txt\t# it's English\n CODE_PAGE:CP1250 #\n",
                             "KEY_FILE: \"a#b c\"\nTEXT_FILE: 'en.txt' # English\nCODE_PAGE: \"CP1250\"\n"}) {
        const CoreConfig config = config_from(text);
        EXPECT_EQ(std::tuple(config.key_file, config.text_file, config.code_page),
                  std::tuple("conf/a#b c", "conf/en.txt", "CP1250"))
            << text;
    }
    EXPECT_THAT([] { config_from("\xff\xfeK\0"s); }, ThrowsMessage<std::runtime_error>(HasSubstr("UTF-16")));
}

TEST(Sentences, TheFileMayHaveAByteOrderMarkAndMustBeUtf8) {
    std::istringstream marked("\ufeffdone\tGotowe.\r\n"), in_code_page("done\tZrobione \xb3\n");
    EXPECT_EQ(Sentences(marked).sentence(text::done(), nullptr), "Gotowe.");
    EXPECT_THAT([&] { Sentences{in_code_page}; }, ThrowsMessage<std::runtime_error>(HasSubstr("save it as UTF-8")));
}

TEST(CoreConfig, NamesTheLineOfAMistake) {
    for (const char* line : {"DB_PORT: 70000", "DB_PORT: -1", "DB_PROT: 1", "DB_PORT 1", "STAMP_SKILL_SLOT: 255",
                             "EXTRA_WINDOWS: 7", "EXTRA_WINDOWS: 7:9-8", "GM_LEVEL: 0", "KEY_FILE: \"a",
                             "KEY_FILE: 'a' b", "KEY_FILE: “a”", "KEY_FILE:\u00a0a"}) {
        EXPECT_THAT([&] { config_from(kRequired + std::string(line)); },
                    ThrowsMessage<std::runtime_error>(HasSubstr("conf/m2pets.conf:4: ")))
            << line;
    }
    EXPECT_THAT([] { config_from(""); }, ThrowsMessage<std::runtime_error>(HasSubstr("needs KEY_FILE")));
}

TEST(CoreConfig, TheExampleIsFoundFromACoreThreeFoldersDown) {
    const ScratchFolder top;
    const auto core = top.path / "channels/channel1/core1";
    std::filesystem::create_directories(core);
    EXPECT_THAT([&] { load_core_config(core); }, ThrowsMessage<std::runtime_error>(HasSubstr("m2pets.conf")));
    std::filesystem::copy(M2PETS_SOURCE_DIR "/game/metin2/m2pets.example.conf", top.path / "m2pets.conf");
    EXPECT_THAT([&] { load_core_config(core); }, ThrowsMessage<std::runtime_error>(HasSubstr("UTF-8 for m2dev")));
    std::ofstream(top.path / "m2pets.conf", std::ios::app) << "CODE_PAGE: UTF-8\n";
    EXPECT_EQ(std::filesystem::path(load_core_config(core).key_file).lexically_normal(), top.path / "link.key");
}

TEST(CodePage, ConvertsBothWaysAndKnowsWhatItCannotShow) {
    const CodePage polish("CP1250");
    EXPECT_EQ(polish.to_host("Żółw"), "\xaf\xf3\xb3w");
    EXPECT_EQ(polish.to_utf8("\xaf\xf3\xb3w"), "Żółw");
    EXPECT_TRUE(polish.can_show("Żółw"));
    EXPECT_FALSE(polish.can_show("Кот"));
    EXPECT_EQ(polish.to_host("aКb"), "a??b");
    EXPECT_EQ(CodePage("CP949").to_utf8("a\xb0"), "a?");
    EXPECT_EQ(CodePage("CP1258").to_utf8("Meo"), "Meo");
    EXPECT_THROW(CodePage("Klingon"), std::runtime_error);
}

TEST(Envelope, GoesDownWithItsTotalSize) {
    EXPECT_EQ(make_envelope({176, 1}, "a\0b"s), "\xb0\x06\0a\0b"s);
    EXPECT_EQ(make_envelope({0x0d01, 2}, "xy"), "\x01\x0d\x06\0xy"s);
    EXPECT_EQ(make_envelope({176, 1}, std::string(65533, 'x')), "");
}

TEST(Envelope, ComesUpInOneSizeOnly) {
    std::string message;
    std::string packet = "\xb0\x25\x01\x02\0xy"s;
    packet.resize(envelope_up_bytes(1));
    ASSERT_TRUE(open_envelope(packet.data(), 1, message));
    EXPECT_EQ(message, "xy");
    EXPECT_FALSE(open_envelope(packet.replace(3, 2, "\x21\x01").data(), 1, message));
    const std::vector<char> bare_frame = {0, 0x0d, 4, 0};  // a sanitizer would see a read past it
    EXPECT_FALSE(open_envelope(bare_frame.data(), 2, message));
}

TEST(ChatTokens, CarryEveryRequestSizeInShortPlainWords) {
    EXPECT_THAT(make_chat_tokens("\0\xff"s), ElementsAre(".AP8="));
    std::mt19937 dice(1);  // NOLINT(cert-msc32-c, cert-msc51-cpp): tests must repeat
    ChatTokenReader reader;
    for (std::string sent = "x"; sent.size() <= kRequestBytesMax; sent += static_cast<char>(dice())) {
        std::string message;
        const std::vector<std::string> tokens = make_chat_tokens(sent);
        for (const std::string& token : tokens) {
            EXPECT_THAT(token, testing::MatchesRegex("[+.][A-Za-z0-9+/=]{4,240}"));
            EXPECT_EQ(reader.take(token, message),
                      &token == &tokens.back() ? ChatTokenReader::Read::message : ChatTokenReader::Read::incomplete);
        }
        EXPECT_EQ(message, sent);
    }
}

TEST(ChatTokens, AnEndlessMessageIsRefusedAtOnce) {
    ChatTokenReader reader;
    std::string message;
    const std::string token = "+" + std::string(240, 'A');
    EXPECT_EQ(reader.take(token, message), ChatTokenReader::Read::incomplete);
    EXPECT_EQ(reader.take(token, message), ChatTokenReader::Read::broken);
    EXPECT_EQ(reader.take("AAAA", message), ChatTokenReader::Read::broken);
}

std::string in_english(const Notice& notice) {
    std::ifstream file(M2PETS_SOURCE_DIR "/client_patch/m2pets_en.txt");
    return Sentences(file).sentence(notice, &shipped_rules());
}

TEST(Sentences, ShowEachKindOfArgument) {
    EXPECT_EQ(in_english(text::not_enough_yang(2000000)), "You need 2,000,000 Yang.");
    EXPECT_EQ(in_english(text::not_enough_items(55001, 0, 999)), "You need 999 x Protein Snack and have 0.");
    EXPECT_EQ(in_english(text::wrong_item(19)), "19 cannot be used for that.");
    EXPECT_EQ(in_english(text::evolved("Rex"s, "wild"s)), "Rex has evolved and is now Wild.");
    EXPECT_EQ(in_english(text::skill_learnt("Rex"s, "haste"s)), "Rex has learnt Haste.");
    EXPECT_EQ(in_english(text::action_switched_off("hatch"s)), "Hatching is switched off on this server.");
    for (const auto& [seconds, words] : {std::pair(90061, "1 d 1 h"), {86460, "1 d"}, {61, "1 min 1 s"}, {0, "0 s"}}) {
        EXPECT_EQ(in_english(text::fed("Rex"s, seconds)), "Rex has eaten, and gains "s + words + " of life.");
    }
}

TEST(Sentences, APlayersWordsStayText) {
    EXPECT_EQ(in_english(text::renamed("{1}|Hx\n"s, "%s"s)), "{1}||Hx  is now called %s.");
}

TEST(Sentences, LongOnesAreCutWithoutBreakingACharacterOrABar) {
    for (const std::string symbol : {"||", "é", "한", "word "}) {
        std::string sentence = "x";
        while (sentence.size() < 800) sentence += symbol;
        std::string joined;
        for (const std::string& line : cut_into_chat_lines(sentence)) {
            EXPECT_LE(line.size(), kChatLineBytesMax);
            joined += line;
            EXPECT_EQ((joined.size() - 1) % symbol.size(), 0U);
        }
        EXPECT_EQ(joined, sentence);
    }
}

TEST(GiftList, OnlyDifferencesReachTheHost) {
    EXPECT_EQ(changes_between({{1, 500}, {2, 30}, {3, 7}}, {{1, 450}, {3, 7}, {4, 1}}),
              (GiftList{{1, -50}, {2, -30}, {4, 1}}));
}

TEST(Pacer, GivesTwentyFivePulsesASecondAtAnyHostRateAndSkipsAStall) {
    for (const int host_rate : {20, 25, 60}) {
        Pacer pacer;
        pacer.pulses_due(1000);
        int pulses = 0;
        for (int pulse = 1; pulse <= 10 * host_rate; ++pulse)
            pulses += pacer.pulses_due(1000 + pulse * 1000 / host_rate);
        EXPECT_EQ(pulses, 250);
        EXPECT_EQ(pacer.pulses_due(60000), 3);
    }
}

TEST(MadeUpBonuses, EarthDamageMeetsEarthResistance) {
    MadeUpBonuses bonuses;
    EXPECT_EQ(bonuses.with_earth_damage(1000, -50), 1000);
    bonuses.add("ATTBONUS_EARTH", 25);
    EXPECT_EQ(bonuses.with_earth_damage(1000, 0), 1250);
    EXPECT_EQ(bonuses.with_earth_damage(1000, 60), 1100);
    EXPECT_EQ(bonuses.with_earth_damage(1000, 150), 1000);
    EXPECT_FALSE(MadeUpBonuses::has("RESIST_WOLFMAN"));
}

TEST(MadeUpBonuses, AntiMagicGivesBackNoMoreThanTheResistanceTook) {
    MadeUpBonuses bonuses;
    EXPECT_EQ(bonuses.with_anti_magic(600, 40), 600);
    bonuses.add("RESIST_MAGIC_REDUCTION", 15);
    EXPECT_EQ(bonuses.with_anti_magic(600, 40), 750);
    EXPECT_EQ(bonuses.with_anti_magic(900, 10), 1000);
    EXPECT_EQ(bonuses.with_anti_magic(1000, 0), 1000);
    EXPECT_EQ(bonuses.with_anti_magic(1, 100), 1);
}

}  // namespace
}  // namespace m2pets
