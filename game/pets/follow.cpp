#include "game/pets/follow.h"

#include <cstdlib>

namespace m2pets {
namespace {

// A pet that does not reach a standing owner, or stays far behind a moving one, jumps after about five seconds (F43).
constexpr int kVisitsToArrive = 10;

// Within 4% of the true distance, and the same on every platform.
std::int64_t distance(const Position& from, const Position& to) {
    const std::int64_t across = std::abs(std::int64_t(from.x) - to.x);
    const std::int64_t along = std::abs(std::int64_t(from.y) - to.y);
    return (std::max(across, along) * 123 + std::min(across, along) * 51) / 128;
}

// `gap` short of the owner, on the pet's side of him.
Position beside(const Position& owner, const Position& pet, std::int64_t gap, std::int64_t apart) {
    Position goal = owner;
    goal.x += static_cast<std::int32_t>((std::int64_t(pet.x) - owner.x) * gap / apart);
    goal.y += static_cast<std::int32_t>((std::int64_t(pet.y) - owner.y) * gap / apart);
    return goal;
}

}  // namespace

void follow_owner(Core& core, Owner& owner) {
    PetOut& out = owner.out;
    if (out.id == 0) return;
    Position pet;
    if (out.body == 0 || !core.host.locate_pet(out.body, pet)) {
        out.body = core.host.spawn_pet(owner.id, out.look);
        return;
    }
    const Settings& settings = core.rules->settings;
    const Position target = core.host.position(owner.id);
    const std::int64_t apart = pet.map_index == target.map_index ? distance(pet, target) : kInt32Max;
    if (apart <= settings.walk_distance) {
        out.visits_without_arriving = 0;
    } else if (apart >= settings.teleport_distance || out.visits_without_arriving >= kVisitsToArrive) {
        core.host.move_pet(out.body, target, Gait::teleport);
        out.visits_without_arriving = 0;
    } else if (out.visits_without_arriving > 0 && distance(out.goal, target) <= settings.walk_distance) {
        ++out.visits_without_arriving;  // its last goal is still good
    } else {
        out.goal = beside(target, pet, settings.walk_distance / 2, apart);
        const bool far_behind = apart >= settings.run_distance;
        out.visits_without_arriving = far_behind ? out.visits_without_arriving + 1 : 1;
        core.host.move_pet(out.body, out.goal, far_behind ? Gait::run : Gait::walk);
    }
}

}  // namespace m2pets
