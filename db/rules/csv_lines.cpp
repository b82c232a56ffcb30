#include "db/rules/csv_lines.h"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "db/rules/text.h"

namespace m2pets {
namespace {

struct Progress {
    std::vector<CsvLine> lines;
    CsvLine open;
    std::size_t line_number = 0;
};

void take_cell(void* bytes, std::size_t size, void* context) {
    CsvLine& line = static_cast<Progress*>(context)->open;
    ++line.width;
    std::string cell = size == 0 ? "" : trimmed({static_cast<const char*>(bytes), size});
    if (cell.empty()) return;
    line.cells.resize(std::min(line.width, kCsvColumnsMax + 1));
    line.cells.back() = std::move(cell);
}

void end_line(int /*terminator*/, void* context) {
    Progress& progress = *static_cast<Progress*>(context);
    if (!progress.open.cells.empty()) progress.lines.push_back(std::move(progress.open));
    progress.open = {progress.line_number + 1, 0, {}};
}

}  // namespace

CsvLines split_csv(const std::string& text, char delimiter, std::size_t lines_max) {
    // Strict, or one stray quote would swallow the rows below it. Every line end is reported, to count lines.
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> cleanup(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, text.size() + 1);

    Progress progress;
    for (const std::string_view line : split_lines(text)) {
        ++progress.line_number;
        if (csv_parse(&parser, line.data(), line.size(), take_cell, end_line, &progress) != line.size()) {
            return {std::move(progress.lines), progress.open};
        }
        if (progress.lines.size() > lines_max) return {std::move(progress.lines), std::nullopt};
    }
    if (csv_fini(&parser, take_cell, end_line, &progress) != 0) return {std::move(progress.lines), progress.open};
    return {std::move(progress.lines), std::nullopt};
}

}  // namespace m2pets
