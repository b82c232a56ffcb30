// Tables as Excel and Notepad save them give the same rules, or a message; never other rules.
#include <algorithm>
#include <functional>

#include "db/rules/spelling.h"
#include "db/rules/text.h"
#include "db/rules/whole_number.h"
#include "tests/rule_files/rule_copy.h"

namespace m2pets {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Cells = std::vector<std::vector<std::string>>;

// Saves every table again, after `change` has had its cells. No default table has a quoted cell.
void resave(const RuleCopy& copy, const std::string& start, const std::string& delimiter, const std::string& line_end,
            const std::function<void(Cells&)>& change) {
    for (const std::string& file : copy.files()) {
        if (!ends_with(file, ".csv")) continue;
        Cells rows;
        for (const std::string& line : split(trimmed(copy.read(file)), '\n')) rows.push_back(split(line, ','));
        change(rows);
        std::string text = start;
        for (const auto& row : rows) {
            for (std::size_t i = 0; i < row.size(); ++i) text += (i > 0 ? delimiter : "") + row[i];
            text += line_end;
        }
        copy.write(file, text);
    }
}

// Changes every cell but the display names, which are taken as written.
std::function<void(Cells&)> each_cell(const std::function<std::string(const std::string&)>& change) {
    return [change](Cells& rows) {
        const std::vector<std::string> header = rows[0];
        for (auto& row : rows) {
            for (std::size_t i = 0; i < row.size(); ++i) {
                if (header[i] != "name" && header[i] != "role" && header[i] != "cry") row[i] = change(row[i]);
            }
        }
    };
}

std::string with_flags(const std::string& cell, const char* yes, const char* no) {
    if (cell == "yes") return yes;
    return cell == "no" ? no : cell;
}

std::string grouped(std::string digits, const std::string& separator) {
    for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, separator);
    return digits;
}

TEST(Spreadsheets, TurkishCapitalsAndSemicolons) {
    const RuleCopy copy;
    resave(copy, "\ufeff", ";", "\r\n", each_cell([](const std::string& cell) {
               std::string upper =
                   replaced(replaced(with_flags(cell, "DOĞRU", "YANLIŞ"), "RESIST", "resıst"), "i", "İ");
               for (char& byte : upper) byte = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 32) : byte;
               return upper;
           }));
    ASSERT_THAT(copy.read("items.csv"), HasSubstr("PROTEİN_SNACK;"));
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, GermanNumberFormatAndASepLine) {
    const RuleCopy copy;
    resave(copy, "sep=;\r\n", ";", "\r\n", each_cell([](const std::string& cell) {
               return is_made_of(cell, kDigits) ? grouped(cell, ".") + ",00" : with_flags(cell, "WAHR", "FALSCH");
           }));
    ASSERT_THAT(copy.read("levels.csv"), HasSubstr(";1.125,00;"));
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, PolishThousandsAndTabsUnderATitle) {
    const RuleCopy copy;
    resave(copy, "Zwierzęta, wersja 2\r\n\r\n", "\t", "\r\n", each_cell([](const std::string& cell) {
               return is_made_of(cell, kDigits) ? grouped(cell, "\u00a0") : with_flags(cell, "PRAWDA", "FAŁSZ");
           }));
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, RomanianDecimalCommasInQuotes) {
    const RuleCopy copy;
    resave(copy, "", ",", "\n", each_cell([](const std::string& cell) {
               return "\"" + (is_made_of(cell, kDigits) ? cell + ",0" : with_flags(cell, "ADEVĂRAT", "FALS")) + "\"";
           }));
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, ReorderedColumnsAndSortedRows) {
    const RuleCopy copy;
    resave(copy, "", ",", "\n", [](Cells& rows) {
        std::reverse(rows.begin() + 1, rows.end());
        for (auto& row : rows) std::reverse(row.begin(), row.end());
    });
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, BlankRowsEmptyColumnsAndSpaces) {
    const RuleCopy copy;
    resave(copy, "\n", " ; ", ";;\r;;;\r\r", [](Cells& rows) {
        for (std::string& column : rows[0]) column = replaced(column, "_", " ");
        for (auto& row : rows) row.insert(row.begin(), "");
    });
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, SettingsFromNotepad) {
    const RuleCopy copy;
    copy.edit("settings.toml", "life_runs = \"always\"", "life_runs\u00a0= \"Always\"");
    copy.write("settings.toml", "\ufeff" + replaced(copy.read("settings.toml"), "\n", "\r\n"));
    EXPECT_TRUE(copy.gives_default_rules());
}

