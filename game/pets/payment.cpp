#include "game/pets/payment.h"

#include "common/search.h"
#include "game/pets/boxes.h"
#include "game/pets/module.h"
#include "game/pets/presence.h"
#include "game/pets/screen.h"
#include "game/pets/support/tasks.h"
#include "game/pets/tamed/capture.h"
#include "game/pets/transfer.h"

namespace m2pets {
namespace {

constexpr int kEagerReadPulses = 5;  // a healthy host has saved the marks by then
constexpr int kPatiencePulses = 5 * kPulsesPerSecond;
constexpr int kPulsesPerRepeat = 2 * kPulsesPerSecond;
constexpr int kPauseAfterFailurePulses = 10 * kPulsesPerSecond;

Notice errand_refusal(const Notice& why) { return why.key == text::cannot_be_stored.key ? why : text::owner_busy(); }

void end_payment(Core& core, Owner& owner, bool ok, const Notice& notice) {
    const Payment& payment = owner.payment;
    if (!notice.key.empty() && !is_errand(payment.intent)) tell(core, owner, payment.reply_to, ok, notice);
    if (is_errand(payment.intent) && payment.step == Payment::Step::proposed) {
        answer_task(core, owner, payment.ticket, payment.reply_to, ok ? Notice() : errand_refusal(notice));
    }
    owner.payment = Payment();
}

// Time has passed since the plan, so everything is checked again (F38).
bool can_still_pay(Core& core, const Owner& owner, Notice& why) {
    const Intent& intent = owner.payment.intent;
    why = text::cannot_act_now();
    if (!owner.online || !owner.leased || owner.payment.owner_left || !core.host.can_pay(owner.id)) return false;
    why = owner.payment.quarry.vid != 0 ? hindrance_to_capture(core, owner) : Notice();
    if (!why.key.empty()) return false;
    why = text::not_enough_yang(intent.yang);
    if (intent.yang > 0 && core.host.yang(owner.id) < intent.yang) return false;

    const std::vector<Item> items = core.host.items(owner.id);
    why = text::item_missing();
    for (const Take& taken : intent.takes) {
        const Item* item = find_untaken(items, taken);
        if (item == nullptr || item->is_locked) return false;
    }
    for (const Give& given : intent.gives) {
        if (!given.holds_pet && held_after(items, intent.takes, given) != given.held_after) return false;
    }
    why = text::bag_full();
    return has_room_for(intent, core.host.free_cells(owner.id));
}

// The pet as the intent leaves it, with what went on in it while the intent was open.
void finish_pet(Core& core, Owner& owner, Pet& after) {
    const Kind& kind = kind_of(after);
    if (const HeldPet* held = owner.find_pet(after.id)) {
        const Pet& present = held->pet;
        if (!owner.payment.overrides) kind.carry_over(present, after);
        after.late_exp_taken = present.late_exp_taken;
        after.summoned = present.summoned && after.place == Place::sealed && after.species == present.species;
    }
    if (after.id != owner.out.id) kind.rest(after, *core.rules);
}

void raise_events(Core& core, const Owner& owner, const Intent& intent, const Notice& result) {
    if (!owner.online || intent.pets.empty()) return;
    const PetId pet = intent.pets.front().id;
    if (result.key == text::hatched.key) core.host.pet_event(owner.id, PetEvent::hatched, pet, 0);
    if (result.key == text::revived.key) core.host.pet_event(owner.id, PetEvent::revived, pet, 0);
    if (intent.action == Action::capture)
        core.host.pet_event(owner.id, PetEvent::captured, pet, owner.payment.quarry.vnum);
    if (intent.action != Action::evolve) return;
    core.host.pet_event(owner.id, PetEvent::evolved, pet, 0);
    if (owner.out.id == pet) core.host.play_effect(owner.out.body, Effect::evolve);
}

void close_intent(Core& core, Owner& owner, bool committed) {
    Intent intent = owner.payment.intent;
    intent.state = committed ? IntentState::committed : IntentState::cancelled;
    Closing closing;
    closing.serial = intent.serial;
    closing.committed = committed;
    if (committed) closing.pets = intent.pets;
    for (Pet& after : closing.pets) finish_pet(core, owner, after);
    if (committed && intent.exp_gift > 0 && is_known_to(*core.rules, closing.pets.front())) {
        kind_of(closing.pets.front()).add_exp(closing.pets.front(), *core.rules, intent.exp_gift);
    }
    // Only an audit reads the journal here, and every later one starts from a fresh grant.
    if (owner.audit.due) put_entry(owner.journal, intent);
    Saves::add(owner, closing);
    replace_pets(core, owner, closing.pets);
    if (committed) raise_events(core, owner, intent, owner.payment.result);
    core.saves.collect(owner);
    core.saves.send();
}

// There is nothing to pay. The audit then gives the pet its seal, if he is online.
void end_errand(Core& core, Owner& owner) {
    const bool committed = owner.leased;
    const Pet& after = owner.payment.intent.pets.front();
    if (committed && after.id == owner.out.id) owner.out.shown_level = after.level;
    owner.audit.due = true;
    close_intent(core, owner, committed);
    end_payment(core, owner, committed, Notice());
}

void watch_marks(Core& core, Owner& owner) {
    if (!owner.is_payer) core.payers.push_back(owner.id);
    owner.is_payer = true;
    core.host.read_saved_marks(owner.id);
}

void await_marks(Core& core, Owner& owner) {
    owner.payment.step = Payment::Step::awaiting_marks;
    owner.payment.since_pulse = core.pulse;
    watch_marks(core, owner);
}

// The audit then looks for a seal that the host did not give back, and holds his next payments up for a while: the
// module's own would otherwise fail in a loop. A seal that cannot be reissued now is left for his next login.
void take_failed_transfer(Core& core, Owner& owner) {
    owner.audit.was_refused = owner.audit.due && owner.payment.intent.action == Action::recover;
    owner.audit.due = true;
    owner.audit.paused_until_pulse = core.pulse + kPauseAfterFailurePulses;
    close_intent(core, owner, false);
    end_payment(core, owner, false, text::payment_failed());
    if (owner.unconfirmed.serial != 0) watch_marks(core, owner);
}

// What was known of a box is stale, so it is looked into again at once: a reissue may have voided it.
void take_refusal(Core& core, Owner& owner, const Notice& why) {
    const Intent& intent = owner.payment.intent;
    const bool was_boxed = std::any_of(intent.pets.begin(), intent.pets.end(), [&](const Pet& pet) {
        return find_by(owner.boxed_pets, &Pet::id, pet.id) != nullptr;
    });
    owner.boxed_pets.clear();
    owner.boxes_asked.clear();
    if (!is_errand(intent)) owner.audit.was_refused = owner.audit.due;
    end_payment(core, owner, false, owner.audit.due ? Notice() : why);
    if ((was_boxed || owner.has_void_item) && owner.online) peek_into_new_boxes(core, owner);
}

}  // namespace

Report unsettled_report(const Intent& intent) {
    return report_of(intent.character, Trouble::items_unsettled, intent.serial,
                     intent.pets.empty() ? 0 : intent.pets.front().id);
}

void begin_payment(Core& core, Owner& owner, Plan plan, ReplyTo reply_to) {
    Payment& payment = owner.payment;
    payment.step = Payment::Step::proposed;
    payment.intent = std::move(plan.intent);
    payment.intent.state = IntentState::open;
    payment.result = std::move(plan.notice);
    payment.quarry = plan.quarry;
    payment.reply_to = reply_to;
    payment.reopens = payment.intent.serial != 0;
    // An errand does not go by the marks: he may be offline, and the audit must still see if they are ahead.
    const std::uint32_t marked = is_errand(payment.intent) ? 0 : highest(core.host.marks(owner.id));
    if (!payment.reopens) payment.intent.serial = std::max(owner.last_serial, marked) + 1;
    if (const char* misfit = misfit_in(payment.intent)) {
        core.link.log_misfit(misfit);
        owner.audit.was_refused = owner.audit.due;
        const bool was_asked_for = !owner.audit.due || is_errand(payment.intent);
        return end_payment(core, owner, false, was_asked_for ? text::cannot_be_stored() : Notice());
    }

    // The db process checks the pets' versions, so it must have the latest.
    core.saves.collect(owner);
    core.saves.send();
    Begin begin;
    begin.intent = payment.intent;
    core.link.send(begin);
}

void take_begun(Core& core, Owner& owner, const Begun& begun) {
    Payment& payment = owner.payment;
    if (payment.step != Payment::Step::proposed || payment.intent.serial != begun.serial) {
        owner.acquire_due = owner.acquire_due || begun.accepted;  // the next grant shows it open
        return;
    }
    if (begun.cannot_be_stored) return take_refusal(core, owner, text::storage_unavailable());
    if (!begun.accepted) return take_refusal(core, owner, text::pet_changed());
    owner.last_serial = std::max(owner.last_serial, begun.serial);
    if (begun.newborn_id != 0) payment.intent.pets.front().id = begun.newborn_id;
    if (is_errand(payment.intent)) return end_errand(core, owner);
    if (payment.reopens) return await_marks(core, owner);

    Notice why;
    if (!can_still_pay(core, owner, why)) {
        close_intent(core, owner, false);
        return end_payment(core, owner, false, why);
    }
    if (!transfer(core, owner)) return take_failed_transfer(core, owner);
    payment.paid_here = true;
    if (payment.quarry.vid != 0) finish_capture(core, owner);
    await_marks(core, owner);
}

void resume_payment(Core& core, Owner& owner, const Intent& intent) {
    owner.payment.intent = intent;
    if (!is_errand(intent)) return await_marks(core, owner);
    close_intent(core, owner, false);  // nobody was told that it is done
    end_payment(core, owner, false, Notice());
}

void take_saved_marks(Core& core, Owner& owner, const Marks& saved) {
    confirm_transfer(core, owner, saved);
    const Payment& payment = owner.payment;
    const std::uint32_t serial = payment.intent.serial;
    if (payment.step != Payment::Step::awaiting_marks || owner.unconfirmed.serial != 0) return;
    if (payment.paid_here && saved.paid < serial) return;
    const Marks known = owner.online ? core.host.marks(owner.id) : Marks();

    // Any mark means that the host began to take the price. The audit finishes what is left of it.
    const bool committed = std::max(highest(saved), highest(known)) >= serial;
    close_intent(core, owner, committed);
    end_payment(core, owner, committed, committed ? payment.result : Notice());
    show_pet_out(core, owner);
    watch_resting_pets(core, owner);
}

bool watch_payment(Core& core, Owner& owner) {
    Payment& payment = owner.payment;
    const bool is_unconfirmed = owner.unconfirmed.serial != 0;
    owner.is_payer = is_unconfirmed || payment.step == Payment::Step::awaiting_marks;
    if (!owner.is_payer) return false;
    const std::int64_t waited = core.pulse - (is_unconfirmed ? owner.unconfirmed.since_pulse : payment.since_pulse);
    if (is_unconfirmed && waited % kPulsesPerRepeat == kPulsesPerVisit) save_transfer_again(core, owner);
    if (waited <= kEagerReadPulses || waited % kPulsesPerVisit == 0) core.host.read_saved_marks(owner.id);
    if (waited == kPatiencePulses && payment.paid_here) {
        tell(core, owner, payment.reply_to, false, text::payment_pending());
        payment.reply_to = 0;
    }
    return true;
}

void abandon_payment(Core& core, Owner& owner) {
    const Payment& payment = owner.payment;
    const Notice notice = payment.paid_here ? text::payment_pending() : text::storage_unavailable();
    end_payment(core, owner, false, payment.result.key.empty() || owner.audit.due ? Notice() : notice);
}

void replace_pets(Core& core, Owner& owner, const std::vector<Pet>& pets) {
    if (pets.empty()) return;
    owner.boxes_asked.clear();  // an answer under way may be older than this
    for (const Pet& pet : pets) {
        if (pet.id == owner.out.id && (pet.place != Place::sealed || is_token(pet))) put_pet_away(core, owner);
        erase_where(owner.boxed_pets, [&](const Pet& boxed) { return boxed.id == pet.id; });
        if (pet.place == Place::boxed) owner.boxed_pets.push_back(pet);
        if (pet.place != Place::sealed) {
            erase_where(owner.pets, [&](const HeldPet& held) { return held.pet.id == pet.id; });
            continue;
        }
        if (owner.find_pet(pet.id) == nullptr) owner.pets.emplace_back();
        HeldPet* held = owner.find_pet(pet.id);
        (held != nullptr ? *held : owner.pets.back()).pet = pet;
    }
    if (owner.out.id != 0) owner.out.index = static_cast<std::size_t>(owner.find_pet(owner.out.id) - owner.pets.data());
    refresh_presence(core, owner);
    show_pets(core, owner, [&](PetId id) { return find_by(pets, &Pet::id, id) != nullptr; });
}

}  // namespace m2pets
