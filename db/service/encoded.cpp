#include "db/service/encoded.h"

namespace m2pets {
namespace {

// A copy has no spare capacity.
template <class Record>
std::string encode_tightly(const Record& record) {
    thread_local std::string roomy;
    roomy.clear();
    append_record(roomy, record);
    return roomy;
}

template <class Record>
Record decoded(const std::string& sound_bytes) {
    Record record;
    decode_record(sound_bytes, record);
    return record;
}

}  // namespace

EncodedPet::EncodedPet(const Pet& pet) : EncodedPet(pet, encode_tightly(pet)) {}

EncodedPet::EncodedPet(const Pet& pet, std::string bytes)
    : record(std::move(bytes)),
      mob_exp(pet.mob_exp),
      id(pet.id),
      owner_id(pet.owner_id),
      version(pet.version),
      place(pet.place) {}

Pet EncodedPet::decode() const {
    Pet pet = decoded<Pet>(record);
    pet.mob_exp = mob_exp;
    return pet;
}

EncodedIntent::EncodedIntent(const Intent& intent) : EncodedIntent(intent, encode_tightly(intent)) {}

EncodedIntent::EncodedIntent(const Intent& intent, std::string bytes)
    : record(std::move(bytes)),
      character(intent.character),
      serial(intent.serial),
      is_payment(intent.state == IntentState::committed && !is_errand(intent)) {}

Intent EncodedIntent::decode() const { return decoded<Intent>(record); }

}  // namespace m2pets
