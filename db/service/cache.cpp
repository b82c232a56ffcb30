#include "db/service/cache.h"

#include <utility>

#include "common/search.h"

namespace m2pets {
namespace {
constexpr std::int64_t kKeepIdleMs = std::int64_t(10) * 60 * 1000;
}  // namespace

CachedCharacter* Cache::find_character(CharacterId id) {
    const auto found = characters_.find(id);
    if (found == characters_.end()) return nullptr;
    found->second.used_at_ms = now_ms_;
    return &found->second;
}

const StoredPet* Cache::find_pet(PetId id) {
    const auto found = pets_.find(id);
    if (found == pets_.end()) return nullptr;
    found->second.used_at_ms = now_ms_;
    return &found->second.stored;
}

void Cache::query_character(CharacterId id, std::uint32_t from_serial) {
    std::uint32_t& from = character_queries_.try_emplace(id, from_serial).first->second;
    from = std::min(from, from_serial);
}

Totals& Cache::change_totals() {
    next_.has_writes = true;
    return next_.totals;
}

CharacterRow& Cache::change_row(CachedCharacter& character) {
    next_.has_writes = true;
    changed_characters_.insert(character.row.id);
    return character.row;
}

void Cache::mark_exp(CachedPet& cached) {
    next_.has_writes = true;
    if (!std::exchange(cached.exp_changed, true)) changed_pets_.push_back(cached.stored.pet.id);
}

void Cache::put_pet(const Pet& pet) {
    CachedPet& cached = pets_[pet.id];
    const Pet& before = cached.stored.pet;
    const CharacterId was_with = before.place == Place::sealed ? before.owner_id : 0;
    const CharacterId is_with = pet.place == Place::sealed ? pet.owner_id : 0;
    if (was_with != is_with) {
        if (CachedCharacter* giver = find_character(was_with)) {
            erase_where(giver->pets, [&](PetId id) { return id == pet.id; });
        }
        if (CachedCharacter* taker = find_character(is_with)) taker->pets.push_back(pet.id);
    }
    cached.stored.pet = pet;
    cached.used_at_ms = now_ms_;
    cached.changed = true;
    mark_exp(cached);
}

void Cache::put_exp(PetId id, std::int64_t mob_exp) {
    CachedPet& cached = pets_.at(id);
    cached.stored.pet.mob_exp = mob_exp;
    mark_exp(cached);
}

void Cache::put_intent(CachedCharacter& character, const Intent& intent) {
    put_entry(character.journal, intent);
    if (intent.serial > character.row.last_serial) change_row(character).last_serial = intent.serial;
    next_.intents.push_back(intent);
    next_.has_writes = true;
}

void Cache::add(const LateExp& late) {
    next_.late_exps.push_back(late);
    next_.has_writes = true;
    query_pet(late.pet_id);  // only the store knows whether this token is new
}

void Cache::add(const Report& report) {
    next_.reports.push_back(report);
    next_.has_writes = true;
}

void Cache::add(const Deleted& deleted) {
    next_.deleted_characters.insert(next_.deleted_characters.end(), deleted.characters.begin(),
                                    deleted.characters.end());
    next_.has_writes = true;
}

void Cache::add(const GivenDowntime& given) {
    next_.downtimes.push_back(given);
    next_.has_writes = true;
}

Batch Cache::take_batch() {
    Batch batch = std::exchange(next_, Batch());
    next_.totals = batch.totals;
    std::sort(changed_pets_.begin(), changed_pets_.end());
    batch.exps.reserve(changed_pets_.size());
    for (const PetId id : changed_pets_) {
        CachedPet& cached = pets_.at(id);
        if (std::exchange(cached.changed, false)) batch.pets.push_back(cached.stored.pet);
        batch.exps.push_back({id, cached.stored.pet.mob_exp});
        cached.exp_changed = false;
    }
    changed_pets_.clear();
    for (const CharacterId id : changed_characters_) batch.characters.push_back(characters_.at(id).row);
    changed_characters_.clear();
    for (const auto& [id, from_serial] : character_queries_) batch.character_queries.push_back({id, from_serial});
    character_queries_.clear();
    queries_under_way_ = batch.character_queries;
    return batch;
}

void Cache::take_result(BatchResult result) {
    std::unordered_set<CharacterId> newcomers;
    for (const CharacterQuery& query : queries_under_way_) {
        const auto [entry, is_new] = characters_.try_emplace(query.id);
        CachedCharacter& character = entry->second;
        character.journal_from = is_new ? query.from_serial : std::min(character.journal_from, query.from_serial);
        character.used_at_ms = now_ms_;
        character.row.id = query.id;
        if (is_new) newcomers.insert(query.id);
    }
    for (CharacterRow& row : result.characters) {
        if (newcomers.count(row.id) != 0) characters_.at(row.id).row = std::move(row);
    }
    for (const Intent& intent : result.intents) {
        std::vector<Intent>& journal = characters_.at(intent.character).journal;
        if (find_sorted(journal, &Intent::serial, intent.serial) == nullptr) put_entry(journal, intent);
    }
    std::sort(result.pets.begin(), result.pets.end(),
              [](const StoredPet& left, const StoredPet& right) { return left.pet.id < right.pet.id; });
    for (StoredPet& read : result.pets) {
        const auto [entry, is_new] = pets_.try_emplace(read.pet.id);
        StoredPet& stored = entry->second.stored;
        stored.late_exp_total = read.late_exp_total;
        if (is_new) stored.pet = std::move(read.pet);
        entry->second.used_at_ms = now_ms_;
        if (stored.pet.place != Place::sealed || newcomers.count(stored.pet.owner_id) == 0) continue;
        std::vector<PetId>& sealed = characters_.at(stored.pet.owner_id).pets;
        if (sealed.empty() || sealed.back() != stored.pet.id) sealed.push_back(stored.pet.id);
    }
}

void Cache::evict_idle() {
    for (auto entry = characters_.begin(); entry != characters_.end();) {
        const bool idle = entry->second.row.holder.empty() && now_ms_ - entry->second.used_at_ms > kKeepIdleMs;
        entry = idle ? characters_.erase(entry) : std::next(entry);
    }
    for (auto entry = pets_.begin(); entry != pets_.end();) {
        const Pet& pet = entry->second.stored.pet;
        const bool with_owner = pet.place == Place::sealed && characters_.count(pet.owner_id) != 0;
        const bool idle = !with_owner && now_ms_ - entry->second.used_at_ms > kKeepIdleMs;
        entry = idle ? pets_.erase(entry) : std::next(entry);
    }
}

}  // namespace m2pets
