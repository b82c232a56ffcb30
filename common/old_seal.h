// A seal or box of another pet system that the import did not see, and the imported pet that waits for it.
#pragma once

#include <array>

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

// An old box may name its seal by the number past this base.
constexpr std::int64_t kOldSealBase = 55700;
inline std::int64_t whole_seal_vnum(std::int64_t written) {
    return written > 0 && written < 300 ? written + kOldSealBase : written;
}

struct OldItem {
    std::uint32_t id = 0;
    bool is_box = false;
    std::array<std::uint32_t, 3> sockets = {{}};

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 0, kUint32Max);
        s.flag("is_box", is_box);
        for (std::uint32_t& socket : sockets) s.integer("sockets", socket, 0, kUint32Max);
    }
};

// Ours leave socket 2 empty, and have a random key where an old one has a level or nothing.
inline bool looks_old(const OldItem& item) {
    return item.sockets[2] != 0 || (item.sockets[1] <= kLevelMax && (item.sockets[0] != 0 || item.sockets[1] != 0));
}

// A row of m2pets_old_seal. It opens its pet only while the pet still has `key`, so only once.
struct AwaitedSeal {
    std::uint32_t old_id = 0;
    bool by_item_id = false;  // otherwise socket 2 holds the old id
    // Item ids are reused, so such a seal must also show what the old row said in this socket.
    std::uint8_t proof_socket = 0;
    std::int64_t proof_low = 0;
    std::int64_t proof_high = 0;
    PetId pet_id = 0;
    std::uint32_t key = 0;
};

inline bool fits(const AwaitedSeal& awaited, const OldItem& item) {
    if (!looks_old(item)) return false;
    if (!awaited.by_item_id) return item.sockets[2] != 0 && item.sockets[2] == awaited.old_id;
    if (item.id != awaited.old_id) return false;
    if (item.is_box) return item.sockets[0] != 0;
    const std::int64_t shown = item.sockets[awaited.proof_socket % item.sockets.size()];
    return shown >= awaited.proof_low && shown <= awaited.proof_high;
}

}  // namespace m2pets
