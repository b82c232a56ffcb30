#include "game/pets/combat/turn.h"

#include "game/pets/combat/steps.h"
#include "game/pets/conduct.h"
#include "game/pets/geometry.h"
#include "game/pets/presence.h"

namespace m2pets {
namespace {

// A turn that comes this late still keeps the rhythm, so that the rate of blows is the stated one.
constexpr std::int64_t kLateMs = 200;

}  // namespace

bool take_turn(Core& core, Owner& owner) {
    const Fight& fight = owner.out.fight;
    if (!fight.takes_part) return false;
    if (fight.was_defeated || core.host.is_in_pvp(owner.id)) {
        refresh_presence(core, owner);
    } else if (owner.out.body != 0) {
        owner.out.conduct->take_turn(core, owner);
    }
    return fight.takes_part && (fight.has_target || fight.foes[0].span.covers(core.now_ms()));
}

// A pause that seems longer than its rule allows is from older rules, or from a process that was ahead of this one.
bool is_ready(std::int64_t ready_at_ms, std::int64_t every_ms, std::int64_t now_ms) {
    return ready_at_ms <= now_ms || ready_at_ms - now_ms > every_ms;
}

void start_pause(std::int64_t& ready_at_ms, std::int64_t every_ms, std::int64_t now_ms) {
    const std::int64_t late_ms = now_ms - ready_at_ms;
    ready_at_ms = (late_ms >= 0 && late_ms <= kLateMs ? ready_at_ms : now_ms) + every_ms;
}

bool can_be_chased(Core& core, const Owner& owner, Vid monster, Monster& seen) {
    return core.host.examine(monster, seen) && seen.hp > 0 && core.host.health(owner.id).hp > 0 &&
           distance(seen.position, core.host.position(owner.id)) < core.rules->settings.teleport_distance;
}

bool close_in(Core& core, Owner& owner, const Position& goal, std::int64_t reach) {
    Fight& fight = owner.out.fight;
    Position pet;
    // One that was left far behind catches up with its owner first.
    if (!core.host.locate_pet(owner.out.body, pet) ||
        distance(pet, goal) >= 2 * std::int64_t(core.rules->settings.teleport_distance)) {
        stand_down(fight);
        return false;
    }
    const bool was_closing_in = fight.is_closing_in;
    fight.has_target = true;
    fight.is_closing_in = distance(pet, goal) > reach;
    if (!fight.is_closing_in) return true;
    if (was_closing_in && distance(fight.goal, goal) <= reach) return false;
    fight.goal = short_of(goal, pet, reach * 3 / 4);
    core.host.move_pet(owner.out.body, fight.goal, Gait::run);
    return false;
}

void stand_down(Fight& fight) {
    fight.has_target = false;
    fight.is_closing_in = false;  // so the next fight sends it anew
}

void run_reactions(Core& core, Owner& owner, const Figures& figures) {
    if (owner.out.fight.reactions.empty()) return;
    std::vector<Reaction> due;
    due.swap(owner.out.fight.reactions);
    Performer performer(core, owner, figures);
    for (const Reaction& reaction : due) {
        const TamedSkill* skill = core.rules->tamed_skill_with_id(reaction.skill_id);
        if (skill != nullptr) performer.perform(*skill, reaction.level_thousandths, reaction.focus);
    }
}

}  // namespace m2pets
