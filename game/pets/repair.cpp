#include "game/pets/repair.h"

#include "common/search.h"
#include "game/pets/payment.h"

namespace m2pets {
namespace {

// False if the player has parted with one of the stacks since he entered.
bool take_the_rest(Planner& planner, const Intent& cut, const std::vector<Item>& bag_at_entry) {
    bool complete = true;
    for (const Take& taken : cut.takes) {
        const Item* left = find_untaken(bag_at_entry, taken);
        if (left == nullptr) continue;
        const Item* item = find_by(planner.situation.items, &Item::id, left->id);
        const bool at_hand = item != nullptr && item->vnum == taken.vnum && item->count >= taken.count;
        complete = at_hand && planner.take(*item, taken.count) && complete;
    }
    return complete;
}

// A missing seal is not given here: the audit reissues every lost seal. False if goods seem to have arrived,
// since a stack that the host rolled back looks just the same.
bool give_the_rest(Planner& planner, const Intent& cut, const std::vector<Item>& bag_at_entry) {
    bool certain = true;
    for (const Give& given : cut.gives) {
        if (!given.holds_pet) {
            const std::uint32_t held = count_pieces(bag_at_entry, given.vnum);
            if (held < given.held_after) planner.give(given.vnum, std::min(given.count, given.held_after - held));
            certain = certain && held + given.count <= given.held_after;
            continue;
        }
        const Pet& pet = cut.pets.front();
        if (pet.place != Place::boxed || find_holder(bag_at_entry, pet, planner.rules) != nullptr) continue;
        planner.rekey(planner.change_unchecked(pet));
        planner.give_holder(given.vnum);
    }
    return certain;
}

void finish_items(Planner& planner, const Owner& owner, const Marks& marks, Repair& repair) {
    for (auto entry = owner.journal.rbegin(); entry != owner.journal.rend() && entry->serial > marks.paid; ++entry) {
        if (entry->state != IntentState::committed || is_errand(*entry)) continue;
        repair.needed = true;
        bool settled = entry->takes.empty() && entry->gives.empty();
        const bool can_finish = entry->serial == owner.audit.cut_serial && !owner.audit.was_refused;
        if (can_finish) {
            settled = take_the_rest(planner, *entry, owner.audit.bag_at_entry);
            settled = give_the_rest(planner, *entry, owner.audit.bag_at_entry) && settled;
        }
        if (!settled) repair.reports.push_back(unsettled_report(*entry));
        // A repair stands for the intents before it, unless its own saves may have been dropped.
        if (entry->action == Action::repair && can_finish) return;
    }
}

// Gives the Yang that is charged again. A repair's own Yang is not counted: it is the sum of the others.
std::int64_t recharge_yang(const Situation& situation, const Owner& owner, const Marks& marks, Repair& repair) {
    std::int64_t yang = 0;
    for (const Intent& entry : owner.journal) {
        if (entry.state != IntentState::committed || entry.action == Action::repair) continue;
        if (entry.serial <= marks.stamp || entry.yang == 0) continue;
        repair.needed = true;
        const bool recent = situation.date_s - entry.at_s <= situation.rules->settings.host_cache_s;
        if (recent && entry.yang <= situation.yang - yang) {
            yang += entry.yang;
        } else {
            repair.reports.push_back(report_of(owner.id, Trouble::yang_unpaid, entry.serial, 0, entry.yang));
        }
    }
    return yang;
}

}  // namespace

Repair plan_repair(const Situation& situation, const Owner& owner, const Marks& marks) {
    Repair repair;
    const std::uint32_t marked = highest(marks);
    const Intent* entry = find_by(owner.journal, &Intent::serial, marked);
    // An errand leaves no marks, so these are from an intent whose serial was given out again after a restore.
    if (marked > owner.last_serial || (entry != nullptr && is_errand(*entry))) {
        repair.reports.push_back(report_of(owner.id, Trouble::journal_behind, marked));
    } else if (entry != nullptr && entry->state == IntentState::cancelled) {
        repair.reports.push_back(report_of(owner.id, Trouble::paid_for_nothing, marked, 0, entry->yang));
    }
    repair.needed = !repair.reports.empty();

    Planner planner(situation, Action::repair);
    planner.keep_result_secret();
    finish_items(planner, owner, marks, repair);
    const std::int64_t yang = recharge_yang(situation, owner, marks, repair);
    planner.charge(yang);
    planner.accept(text::payment_completed(yang));
    repair.plan = planner.finish();
    return repair;
}

}  // namespace m2pets
