// The audit of Wipes. It knows who made each journal entry, and holds all that a character has against that.
#include "tests/simulation/wipes.h"

namespace m2pets {
namespace {

[[noreturn]] void blame(CharacterId id, const std::string& what, std::uint32_t number) {
    throw Violation("player " + std::to_string(id) + " " + what + " " + std::to_string(number));
}

}  // namespace

CharacterId Wipes::host_id_of(CharacterId stored_under) const {
    if (!is_former(stored_under)) return stored_under;
    for (const auto& [key, row] : world_.pet_db.store.identities) {
        if (row.former_id == stored_under) return row.character;
    }
    throw Violation("rows lie under a former id that is nobody's");
}

void Wipes::note_new_entries() {
    const MemoryStore& store = world_.pet_db.store;
    if (store.journal.size() < entries_seen_) throw Violation("a journal entry was lost");
    if (store.journal.size() > entries_seen_) {
        entries_seen_ = store.journal.size();
        for (const auto& [key, intent] : store.journal) {
            // A GM's errand for a former character may share its serial with an intent of the present one.
            if (is_errand(intent) && is_former(intent.character)) continue;
            const CharacterId id = host_id_of(intent.character);
            // Before any login, a GM's gift is for the first character with that id.
            const Person maker = last_logged_in_.try_emplace(id, static_cast<Person>(id)).first->second;
            if (!is_errand(intent) && !makers_.insert({{id, intent.serial}, maker}).second) continue;
            for (const Pet& pet : intent.pets) has_had_.insert({maker, pet.id});
        }
    }
    for (const auto& [id, row] : store.characters) {
        if (row.tag != 0) last_logged_in_[id] = person_with(id, row.tag);
    }
}

// Also before the pet database has heard of him.
void Wipes::check_shown_pets(GameProcess& game, CharacterId id, Person person) const {
    game.module().pets(id, [&](const Pet& pet) {
        if (pet.place == Place::sealed && has_had_.count({person, pet.id}) == 0)
            blame(id, "is shown another's pet", pet.id);
        return false;
    });
}

void Wipes::check_stored_rows(CharacterId id, Person person) const {
    const MemoryStore& store = world_.pet_db.store;
    for (const auto& [key, intent] : store.journal) {
        if (is_errand(intent)) continue;
        const bool is_his = makers_.at({host_id_of(intent.character), intent.serial}) == person;
        if (is_his != (intent.character == id)) {
            blame(id, is_his ? "has lost his intent" : "has another's intent", intent.serial);
        }
        if (!is_his || intent.state != IntentState::committed) continue;
        for (const Pet& after : intent.pets) {
            const Pet& stored = store.pets.at(after.id);
            if (stored.version == after.version && stored.owner_id != id) blame(id, "has lost his pet", after.id);
        }
        for (const Take& taken : intent.takes) {
            // Whoever is restored without his items finds another's in his bag, and may well have bought them.
            const bool is_heirloom = born_with_.count({person, {taken.pet_id, taken.pet_key}}) != 0;
            if (intent.action == Action::unbox && is_heirloom && restored_.count(person) == 0) {
                blame(id, "has opened a box that he was born with, of pet", taken.pet_id);
            }
        }
    }
    for (const auto& [pet_id, pet] : store.pets) {
        const bool is_with_him = pet.owner_id == id && pet.place == Place::sealed;
        if (is_with_him && has_had_.count({person, pet_id}) == 0) blame(id, "has another's pet", pet_id);
    }
    for (const auto& [key, report] : store.reports) {
        // A restore of only some tables gives him marks that are not his own.
        if (report.character != id || report.serial == 0 || restored_.count(person) != 0) continue;
        const auto maker = makers_.find({id, report.serial});
        if (maker == makers_.end() || maker->second != person)
            blame(id, "is reported for another's intent", report.serial);
    }
}

void Wipes::watch() {
    note_new_entries();
    const MemoryStore& store = world_.pet_db.store;
    for (GameProcess& game : world_.games) {
        if (!game.is_running()) continue;
        for (const auto& [id, character] : game.host()->characters) {
            const Person person = person_with(id, character.identity.tag);
            check_shown_pets(game, id, person);
            const bool is_known =
                store.characters.count(id) != 0 && store.characters.at(id).tag == character.identity.tag;
            if (is_known && fate_.now_ms % kSecondMs == 0) check_stored_rows(id, person);
        }
    }
}

}  // namespace m2pets
