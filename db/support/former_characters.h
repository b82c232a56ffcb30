// For support: the characters whose id has gone to another.
#pragma once

#include "common/errand.h"
#include "runtime/mysql.h"

namespace m2pets {

// The former ids of those who had this id or name; "@" before it makes it a name.
std::vector<CharacterId> find_former_characters(Mysql& mysql, const std::string& word);

// Such as "Alice, formerly 12". Ids that are not former ones are passed over.
std::vector<CharacterName> names_of_former_characters(Mysql& mysql, const std::vector<CharacterId>& ids);

}  // namespace m2pets
