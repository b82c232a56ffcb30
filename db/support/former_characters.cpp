#include "db/support/former_characters.h"

#include <algorithm>
#include <iterator>

#include "common/identity.h"

namespace m2pets {

std::vector<CharacterId> find_former_characters(Mysql& mysql, const std::string& word) {
    const bool is_id = word.find_first_not_of("0123456789") == std::string::npos;
    std::vector<CharacterId> ids;
    mysql.query(std::string("SELECT DISTINCT former_id FROM m2pets_identity WHERE former_id <> 0 AND ") +
                    (is_id ? "character_id = ?" : "name = ? AND name <> ''"),
                {word.substr(word[0] == '@' ? 1 : 0)},
                [&](sql::ResultSet& row) { ids.push_back(static_cast<CharacterId>(row.getInt64(1))); });
    return ids;
}

std::vector<CharacterName> names_of_former_characters(Mysql& mysql, const std::vector<CharacterId>& ids) {
    SqlValues wanted;
    std::copy_if(ids.begin(), ids.end(), std::back_inserter(wanted), is_former);
    std::vector<CharacterName> names;
    mysql.query_rows(
        {"SELECT former_id, MAX(name), MAX(character_id) FROM m2pets_identity WHERE former_id IN (", "?", ",",
         ") GROUP BY former_id"},
        wanted, [&](sql::ResultSet& row) {
            const std::string name = row.getString(2);
            names.push_back({static_cast<CharacterId>(row.getInt64(1)),
                             name + (name.empty() ? "" : ", ") + "formerly " + std::to_string(row.getInt64(3))});
        });
    return names;
}

}  // namespace m2pets
