// The part of Service that grants, takes away and takes back leases.
#include "db/service/service.h"

namespace m2pets {

namespace {
constexpr std::int64_t kAnswerWithinMs = 1000;
}  // namespace

void Service::answer(Process& process, const Acquire& acquire, bool may_wait) {
    std::vector<PetId> pets;
    for (const BoxKey& item : acquire.pet_items) pets.push_back(item.pet_id);
    if (may_wait && query_missing(pets)) return park(process, acquire);
    if (try_to_grant(process, acquire, now_ms_)) return;
    waiters_.insert({acquire.character, {process.link, acquire, now_ms_}});
}

// False if the asker has to wait, as for the holder.
bool Service::try_to_grant(Process& process, const Acquire& acquire, std::int64_t since_ms) {
    CachedCharacter* character = cache_.find_character(acquire.character);
    const std::int64_t waited_ms = acquire.waited_ms + now_ms_ - since_ms;
    const auto read_him_first = [&] {
        cache_.query_character(acquire.character, acquire.from_serial);
        park(process, acquire);
    };
    if (character == nullptr || cache_.is_changing_hands(acquire.character) ||
        !character->journal.is_whole_from(acquire.from_serial)) {
        read_him_first();
    } else if (character->row.holder == process.name || !processes_.still_holds(character->row, waited_ms, now_ms_)) {
        if (admit(*character, acquire)) {
            grant(process, *character, acquire);
            return true;
        }
        // A row that MySQL has refused would stay behind, and one that it may refuse would fail everybody's batch.
        if (store_.has_kept_rows || store_.may_refuse_rows) return false;
        hand_over(*character, acquire);
        read_him_first();
    } else if (acquire.online && acquire.lease == 0 && now_ms_ - since_ms < kAnswerWithinMs) {
        return false;  // one that has a lease hears at once, so that its stale pets stop earning
    } else {
        process.claimed.erase(acquire.character);
        outbox_.post(process.link, Revoked{acquire.character, true});
    }
    return true;
}

void Service::grant(Process& process, CachedCharacter& character, const Acquire& acquire) {
    const CharacterId id = acquire.character;
    const CharacterRow& held = character.row;
    Granted granted;
    granted.unfed = processes_.unlinked_life(held.holder, clock_.life_s());
    if (held.holder != process.name || held.holder_boot_id != process.boot_id || held.lease != acquire.lease) {
        Process* loser = held.holder != process.name ? processes_.named(held.holder) : nullptr;
        if (loser != nullptr && loser->granted.erase(id) != 0) outbox_.post(loser->link, Revoked{id, false});
        CharacterRow& row = cache_.change_row(character);
        // The asker's is the higher one after a restore. 0 is no lease, so the count goes round to 1.
        row.lease = static_cast<std::uint32_t>(std::max(row.lease, acquire.lease) % kUint32Max + 1);
        row.holder = process.name;
        row.holder_boot_id = process.boot_id;
    }
    process.claimed.insert(id);
    process.granted.insert(id);

    granted.character = id;
    granted.lease = character.row.lease;
    granted.last_serial = character.row.last_serial;
    granted.tag = character.row.tag;
    granted.pets.reserve(character.pets.size());
    for (const PetId pet : character.pets) {
        const CachedPet& cached = *cache_.find_pet(pet);
        granted.pets.push_back({cached.decode(), cached.late_exp_total});
    }
    if (acquire.online) {
        character.journal.start_at(acquire.from_serial);
        granted.journal = character.journal.newest(kJournalEntriesMax - 1);
    }
    if (const Intent* open = journal_.open_intent(id)) put_entry(granted.journal, *open);
    outbox_.post(process.link, granted);
}

void Service::release(Process& process, CharacterId character) {
    if (process.granted.erase(character) == 0) return;
    process.claimed.erase(character);
    cache_.change_row(*cache_.find_character(character)).holder.clear();
    serve_waiters(waiters_.lower_bound(character), waiters_.upper_bound(character));
}

void Service::serve_waiters(std::multimap<CharacterId, Waiter>::iterator first,
                            std::multimap<CharacterId, Waiter>::iterator last) {
    while (first != last) {
        const Waiter& waiter = first->second;
        Process* process = processes_.on_link(waiter.link);
        const bool served = process == nullptr || try_to_grant(*process, waiter.acquire, waiter.since_ms);
        first = served ? waiters_.erase(first) : std::next(first);
    }
}

}  // namespace m2pets
