// Which character has an id. Hosts give ids out again after a wipe, a restore or a deletion.
#pragma once

#include <string>

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

// When another character turns up under an id, all rows of the one before move to an id from here on. No host has
// such ids, since its column is signed.
constexpr CharacterId kFirstFormerId = 0x80000000U;
inline bool is_former(CharacterId id) { return id >= kFirstFormerId; }

// An even tag was given to a new character, so nothing stored before it can be his. An odd one was given to a
// character who had played without a tag: before m2pets had tags, or since his row was restored or reset.
inline bool is_birth_tag(std::uint32_t tag) { return tag != 0 && tag % 2 == 0; }

struct Identity {
    std::uint32_t tag = 0;      // random, and kept in the character's own row; 0 is unknown
    std::uint32_t account = 0;  // any number that tells accounts apart
    std::string name;           // UTF-8

    template <class S>
    void fields(S& s) {
        s.integer("tag", tag, 0, kInt32Max);
        s.integer("account", account, 0, kUint32Max);
        s.text("name", name, kNameBytesMax);
    }
};

}  // namespace m2pets
