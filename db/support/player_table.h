// The host's table of characters, of which only `id` and `name` are read.
#pragma once

#include "common/errand.h"
#include "runtime/mysql.h"

namespace m2pets {

// Each call throws sql::SQLException if the table cannot be read.
class PlayerTable {
public:
    // `table` is TABLE or DATABASE.TABLE.
    PlayerTable(Mysql& mysql, const std::string& table);

    // False where the config names no table: then characters go by their ids, and any id passes.
    bool is_known() const { return !table_.empty(); }
    const std::string& quoted_name() const { return table_; }
    // From an id or a name; "@" before it makes it a name. 0 if there is no such character.
    CharacterId find(const std::string& word, bool must_exist);
    // Of those who exist.
    std::vector<CharacterName> names_of(const std::vector<CharacterId>& ids);

private:
    Mysql& mysql_;
    std::string table_;
};

}  // namespace m2pets
