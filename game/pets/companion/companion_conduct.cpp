// A companion in the running game: its wounds, its XP and levels (C8), and what its owner is shown of them.
#include "game/pets/arithmetic.h"
#include "game/pets/combat/blows.h"
#include "game/pets/combat/levels.h"
#include "game/pets/combat/tally.h"
#include "game/pets/companion/companion_kind.h"
#include "game/pets/companion/companion_turn.h"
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
    if (owner.out.fight.was_defeated) return nullptr;
    HeldPet& held = *owner.pet_out();
    const Vitals vitals = vitals_at(held.pet, *core.rules, core.now_ms());
    if (!vitals.draining || species_of(held.pet, *core.rules).fighter.hp == 0) return nullptr;
    held.pet.companion.vitals = vitals;
    held.changed = true;
    return &held;
}

Figures figures_of_pet_out(Core& core, Owner& owner) {
    const Pet& pet = owner.pet_out()->pet;
    const Rules& rules = *core.rules;
    const std::int64_t power = power_thousandths(vitals_at(pet, rules, core.now_ms()), pet, rules);
    return figures_of(pet, rules, core.host.level(owner.id), power);
}

bool promote_companion(Core& core, Owner& owner, HeldPet& held) {
    const unsigned level_before = held.pet.level;
    if (!promote(core, owner, held, xp_needed)) return false;
    announce(core, owner, text::points_unspent(held.pet.name, unspent_points(held.pet)));
    for (const Skin& skin : core.rules->companions.skins) {
        const bool is_new = skin.earned_at_level > level_before && skin.earned_at_level <= held.pet.level;
        if (is_new && skin_fits(skin, held.pet)) announce(core, owner, text::skin_granted());
    }
    return true;
}

void show_career(Core& core, Owner& owner) {
    HeldPet& held = *owner.pet_out();
    Pet& pet = held.pet;
    const Rules& rules = *core.rules;
    const bool levelled = promote_companion(core, owner, held);
    Fight& fight = owner.out.fight;
    const Vitals vitals = vitals_at(pet, rules, core.now_ms());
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

class CompanionConduct : public Conduct {
public:
    void watch_resting(Core& core, Owner& owner, HeldPet& held) const override {
        if (is_token(held.pet) || !is_known_to(*core.rules, held.pet)) return;
        if (promote_companion(core, owner, held)) show_pet(core, owner, held.pet);
    }

    void come_out(Core&, Owner& owner) const override { owner.out.fight.takes_part = true; }
    void show(Core& core, Owner& owner) const override { show_career(core, owner); }
    void owner_hit(Core& core, Owner& owner, Vid monster) const override { engage(core, owner, monster); }

    void take_turn(Core& core, Owner& owner) const override {
        take_companion_turn(core, owner, figures_of_pet_out(core, owner));
    }

    void reward(Core& core, Owner& owner, Deed deed) const override {
        earn_exp(core, owner, xp_for(deed, core.rules->companions));
    }

    std::int64_t take_blow(Core& core, Owner& owner, const IncomingBlow& incoming) const override {
        HeldPet* held = mortal_out(core, owner);
        Blow blow;
        blow.attacker = monster_bearer(core, incoming.monster);
        blow.victim = pet_bearer(owner);
        blow.kind = incoming.kind;
        const std::int64_t damage = held != nullptr ? land_blow(core, blow, std::min(incoming.damage, kExpMax)) : 0;
        if (damage <= 0) return 0;
        const Figures figures = figures_of_pet_out(core, owner);
        const std::int64_t stopped = figures.defences[static_cast<std::size_t>(incoming.element)];
        const std::int64_t taken = std::max<std::int64_t>(1, damage - stopped);
        Vitals& vitals = held->pet.companion.vitals;
        vitals.wounds_thousandths = std::min(vitals.wounds_thousandths + taken * 1000, figures.max_hp * 1000);
        if (hp_of(vitals, figures) == 0) {
            vitals.spent_ms = max_stamina_ms(held->pet, *core.rules);
            vitals.exhausted = true;
            owner.out.fight.was_defeated = true;
            core.owners.put_in_action(owner);
        }
        return taken;
    }

    void heal(Core& core, Owner& owner, std::int64_t hp) const override {
        HeldPet* held = mortal_out(core, owner);
        if (held == nullptr) return;
        std::int64_t& wounds = held->pet.companion.vitals.wounds_thousandths;
        wounds -= std::min(wounds, clamped(hp, 0, kExpMax) * 1000);
    }
};

}  // namespace

const Conduct& companion_conduct() {
    static const CompanionConduct conduct{};
    return conduct;
}

}  // namespace m2pets
