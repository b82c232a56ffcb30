#include "db/rules/table.h"

#include <algorithm>
#include <utility>

#include "db/rules/spelling.h"

namespace m2pets {
namespace {

constexpr std::size_t kGuessesMax = 64;  // at what a dangling key meant; each one searches the whole table

}  // namespace

bool Uniques::claim(const std::string& what, Row& row, const std::string& column) {
    if (!row.is_sound(column)) return false;
    const auto [earlier, is_new] = places_.emplace(what, row.place());
    if (!is_new) row.refuse(column, what + " is already in " + earlier->second);
    return is_new;
}

bool Table::is_sound(const std::string& column) const {
    return is_whole && std::all_of(rows.begin(), rows.end(), [&](const Row& row) { return row.is_sound(column); });
}

void Table::order_by_number(const std::string& column, std::size_t number_max, Mistakes& mistakes) {
    if (rows.empty() && is_whole) {
        mistakes.add(header, "the table needs at least one row");
        is_whole = false;
    }
    Uniques numbers;
    std::multimap<std::int64_t, Row> numbered;
    for (Row& row : rows) {
        const std::int64_t number = row.integer(column, 1, static_cast<std::int64_t>(number_max)).value_or(0);
        numbers.claim(std::to_string(number), row, column);
        numbered.emplace(number, row);
    }
    const bool can_see_gaps = is_sound(column);
    rows.clear();
    std::int64_t expected = 1;
    for (auto& [number, row] : numbered) {
        if (can_see_gaps && number != expected) {
            const std::string last = number - 1 > expected ? " to " + std::to_string(number - 1) : "";
            row.refuse(column,
                       "there is no row for " + std::to_string(expected) + last + "; count from 1 without gaps");
        }
        expected = number + 1;
        rows.push_back(std::move(row));
    }
    is_whole = is_sound(column);
}

void Table::index_keys(const std::string& column, Mistakes& mistakes) {
    mistakes_ = &mistakes;
    Uniques claims;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::string key = rows[index].key(column);
        if (!claims.claim(in_quotes(key), rows[index], column)) continue;
        index_[key] = index;
        keys_.push_back(rows[index].text(column));
    }
    knows_every_key_ = is_sound(column);
}

std::optional<std::size_t> Table::index_of(const std::string& key) const {
    const auto found = index_.find(folded(key));
    return found != index_.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::size_t> Table::find(Row& from, const std::string& column) const {
    return find(from, column, std::string(from.text(column)));
}

std::vector<std::size_t> Table::find_all(Row& from, const std::string& column, std::size_t count_max) const {
    std::vector<std::size_t> indexes;
    for (const std::string& key : from.words(column, count_max)) {
        if (const auto found = find(from, column, key)) indexes.push_back(*found);
    }
    return indexes;
}

std::optional<std::size_t> Table::find(Row& from, const std::string& column, const std::string& key) const {
    if (key.empty()) return std::nullopt;
    if (const auto found = index_of(key)) return found;
    if (knows_every_key_ && rows.empty()) {
        mistakes_->add(header, "the table has no rows, yet other tables refer to it");
    } else if (knows_every_key_) {
        const auto [meant, is_new] = meant_by_key_.try_emplace(key);
        if (is_new && meant_by_key_.size() <= kGuessesMax) meant->second = closest(key, keys_);
        from.refuse(column, in_quotes(key) + " is not in " + file + did_you_mean(meant->second));
    }
    from.distrust(column);
    return std::nullopt;
}

}  // namespace m2pets
