// Pets in the world: their names and levels, that they block nobody, and their size. C++03, like envelope.h.
//
// The server marks a pet's NPC in the hair field, and puts its level into the head field. A client reads those only for
// players.
#pragma once

#include <cmath>
#include <map>

#include "../InstanceBase.h"
#include "../Packet.h"

namespace m2pets {

const unsigned kPetMark = 60000;  // plus the size in thousandths
const unsigned kSizeThousandthsMax = 5000;

inline bool is_pet(unsigned type, unsigned hair) {
    return type == CActorInstance::TYPE_NPC && hair > kPetMark && hair <= kPetMark + kSizeThousandthsMax;
}

// Many clients have just replaced the name by the proto's, as they do for every NPC.
template <class Actor, class Packet>
void set_name_tag(Actor* actor, const Packet& info) {
    if (!is_pet(actor->m_bType, info.awPart[CHR_EQUIPPART_HAIR])) return;
    actor->m_stName = info.name;
    actor->m_dwLevel = info.awPart[CHR_EQUIPPART_HEAD];
}

typedef std::map<const CGraphicObjectInstance*, float> PetSizes;

// Instances come from a pool, so this grows no larger than that.
inline PetSizes& pet_sizes() {
    static PetSizes sizes;
    return sizes;
}

inline void note_actor(const CGraphicObjectInstance* model, const CInstanceBase::SCreateData& data) {
    pet_sizes().erase(model);
    if (!is_pet(data.m_bType, data.m_dwHair)) return;
    pet_sizes()[model] = static_cast<float>(data.m_dwHair - kPetMark) / 1000.0F;
}

// A pet with a monster's model would stand in players' way as the monster does.
inline bool can_collide(const CGraphicObjectInstance& one, const CGraphicObjectInstance& other) {
    return pet_sizes().count(&one) == 0 && pet_sizes().count(&other) == 0;
}

// For the height of names and speech, which the client takes from the model's file.
inline float size_of(const CGraphicObjectInstance* model) {
    const PetSizes::const_iterator found = pet_sizes().find(model);
    return found == pet_sizes().end() ? 1.0F : found->second;
}

// Sets the length of the matrix's axes, so it is safe to repeat: some clients rebuild the matrix only after a move.
// Not every client has an accessor that can write.
template <class Matrix>
void apply_size(const CGraphicObjectInstance* model, const Matrix& world) {
    const PetSizes::const_iterator found = pet_sizes().find(model);
    if (found == pet_sizes().end()) return;
    for (int axis = 0; axis < 3; ++axis) {
        float* row = const_cast<Matrix&>(world).m[axis];
        const float length = std::sqrt(row[0] * row[0] + row[1] * row[1] + row[2] * row[2]);
        for (int column = 0; column < 3 && length > 0; ++column) row[column] *= found->second / length;
    }
}

}  // namespace m2pets
