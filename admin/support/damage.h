// Finds the records that cannot be read. It reads every pet.
#pragma once

#include "common/limits.h"
#include "runtime/mysql.h"

namespace m2pets::support {

// Without the pets that somebody has marked as dealt with. Each list ends at 10,000.
struct Damage {
    std::vector<PetId> pets;
    std::vector<PetId> missing_pets;  // their EXP is still there
    std::vector<std::pair<CharacterId, std::uint32_t>> open_intents;
};

Damage find_damage(Mysql& mysql, std::int64_t version);

}  // namespace m2pets::support
