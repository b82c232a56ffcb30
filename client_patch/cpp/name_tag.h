// Shows a pet's own name and its level above it. C++03, like envelope.h.
//
// Many clients replace every NPC's name by its proto's, and no server sends an NPC's level. So the server marks a pet's
// NPC in the hair field, and puts its level into the head field. A client reads those only for players.
#pragma once

#include "../InstanceBase.h"
#include "../Packet.h"

namespace m2pets {

const unsigned kPetMark = 60000;  // plus the size in thousandths
const unsigned kSizeThousandthsMax = 5000;

inline bool is_pet(unsigned type, unsigned hair) {
    return type == CActorInstance::TYPE_NPC && hair > kPetMark && hair <= kPetMark + kSizeThousandthsMax;
}

template <class Actor, class Packet>
void set_name_tag(Actor* actor, const Packet& info) {
    if (!is_pet(actor->m_bType, info.awPart[CHR_EQUIPPART_HAIR])) return;
    actor->m_stName = info.name;
    actor->m_dwLevel = info.awPart[CHR_EQUIPPART_HEAD];
}

}  // namespace m2pets
