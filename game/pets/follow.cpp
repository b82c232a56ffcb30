#include "game/pets/follow.h"

#include "game/pets/geometry.h"

namespace m2pets {
namespace {

// A pet that does not reach its foe or a standing owner, or is stuck far behind a moving one, jumps to him after about
// five seconds (F43). One that runs after him jumps only at `teleport_distance`.
constexpr int kVisitsToArrive = 10;
constexpr std::int64_t kHeadwayMin = 100;  // in one visit; the slowest pet runs three times as far

// A stock client lets nobody walk through a pet, and a bear's body with a player's takes 190.
std::int64_t gap_of(const Settings& settings) { return std::int64_t(settings.walk_distance) * 3 / 4; }

// Every move is a broadcast. A goal at a moving owner's side, a little ahead, lasts two visits where one behind him
// lasts one. Should he stop, the pet ends up beside him.
Position goal_near(const Position& owner, const Position& owner_before, const Position& pet, const Settings& settings) {
    const std::int64_t stride = distance(owner_before, owner);
    if (stride == 0 || stride >= settings.teleport_distance) return short_of(owner, pet, gap_of(settings));
    const std::int64_t lead = settings.walk_distance / 4;
    const auto ahead_x = static_cast<std::int32_t>((std::int64_t(owner.x) - owner_before.x) * lead / stride);
    const auto ahead_y = static_cast<std::int32_t>((std::int64_t(owner.y) - owner_before.y) * lead / stride);
    Position goal = owner;
    goal.x += ahead_x - ahead_y * 8 / 3;
    goal.y += ahead_y + ahead_x * 8 / 3;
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
    const Position target_before = out.owner_was_at;
    out.owner_was_at = target;
    const bool has_moved = distance(out.was_at, pet) >= kHeadwayMin;
    out.was_at = pet;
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
        core.host.move_pet(out.body, short_of(target, pet, gap_of(settings)), Gait::teleport);
        out.visits_without_arriving = 0;
    } else if (out.visits_without_arriving > 0 && distance(out.goal, target) <= settings.walk_distance) {
        ++out.visits_without_arriving;  // its last goal is still good
    } else {
        out.goal = goal_near(target, target_before, pet, settings);
        const bool far_behind = apart >= settings.run_distance;
        out.visits_without_arriving = far_behind && !has_moved ? out.visits_without_arriving + 1 : 1;
        core.host.move_pet(out.body, out.goal, far_behind ? Gait::run : Gait::walk);
    }
}

}  // namespace m2pets
