// Something that the module could not put right by itself, kept for a GM. Reporting it twice keeps one.
#pragma once

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

// yang_unpaid         the host rolled a payment's Yang back, and it could not be charged again
// items_unsettled     a payment was cut short, and its items could not be taken or given with certainty
// paid_for_nothing    a cancelled intent turned out to be paid, and its pet has changed since
// journal_behind      the host's marks are ahead of the journal: our database was restored from a backup
// inert_item          a seal or box that opens nothing: a copy, or one with no pet behind it
// pet_set_aside       the rules no longer know something about a stored pet
M2PETS_CHOICE(Trouble, yang_unpaid, items_unsettled, paid_for_nothing, journal_behind, inert_item, pet_set_aside)

struct Report {
    CharacterId character = 0;
    Trouble trouble = Trouble::yang_unpaid;
    std::uint32_t serial = 0;
    PetId pet_id = 0;
    std::int64_t yang = 0;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 0, kUint32Max);
        s.choice("trouble", trouble);
        s.integer("serial", serial, 0, kUint32Max);
        s.integer("pet_id", pet_id, 0, kUint32Max);
        s.integer("yang", yang, 0, kInt64Max);
    }
};

inline Report report_of(CharacterId character, Trouble trouble, std::uint32_t serial, PetId pet_id = 0,
                        std::int64_t yang = 0) {
    Report report;
    report.character = character;
    report.trouble = trouble;
    report.serial = serial;
    report.pet_id = pet_id;
    report.yang = yang;
    return report;
}

}  // namespace m2pets
