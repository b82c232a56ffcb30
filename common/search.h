// Small look-ups in vectors. Each gives null where there is no match.
#pragma once

#include <algorithm>

namespace m2pets {

template <class Rows, class Test>
auto find_where(Rows& rows, Test test) -> decltype(&rows[0]) {
    const auto found = std::find_if(rows.begin(), rows.end(), test);
    return found == rows.end() ? nullptr : &*found;
}

template <class Rows, class Row, class Field, class Value>
auto find_by(Rows& rows, Field Row::*field, const Value& value) -> decltype(&rows[0]) {
    return find_where(rows, [&](const Row& row) { return row.*field == value; });
}

template <class Rows, class Row, class Field>
auto find_sorted(Rows& rows, Field Row::*field, Field value) -> decltype(&rows[0]) {
    const auto found = std::lower_bound(rows.begin(), rows.end(), value,
                                        [&](const Row& row, Field wanted) { return row.*field < wanted; });
    return found == rows.end() || (*found).*field != value ? nullptr : &*found;
}

template <class Rows, class Test>
void erase_where(Rows& rows, Test test) {
    rows.erase(std::remove_if(rows.begin(), rows.end(), test), rows.end());
}

}  // namespace m2pets
