#include "game/pets/presence.h"

#include "game/pets/growth/experience.h"
#include "game/pets/growth/view.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

// Where life runs only while a pet is out, a crash gives back at most this much.
constexpr std::int64_t kWindEveryS = 60;

void wind(Core& core, HeldPet& held, bool is_out) {
    const bool ran = held.pet.clock.life_runs;
    wind_clock(held.pet, *core.rules, core.moment(), is_out);
    held.changed = held.changed || ran != held.pet.clock.life_runs;
}

void bury_if_dead(Core& core, Owner& owner, HeldPet& held) {
    if (!is_dead(clock_at(held.pet, core.moment()))) return;
    held.pet.summoned = false;
    held.changed = true;
    announce(core, owner, text::pet_died(held.pet.name));
}

// The seal of a summoned pet that may be out here and now; otherwise 0.
ItemId admit(Core& core, const Owner& owner, const Pet& pet) {
    const Rules& rules = *core.rules;
    // The level is tested on the way out only, so that a GM can set it freely.
    const bool outgrew_owner = pet.id != owner.out.id && pet.level > core.host.level(owner.id);
    if (!are_pets_on_for(core, owner) || !is_known_to(rules, pet) || outgrew_owner) return 0;
    if (rules.map(core.host.position(owner.id).map_index).growth_pets_barred) return 0;
    const std::vector<Item> items = core.host.items(owner.id);
    const Item* seal = find_holder(items, pet, rules);
    return seal != nullptr ? seal->id : 0;
}

void dress_body(Core& core, Owner& owner, const Look& look) {
    PetOut& out = owner.out;
    if (out.body != 0 && look.mob_vnum != out.look.mob_vnum) {
        core.host.remove_pet(out.body);
        out.body = 0;
    }
    if (out.body == 0) {
        out.body = core.host.spawn_pet(owner.id, look);
    } else if (look.name != out.look.name || look.level != out.look.level ||
               look.scale_thousandths != out.look.scale_thousandths) {
        core.host.restyle_pet(out.body, look);
    }
    out.look = look;
}

void keep_out(Core& core, Owner& owner, HeldPet& held, ItemId seal) {
    PetOut& out = owner.out;
    if (out.id == 0) {
        out.shown_level = held.pet.level;
        out.shown_bubbles = bubbles_reached(held.pet, *core.rules);
        out.shown_exp = held.pet.mob_exp;
        core.host.lock_item(owner.id, seal, true);
    }
    out.id = held.pet.id;
    out.index = static_cast<std::size_t>(&held - owner.pets.data());
    out.seal = seal;
    out.map_index = core.host.position(owner.id).map_index;
    wind(core, held, true);
    dress_body(core, owner, look_of(held.pet, *core.rules));
    core.host.recompute_points(owner.id);
}

}  // namespace

bool are_pets_on_for(Core& core, const Owner& owner) {
    const Settings& settings = core.rules->settings;
    return settings.growth_pets && (!settings.gm_only || core.host.is_gm(owner.id));
}

void put_pet_away(Core& core, Owner& owner) {
    const PetOut was = owner.out;
    if (was.id == 0) return;
    owner.out = PetOut();
    if (HeldPet* held = owner.find_pet(was.id)) wind(core, *held, false);
    if (was.body != 0) core.host.remove_pet(was.body);
    core.host.lock_item(owner.id, was.seal, false);
    core.host.recompute_points(owner.id);
}

void refresh_presence(Core& core, Owner& owner) {
    if (!owner.online || !owner.loaded) return;
    HeldPet* wanted = nullptr;
    for (HeldPet& held : owner.pets) {
        if (held.pet.summoned) bury_if_dead(core, owner, held);
        if (held.pet.summoned) wanted = &held;
    }
    const ItemId seal = wanted != nullptr ? admit(core, owner, wanted->pet) : 0;
    owner.has_waiting_pet = wanted != nullptr && seal == 0;

    const PetId was_out = owner.out.id;
    if (seal == 0 || wanted->pet.id != was_out || seal != owner.out.seal) put_pet_away(core, owner);
    if (seal != 0) keep_out(core, owner, *wanted, seal);
    if (owner.out.id == was_out) return;
    for (const HeldPet& held : owner.pets) {
        if (held.pet.id == was_out || held.pet.id == owner.out.id) show_pet(core, owner, held.pet);
    }
}

void watch_presence(Core& core, Owner& owner) {
    HeldPet* held = owner.pet_out();
    if (held == nullptr) return;
    const PetClock clock = clock_at(held->pet, core.moment());
    if (is_dead(clock) || !core.host.holds_item(owner.id, owner.out.seal) ||
        core.host.position(owner.id).map_index != owner.out.map_index) {
        return refresh_presence(core, owner);
    }
    if (core.rules->settings.life_runs == LifeRuns::summoned &&
        clock.as_of_s - held->pet.clock.as_of_s >= kWindEveryS) {
        held->pet.clock = clock;
        held->changed = true;
    }
}

}  // namespace m2pets
