// The summoned growth pet's EXP as it comes and goes. A kill only adds and marks; showing it waits for a visit.
#include "game/pets/conduct.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/gifts.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

void raise_level_if_free(Core& core, const Owner& owner, HeldPet& held) {
    // An open intent holds the pet as it will be, so its level must stand still meanwhile.
    if (!has_full_bubbles(held.pet, *core.rules) || owner.is_paying()) return;
    if (!raise_level_if_due(held.pet, *core.rules, core.moment(), core.host.level(owner.id))) return;
    ++held.pet.version;
    held.changed = true;
}

void gain_from_kill(Core& core, Owner& owner, std::int64_t owner_exp) {
    HeldPet* held = owner.pet_out();
    const Rules& rules = *core.rules;
    const std::int64_t gained =
        fill_bubble(held->pet.mob_exp, level_cost(held->pet, rules).mob_exp, share_of_kill(owner_exp, rules));
    held->unsent_exp += gained;
    held->exp_changed = held->exp_changed || gained > 0;
    raise_level_if_free(core, owner, *held);
}

void lose_at_owner_death(Core& core, Owner& owner) {
    HeldPet* held = owner.pet_out();
    const std::int64_t lost = lose_exp_at_owner_death(held->pet, *core.rules);
    if (lost == 0) return;
    held->unsent_exp = std::max<std::int64_t>(0, held->unsent_exp - lost);
    held->exp_changed = true;
    owner.out.unannounced_exp_loss += lost;
}

// Raises a level that was waiting for the owner's, then plays the effects and sends the update that are due (G9).
void show_progress(Core& core, Owner& owner) {
    HeldPet* held = owner.pet_out();
    raise_level_if_free(core, owner, *held);
    PetOut& out = owner.out;
    const Pet& pet = held->pet;
    if (out.unannounced_exp_loss > 0) announce(core, owner, text::exp_lost(pet.name, out.unannounced_exp_loss));
    out.unannounced_exp_loss = 0;

    const bool levelled = pet.level > out.shown_level;
    const int bubbles = bubbles_reached(pet, *core.rules);
    const int newly_filled = (levelled ? kRedBubbles + 1 : bubbles) - out.shown_bubbles;
    for (int i = 0; i < newly_filled; ++i) core.host.play_effect(out.body, Effect::bubble);
    const bool all_filled_now = newly_filled > 0 && bubbles > kRedBubbles;
    const bool exp_moved = pet.mob_exp != out.shown_exp;
    out.shown_level = pet.level;
    out.shown_bubbles = bubbles;
    out.shown_exp = pet.mob_exp;

    if (levelled) celebrate_level(core, owner, pet);
    if (levelled || all_filled_now) {
        show_pet(core, owner, pet);
    } else if (exp_moved) {
        show_exp(core, owner, pet);
    }
}

class GrowthConduct : public Conduct {
public:
    void watch_resting(Core& core, Owner& owner, HeldPet& held) const override {
        if (has_died_unnoticed(held.pet, core.moment())) wind(core, owner, held, false);
    }
    void come_out(Core& core, Owner& owner) const override {
        owner.out.shown_bubbles = bubbles_reached(owner.pet_out()->pet, *core.rules);
    }
    void show(Core& core, Owner& owner) const override {
        run_active_skills(core, owner);
        show_progress(core, owner);
    }
    void owner_gained_exp(Core& core, Owner& owner, std::int64_t exp) const override {
        gain_from_kill(core, owner, exp);
    }
    void owner_hit(Core& core, Owner& owner, Vid monster) const override { join_attack(core, owner, monster); }
    void owner_died(Core& core, Owner& owner) const override { lose_at_owner_death(core, owner); }
};

}  // namespace

const Conduct& growth_conduct() {
    static const GrowthConduct conduct{};
    return conduct;
}

}  // namespace m2pets
