#include "tests/bench/db/samples.h"

#include <spdlog/spdlog.h>

#include <ctime>

#include "db/mysql_store.h"

namespace m2pets {
namespace {

constexpr CharacterId kCharactersPerBatch = 4096;
constexpr std::uint16_t kSpeciesOfEachKind = 14;

void make_growth(Pet& pet, std::int64_t now_s) {
    pet.level = 90;
    pet.stage = 3;
    pet.slots = 2;
    pet.growth_seed = pet.id * 2654435761U;
    pet.item_exp = 1500000;
    pet.clock.as_of_s = now_s;
    pet.clock.life_s = 500000;
    pet.clock.max_life_s = 1209600;
    pet.clock.age_s = pet.clock.streak_s = 3000000;
    pet.clock.life_runs = true;
    pet.bonuses = {{1, 90, 5, 0}, {2, 60, 4, 0}, {3, 100, 4, 0}};
    pet.skills = {{0, 6, 20, 0}, {1, 10, 20, now_s}};
}

void make_companion(Pet& pet, std::int64_t now_ms) {
    pet.kind = PetKind::companion;
    pet.level = 3;
    pet.companion.vitals.as_of_ms = now_ms;
    pet.companion.ready_at_ms[0] = pet.companion.ready_at_ms[1] = now_ms;
}

void make_tamed(Pet& pet, std::int64_t now_ms) {
    pet.kind = PetKind::tamed;
    pet.level = 60;
    pet.tamed.is_named = true;
    pet.tamed.condition.as_of_ms = now_ms;
    pet.tamed.condition.loyalty = 750;
    pet.tamed.ready_at_ms[0] = pet.tamed.ready_at_ms[1] = pet.tamed.ready_at_ms[2] = now_ms;
}

}  // namespace

Pet sample_pet(CharacterId owner, unsigned position) {
    static const std::int64_t now_s = std::time(nullptr);
    Pet pet;
    pet.id = pet_id_of(owner, position);
    pet.owner_id = owner;
    pet.key = pet.id * 21383 % kInt32Max;
    pet.version = 30;
    pet.summoned = position == position_out(owner);
    pet.name = "Pet number " + std::to_string(pet.id);
    pet.species = static_cast<std::uint16_t>(1 + owner % kSpeciesOfEachKind);
    if (position == kCompanionPosition) {
        make_companion(pet, now_s * 1000);
    } else if (position == kTamedPosition) {
        make_tamed(pet, now_s * 1000);
    } else {
        make_growth(pet, now_s);
    }
    return pet;
}

Intent sample_intent(Pet pet, std::uint32_t serial) {
    Intent intent;
    intent.character = pet.owner_id;
    intent.serial = serial;
    intent.action = Action::snack;
    intent.at_s = std::time(nullptr);
    intent.yang = 100000;
    intent.takes = {{pet.key, 0, kSnackVnum, 0, 0, 200, 1}};
    ++pet.version;
    pet.clock.as_of_s = intent.at_s;
    intent.pets.push_back(std::move(pet));
    return intent;
}

void fill(const Config& config, CharacterId first, CharacterId last) {
    spdlog::set_level(spdlog::level::off);
    MysqlStore store(config.mysql);
    store.open();
    for (CharacterId owner = first; owner <= last;) {
        Batch batch;
        batch.has_writes = true;
        batch.totals.last_pet_id = last * kPetsEach;
        for (; owner <= last && batch.characters.size() < kCharactersPerBatch; ++owner) {
            batch.characters.push_back({owner, 1, "", 1, kStoredSerial});
            batch.intents.push_back(sample_intent(sample_pet(owner, 0), kStoredSerial));
            batch.intents.back().state = IntentState::committed;
            for (unsigned position = 0; position < kPetsEach; ++position) {
                batch.pets.push_back(position == 0 ? batch.intents.back().pets.front() : sample_pet(owner, position));
                batch.exps.push_back({batch.pets.back().id, 0});
            }
        }
        store.run(batch);
    }
}

}  // namespace m2pets
