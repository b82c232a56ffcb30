// Optional: draws each pet at its own size, for everyone who sees it. C++03, like envelope.h.
//
// The server sends the size in the hair field of the pet's NPC, which a client reads only for players.
#pragma once

#include <cmath>
#include <map>

#include "../InstanceBase.h"

namespace m2pets {

const unsigned kSizeMark = 60000;  // plus the size in thousandths
const unsigned kSizeThousandthsMax = 5000;

// Instances come from a pool, so this grows no larger than that.
inline std::map<const CInstanceBase*, float>& pet_scales() {
    static std::map<const CInstanceBase*, float> scales;
    return scales;
}

inline void note_size(const CInstanceBase* instance, const CInstanceBase::SCreateData& data) {
    pet_scales().erase(instance);
    if (data.m_bType == CActorInstance::TYPE_NPC && data.m_dwHair > kSizeMark &&
        data.m_dwHair <= kSizeMark + kSizeThousandthsMax) {
        pet_scales()[instance] = static_cast<float>(data.m_dwHair - kSizeMark) / 1000.0F;
    }
}

// Sets the length of the matrix's axes, so it is safe to repeat: some clients rebuild the matrix only after a move.
// Not every client has an accessor that can write.
template <class Matrix>
void apply_size(const CInstanceBase* instance, const Matrix& world) {
    const std::map<const CInstanceBase*, float>::const_iterator found = pet_scales().find(instance);
    if (found == pet_scales().end()) return;
    for (int axis = 0; axis < 3; ++axis) {
        float* row = const_cast<Matrix&>(world).m[axis];
        const float length = std::sqrt(row[0] * row[0] + row[1] * row[1] + row[2] * row[2]);
        for (int column = 0; column < 3 && length > 0; ++column) row[column] *= found->second / length;
    }
}

}  // namespace m2pets
