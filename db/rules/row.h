// One row of a table, whose cells are read by column name.
//
// A cell has at most one mistake. From then on it is unsound, and every check that needs it stays quiet.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/rules/mistakes.h"
#include "db/rules/sheet.h"

namespace m2pets {

class Row {
public:
    Row(const Sheet& sheet, const CsvLine& line, const Layout& layout, Mistakes& mistakes);

    // Empty for a cell that is empty or unsound, and for a column that the table does not have.
    const std::string& text(const std::string& column) const;
    bool is_sound(const std::string& column) const;

    // Each gives nothing where `text` is empty, or after adding a mistake.
    std::optional<std::int64_t> integer(const std::string& column, std::int64_t low, std::int64_t high);
    std::vector<std::int64_t> integers(const std::string& column, std::size_t count_max, std::int64_t low,
                                       std::int64_t high);
    // A number with up to two decimals, after a point or a comma.
    std::optional<std::int64_t> thousandths(const std::string& column, std::int64_t low, std::int64_t high);
    // With | between them.
    std::vector<std::string> words(const std::string& column, std::size_t count_max);
    std::optional<bool> flag(const std::string& column);
    std::optional<std::size_t> choice(const std::string& column, const std::vector<std::string>& choices);
    std::string key(const std::string& column);
    std::string label(const std::string& column, std::size_t bytes_max);

    void refuse(const std::string& column, const std::string& cause);
    // Refuses the first of `columns` unless the condition holds or any of them is unsound.
    void require(bool condition, std::initializer_list<const char*> columns, const std::string& cause);
    void require_in_order(const char* low_column, std::int64_t low, const char* high_column, std::int64_t high);
    // For a cell whose mistake is reported elsewhere.
    void distrust(const std::string& column) { cells_[column].is_sound = false; }

    const Spot& spot() const { return spot_; }
    std::string place() const { return spot_.file + " line " + std::to_string(spot_.line); }

private:
    struct Cell {
        std::string text;
        std::size_t number = 1;
        bool is_sound = true;
    };

    std::optional<std::int64_t> parse(const std::string& column, const std::string& digits, std::int64_t low,
                                      std::int64_t high);

    Spot spot_;
    std::map<std::string, Cell> cells_;
    Mistakes* mistakes_;
};

}  // namespace m2pets
