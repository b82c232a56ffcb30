// One CSV file, with its delimiter and header found and its rows lined up under the header.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "db/rules/csv_lines.h"
#include "db/rules/mistakes.h"

namespace m2pets {

// What a table's file must look like. Any table may also have a `note` column.
struct Layout {
    std::string name;  // the file's, without ".csv"
    std::size_t rows_max = 0;
    std::vector<std::string> filled;         // columns that need a value in every row
    std::vector<std::string> sparse = {};    // columns whose cells may be empty
    std::vector<std::string> optional = {};  // columns that may be left out altogether
    bool may_be_missing = false;             // a rule set without the file has an empty table

    std::vector<std::string> columns() const;
};

struct Sheet {
    Spot header;
    std::map<std::string, std::size_t> positions;  // of each column, from 0
    std::vector<CsvLine> rows;
    bool is_whole = true;  // false if rows were lost to a mistake
};

Sheet read_sheet(const std::string& text, const Spot& file, const Layout& layout, Mistakes& mistakes);

}  // namespace m2pets
