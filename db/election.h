// When a db process may try to become the writer. Safety rests on the fence alone; this only keeps two from fighting.
#pragma once

#include <optional>

#include "db/writer_claim.h"

namespace m2pets {

// Two live db processes of one database have different link keys, so a takeover would lock every game process out.
struct KeyMismatch : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Election {
public:
    // `name` holds the machine and the port that it listens on, so an earlier process of that name is dead.
    Election(std::string name, std::string key_hash) : name_(std::move(name)), key_hash_(std::move(key_hash)) {}

    // The epoch to claim `row` with, or nothing while its holder may be alive.
    std::optional<std::int64_t> consider(const WriterRow& row, std::int64_t now_ms);
    // Say this also when the outcome of a claim is unknown.
    void may_have_won(std::int64_t epoch);
    // Time without MySQL says nothing of the holder, who could not beat either.
    void lose_sight() { watched_.reset(); }

    const std::string& name() const { return name_; }
    const std::string& key_hash() const { return key_hash_; }

private:
    bool is_still_ours(const WriterRow& row) const;

    std::string name_;
    std::string key_hash_;
    std::int64_t own_epoch_ = 0;
    std::int64_t highest_epoch_ = 0;  // a restore takes the row's back
    bool has_yielded_ = false;
    std::optional<WriterRow> watched_;
    std::int64_t watched_since_ms_ = 0;
};

}  // namespace m2pets
