// The characters who have had one id, and which of them is logging in.
#pragma once

#include <vector>

#include "common/link_messages.h"

namespace m2pets {

// A character has one row for each tag that he has had. His rows share their `former_id`.
struct IdentityRow {
    CharacterId character = 0;
    Identity identity;          // as at the last login with this tag
    CharacterId former_id = 0;  // 0 while he has the id
    bool is_deleted = false;    // the host has listed him as deleted, and he has not logged in since
};

// Moves everything stored under `character` to `leaver_id`, and then everything under `returner_id` to `character`.
struct Handover {
    CharacterId character = 0;
    CharacterId leaver_id = 0;
    CharacterId returner_id = 0;  // 0 for a newcomer
    // Pets whose seal the arriving character holds. Those with no history stay, since they were imported for him.
    std::vector<PetId> pets_in_bag;
};

struct MovedPet {
    PetId id = 0;
    CharacterId owner_id = 0;
    bool is_in_transit = false;
};

// A row of the character who logs in, or null if he has none. `rows` are those of his id.
const IdentityRow* recognise(const std::vector<IdentityRow>& rows, const Acquire& login);

void change_character(Intent& intent, CharacterId character);

}  // namespace m2pets
