#include "db/election.h"

namespace m2pets {

bool Election::is_still_ours(const WriterRow& row) const {
    if (has_yielded_) return false;
    const bool was_restored = row.epoch < own_epoch_;
    return was_restored || (row.holder == name_ && (own_epoch_ == 0 || row.epoch == own_epoch_));
}

std::optional<std::int64_t> Election::consider(const WriterRow& row, std::int64_t now_ms) {
    highest_epoch_ = std::max(highest_epoch_, row.epoch);
    if (row.holder.empty() || is_still_ours(row)) return highest_epoch_ + 1;
    has_yielded_ = true;
    if (watched_ && watched_->epoch == row.epoch && watched_->batch == row.batch) {
        const bool is_dead = std::chrono::milliseconds(now_ms - watched_since_ms_) >= kTakeOverAfter;
        return is_dead ? std::optional(highest_epoch_ + 1) : std::nullopt;
    }
    if (watched_ && row.key_hash != key_hash_) {
        throw KeyMismatch("the m2pets-db on " + row.holder +
                          " writes to this database with another link key. Copy its "
                          "key_file here to be its standby, or give this one a database of its own");
    }
    watched_ = row;
    watched_since_ms_ = now_ms;
    return std::nullopt;
}

void Election::may_have_won(std::int64_t epoch) {
    own_epoch_ = epoch;
    highest_epoch_ = epoch;
    has_yielded_ = false;
    watched_.reset();
}

}  // namespace m2pets
