// The part of Service that keeps a character from inheriting what was stored for another with his id.
#include "common/search.h"
#include "db/service/service.h"

namespace m2pets {
namespace {

// The pets that the items in his bag open, in that place.
std::vector<Pet> pets_in_bag(Cache& cache, const Acquire& acquire, Place place) {
    std::vector<Pet> pets;
    for (const BoxKey& item : acquire.pet_items) {
        const CachedPet* stored = cache.find_pet(item.pet_id);
        if (stored == nullptr || stored->place != place) continue;
        Pet pet = stored->decode();
        if (pet.key == item.key) pets.push_back(std::move(pet));
    }
    return pets;
}

// Whether anything was stored under an id before it had a row of identity.
bool has_past(Cache& cache, const CachedCharacter& character, const Acquire& acquire) {
    if (character.row.lease != 0 || !character.pets.empty()) return true;
    const std::vector<Pet> boxed = pets_in_bag(cache, acquire, Place::boxed);
    return find_by(boxed, &Pet::owner_id, acquire.character) != nullptr;
}

void note_login(Cache& cache, CachedCharacter& character, const Identity& identity) {
    if (character.row.tag != identity.tag) cache.change_row(character).tag = identity.tag;
    const auto has_his_tag = [&](const IdentityRow& row) { return row.identity.tag == identity.tag; };
    const IdentityRow* row = find_where(character.identities, has_his_tag);
    // Saving his pets again takes them off the list of orphans.
    if (row == nullptr || row->is_deleted) {
        for (const PetId pet : character.pets) cache.save_again(pet);
    } else if (row->identity.account == identity.account && row->identity.name == identity.name) {
        return;
    }
    cache.put_identity(character, {character.row.id, identity, 0, false});
}

}  // namespace

bool Service::admit(CachedCharacter& character, const Acquire& acquire) {
    const std::uint32_t tag = acquire.identity.tag;
    if (tag == 0) return true;  // he is offline
    const IdentityRow* known = recognise(character.identities, acquire);
    const bool is_his = character.identities.empty()
                            ? tag == character.row.tag || !is_birth_tag(tag) || !has_past(cache_, character, acquire)
                            : known != nullptr && known->former_id == 0;
    if (is_his) note_login(cache_, character, acquire.identity);
    return is_his;
}

// The host's items have outlived their character. Each pet stays in transit until he or a GM asks for it.
void Service::void_inherited_boxes(const Acquire& acquire) {
    for (Pet& pet : pets_in_bag(cache_, acquire, Place::boxed)) {
        if (pet.void_keys.size() == kVoidKeysKept) pet.void_keys.erase(pet.void_keys.begin());
        pet.void_keys.push_back(pet.key);
        pet.key = pet.key % static_cast<std::uint32_t>(kInt32Max) + 1;
        ++pet.version;
        pet.owner_id = acquire.character;
        pet.box_expires_at_s = 0;
        cache_.put_pet(pet);
    }
}

void Service::hand_over(CachedCharacter& character, const Acquire& acquire) {
    const IdentityRow* known = recognise(character.identities, acquire);
    const CharacterId returner_id = known != nullptr ? known->former_id : 0;
    if (known == nullptr && is_birth_tag(acquire.identity.tag)) void_inherited_boxes(acquire);
    Handover handover{acquire.character, next_former_id_++, returner_id, {}};
    if (!is_birth_tag(acquire.identity.tag)) {
        for (const Pet& pet : pets_in_bag(cache_, acquire, Place::sealed)) handover.pets_in_bag.push_back(pet.id);
    }
    if (character.identities.empty()) character.identities.push_back({acquire.character, Identity(), 0, false});
    for (IdentityRow row : std::vector(character.identities)) {
        if (row.former_id != 0 && row.former_id != returner_id) continue;
        row.former_id = row.former_id == 0 ? handover.leaver_id : 0;
        cache_.put_identity(character, row);
    }
    cache_.put_identity(character, {acquire.character, acquire.identity, 0, false});

    for (const CharacterId id : {acquire.character, returner_id}) {
        const Process* writer = processes_.writing(id);
        if (writer == nullptr) continue;
        processes_.named(writer->name)->granted.erase(id);
        outbox_.post(writer->link, Revoked{id, false});
    }
    cache_.change_row(character).holder.clear();
    cache_.change_row(character).tag = acquire.identity.tag;
    journal_.move_open_intent(acquire.character, handover.leaver_id);
    journal_.move_open_intent(returner_id, acquire.character);
    cache_.add(handover);
}

}  // namespace m2pets
