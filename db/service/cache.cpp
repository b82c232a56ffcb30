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

const CachedPet* Cache::find_pet(PetId id) {
    const auto found = pets_.find(id);
    if (found == pets_.end()) return nullptr;
    found->second.used_at_ms = now_ms_;
    return &found->second;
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

void Cache::mark(CachedPet& cached, bool CachedPet::*change) {
    next_.has_writes = true;
    if (!cached.changed && !cached.exp_changed) changed_pets_.push_back(cached.id);
    cached.*change = true;
}

void Cache::put_pet(const Pet& pet) {
    const auto [entry, is_new] = pets_.try_emplace(pet.id);
    CachedPet& cached = entry->second;
    const bool has_other_exp = is_new || cached.mob_exp != pet.mob_exp;
    const CharacterId was_with = cached.sealed_with();
    static_cast<EncodedPet&>(cached) = EncodedPet(pet);
    const CharacterId is_with = cached.sealed_with();
    if (was_with != is_with) {
        if (CachedCharacter* giver = find_character(was_with)) {
            erase_where(giver->pets, [&](PetId id) { return id == pet.id; });
        }
        if (CachedCharacter* taker = find_character(is_with)) taker->pets.push_back(pet.id);
    }
    cached.used_at_ms = now_ms_;
    mark(cached, &CachedPet::changed);
    if (has_other_exp) mark(cached, &CachedPet::exp_changed);
}

void Cache::put_exp(PetId id, std::int64_t mob_exp) {
    CachedPet& cached = pets_.at(id);
    cached.mob_exp = mob_exp;
    mark(cached, &CachedPet::exp_changed);
}

void Cache::put_intent(CachedCharacter& character, const Intent& intent) {
    character.journal.put(EncodedIntent(intent));
    if (intent.serial > character.row.last_serial) change_row(character).last_serial = intent.serial;
    next_.intents.push_back(intent);
    next_.has_writes = true;
}

void Cache::put_identity(CachedCharacter& character, const IdentityRow& row) {
    erase_where(character.identities, [&](const IdentityRow& old) { return old.identity.tag == row.identity.tag; });
    character.identities.push_back(row);
    next_.identities.push_back(row);
    next_.has_writes = true;
}

void Cache::add(const Handover& handover) {
    changing_hands_.insert({handover.character, handover.leaver_id, handover.returner_id});
    next_.handovers.push_back(handover);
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
    for (const CharacterId id : deleted.characters) {
        const auto cached = characters_.find(id);
        if (cached != characters_.end()) {
            if (!cached->second.row.holder.empty()) continue;  // the list is older than whoever has the id now
            for (IdentityRow& row : cached->second.identities) row.is_deleted = row.former_id == 0;
        }
        next_.deleted_characters.push_back(id);
    }
    next_.has_writes = true;
}

ClockChanges& Cache::change_clock() {
    next_.has_writes = true;
    return next_.clock;
}

Batch Cache::take_batch() {
    Batch batch = std::exchange(next_, Batch());
    next_.totals = batch.totals;
    std::sort(changed_pets_.begin(), changed_pets_.end());
    batch.exps.reserve(changed_pets_.size());
    for (const PetId id : changed_pets_) {
        CachedPet& cached = pets_.at(id);
        if (std::exchange(cached.changed, false)) batch.pets.push_back(cached.decode());
        if (std::exchange(cached.exp_changed, false)) batch.exps.push_back({id, cached.mob_exp});
    }
    changed_pets_.clear();
    for (const CharacterId id : changed_characters_) batch.characters.push_back(characters_.at(id).row);
    changed_characters_.clear();
    for (const auto& [id, from_serial] : character_queries_) batch.character_queries.push_back({id, from_serial});
    character_queries_.clear();
    queries_under_way_ = batch.character_queries;
    handovers_under_way_ = batch.handovers;
    return batch;
}

void Cache::finish_handovers(const std::vector<MovedPet>& moved_pets) {
    for (const Handover& handover : std::exchange(handovers_under_way_, {})) {
        for (const CharacterId id : {handover.character, handover.leaver_id, handover.returner_id}) {
            characters_.erase(id);
            changing_hands_.erase(id);
        }
    }
    for (const MovedPet& moved : moved_pets) {
        const auto cached = pets_.find(moved.id);
        if (cached == pets_.end() || cached->second.changed) continue;  // a box that somebody has opened meanwhile
        Pet pet = cached->second.decode();
        pet.owner_id = moved.owner_id;
        static_cast<EncodedPet&>(cached->second) = EncodedPet(pet);
    }
}

void Cache::take_result(BatchResult result) {
    finish_handovers(result.moved_pets);
    std::unordered_set<CharacterId> newcomers;
    for (const CharacterQuery& query : queries_under_way_) {
        const auto [entry, is_new] = characters_.try_emplace(query.id);
        CachedCharacter& character = entry->second;
        character.journal.note_whole_from(query.from_serial);
        character.used_at_ms = now_ms_;
        character.row.id = query.id;
        if (is_new) newcomers.insert(query.id);
    }
    for (CharacterRow& row : result.characters) {
        if (newcomers.count(row.id) != 0) characters_.at(row.id).row = std::move(row);
    }
    for (IdentityRow& row : result.identities) {
        if (newcomers.count(row.character) != 0) characters_.at(row.character).identities.push_back(std::move(row));
    }
    for (EncodedIntent& intent : result.intents) {
        CachedJournal& journal = characters_.at(intent.character).journal;
        if (!journal.has(intent.serial)) journal.put(std::move(intent));
    }
    take_pets(result, newcomers);
}

void Cache::take_pets(BatchResult& result, const std::unordered_set<CharacterId>& newcomers) {
    for (EncodedPet& read : result.pets) {
        const auto [entry, is_new] = pets_.try_emplace(read.id);
        CachedPet& cached = entry->second;
        if (is_new) static_cast<EncodedPet&>(cached) = std::move(read);
        cached.late_exp_total = 0;
        cached.used_at_ms = now_ms_;
        if (newcomers.count(cached.sealed_with()) == 0) continue;
        std::vector<PetId>& sealed = characters_.at(cached.owner_id).pets;
        const auto place = std::lower_bound(sealed.begin(), sealed.end(), cached.id);
        if (place == sealed.end() || *place != cached.id) sealed.insert(place, cached.id);
    }
    for (const auto& [pet_and_token, mob_exp] : result.late_exps) {
        pets_.at(pet_and_token.first).late_exp_total += mob_exp;
    }
}

void Cache::evict_idle() {
    for (auto entry = characters_.begin(); entry != characters_.end();) {
        entry->second.journal.drop_old_payments();
        const bool idle = entry->second.row.holder.empty() && now_ms_ - entry->second.used_at_ms > kKeepIdleMs;
        entry = idle ? characters_.erase(entry) : std::next(entry);
    }
    for (auto entry = pets_.begin(); entry != pets_.end();) {
        const CachedPet& cached = entry->second;
        const bool idle = now_ms_ - cached.used_at_ms > kKeepIdleMs && characters_.count(cached.sealed_with()) == 0;
        entry = idle ? pets_.erase(entry) : std::next(entry);
    }
}

}  // namespace m2pets
