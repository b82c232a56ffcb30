// The crash simulation switches single safeguards off, to show that its auditor would notice their absence.
// In every other build a guard is the constant `true`.
#pragma once

#ifdef M2PETS_SWITCHABLE_GUARDS

#include "common/choice.h"

namespace m2pets {
M2PETS_CHOICE(Guard, none, lease, key_change, reservation, settlement)

inline Guard& guard_switched_off() {
    static Guard guard = Guard::none;
    return guard;
}
}  // namespace m2pets

#define M2PETS_GUARD(name) (::m2pets::guard_switched_off() != ::m2pets::Guard::name)
#else
#define M2PETS_GUARD(name) true
#endif
