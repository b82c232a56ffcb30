// A table's rows, from all of its files, and the checks that span them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "db/rules/row.h"

namespace m2pets {

// Refuses a row that states what an earlier one has.
class Uniques {
public:
    // `what` names the thing claimed, such as `"monkey"`. False if it was taken, or if the cell is unsound.
    bool claim(const std::string& what, Row& row, const std::string& column);

private:
    std::map<std::string, std::string> places_;
};

class Table {
public:
    std::string file;  // such as "items.csv"
    Spot header;
    std::vector<Row> rows;
    bool is_whole = true;  // false if rows were lost to a mistake, so that nothing can be said to be absent
    // Folders count from the deepest base. Rows are as they were read.
    std::size_t first_folder = 0;
    std::vector<std::size_t> row_folders;

    // Whether every row is here, with a sound cell in this column.
    bool is_sound(const std::string& column) const;

    // Puts the rows in the order of a column that must count 1, 2, 3 and so on, up to `number_max`.
    void order_by_number(const std::string& column, std::size_t number_max, Mistakes& mistakes);

    // Makes the keys in `column` the names by which other tables refer to these rows.
    void index_keys(const std::string& column, Mistakes& mistakes);

    std::optional<std::size_t> index_of(const std::string& key) const;
    // The index of the row that another table's cell names. Nothing if that cell is empty, or is unsound afterwards.
    std::optional<std::size_t> find(Row& from, const std::string& column) const;
    // The same for a cell with several keys, and | between them.
    std::vector<std::size_t> find_all(Row& from, const std::string& column, std::size_t count_max) const;

private:
    std::optional<std::size_t> find(Row& from, const std::string& column, const std::string& key) const;

    std::map<std::string, std::size_t> index_;
    std::vector<std::string> keys_;
    mutable std::map<std::string, std::string> meant_by_key_;
    bool knows_every_key_ = false;
    Mistakes* mistakes_ = nullptr;
};

}  // namespace m2pets
