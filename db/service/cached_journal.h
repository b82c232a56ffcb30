// The end of one character's journal.
#pragma once

#include <map>
#include <optional>

#include "db/service/encoded.h"

namespace m2pets {

class CachedJournal {
public:
    void put(EncodedIntent intent);
    bool has(std::uint32_t serial) const { return entries_.count(serial) != 0; }
    std::optional<Intent> find(std::uint32_t serial) const;
    // By serial.
    std::vector<Intent> newest(std::size_t count_max) const;

    bool is_whole_from(std::uint32_t serial) const { return serial >= whole_from_; }
    void note_whole_from(std::uint32_t serial) { whole_from_ = std::min(whole_from_, serial); }
    void start_at(std::uint32_t serial);
    // Drops each payment but the last, which is all that a warp asks for. They must be in a batch already.
    void drop_old_payments();

private:
    std::map<std::uint32_t, EncodedIntent> entries_;
    std::uint32_t whole_from_ = kUint32Max;
};

}  // namespace m2pets
