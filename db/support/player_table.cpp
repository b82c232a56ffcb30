#include "db/support/player_table.h"

#include <boost/algorithm/string/replace.hpp>
#include <charconv>

namespace m2pets {
namespace {
constexpr int kMixedCollations = 1267;       // the name has a letter that the column's character set lacks
constexpr int kConversionImpossible = 3988;  // the same, from MySQL 8
}  // namespace

PlayerTable::PlayerTable(Mysql& mysql, const std::string& table) : mysql_(mysql) {
    if (table.empty()) return;
    table_ = "`" + boost::replace_first_copy(boost::replace_all_copy(table, "`", "``"), ".", "`.`") + "`";
}

CharacterId PlayerTable::find(const std::string& word, bool must_exist) {
    CharacterId id = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), id);
    if (error == std::errc() && end == word.data() + word.size()) {
        return must_exist && is_known() && names_of({id}).empty() ? 0 : id;
    }
    id = 0;
    if (!is_known()) return id;
    try {
        mysql_.query("SELECT id FROM " + table_ + " WHERE name = ? LIMIT 2", {word.substr(word[0] == '@' ? 1 : 0)},
                     [&](sql::ResultSet& row) {
                         if (id != 0) throw std::runtime_error("two characters have that name; use the id");
                         id = static_cast<CharacterId>(row.getInt64(1));
                     });
    } catch (const sql::SQLException& refusal) {
        if (refusal.getErrorCode() != kMixedCollations && refusal.getErrorCode() != kConversionImpossible) throw;
    }
    return id;
}

std::vector<CharacterName> PlayerTable::names_of(const std::vector<CharacterId>& ids) {
    std::vector<CharacterName> names;
    if (!is_known()) return names;
    mysql_.query_rows({"SELECT id, name FROM " + table_ + " WHERE id IN (", "?", ",", ")"},
                      SqlValues(ids.begin(), ids.end()), [&](sql::ResultSet& row) {
                          names.push_back({static_cast<CharacterId>(row.getInt64(1)), row.getString(2)});
                      });
    return names;
}

}  // namespace m2pets
