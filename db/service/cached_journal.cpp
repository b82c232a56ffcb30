#include "db/service/cached_journal.h"

namespace m2pets {

void CachedJournal::put(EncodedIntent intent) {
    const std::uint32_t serial = intent.serial;
    entries_.insert_or_assign(serial, std::move(intent));
}

std::optional<Intent> CachedJournal::find(std::uint32_t serial) const {
    if (!has(serial)) return std::nullopt;
    return entries_.at(serial).decode();
}

std::vector<Intent> CachedJournal::newest(std::size_t count_max) const {
    std::vector<Intent> intents(std::min(count_max, entries_.size()));
    std::transform(std::prev(entries_.end(), static_cast<std::ptrdiff_t>(intents.size())), entries_.end(),
                   intents.begin(), [](const auto& entry) { return entry.second.decode(); });
    return intents;
}

void CachedJournal::start_at(std::uint32_t serial) {
    entries_.erase(entries_.begin(), entries_.lower_bound(serial));
    whole_from_ = serial;
}

// A cancelled intent stays, since a late mark may reopen it, and so does an errand, whose answer may be under way.
void CachedJournal::drop_old_payments() {
    auto previous = entries_.end();
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (!entry->second.is_payment) continue;
        if (previous != entries_.end()) {
            whole_from_ = std::max(whole_from_, previous->first + 1);
            entries_.erase(previous);
        }
        previous = entry;
    }
}

}  // namespace m2pets
