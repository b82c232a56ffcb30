#include "game/pets/companion/career.h"

#include "game/pets/arithmetic.h"
#include "game/pets/companion/companion_kind.h"
#include "game/pets/companion/training.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

std::uint32_t xp_for(Deed deed, const CompanionRules& rules) {
    switch (deed) {
        case Deed::healing:
            return rules.xp_per_healing;
        case Deed::status:
            return rules.xp_per_status;
        case Deed::kill:
            return rules.xp_per_kill;
        case Deed::blow:
            break;
    }
    return rules.xp_per_blow;
}

// Null unless a mortal companion is out that can still be hurt or healed. Its vitals are then those of now.
HeldPet* mortal_out(Core& core, Owner& owner) {
    if (!owner.out.fight.takes_part || owner.out.fight.was_defeated) return nullptr;
    HeldPet& held = *owner.pet_out();
    const Vitals vitals = vitals_at(held.pet, *core.rules, core.host.now_ms());
    if (!vitals.draining || species_of(held.pet, *core.rules).fighter.hp == 0) return nullptr;
    held.pet.companion.vitals = vitals;
    held.changed = true;
    return &held;
}

bool raise_levels(Pet& pet, const Rules& rules) {
    const unsigned before = pet.level;
    for (std::int64_t needed = xp_needed(pet, rules); needed > 0 && pet.mob_exp >= needed;) {
        pet.mob_exp -= needed;
        ++pet.level;
        needed = xp_needed(pet, rules);
        if (needed == 0) pet.mob_exp = 0;
    }
    return pet.level != before;
}

}  // namespace

Figures figures_of_pet_out(Core& core, Owner& owner) {
    const Pet& pet = owner.pet_out()->pet;
    const Rules& rules = *core.rules;
    const std::int64_t power = power_thousandths(vitals_at(pet, rules, core.host.now_ms()), pet, rules);
    return figures_of(pet, rules, core.host.level(owner.id), power);
}

void reward_deed(Core& core, Owner& owner, Deed deed) {
    HeldPet& held = *owner.pet_out();
    const std::int64_t before = held.pet.mob_exp;
    companion_kind().add_exp(held.pet, *core.rules, xp_for(deed, core.rules->companions));
    held.unsent_exp += held.pet.mob_exp - before;
    held.exp_changed = held.exp_changed || held.pet.mob_exp != before;
}

std::int64_t wound_companion(Core& core, Owner& owner, std::int64_t damage, Element element) {
    HeldPet* held = mortal_out(core, owner);
    if (held == nullptr || damage <= 0) return 0;
    const Figures figures = figures_of_pet_out(core, owner);
    const std::int64_t stopped = figures.defences[static_cast<std::size_t>(element)];
    const std::int64_t taken = std::max<std::int64_t>(1, std::min(damage, kExpMax) - stopped);
    Vitals& vitals = held->pet.companion.vitals;
    vitals.wounds_thousandths = std::min(vitals.wounds_thousandths + taken * 1000, figures.max_hp * 1000);
    if (hp_of(vitals, figures) == 0) {
        vitals.spent_ms = max_stamina_ms(held->pet, *core.rules);
        vitals.exhausted = true;
        owner.out.fight.was_defeated = true;
    }
    return taken;
}

void heal_companion(Core& core, Owner& owner, std::int64_t hp) {
    HeldPet* held = mortal_out(core, owner);
    if (held == nullptr) return;
    std::int64_t& wounds = held->pet.companion.vitals.wounds_thousandths;
    wounds -= std::min(wounds, clamped(hp, 0, kExpMax) * 1000);
}

bool promote_companion(Core& core, Owner& owner, HeldPet& held) {
    Pet& pet = held.pet;
    // An open intent holds the pet as it will be, so its level must stand still meanwhile.
    if (owner.is_paying() || !raise_levels(pet, *core.rules)) return false;
    ++pet.version;
    held.changed = true;
    celebrate_level(core, owner, pet);
    announce(core, owner, text::points_unspent(pet.name, unspent_points(pet)));
    return true;
}

void announce_defeat(Core& core, Owner& owner) {
    announce(core, owner, text::pet_defeated(owner.pet_out()->pet.name));
    core.host.pet_event(owner.id, PetEvent::died, owner.out.id, 0);
}

void show_career(Core& core, Owner& owner) {
    HeldPet& held = *owner.pet_out();
    Pet& pet = held.pet;
    const Rules& rules = *core.rules;
    const bool levelled = promote_companion(core, owner, held);
    Fight& fight = owner.out.fight;
    const Vitals vitals = vitals_at(pet, rules, core.host.now_ms());
    const std::int64_t blocks = blocks_spent(vitals, pet, rules);
    const std::int64_t wounds = (vitals.wounds_thousandths + 999) / 1000;
    if (levelled || blocks != fight.shown_blocks) {
        show_pet(core, owner, pet);
    } else {
        if (pet.mob_exp != owner.out.shown_exp) show_exp(core, owner, pet);
        if (wounds != fight.shown_wounds) {
            HpUpdate update;
            update.hp = hp_of(vitals, figures_of_pet_out(core, owner));
            show(core, owner, update);
        }
    }
    fight.shown_blocks = blocks;
    fight.shown_wounds = wounds;
    owner.out.shown_exp = pet.mob_exp;
}

}  // namespace m2pets
