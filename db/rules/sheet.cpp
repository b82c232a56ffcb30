#include "db/rules/sheet.h"

#include <algorithm>
#include <set>
#include <utility>

#include "common/search.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

constexpr std::size_t kTitleLinesMax = 16;
constexpr const char* kNote = "note";

struct Reading {
    CsvLines csv;
    std::size_t header_index = 0;
    std::size_t columns_named = 0;
};

// The header is the line, under the delimiter, that names the most columns. So Excel's "sep=" line is just a title.
Reading best_reading(const std::string& text, const Layout& layout) {
    const std::vector<std::string> listed = layout.columns();
    const std::set<std::string> columns(listed.begin(), listed.end());
    Reading best;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        Reading reading{split_csv(text, delimiter, layout.rows_max + kTitleLinesMax)};
        for (std::size_t index = 0; index < reading.csv.lines.size(); ++index) {
            std::size_t named = 0;
            for (const std::string& cell : reading.csv.lines[index].cells) named += columns.count(folded(cell));
            if (named <= reading.columns_named) continue;
            reading.columns_named = named;
            reading.header_index = index;
            if (named >= layout.filled.size() + layout.sparse.size()) break;
        }
        if (delimiter == ',' || reading.columns_named > best.columns_named) best = std::move(reading);
    }
    return best;
}

class SheetReader {
public:
    SheetReader(const Spot& file, const Layout& layout, Mistakes& mistakes) : layout_(layout), mistakes_(mistakes) {
        sheet_.header = file;
    }

    Sheet read(const std::string& text) {
        const Reading reading = best_reading(text, layout_);
        const std::vector<CsvLine>& lines = reading.csv.lines;
        if (const auto& broken = reading.csv.broken) {
            lose_rows(*broken, broken->width,
                      "a quote (\") is stray or never closed; put the whole cell in quotes, and double any inside it");
        }
        if (lines.size() > layout_.rows_max + kTitleLinesMax) {
            lose_rows(lines.back(), 0, "the table has more than " + std::to_string(layout_.rows_max) + " rows");
        } else if (reading.columns_named > 0) {
            read_lines(lines, reading.header_index);
        } else if (sheet_.is_whole) {
            lose_rows({}, 0, "there is no header; the first line must name the columns " + joined(needed_columns()));
        }
        return std::move(sheet_);
    }

private:
    void report(const CsvLine& line, std::size_t position, const std::string& cause) {
        mistakes_.add({sheet_.header.file, line.number, position + 1}, cause);
    }

    void lose_rows(const CsvLine& line, std::size_t position, const std::string& cause) {
        report(line, position, cause);
        sheet_.is_whole = false;
    }

    std::vector<std::string> needed_columns() const {
        std::vector<std::string> columns = layout_.filled;
        columns.insert(columns.end(), layout_.sparse.begin(), layout_.sparse.end());
        return columns;
    }

    std::vector<std::string> not_yet_found(std::vector<std::string> columns) const {
        erase_where(columns, [&](const std::string& column) { return sheet_.positions.count(column) > 0; });
        return columns;
    }

    void read_lines(const std::vector<CsvLine>& lines, std::size_t header_index) {
        const CsvLine& header = lines[header_index];
        read_header(header);
        for (std::size_t index = 0; index < header_index; ++index) check_title(lines[index]);
        std::size_t narrowest = std::string::npos;
        for (std::size_t index = header_index + 1; index < lines.size(); ++index) {
            narrowest = std::min(narrowest, lines[index].width);
        }
        for (std::size_t index = header_index + 1; index < lines.size(); ++index) {
            const CsvLine& row = lines[index];
            if (row.cells == header.cells) continue;
            if (lines_up(row, header, narrowest) && is_filled_in(row)) sheet_.rows.push_back(row);
        }
    }

    void read_header(const CsvLine& header) {
        sheet_.header.line = header.number;
        const std::vector<std::string> columns = layout_.columns();
        std::vector<std::size_t> unknown;
        for (std::size_t position = 0; position < header.cells.size(); ++position) {
            const std::string column = folded(header.cells[position]);
            if (std::find(columns.begin(), columns.end(), column) == columns.end()) {
                if (!column.empty()) unknown.push_back(position);
            } else if (!sheet_.positions.emplace(column, position).second) {
                report(header, position, "the column " + in_quotes(column) + " appears twice");
            }
        }
        for (const std::size_t position : unknown) {
            const std::string meant = closest(header.cells[position], not_yet_found(columns));
            report(header, position,
                   "there is no column " + in_quotes(header.cells[position]) +
                       did_you_mean(meant, "; remove it, or name it \"note\" if it is for your own remarks"));
            // Read as what was meant, so that its cells are checked too.
            if (!meant.empty()) sheet_.positions[meant] = position;
        }
        for (const std::string& column : not_yet_found(needed_columns())) {
            report(header, header.cells.size(), "the column " + in_quotes(column) + " is missing");
        }
    }

    // Sorting a sheet together with its header leaves rows above it, and those must not pass for titles.
    void check_title(const CsvLine& line) {
        const auto is_empty = [](const std::string& cell) { return cell.empty(); };
        const auto empty = static_cast<std::size_t>(std::count_if(line.cells.begin(), line.cells.end(), is_empty));
        if (line.cells.size() - empty >= std::max<std::size_t>(layout_.filled.size(), 2)) {
            lose_rows(line, 0, "this row is above the header; move the header to the top");
        }
    }

    // An unquoted "1,500" pushes the cells after it to the right: past the header, or into the note.
    bool lines_up(const CsvLine& row, const CsvLine& header, std::size_t narrowest) {
        const std::string fix = "; if a comma or semicolon split a cell, remove it or put the cell in quotes";
        for (std::size_t position = 0; position < row.cells.size(); ++position) {
            if (!row.cells[position].empty() && (position >= header.cells.size() || header.cells[position].empty())) {
                lose_rows(row, position, "this cell has no header above it" + fix);
                return false;
            }
        }
        if (row.width > std::max(header.width, narrowest)) {
            lose_rows(row, header.width, "the row has more cells than the header" + fix);
            return false;
        }
        const auto note = sheet_.positions.find(kNote);
        if (note != sheet_.positions.end() && note->second < row.cells.size() &&
            is_made_of(row.cells[note->second], kDigits)) {
            lose_rows(row, note->second, "note: a bare number here looks like a cell that slipped to the right" + fix);
            return false;
        }
        return true;
    }

    // A total, a remark or a row with another delimiter is one mistake, not one for each cell.
    bool is_filled_in(const CsvLine& row) {
        std::vector<std::string> lacking = layout_.filled;
        erase_where(lacking, [&](const std::string& column) {
            const auto found = sheet_.positions.find(column);
            return found == sheet_.positions.end() ||
                   (found->second < row.cells.size() && !row.cells[found->second].empty());
        });
        if (lacking.size() < 2) return true;
        lose_rows(row, 0,
                  "the row has no " + joined(lacking) + "; fill it in, with the header's delimiter, or delete it");
        return false;
    }

    const Layout& layout_;
    Mistakes& mistakes_;
    Sheet sheet_;
};

}  // namespace

std::vector<std::string> Layout::columns() const {
    std::vector<std::string> all = filled;
    all.insert(all.end(), sparse.begin(), sparse.end());
    all.insert(all.end(), optional.begin(), optional.end());
    all.emplace_back(kNote);
    return all;
}

Sheet read_sheet(const std::string& text, const Spot& file, const Layout& layout, Mistakes& mistakes) {
    return SheetReader(file, layout, mistakes).read(text);
}

}  // namespace m2pets