TEST(Spreadsheets, NamesComeBackUnchanged) {
    const RuleCopy copy;
    copy.edit("species.csv", "Mini Monkey", "\"Küçük \"\"İğdır\"\"; Małpka, 猴\"");
    EXPECT_EQ(copy.rules().species.at(0).name, "Küçük \"İğdır\"; Małpka, 猴");
}

TEST(Spreadsheets, OtherEncodingsAreToldHowToSave) {
    const RuleCopy copy;
    copy.edit("species.csv", "Mini Spider", "K\xfc\xe7\xfck");
    copy.write("sizes.csv", std::string("\xff\xfes\0i\0", 6));
    copy.write("maps.csv", std::string("m\0a\0", 4));
    EXPECT_THAT(copy.mistakes(),
                ElementsAre(mistake("maps.csv:1:1", "CSV UTF-8"), mistake("sizes.csv:1:1", "CSV UTF-8"),
                            mistake("species.csv:3:1", "CSV UTF-8")));
}

TEST(Spreadsheets, ASplitNumberCannotHideInTheNote) {
    const RuleCopy copy;
    copy.write("sizes.csv", "size,weight,scale_percent,note\n1,1,500,100\n");
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("sizes.csv:2:4", "slipped to the right")));
    copy.write("sizes.csv", "size,weight,scale_percent,note\n1,1,500,100,\n2,1,100,\n");
    EXPECT_THAT(copy.mistakes(), ElementsAre(mistake("sizes.csv:2:5", "more cells than the header")));
}

TEST(Numbers, WithOneMeaningAreRead) {
    const std::vector<std::pair<std::string, std::int64_t>> cases = {
        {"0", 0},
        {"007", 7},
        {"+12", 12},
        {"\u2212560", -560},
        {"12,0", 12},
        {"12.00", 12},
        {"1234,000", 1234},
        {"1 234", 1234},
        {"1'234", 1234},
        {"2_000_000", 2000000},
        {"1.234,00", 1234},
        {"1,234.000", 1234},
        {"1.234.567", 1234567},
        {"1,234,567", 1234567},
        {"1,05E+02", 105},
        {"3.0550e4", 30550},
        {"5.00E+00", 5},
        {"4E+00", 4},
    };
    for (const auto& [text, value] : cases) {
        EXPECT_THAT(parse_whole_number(text), testing::FieldsAre(value, "")) << text;
    }
}

TEST(Numbers, InDoubtAreRefusedWithTheCause) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases = {
        {"thousands or a decimal", {"1.234", "1,234", "100.000", "-1,000"}},
        {"scientific notation", {"1,06E+09", "1E+12", "1.5e-1", "1.55E+01", "1.5E+"}},
        {"became a date", {"01.Mai", "1.05.2024", "05-Oca", "sty.25", "2024-01-05", "1/5", "12:30"}},
        {"has a fraction", {"1,5", "0.500", "1.234,56"}},
        {"percent sign", {"5%", "5,00 %"}},
        {"spreadsheet's error", {"#DIV/0!", "#####"}},
        {"far too large", {"99999999999999999999"}},
        {"not a whole number", {"", "-", "1 2", "12 Yang", "560-", "0x10", "1,2,3", "1.000,000,000"}},
    };
    for (const auto& [cause, texts] : cases) {
        for (const std::string& text : texts) EXPECT_THAT(parse_whole_number(text).mistake, HasSubstr(cause)) << text;
    }
}

TEST(Flags, AreReadInFiveLanguages) {
    for (const char* yes : {"1", "Yes", "TRUE", "doğru", "EVET", "Prawda", "tak", "wahr", "JA", "adevărat", "Da"}) {
        EXPECT_EQ(parse_flag(yes), true) << yes;
    }
    for (const char* no : {"0", "No", "FALSE", "yanlış", "hayır", "HAYIR", "fałsz", "NİE", "Falsch", "nein", "Nu"}) {
        EXPECT_EQ(parse_flag(no), false) << no;
    }
    for (const char* neither : {"2", "x", "", "-"}) EXPECT_EQ(parse_flag(neither), std::nullopt) << neither;
}

TEST(Spelling, FindsTheNearestWordAndNoFarOne) {
    const std::vector<std::string> known = {"hp", "haste_book", "haste_base", "MAX_HP", "restoration"};
    EXPECT_EQ(closest("haste_bsae", known), "haste_base");
    EXPECT_EQ(closest("hast_book", known), "haste_book");
    EXPECT_EQ(closest("Max HP%", known), "MAX_HP");
    EXPECT_EQ(closest("xrestauration", known), "restoration");
    EXPECT_EQ(closest("ph", known), "hp");
    for (const char* far : {"", "x", "def", "resurrection"}) EXPECT_EQ(closest(far, known), "") << far;
}

}  // namespace
}  // namespace m2pets
