"""Mistakes that the simulation must catch, by the file that each is planted in."""
from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    right: str  # an expression, or statements that end with `;`, which the file has exactly once
    wrong: str
    shows_as: str  # a pattern for the first violation, so that it is caught for the right reason


BOOKS = "than his results come to"
DOUBLED = "EXP was doubled"
LOST = "more EXP was lost"
TWICE = "exists twice|token too many|is not what was paid for|impossible"

FAULTS = {
    "game/pets/audit.cpp": [
        Fault("no_repair", "!repair.needed", "true", f"{BOOKS}|is lost"),
        Fault("no_report", "core.saves.add(report);", "(void)report;", f"{BOOKS}|is lost"),
        Fault("no_reissue", "if (reissue_if_lost(core, owner, situation)) return;", "", "can reach|neither it nor"),
        Fault("played_bag_trusted", "core.host.save_mark(owner.id, Mark::seen, marks.begun);", "", f"{BOOKS}|is lost"),
    ],
    "game/pets/repair.cpp": [
        Fault("repair_only_reports", "entry->serial == owner.audit.cut_serial", "false", "excused.*cut payments"),
        Fault("yang_only_reported", "recent && entry.yang <= situation.yang - yang", "false", "could have paid"),
        Fault("yang_charged_twice", "entry.action == Action::repair", "false", "Yang more"),
        Fault("rest_not_taken", "find_untaken(bag_at_entry, taken)", "nullptr", BOOKS),
    ],
    "game/pets/payment.cpp": [
        Fault("cut_payment_cancelled", "std::max(highest(saved), highest(known)) >= serial", "saved.paid >= serial",
              f"{BOOKS}|excused|is lost|never came back"),
        Fault("exp_gift_dropped", "intent.exp_gift > 0", "false", LOST),
        Fault("nothing_carried_over", "kind.carry_over(present, after);", "", f"{LOST}|loyalty"),
        Fault("monster_left_alive", "finish_capture(core, owner);", "", "has made two pets"),
    ],
    "game/pets/transfer.cpp": [
        Fault("yang_unchecked", "!take_yang()", "take_yang() && false", "Yang less"),
        Fault("items_unchecked", "!take_items() || !give_items()", "take_items() + give_items() < 0",
              f"{BOOKS}|is lost"),
        Fault("no_undo", "if (saves.was_undone) undo();", "", f"{BOOKS}|is lost"),
        Fault("begun_not_marked", "host_.save_mark(owner_.id, Mark::begun, intent_.serial);", "", f"{BOOKS}|is lost"),
        Fault("removal_not_repeated", "host.save_removal(owner.id, item);", "(void)item;", BOOKS),
        Fault("stacks_not_locked", "host_.lock_item(owner_.id, item.id, true);", "", f"{BOOKS}|is lost"),
    ],
    "game/pets/box_saves.cpp": [
        Fault("box_left_in_cache", "!has_new_box", "true", "is lost"),
        Fault("box_saved_once", "holder.repeats_left = kBoxSaveRepeats;", "", "is lost"),
    ],
    "game/pets/plan.cpp": [
        Fault("key_unchanged", "pet.key == old_key", "pet.key == 0", "still fits it|token too many"),
    ],
    "game/pets/leases.cpp": [
        Fault("late_exp_dropped", "core.saves.add(late);", "", LOST),
        Fault("late_exp_taken_again", "pet.late_exp_taken += pet.mob_exp - before;", "", DOUBLED),
        Fault("stale_pets_kept", "granted.lease != owner.lease", "false", f"{LOST}|{TWICE}|never came back"),
    ],
    "game/pets/saves.cpp": [
        Fault("lost_save_not_resent", "held.changed = true;", "(void)held;", LOST),
        Fault("sent_exp_sent_again", "held.sent_exp = 0;", "(void)held;", DOUBLED),
    ],
    "game/pets/module.cpp": [
        Fault("exp_saved_seldom", "visits % kVisitsPerSave == 0", "visits % 10 == 0", LOST),
    ],
    "game/pets/presence.cpp": [
        Fault("bonus_left_behind", "withdraw_statuses(core, owner.id, was.fight); "
              "core.host.recompute_points(owner.id);", "", "bonus has outlived"),
    ],
    "game/pets/combat/levels.cpp": [
        Fault("fighters_exp_doubled", "kind_of(held.pet).add_exp(held.pet, *core.rules, exp);",
              "kind_of(held.pet).add_exp(held.pet, *core.rules, 2 * exp);", f"{DOUBLED}: (tamed|companion)"),
        Fault("level_costs_nothing", "pet.mob_exp -= needed;", "pet.mob_exp -= needed - 1;", DOUBLED),
    ],
    "game/pets/companion/companion_conduct.cpp": [
        Fault("kill_gives_no_xp", "return rules.xp_per_kill;", "return 0;", f"{LOST}.*companion"),
    ],
    "game/pets/growth/growth_conduct.cpp": [
        Fault("kill_not_saved", "gained > 0", "false", f"{LOST}.*growth"),
    ],
    "db/service/journal.cpp": [
        Fault("no_reservation", "is_reserved(after.id)", "false", TWICE),
        Fault("version_unchecked", "before.version + 1 == after.version", "true", TWICE),
        Fault("intent_never_adopted", "overdue.push_back(character);", "", "never ended"),
    ],
    "db/service/processes.cpp": [
        Fault("lease_taken_at_once", "row.holder.empty()", "true", f"{LOST}|{BOOKS}"),
    ],
    "db/service/service.cpp": [
        Fault("answer_before_commit", "outbox_.batch_started();", "outbox_.send_all(); outbox_.batch_started();",
              f"{LOST}|{BOOKS}|{TWICE}|than it lasted"),
        Fault("refused_row_paid_for", "refused_trials_ = std::move(result.refused_trials);", "", "MySQL refuses"),
    ],
    "db/service/cache.cpp": [
        Fault("late_exp_summed_twice", "cached.late_exp_total = 0;", "", DOUBLED),
    ],
}
