// Pets and intents as the store reads them and the cache holds them: encoded, which takes a fifth of the memory.
// The fields beside each record are copies, so that checking a write decodes nothing.
#pragma once

#include "common/intent.h"

namespace m2pets {

struct EncodedPet {
    EncodedPet() = default;
    explicit EncodedPet(const Pet& pet);
    // `bytes` must decode to `pet`, but for its monster EXP.
    EncodedPet(const Pet& pet, std::string bytes);

    Pet decode() const;
    // 0 unless it is sealed.
    CharacterId sealed_with() const { return place == Place::sealed ? owner_id : 0; }

    std::string record;
    std::int64_t mob_exp = 0;  // it overrides the record's
    PetId id = 0;
    CharacterId owner_id = 0;
    std::uint32_t version = 0;
    Place place = Place::sealed;
};

struct EncodedIntent {
    explicit EncodedIntent(const Intent& intent);
    EncodedIntent(const Intent& intent, std::string bytes);

    Intent decode() const;

    std::string record;
    CharacterId character;
    std::uint32_t serial;
    bool is_payment;  // committed, and no errand
};

}  // namespace m2pets
