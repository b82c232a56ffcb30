// Finds the earlier state of one pet that `m2pets pet restore` puts back.
#pragma once

#include <iosfwd>

#include "common/errand.h"
#include "runtime/mysql.h"

namespace m2pets::support {

// With neither, the newest entry of its history; and the pet must be damaged or missing.
struct PetSource {
    std::istream* backup = nullptr;
    std::int64_t before_s = 0;  // the last entry of its history before this Unix time
};

// Fills in `errand`, which names the pet. Throws if the source lacks the pet.
void find_saved_pet(Mysql& mysql, const PetSource& source, Errand& errand);

// What the doctor has found about a damaged pet, and about its seal, is over once it is restored.
void forget_damage(Mysql& mysql, PetId pet);

}  // namespace m2pets::support
