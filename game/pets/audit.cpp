#include "game/pets/audit.h"

#include "common/search.h"
#include "game/pets/boxes.h"
#include "game/pets/holders.h"
#include "game/pets/old_seals.h"
#include "game/pets/payment.h"
#include "game/pets/repair.h"
#include "game/pets/screen.h"
#include "game/pets/transfer.h"
#include "game/pets/void_items.h"

namespace m2pets {
namespace {

// Says whether the audit has to wait, for the payment or for a better moment.
bool carry_out(Core& core, Owner& owner, Plan plan) {
    if (plan.ok && core.host.can_pay(owner.id)) {
        owner.audit.was_refused = false;
        begin_payment(core, owner, std::move(plan), 0);
    } else {
        owner.audit.hindrance = plan.ok ? text::cannot_act_now() : plan.notice;
    }
    return true;
}

// The marks of a cancelled intent can reach the disk after it was settled.
bool reopen_if_marked_late(Core& core, Owner& owner, const Marks& marks) {
    const Intent* entry = find_by(owner.journal, &Intent::serial, highest(marks));
    if (entry == nullptr || entry->state != IntentState::cancelled || is_errand(*entry)) return false;
    if (owner.audit.was_refused) return false;
    Plan plan;
    plan.intent = *entry;
    plan.notice = text::payment_completed(0);
    begin_payment(core, owner, std::move(plan), 0);
    return true;
}

bool repair_if_needed(Core& core, Owner& owner, const Situation& situation, const Marks& marks) {
    Repair repair = plan_repair(situation, owner, marks);
    if (!repair.needed) return false;
    // The first refusal is answered at once, with a plainer repair. Later ones wait, or the two ends would spin.
    if (owner.audit.was_refused && owner.audit.retried_at_pulse == core.pulse) return true;
    if (owner.audit.was_refused) owner.audit.retried_at_pulse = core.pulse;
    for (const Report& report : repair.reports) core.saves.add(report);
    return carry_out(core, owner, std::move(repair.plan));
}

bool reissue_if_lost(Core& core, Owner& owner, const Situation& situation) {
    Planner planner(situation, Action::recover);
    plan_recover(planner, Request());
    Plan plan = planner.finish();
    if (plan.intent.pets.empty() || owner.audit.was_refused) return false;
    // A seal that has no room now can be asked for later, so it holds nothing up.
    if (plan.ok) return carry_out(core, owner, std::move(plan));
    const Pet& pet = plan.intent.pets.front();
    tell(core, owner, 0, false, is_token(pet) ? plan.notice : text::seal_missing(pet.name));
    return false;
}

void report_inert_seals(Core& core, Owner& owner, const Situation& situation) {
    const Rules& rules = *core.rules;
    for (const Item& item : situation.items) {
        const ItemRule* rule = rules.item(item.vnum);
        if (rule == nullptr || (rule->use != ItemUse::seal && rule->use != ItemUse::token)) continue;
        if (is_old_holder(item, rules)) continue;  // the db process knows whether a pet waits for it
        if (is_stray_seal(item, owner, rules)) {
            peek_into_new_boxes(core, owner);
            continue;
        }
        const HeldPet* held = owner.find_pet(item.pet_id);
        if (held != nullptr && find_holder(situation.items, held->pet, rules) == &item) continue;
        core.saves.add(report_of(owner.id, Trouble::inert_item, 0, item.pet_id));
    }
}

}  // namespace

void report_pets_set_aside(Core& core, const Owner& owner) {
    for (const HeldPet& held : owner.pets) {
        if (!is_known_to(*core.rules, held.pet))
            core.saves.add(report_of(owner.id, Trouble::pet_set_aside, 0, held.pet.id));
    }
}

void note_bag_at_entry(Core& core, Owner& owner) {
    owner.audit = Audit();
    const Marks marks = core.host.marks(owner.id);
    if (marks.begun <= std::max(marks.paid, marks.seen)) return;
    save_bag(core.host, owner.id);  // what the audit will go by may be so only in the host's cache
    core.host.save_mark(owner.id, Mark::seen, marks.begun);
    // A stamp without `paid` may mean that he has played on since the cut. Unlike `seen`, it can yet roll back.
    if (marks.begun <= marks.stamp) return;
    owner.audit.cut_serial = marks.begun;
    owner.audit.bag_at_entry = core.host.items(owner.id);
}

void run_audit(Core& core, Owner& owner) {
    if (!owner.audit.due || !owner.online || !owner.leased || owner.is_paying()) return;
    owner.audit.hindrance = core.pulse < owner.audit.paused_until_pulse ? text::payment_failed()
                            : owner.unconfirmed.serial != 0             ? text::payment_pending()
                                                                        : Notice();
    if (!owner.audit.hindrance.key.empty()) return;
    const Marks marks = core.host.marks(owner.id);
    Situation situation = core.situation(owner);
    situation.seed = core.random_bits();
    if (reopen_if_marked_late(core, owner, marks) || repair_if_needed(core, owner, situation, marks)) return;
    if (reissue_if_lost(core, owner, situation)) return;
    report_inert_seals(core, owner, situation);
    report_pets_set_aside(core, owner);
    owner.audit = Audit();
    owner.journal = std::vector<Intent>();
}

}  // namespace m2pets
