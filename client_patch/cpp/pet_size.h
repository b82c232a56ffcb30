// Optional: draws each pet at its own size, for everyone who sees it. C++03, like envelope.h.
#pragma once

#include <cmath>
#include <map>

#include "name_tag.h"

namespace m2pets {

typedef std::map<const CGraphicObjectInstance*, float> PetScales;

// Instances come from a pool, so this grows no larger than that.
inline PetScales& pet_scales() {
    static PetScales scales;
    return scales;
}

inline void note_size(const CGraphicObjectInstance* model, const CInstanceBase::SCreateData& data) {
    pet_scales().erase(model);
    if (is_pet(data.m_bType, data.m_dwHair))
        pet_scales()[model] = static_cast<float>(data.m_dwHair - kPetMark) / 1000.0F;
}

// Names and speech stand at the height of the model's file.
inline float size_of(const CGraphicObjectInstance* model) {
    const PetScales::const_iterator found = pet_scales().find(model);
    return found == pet_scales().end() ? 1.0F : found->second;
}

// Sets the length of the matrix's axes, so it is safe to repeat: some clients rebuild the matrix only after a move.
// Not every client has an accessor that can write.
template <class Matrix>
void apply_size(const CGraphicObjectInstance* model, const Matrix& world) {
    const PetScales::const_iterator found = pet_scales().find(model);
    if (found == pet_scales().end()) return;
    for (int axis = 0; axis < 3; ++axis) {
        float* row = const_cast<Matrix&>(world).m[axis];
        const float length = std::sqrt(row[0] * row[0] + row[1] * row[1] + row[2] * row[2]);
        for (int column = 0; column < 3 && length > 0; ++column) row[column] *= found->second / length;
    }
}

}  // namespace m2pets
