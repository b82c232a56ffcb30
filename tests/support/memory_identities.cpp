// The part of MemoryStore that does what db/mysql_identities.cpp does.
#include <utility>

#include "common/search.h"
#include "tests/support/memory_store.h"

namespace m2pets {

void MemoryStore::write_identities(const Batch& batch) {
    for (const IdentityRow& row : batch.identities) identities[{row.character, row.identity.tag}] = row;
    for (const CharacterId character : batch.deleted_characters) {
        for (auto& [key, row] : identities) row.is_deleted |= row.character == character && row.former_id == 0;
    }
    for (const Handover& handover : batch.handovers) {
        move_character(handover.character, handover.leaver_id, handover.pets_in_bag);
        if (handover.returner_id == 0) continue;
        move_character(handover.returner_id, handover.character, {});
        characters.erase(handover.returner_id);
    }
}

void MemoryStore::move_character(CharacterId from, CharacterId to, const std::vector<PetId>& pets_in_bag) {
    const auto has_history = [&](PetId id) {
        return std::any_of(journal.begin(), journal.end(), [&](const auto& entry) {
            return entry.second.state == IntentState::committed && find_by(entry.second.pets, &Pet::id, id) != nullptr;
        });
    };
    for (auto& [id, pet] : pets) {
        if (pet.owner_id != from) continue;
        if (std::count(pets_in_bag.begin(), pets_in_bag.end(), id) != 0 && !has_history(id)) continue;
        pet.owner_id = to;
        orphans.erase(id);
        moved_pets.push_back({id, to, is_in_transit(pet)});
    }
    for (auto [key, intent] : std::exchange(journal, {})) {
        if (intent.character == from) change_character(intent, to);
        journal[{intent.character, intent.serial}] = intent;
    }
    for (auto [key, report] : std::exchange(reports, {})) {
        if (report.character == from) report.character = to;
        reports[{report.character, report.trouble, report.serial, report.pet_id}] = report;
    }
    CharacterRow& row = characters[to];
    row.id = to;
    if (characters.count(from) != 0) row.last_serial = std::max(row.last_serial, characters.at(from).last_serial);
}

}  // namespace m2pets
