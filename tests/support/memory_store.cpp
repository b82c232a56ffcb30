#include "tests/support/memory_store.h"

namespace m2pets {

Opening MemoryStore::open() const {
    Opening opening;
    opening.totals = totals;
    opening.clock = clock;
    for (const auto& [key, intent] : journal) {
        if (intent.state == IntentState::open) opening.open_intents.push_back(intent);
    }
    for (const auto& [id, pet] : pets) {
        if (is_in_transit(pet)) opening.pets_in_transit.push_back(id);
    }
    if (!characters.empty()) opening.next_former_id = std::max(kFirstFormerId, characters.rbegin()->first + 1);
    return opening;
}

void MemoryStore::write(const Batch& batch) {
    moved_pets.clear();
    if (!batch.has_writes) return;
    totals = batch.totals;
    clock.hands = batch.clock.hands.value_or(clock.hands);
    for (const auto& [life_s, date_s] : batch.clock.calendar) clock.calendar[life_s] = date_s;
    for (const GivenDowntime& given : batch.clock.downtimes) clock.downtimes.push_back(given.downtime);
    for (const Pet& pet : batch.pets) {
        pets[pet.id] = pet;
        orphans.erase(pet.id);
    }
    for (const CharacterId character : batch.deleted_characters) {
        for (const auto& [id, pet] : pets) {
            if (pet.place == Place::sealed && pet.owner_id == character) orphans.insert(id);
        }
    }
    for (const PetExp& exp : batch.exps) pets.at(exp.pet_id).mob_exp = exp.mob_exp;
    for (const LateExp& late : batch.late_exps) late_exps.insert({{late.pet_id, late.token}, late.mob_exp});
    for (const CharacterRow& row : batch.characters) characters[row.id] = row;
    for (const Intent& intent : batch.intents) journal[{intent.character, intent.serial}] = intent;
    for (const Report& report : batch.reports) {
        reports.insert({{report.character, report.trouble, report.serial, report.pet_id}, report});
    }
    write_identities(batch);
}

BatchResult MemoryStore::read(const Batch& batch) const {
    BatchResult result;
    result.moved_pets = moved_pets;
    std::set<CharacterId> owners;
    for (const CharacterQuery& query : batch.character_queries) {
        owners.insert(query.id);
        const auto last = identities.upper_bound({query.id, kUint32Max});
        for (auto row = identities.lower_bound({query.id, 0}); row != last; ++row)
            result.identities.push_back(row->second);
        if (characters.count(query.id) != 0) result.characters.push_back(characters.at(query.id));
        const auto end = journal.upper_bound({query.id, kUint32Max});
        for (auto entry = journal.lower_bound({query.id, query.from_serial}); entry != end; ++entry) {
            result.intents.emplace_back(entry->second);
        }
    }
    const auto read_pet = [&](const Pet& pet) {
        result.pets.emplace_back(pet);
        result.late_exps.insert(late_exps.lower_bound({pet.id, 0}), late_exps.upper_bound({pet.id, kInt64Max}));
    };
    std::vector<PetId> wanted = batch.pet_queries;
    for (const std::uint32_t old_id : batch.old_id_queries) {
        if (awaited_seals.count(old_id) == 0) continue;
        wanted.push_back(result.awaited_seals.emplace_back(awaited_seals.at(old_id)).pet_id);
    }
    for (const PetId id : wanted) {
        if (pets.count(id) != 0) read_pet(pets.at(id));
    }
    if (owners.empty()) return result;
    for (const auto& [id, pet] : pets) {
        if (pet.place == Place::sealed && owners.count(pet.owner_id) != 0) read_pet(pet);
    }
    return result;
}

Findings MemoryStore::look_up(const Lookup& lookup) const {
    const Errand& errand = lookup.errand;
    Findings findings;
    findings.ticket = lookup.ticket;
    findings.character = static_cast<CharacterId>(std::strtoul(errand.character.c_str(), nullptr, 10));
    if (pets.count(errand.pet_id) != 0) findings.answer.pets.push_back(pets.at(errand.pet_id));
    for (const Pet& pet : findings.answer.pets) {
        if (orphans.count(pet.id) != 0 || is_former(pet.owner_id)) findings.answer.deleted.push_back(pet.owner_id);
    }
    return findings;
}

std::int64_t MemoryStore::late_exp_total(PetId pet) const {
    std::int64_t total = 0;
    const auto end = late_exps.upper_bound({pet, kInt64Max});
    for (auto late = late_exps.lower_bound({pet, 0}); late != end; ++late) total += late->second;
    return total;
}

int MemoryStore::count_reports(Trouble trouble) const {
    int count = 0;
    for (const auto& [key, report] : reports) count += report.trouble == trouble ? 1 : 0;
    return count;
}

}  // namespace m2pets
