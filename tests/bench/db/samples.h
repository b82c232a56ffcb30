// The stored players of the db benchmarks and the soak. They fit the shipped rules.
#pragma once

#include "common/intent.h"
#include "runtime/config.h"

namespace m2pets {

// Three growth pets, a companion and a tamed pet.
constexpr unsigned kPetsEach = 5;
constexpr unsigned kCompanionPosition = 3;
constexpr unsigned kTamedPosition = 4;
// Each has paid once before.
constexpr std::uint32_t kStoredSerial = 1;

constexpr Vnum kSnackVnum = 55001;

constexpr PetId pet_id_of(CharacterId owner, unsigned position) { return (owner - 1) * kPetsEach + position + 1; }
constexpr unsigned position_out(CharacterId owner) { return owner % kPetsEach; }

Pet sample_pet(CharacterId owner, unsigned position);
// Takes a snack and some Yang, and leaves the pet one version on.
Intent sample_intent(Pet pet, std::uint32_t serial);
// Stores these characters. No m2pets-db may be running.
void fill(const Config& config, CharacterId first, CharacterId last);

}  // namespace m2pets
