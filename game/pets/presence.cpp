#include "game/pets/presence.h"

#include "game/pets/combat/statuses.h"
#include "game/pets/conduct.h"
#include "game/pets/growth/life.h"
#include "game/pets/screen.h"

namespace m2pets {
namespace {

void call_in_if_spent(Core& core, Owner& owner, HeldPet& held) {
    if (!is_known_to(*core.rules, held.pet)) return;
    const Notice reason = kind_of(held.pet).reason_to_come_in(held.pet, *core.rules, core.moment());
    const bool was_defeated = held.pet.id == owner.out.id && owner.out.fight.was_defeated;
    if (reason.key.empty() && !was_defeated) return;
    const bool has_died = reason.key == text::pet_died.key;
    if (has_died) wind(core, owner, held, false);  // or its death would be noticed again
    held.pet.summoned = false;
    held.changed = true;
    announce(core, owner, was_defeated ? text::pet_defeated(held.pet.name) : reason);
    if (reason.key == text::ran_away.key) owner.told_of_runaway = held.pet.id;
    if (has_died || was_defeated) core.host.pet_event(owner.id, PetEvent::died, held.pet.id, 0);
}

// Why a summoned pet may not be out here and now. If it may, `seal` is its item, where it has one.
Notice admit(Core& core, const Owner& owner, const Pet& pet, ItemId& seal) {
    const Rules& rules = *core.rules;
    const Kind& kind = kind_of(pet);
    if (!are_pets_on_for(core, owner) || !kind.is_switched_on(rules)) return text::pets_switched_off();
    if (!kind.is_known(pet, rules)) return text::pet_set_aside(pet.name);
    Notice hindrance = kind.hindrance(pet, rules, core.moment(), core.surroundings(owner), pet.id == owner.out.id);
    if (!hindrance.key.empty() || kind.holder_vnum(pet, rules) == 0) return hindrance;
    const std::vector<Item> items = core.host.items(owner.id);
    const Item* holder = find_holder(items, pet, rules);
    seal = holder != nullptr ? holder->id : 0;
    return holder != nullptr ? Notice() : text::seal_missing(pet.name);
}

void keep_out(Core& core, Owner& owner, HeldPet& held, ItemId seal) {
    PetOut& out = owner.out;
    const bool is_new = out.id == 0;
    if (is_new) {
        ++core.owners.pets_out;
        out.kind = held.pet.kind;
        out.conduct = &conduct_of(held.pet);
        out.shown_level = held.pet.level;
        out.shown_exp = held.pet.mob_exp;
        if (seal != 0) core.host.lock_item(owner.id, seal, true);
    }
    out.id = held.pet.id;
    out.index = static_cast<std::size_t>(&held - owner.pets.data());
    out.seal = seal;
    out.map_index = core.host.position(owner.id).map_index;
    wind(core, owner, held, true);
    refresh_look(core, owner);
    if (is_new) out.conduct->come_out(core, owner);
    core.host.recompute_points(owner.id);
}

}  // namespace

bool has_died_unnoticed(const Pet& pet, const Moment& moment) {
    return pet.kind == PetKind::growth && !is_dead(pet.clock) && is_dead(clock_at(pet, moment));
}

bool are_pets_on_for(Core& core, const Owner& owner) {
    return !core.rules->settings.gm_only || core.host.is_gm(owner.id);
}

void wind(Core& core, const Owner& owner, HeldPet& held, bool is_out) {
    const Moment moment = core.moment();
    // A summoned one's death is told when it is called in.
    if (!held.pet.summoned && has_died_unnoticed(held.pet, moment)) {
        if (!owner.online) return;  // left for his next login to notice
        held.changed = true;
        core.host.pet_event(owner.id, PetEvent::died, held.pet.id, 0);
    }
    held.changed = kind_of(held.pet).wind(held.pet, *core.rules, moment, is_out) || held.changed;
}

void refresh_look(Core& core, Owner& owner) {
    const Pet& pet = owner.pet_out()->pet;
    const Look look = kind_of(pet).look(pet, *core.rules);
    PetOut& out = owner.out;
    if (out.body != 0 && look.mob_vnum != out.look.mob_vnum) {
        core.host.remove_pet(out.body);
        out.body = 0;
    }
    if (out.body == 0) {
        out.body = core.host.spawn_pet(owner.id, look);
    } else if (look.name != out.look.name || look.level != out.look.level ||
               look.scale_thousandths != out.look.scale_thousandths || look.speed_percent != out.look.speed_percent) {
        core.host.restyle_pet(out.body, look);
    }
    out.look = look;
}

void put_pet_away(Core& core, Owner& owner) {
    if (owner.out.id == 0) return;
    --core.owners.pets_out;
    PetOut was;
    std::swap(was, owner.out);
    if (HeldPet* held = owner.find_pet(was.id)) wind(core, owner, *held, false);
    if (was.body != 0) core.host.remove_pet(was.body);
    if (was.seal != 0) core.host.lock_item(owner.id, was.seal, false);
    withdraw_statuses(core, owner.id, was.fight);
    core.host.recompute_points(owner.id);
}

void refresh_presence(Core& core, Owner& owner) {
    if (!owner.online || !owner.loaded) return;
    HeldPet* wanted = nullptr;
    for (HeldPet& held : owner.pets) {
        if (held.pet.summoned) call_in_if_spent(core, owner, held);
        if (held.pet.summoned && held.pet.id != 0) wanted = &held;  // only a damaged record has no id
    }
    ItemId seal = 0;
    const Notice hindrance = wanted != nullptr ? admit(core, owner, wanted->pet, seal) : Notice();
    const bool waits = !hindrance.key.empty();
    // A seal that is missing at login is about to be reissued, which says enough.
    const bool is_news =
        waits && !owner.has_waiting_pet && !(owner.audit.due && hindrance.key == text::seal_missing.key);
    if (is_news) tell(core, owner, 0, false, hindrance);
    owner.has_waiting_pet = waits;

    const PetId was_out = owner.out.id;
    if (wanted == nullptr || waits || wanted->pet.id != was_out || seal != owner.out.seal) put_pet_away(core, owner);
    if (wanted != nullptr && !waits) keep_out(core, owner, *wanted, seal);
    if (owner.out.id == was_out) return;
    for (const HeldPet& held : owner.pets) {
        if (held.pet.id == was_out || held.pet.id == owner.out.id) show_pet(core, owner, held.pet);
    }
}

void watch_presence(Core& core, Owner& owner) {
    HeldPet* held = owner.pet_out();
    if (held == nullptr) return;
    const Kind& kind = kind_of(held->pet);
    const Moment moment = core.moment();
    const PetOut& out = owner.out;
    if (!held->pet.summoned || !kind.reason_to_come_in(held->pet, *core.rules, moment).key.empty() ||
        (out.seal != 0 && !core.host.holds_item(owner.id, out.seal)) ||
        core.host.position(owner.id).map_index != out.map_index ||
        (out.fight.takes_part && core.host.is_in_pvp(owner.id))) {
        return refresh_presence(core, owner);
    }
    if (!kind.needs_winding(held->pet, *core.rules, moment)) return;
    wind(core, owner, *held, true);
    held->changed = true;
}

void show_pet_out(Core& core, Owner& owner) {
    if (owner.out.id != 0) owner.out.conduct->show(core, owner);
}

void watch_resting_pets(Core& core, Owner& owner) {
    if (!owner.online || !owner.leased || owner.is_paying() || owner.pets.size() == (owner.out.id != 0 ? 1U : 0U)) {
        return;
    }
    for (HeldPet& held : owner.pets) {
        if (held.pet.id != owner.out.id) conduct_of(held.pet).watch_resting(core, owner, held);
    }
}

void celebrate_level(Core& core, Owner& owner, const Pet& pet) {
    announce(core, owner, text::level_reached(pet.name, pet.level));
    core.host.pet_event(owner.id, PetEvent::level, pet.id, pet.level);
    if (pet.id != owner.out.id) return;
    core.host.play_effect(owner.out.body, Effect::level_up);
    refresh_look(core, owner);
    core.host.recompute_points(owner.id);
}

}  // namespace m2pets
