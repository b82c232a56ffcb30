#include "game/pets/kind.h"

#include "game/pets/companion/companion_kind.h"
#include "game/pets/growth/growth_kind.h"
#include "game/pets/tamed/tamed_kind.h"

namespace m2pets {

const Kind& kind_of(PetKind kind) {
    return kind == PetKind::growth ? growth_kind() : kind == PetKind::tamed ? tamed_kind() : companion_kind();
}

PetInfo describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level, bool is_out) {
    PetInfo info;
    info.id = pet.id;
    info.kind = pet.kind;
    info.name = pet.name;
    info.level = pet.level;
    info.mob_exp = pet.mob_exp;
    info.summoned = is_out;
    info.boxed = pet.place == Place::boxed;
    info.box_left_s = info.boxed ? std::max<std::int64_t>(0, pet.box_expires_at_s - moment.now_s) : 0;
    info.set_aside = !is_known_to(rules, pet);
    kind_of(pet).describe(pet, rules, moment, owner_level, info);
    return info;
}

}  // namespace m2pets
