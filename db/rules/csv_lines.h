// CSV text as lines of cells, through libcsv.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace m2pets {

constexpr std::size_t kCsvColumnsMax = 256;

struct CsvLine {
    std::size_t number = 1;          // where it starts in the file
    std::size_t width = 0;           // its cells, the empty ones at the end included
    std::vector<std::string> cells;  // trimmed, up to the last that holds anything; at most kCsvColumnsMax + 1
};

struct CsvLines {
    std::vector<CsvLine> lines;     // without blank ones
    std::optional<CsvLine> broken;  // the line whose quotes are wrong, up to that cell; nothing after it is read
};

// Stops once it has more than `lines_max`.
CsvLines split_csv(const std::string& text, char delimiter, std::size_t lines_max);

}  // namespace m2pets
