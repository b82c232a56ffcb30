#include "game/pets/leases.h"

#include "common/search.h"
#include "game/pets/boxes.h"
#include "game/pets/module.h"
#include "game/pets/payment.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/support/commands.h"
#include "game/pets/support/tasks.h"
#include "game/pets/timekeeping.h"

namespace m2pets {
namespace {

// After this, the next holder settles a payment whose marks have not shown up.
constexpr int kLingerPulses = 5 * kPulsesPerSecond;

// Another process has had the character, so what is here is stale. Only EXP that was never sent lives on.
void forget_pets(Core& core, Owner& owner) {
    put_pet_away(core, owner);
    abandon_payment(core, owner);
    for (const HeldPet& held : owner.pets) {
        if (held.unsent_exp == 0) continue;
        LateExp late;
        late.pet_id = held.pet.id;
        late.token = static_cast<std::int64_t>(core.random_bits() >> 1U);
        late.mob_exp = held.unsent_exp;
        core.saves.add(late);
    }
    owner.pets.clear();
    owner.closings.clear();
    owner.closings_changed = false;
    owner.has_waiting_pet = false;
    owner.loaded = false;
    owner.leased = false;
    owner.lease = 0;
}

void take_late_exp(Core& core, HeldPet& held, std::int64_t late_exp_total) {
    Pet& pet = held.pet;
    if (late_exp_total <= pet.late_exp_taken || !is_known_to(*core.rules, pet)) return;
    const std::int64_t before = pet.mob_exp;
    kind_of(pet).add_exp(pet, *core.rules, std::min(late_exp_total - pet.late_exp_taken, kExpMax));
    pet.late_exp_taken += pet.mob_exp - before;  // what a full bubble cannot take waits for the next level
    held.changed = held.changed || pet.mob_exp != before;
}

void take_journal(Core& core, Owner& owner, Granted& granted) {
    owner.last_serial = granted.last_serial;
    owner.journal = std::move(granted.journal);
    for (Intent& entry : owner.journal) {
        // Or a repair would be numbered below what it repairs, and be needed again for ever.
        owner.last_serial = std::max(owner.last_serial, entry.serial);
        if (!entry.pets.empty()) continue;
        // Only a damaged record has something for a first pet that it lacks.
        entry.exp_gift = 0;
        erase_where(entry.gives, [](const Give& given) { return given.holds_pet; });
    }
    owner.audit.due = true;
    Intent* open = find_by(owner.journal, &Intent::state, IntentState::open);
    if (open == nullptr || owner.is_paying()) return;
    const Closing* closing = find_by(owner.closings, &Closing::serial, open->serial);
    if (closing == nullptr) return resume_payment(core, owner, *open);
    open->state = closing->committed ? IntentState::committed : IntentState::cancelled;
}

bool is_another_character(Core& core, const Owner& owner, std::uint32_t tag) {
    return tag != core.host.identity(owner.id).tag;
}

// Whoever has never paid cannot have had these from the module, so they may tell whose bag this is.
std::vector<BoxKey> pet_items_in_bag(Core& core, const Owner& owner) {
    std::vector<BoxKey> keys;
    for (const Item& item : core.host.items(owner.id)) {
        const ItemRule* rule = item.pet_id != 0 && item.pet_key != 0 ? core.rules->item(item.vnum) : nullptr;
        if (rule == nullptr || !holds_pets(rule->use)) continue;
        keys.emplace_back();
        keys.back().pet_id = item.pet_id;
        keys.back().key = item.pet_key;
    }
    return keys;
}

}  // namespace

void forget_predecessor(Core& core, Owner& owner) {
    if (!owner.loaded || !is_another_character(core, owner, owner.tag)) return;
    core.saves.collect(owner);
    forget_pets(core, owner);
    refuse_tasks(core, owner);
}

void fit_pets_to_rules(Core& core, Owner& owner) {
    // An errand about one pet must not start the others' life, which an import leaves standing until his login.
    if (!owner.online) return;
    for (HeldPet& held : owner.pets) wind(core, owner, held, held.pet.id == owner.out.id);
    refresh_presence(core, owner);
    show_pets(core, owner);
}

void take_granted(Core& core, Owner& owner, Granted& granted) {
    owner.acquiring = false;
    owner.pulses_refused = 0;
    // It was asked for before he entered, and is asked for again.
    if (owner.online && is_another_character(core, owner, granted.tag)) return forget_pets(core, owner);
    owner.tag = granted.tag;
    // A lower serial under the same lease means that the database was restored from a backup.
    if (!owner.loaded || granted.lease != owner.lease || granted.last_serial < owner.last_serial) {
        forget_pets(core, owner);
        for (const StoredPet& stored : granted.pets) {
            owner.pets.emplace_back();
            owner.pets.back().pet = stored.pet;
            kind_of(stored.pet).rest(owner.pets.back().pet, *core.rules);
        }
    }
    for (const StoredPet& stored : granted.pets) {
        HeldPet* held = stored.late_exp_total > 0 ? owner.find_pet(stored.pet.id) : nullptr;
        if (held != nullptr) take_late_exp(core, *held, stored.late_exp_total);
    }
    owner.lease = granted.lease;
    owner.loaded = true;
    owner.leased = !owner.acquire_due;
    take_journal(core, owner, granted);
    fit_pets_to_clock(core, owner, granted.unfed);
    fit_pets_to_rules(core, owner);
    core.saves.collect(owner);
}

void take_revoked(Core& core, Owner& owner, const Revoked& revoked) {
    if (revoked.answers_acquire) {
        owner.acquiring = false;
        owner.pulses_refused += std::min<std::int64_t>(core.pulse - owner.asked_at_pulse, kPulsesPerSecond);
    }
    // Answers come in order, so the db process has passed over every Save that it has not acknowledged yet.
    for (HeldPet& held : owner.pets) {
        if (!core.saves.is_durable(held.sent_in_save)) held.unsent_exp += held.sent_exp;
    }
    forget_pets(core, owner);
    refuse_tasks(core, owner);
    owner.acquire_due = owner.online && (owner.acquire_due || !owner.acquiring);
}

void lose_link(Core& core, Owner& owner) {
    if (owner.payment.step == Payment::Step::proposed) abandon_payment(core, owner);
    abandon_peeks(core, owner);
    abandon_errands(core, owner);
    refuse_tasks(core, owner);
    for (const ReplyTo reply_to : owner.reloads) tell(core, owner, reply_to, false, text::storage_unavailable());
    owner.reloads.clear();
    if (can_be_forgotten(core, owner)) return;
    core.saves.recall(owner);
    owner.pulses_refused = 0;
    owner.leased = false;
    owner.acquiring = false;
    owner.releasing = false;
    owner.acquire_due = owner.online || owner.loaded;
}

void tend_lease(Core& core, Owner& owner) {
    if (!core.link.is_up() || !core.rules || owner.acquiring) return;
    if (owner.acquire_due) {
        const Marks marks = owner.online ? core.host.marks(owner.id) : Marks();
        Acquire acquire;
        acquire.character = owner.id;
        acquire.lease = owner.lease;
        acquire.online = owner.online;
        acquire.from_serial = owner.online ? std::min(marks.paid, marks.stamp) : kInt32Max;
        if (owner.online) acquire.identity = core.host.identity(owner.id);
        if (owner.online && marks.stamp == 0) acquire.pet_items = pet_items_in_bag(core, owner);
        acquire.waited_ms = owner.pulses_refused * 1000 / kPulsesPerSecond;
        core.saves.send();  // nothing from his last lease may arrive under the next
        owner.asked_at_pulse = core.pulse;
        core.link.send(acquire);
        owner.acquire_due = false;
        owner.acquiring = true;
        owner.leased = false;
        owner.releasing = false;
        return;
    }
    if (owner.online || !owner.leased || owner.payment.step == Payment::Step::proposed || !owner.tasks.empty()) return;
    if (owner.is_paying() && core.pulse - std::max(owner.left_at_pulse, owner.payment.since_pulse) < kLingerPulses) {
        return;
    }
    abandon_payment(core, owner);
    core.saves.release(owner);
}

bool can_be_forgotten(const Core& core, const Owner& owner) {
    if (owner.online || owner.acquiring || owner.acquire_due || !owner.tasks.empty()) return false;
    return !owner.loaded || (owner.releasing && core.saves.is_durable(owner));
}

}  // namespace m2pets
