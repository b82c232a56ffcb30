// Cells that the tables of statuses, abilities and skills have in common.
#pragma once

#include "db/rules/draft.h"
#include "db/rules/spelling.h"

namespace m2pets {

// Refuses a cell that is empty where it is needed, or filled where it would have no effect.
void require_only_if(Row& row, const char* column, bool is_needed, const char* decided_by, const std::string& user);
void allow_only_if(Row& row, const std::string& column, bool has_use, const char* decided_by, const std::string& user);

// From `column` and `column`_per_level, which are empty unless it `has_use`.
Scaled read_scaled(Row& row, const std::string& column, bool has_use, const char* decided_by, const std::string& user);
// The same, for a figure that means nothing unless it is above 0. A 0 could not be told from an empty cell, which often
// stands for "always".
Scaled read_positive(Row& row, const std::string& column, bool has_use, const char* decided_by,
                     const std::string& user);
// The words "boss", and any race or element.
Spared read_spared(Row& row);
std::vector<std::uint16_t> find_statuses(const Draft& draft, Row& row, const std::string& column,
                                         std::size_t count_max);
// Sorts the rows by their column `order`, so that sorting them in a spreadsheet changes nothing. Those that agree in
// the column `group`, or all if there is none, need different numbers.
void put_in_order(Table& table, const std::string& group = "");

void check_aim(const Step& step, Row& row);

template <class Choice>
Choices<Choice> read_choices(Row& row, const std::string& column) {
    Choices<Choice> chosen;
    for (const std::string& word : row.words(column, names_of(Choice()).size())) {
        Choice value{};
        if (!parse_choice(folded(word), value)) row.refuse(column, not_a_choice(word, names_of(value)));
        chosen.add(value);
    }
    return chosen;
}

}  // namespace m2pets
