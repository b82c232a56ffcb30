#include "db/service/journal.h"

#include "common/search.h"

namespace m2pets {
namespace {
constexpr std::int64_t kIntentOverdueAfterMs = 30000;
}  // namespace

Journal::Journal(Cache& cache, const std::vector<Intent>& open_intents, std::int64_t now_ms) : cache_(cache) {
    for (const Intent& intent : open_intents) hold_open(intent, now_ms);
}

void Journal::hold_open(const Intent& intent, std::int64_t now_ms) {
    open_[intent.character] = {intent, now_ms + kIntentOverdueAfterMs};
    for (const Pet& pet : intent.pets) reserved_.insert(pet.id);
}

const Intent* Journal::open_intent(CharacterId character) const {
    const auto found = open_.find(character);
    return found != open_.end() ? &found->second.intent : nullptr;
}

// Every change of key or place raises the version, so the version vouches for them too.
bool Journal::may_change(const Pet& after, const Intent& intent) const {
    const CharacterId character = intent.character;
    if (after.owner_id != character || is_reserved(after.id)) return false;
    const CachedPet* stored = cache_.find_pet(after.id);
    if (stored == nullptr) return after.version == 1 && after.id <= cache_.totals().last_pet_id;
    const CachedPet& before = *stored;
    const bool within_reach = before.place == Place::sealed ? before.owner_id == character
                                                            : before.place == Place::boxed || is_errand(intent);
    return within_reach && before.version + 1 == after.version;
}

Begun Journal::begin(CachedCharacter& character, Intent intent, std::int64_t now_ms) {
    Begun begun;
    begun.character = intent.character;
    begun.serial = intent.serial;
    const std::optional<Intent> earlier = character.journal.find(intent.serial);
    const bool reopens = earlier && earlier->state == IntentState::cancelled;
    if (open_intent(intent.character) != nullptr || (!reopens && intent.serial <= character.row.last_serial)) {
        return begun;
    }
    for (const Pet& pet : intent.pets) {
        if (!may_change(pet, intent)) return begun;
    }
    if (!intent.pets.empty() && intent.pets.front().id == 0) {
        if (cache_.totals().last_pet_id >= kInt32Max) return begun;  // its id would not fit a socket
        begun.newborn_id = intent.pets.front().id = ++cache_.change_totals().last_pet_id;
    }
    intent.state = IntentState::open;
    cache_.put_intent(character, intent);
    hold_open(intent, now_ms);
    begun.accepted = true;
    return begun;
}

void Journal::close(CachedCharacter& character, const Closing& closing) {
    const auto found = open_.find(character.row.id);
    if (found == open_.end() || found->second.intent.serial != closing.serial) return;
    Intent& intent = found->second.intent;
    for (const Pet& pet : closing.pets) {
        if (closing.committed && find_by(intent.pets, &Pet::id, pet.id) != nullptr) cache_.put_pet(pet);
    }
    for (const Pet& pet : intent.pets) reserved_.erase(pet.id);
    intent.state = closing.committed ? IntentState::committed : IntentState::cancelled;
    cache_.put_intent(character, intent);
    open_.erase(found);
}

void Journal::move_open_intent(CharacterId from, CharacterId to) {
    auto entry = open_.extract(from);
    if (entry.empty()) return;
    entry.key() = to;
    change_character(entry.mapped().intent, to);
    open_.insert(std::move(entry));
}

std::vector<CharacterId> Journal::take_overdue(std::int64_t now_ms) {
    std::vector<CharacterId> overdue;
    for (auto& [character, open] : open_) {
        if (now_ms < open.overdue_at_ms) continue;
        open.overdue_at_ms = now_ms + kIntentOverdueAfterMs;
        overdue.push_back(character);
    }
    return overdue;
}

}  // namespace m2pets
