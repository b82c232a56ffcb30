#include "game/pets/combat/levels.h"

#include "game/pets/arithmetic.h"
#include "game/pets/presence.h"

namespace m2pets {

void add_level_exp(Pet& pet, const Rules& rules, std::int64_t exp, LevelPrice price) {
    const std::int64_t wanted = clamped(pet.mob_exp + clamped(exp, 0, kExpMax), 0, kExpMax);
    std::int64_t useful = 0;
    for (unsigned level = pet.level; useful < wanted; ++level) {
        const std::int64_t needed = price(pet, level, rules);
        if (needed == 0) break;
        useful += needed;
    }
    pet.mob_exp = std::max(pet.mob_exp, std::min(wanted, useful));
}

void earn_exp(Core& core, Owner& owner, std::int64_t exp) {
    HeldPet& held = *owner.pet_out();
    const std::int64_t before = held.pet.mob_exp;
    kind_of(held.pet).add_exp(held.pet, *core.rules, exp);
    held.unsent_exp += held.pet.mob_exp - before;
    held.exp_changed = held.exp_changed || held.pet.mob_exp != before;
}

bool promote(Core& core, Owner& owner, HeldPet& held, LevelPrice price) {
    // An open intent holds the pet as it will be, so its level must stand still meanwhile.
    if (owner.is_paying()) return false;
    Pet& pet = held.pet;
    const unsigned before = pet.level;
    for (std::int64_t needed = price(pet, pet.level, *core.rules); needed > 0 && pet.mob_exp >= needed;) {
        pet.mob_exp -= needed;
        needed = price(pet, ++pet.level, *core.rules);
        if (needed == 0) pet.mob_exp = 0;
    }
    if (pet.level == before) return false;
    ++pet.version;
    held.changed = true;
    celebrate_level(core, owner, pet);
    return true;
}

}  // namespace m2pets
