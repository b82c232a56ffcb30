#include "game/pets/tamed/looting.h"

#include "game/pets/combat/turn.h"
#include "game/pets/geometry.h"
#include "game/pets/tamed/mind.h"

namespace m2pets {
namespace {

// Looking for drops means walking through a host's sectors, so it is done only for this long after a fight or a find.
constexpr std::int64_t kSpoilsMs = 15000;
constexpr std::uint32_t kPickUpReach = 150;

bool is_back(Core& core, const Owner& owner) {
    Position pet;
    return core.host.locate_pet(owner.out.body, pet) &&
           distance(pet, core.host.position(owner.id)) <= core.rules->settings.walk_distance;
}

bool find_next(Core& core, Owner& owner) {
    Mind& mind = owner.out.mind;
    return mind.spoils.covers(core.now_ms()) && !is_idle(core, owner) &&
           core.host.find_drop(owner.id, owner.out.body, core.rules->tamed.loot_distance, mind.drop) &&
           distance(mind.drop, core.host.position(owner.id)) < core.rules->settings.teleport_distance / 2;
}

bool end_trip(Mind& mind) {
    mind.is_returning = mind.fetched > 0;
    mind.is_fetching = false;
    mind.fetched = 0;
    return false;
}

}  // namespace

void expect_spoils(Core& core, Owner& owner) { owner.out.mind.spoils = span_from(core.now_ms(), kSpoilsMs); }

bool go_looting(Core& core, Owner& owner, std::uint32_t capacity, bool may_look) {
    Mind& mind = owner.out.mind;
    if (mind.is_returning) mind.is_returning = !is_back(core, owner);
    if (mind.is_returning || capacity == 0) return false;
    if (!mind.is_fetching && (!may_look || !find_next(core, owner))) return false;
    mind.is_fetching = true;
    // It gives up on a drop that it finds no way to.
    if (!mind.spoils.covers(core.now_ms()) || mind.fetched >= capacity) return end_trip(mind);
    if (!close_in(core, owner, mind.drop, kPickUpReach)) return owner.out.fight.has_target || end_trip(mind);

    const PetId looter = owner.out.id;
    const std::uint32_t taken = core.host.collect(owner.id, owner.out.body, 2 * kPickUpReach, capacity - mind.fetched);
    if (owner.out.id != looter) return false;  // a pickup can run a host's quest, and that can recall the pet
    mind.fetched += taken;
    if (taken > 0) expect_spoils(core, owner);
    return (taken > 0 && mind.fetched < capacity && find_next(core, owner)) || end_trip(mind);
}

}  // namespace m2pets
