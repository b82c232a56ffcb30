// Characters and pets in memory, and what of them the next batch must write or read.
#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "db/service/batch.h"
#include "db/service/cached_journal.h"

namespace m2pets {

struct CachedPet : EncodedPet {
    bool changed = false;
    bool exp_changed = false;
    std::int64_t late_exp_total = 0;
    std::int64_t used_at_ms = 0;
};

struct CachedCharacter {
    CharacterRow row;
    std::vector<PetId> pets;  // the sealed ones; they stay cached as long as he does
    CachedJournal journal;
    std::vector<IdentityRow> identities;
    std::int64_t used_at_ms = 0;
};

class Cache {
public:
    explicit Cache(const Totals& totals) { next_.totals = totals; }

    CachedCharacter* find_character(CharacterId id);
    const CachedPet* find_pet(PetId id);
    void query_character(CharacterId id, std::uint32_t from_serial);
    void query_pet(PetId id) { next_.pet_queries.push_back(id); }
    void query_old_id(std::uint32_t id) { next_.old_id_queries.push_back(id); }
    void query_trial(const Intent& intent) { next_.trials.push_back(intent); }

    const Totals& totals() const { return next_.totals; }
    Totals& change_totals();
    CharacterRow& change_row(CachedCharacter& character);
    // The pet must be cached, or new.
    void put_pet(const Pet& pet);
    void put_exp(PetId id, std::int64_t mob_exp);
    void put_intent(CachedCharacter& character, const Intent& intent);
    void put_identity(CachedCharacter& character, const IdentityRow& row);
    void save_again(PetId id) { mark(pets_.at(id), &CachedPet::changed); }
    // Nobody may write its characters until `is_changing_hands` is false again. They are then read afresh.
    void add(const Handover& handover);
    bool is_changing_hands(CharacterId id) const { return changing_hands_.count(id) != 0; }
    void add(const LateExp& late);
    void add(const Report& report);
    void add(const Deleted& deleted);
    ClockChanges& change_clock();

    bool has_writes() const { return next_.has_writes; }
    bool has_work() const {
        return has_writes() || !character_queries_.empty() || !next_.pet_queries.empty() ||
               !next_.old_id_queries.empty() || !next_.trials.empty();
    }
    Batch take_batch();
    // What is cached already is newer than what was read.
    void take_result(BatchResult result);

    void set_time(std::int64_t now_ms) { now_ms_ = now_ms; }
    // Drops old payments, and what nobody holds or has used for a while. Only right after `take_batch`, or with no
    // writes.
    void evict_idle();

private:
    void mark(CachedPet& cached, bool CachedPet::*change);
    void finish_handovers(const std::vector<MovedPet>& moved_pets);
    void take_pets(BatchResult& result, const std::unordered_set<CharacterId>& newcomers);

    std::unordered_map<CharacterId, CachedCharacter> characters_;
    std::unordered_map<PetId, CachedPet> pets_;
    Batch next_;
    std::vector<PetId> changed_pets_;
    std::unordered_set<CharacterId> changed_characters_;
    std::map<CharacterId, std::uint32_t> character_queries_;
    std::vector<CharacterQuery> queries_under_way_;
    std::vector<Handover> handovers_under_way_;
    std::unordered_set<CharacterId> changing_hands_;
    std::int64_t now_ms_ = 0;
};

}  // namespace m2pets
