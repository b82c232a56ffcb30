#include "game/pets/follow.h"

#include "game/pets/geometry.h"

namespace m2pets {
namespace {

// A pet that does not reach its foe or a standing owner, or stays far behind a moving one, jumps to him after about
// five seconds (F43).
constexpr int kVisitsToArrive = 10;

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
    const std::int64_t apart = distance(pet, target);
    if (out.fight.is_closing_in && out.visits_without_arriving < kVisitsToArrive) {
        out.goal = out.fight.goal;
        ++out.visits_without_arriving;
        return;
    }
    const bool is_at_its_foe = out.fight.has_target && !out.fight.is_closing_in;
    out.fight.is_closing_in = false;  // it found no way there, so its next turn sends it anew
    if (apart <= settings.walk_distance || is_at_its_foe) {
        out.visits_without_arriving = 0;
    } else if (apart >= settings.teleport_distance || out.visits_without_arriving >= kVisitsToArrive) {
        core.host.move_pet(out.body, target, Gait::teleport);
        out.visits_without_arriving = 0;
    } else if (out.visits_without_arriving > 0 && distance(out.goal, target) <= settings.walk_distance) {
        ++out.visits_without_arriving;  // its last goal is still good
    } else {
        out.goal = short_of(target, pet, settings.walk_distance / 2);
        const bool far_behind = apart >= settings.run_distance;
        out.visits_without_arriving = far_behind ? out.visits_without_arriving + 1 : 1;
        core.host.move_pet(out.body, out.goal, far_behind ? Gait::run : Gait::walk);
    }
}

}  // namespace m2pets
