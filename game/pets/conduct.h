// How each kind of pet behaves in the running game. `Kind` has what follows from its record alone.
#pragma once

#include "game/pets/combat/figures.h"
#include "game/pets/core.h"

namespace m2pets {

enum class Deed { blow, healing, status, kill };

struct IncomingBlow {
    std::int64_t damage;
    Element element;
    Vid monster;
    BlowKind kind;
};

class Conduct {
public:
    virtual ~Conduct() = default;

    // Notices a death, a due level or the like in a pet that is in.
    virtual void watch_resting(Core& core, Owner& owner, HeldPet& held) const = 0;

    // The rest is about the pet that is out.
    virtual void come_out(Core& core, Owner& owner) const = 0;
    // Raises the levels that are due, and shows what has changed.
    virtual void show(Core& core, Owner& owner) const = 0;
    virtual void owner_gained_exp(Core&, Owner&, std::int64_t /*exp*/) const {}
    virtual void owner_hit(Core& core, Owner& owner, Vid monster) const = 0;
    virtual void owner_died(Core&, Owner&) const {}

    // For those that fight
    virtual void take_turn(Core&, Owner&) const {}
    virtual void owner_attacked(Core&, Owner&, Vid /*monster*/) const {}
    virtual void reward(Core&, Owner&, Deed) const {}
    virtual Health health(Core&, Owner&) const { return Health(); }
    virtual std::int64_t take_blow(Core&, Owner&, const IncomingBlow&) const { return 0; }  // gives the damage
    virtual void heal(Core&, Owner&, std::int64_t /*hp*/) const {}
    virtual void spend(Core&, Owner&, std::int64_t /*hp*/, std::int64_t /*sp*/) const {}  // for its statuses
};

const Conduct& growth_conduct();
const Conduct& companion_conduct();
const Conduct& tamed_conduct();

inline const Conduct& conduct_of(const Pet& pet) {
    return pet.kind == PetKind::growth  ? growth_conduct()
           : pet.kind == PetKind::tamed ? tamed_conduct()
                                        : companion_conduct();
}

}  // namespace m2pets
