#include "game/pets/growth/experience.h"

#include "game/pets/arithmetic.h"
#include "game/pets/growth/bonuses.h"

namespace m2pets {

int bubbles_reached(const Pet& pet, const Rules& rules) {
    if (has_full_bubbles(pet, rules)) return kRedBubbles + 1;
    return static_cast<int>(clamped(pet.mob_exp * kRedBubbles / level_cost(pet, rules).mob_exp, 0, kRedBubbles));
}

std::int64_t share_of_kill(std::int64_t owner_exp, const Rules& rules) {
    return percent_of(percent_of(owner_exp, rules.settings.mob_exp_event_percent), rules.settings.kill_share_percent);
}

std::int64_t fill_bubble(std::int64_t& exp, std::int64_t size, std::int64_t offered) {
    const std::int64_t taken = clamped(size - exp, 0, offered);
    exp += taken;
    return taken;
}

void raise_level(Pet& pet, const Rules& rules, const Moment& moment) {
    ++pet.level;
    pet.mob_exp = 0;
    pet.item_exp = 0;
    add_level_steps(pet, rules, clock_at(pet, moment).streak_s);
}

bool raise_level_if_due(Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level) {
    const std::size_t next_stage = pet.stage + 1U;
    const bool waits_to_evolve = next_stage < rules.stages.size() && pet.level >= rules.stages[next_stage].at_level;
    if (waits_to_evolve || pet.level >= owner_level || pet.level >= rules.levels.size()) return false;
    if (!has_full_bubbles(pet, rules)) return false;
    raise_level(pet, rules, moment);
    return true;
}

std::int64_t lose_exp_at_owner_death(Pet& pet, const Rules& rules) {
    const std::int64_t lost =
        std::min(pet.mob_exp, percent_of(level_cost(pet, rules).mob_exp, rules.settings.owner_death_loss_percent));
    pet.mob_exp -= lost;
    return lost;
}

}  // namespace m2pets
