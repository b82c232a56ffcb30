// The Auditor's account of what each pet of any kind has earned, and of what a fault may have cost it.
#include <utility>

#include "common/search.h"
#include "tests/simulation/auditor.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

constexpr std::int64_t kPromisedMs = 2 * kSecondMs;

// With what its levels have cost.
std::int64_t whole_exp(const Pet& pet) {
    if (pet.kind == PetKind::companion) return pet.level * kCompanionLevelXp + pet.mob_exp;
    const Rules& rules = small_rules();
    std::int64_t exp = pet.mob_exp;
    for (unsigned level = 1; level < pet.level; ++level) {
        const LevelCost& cost = rules.levels.at(level - 1);
        exp += pet.kind == PetKind::growth ? cost.mob_exp
                                           : (cost.mob_exp + cost.item_exp) * rules.tamed.level_cost_percent / 100;
    }
    return exp;
}

bool resets_exp(Action action) {
    return action == Action::lower_level || action == Action::hand_back || action == Action::adopt;
}

}  // namespace

void Auditor::add_gain(GameProcess& game, const Pet& pet, std::int64_t exp) {
    if (exp == 0) return;
    world_.fate.note("pet ", pet.id, " earns ", exp, " EXP on ", game.name());
    Gain& gain = gains_[pet.id].emplace_back(Gain{world_.fate.now_ms, pet.version, pet.key, exp, std::nullopt});
    exposures_[game.name()].gains.push_back(&gain);
}

void Auditor::owner_hunts(GameProcess& game, const Pet& pet_out, std::int64_t owner_exp) {
    const Rules& rules = small_rules();
    if (pet_out.kind == PetKind::companion) {
        companions_.at(pet_out.owner_id) = pet_out;
    } else if (pet_out.kind == PetKind::tamed) {
        add_gain(game, pet_out, owner_exp);
    } else {
        const std::int64_t room = rules.levels.at(pet_out.level - 1U).mob_exp - pet_out.mob_exp;
        add_gain(game, pet_out, std::min(room, owner_exp * rules.settings.kill_share_percent / 100));
    }
}

void Auditor::watch_blows(GameProcess& game) {
    const CompanionRules& rules = small_rules().companions;
    for (const GameHost::Blow& blow : std::exchange(game.host()->blows, {})) {
        ++tally_[blow.has_killed ? "kills by companions" : "blows of companions"];
        add_gain(game, companions_.at(blow.owner), rules.xp_per_blow + (blow.has_killed ? rules.xp_per_kill : 0));
    }
}

void Auditor::forgive(Exposure& exposure, std::int64_t until_ms, Excuse why) {
    erase_where(exposure.gains, [&](Gain* gain) {
        if (gain->at_ms <= until_ms) gain->excuse = why;
        return gain->at_ms <= until_ms;
    });
}

// EXP older than two seconds must be safe, unless its process has had no working link since. A process that is
// cut off long enough to lose its leases loses what it sent before it noticed, and nothing later.
void Auditor::watch_exposure(GameProcess& game) {
    const std::int64_t now_ms = world_.fate.now_ms;
    Exposure& exposure = exposures_[game.name()];
    const bool reaches_db = game.can_reach_db() && game.module().is_linked();
    if (!reaches_db || !world_.pet_db.is_serving() || now_ms < world_.pet_db.stalled_until_ms) {
        if (exposure.trouble_since_ms < 0) exposure.trouble_since_ms = now_ms;
        exposure.trouble_until_ms = now_ms;
    } else if (now_ms - exposure.trouble_until_ms > kPromisedMs) {
        exposure.trouble_since_ms = -1;
    }
    const std::int64_t safe_until_ms =
        (exposure.trouble_since_ms < 0 ? now_ms : exposure.trouble_since_ms) - kPromisedMs;
    erase_where(exposure.gains, [&](const Gain* gain) { return gain->at_ms < safe_until_ms; });

    if (game.can_reach_db()) {
        if (reaches_db) exposure.cut_off_since_ms = -1;
    } else if (exposure.cut_off_since_ms < 0) {
        exposure.cut_off_since_ms = now_ms;
    }
    if (game.module().is_linked()) exposure.unaware_until_ms = now_ms + kStepMs;
    if (exposure.cut_off_since_ms < 0 || now_ms - exposure.cut_off_since_ms < kLeaseWaitMs - kPromisedMs) return;
    forgive(exposure, exposure.unaware_until_ms, Excuse::exp_lost_when_cut_off);
}

Auditor::ExpAccount Auditor::exp_account_of(const Pet& pet) const {
    ExpAccount account;
    const Pet* start = nullptr;
    std::int64_t reset_at_ms = 0;
    for (const auto& [version, step] : history_of(pet)) {
        if (start == nullptr || resets_exp(step.intent->action)) {
            start = step.after;
            const auto opened = world_.pet_db.opened_at_ms.find({step.intent->character, step.intent->serial});
            reset_at_ms =
                resets_exp(step.intent->action) && opened != world_.pet_db.opened_at_ms.end() ? opened->second : 0;
            account.due = whole_exp(*start);
        }
        account.due += step.intent->exp_gift;
    }
    if (start == nullptr || gains_.count(pet.id) == 0) return account;
    ++tally_[kAuditedEarners];
    ++tally_["audited EXP of a " + name_of(pet.kind) + " pet"];
    for (const Gain& gain : gains_.at(pet.id)) {
        // A stale copy's version can rise too, so the time counts as well, and a companion's key.
        if (gain.at_ms < reset_at_ms || gain.version < start->version ||
            (pet.kind == PetKind::companion && gain.key != pet.key)) {
            account.before_reset += gain.exp;
            continue;
        }
        account.due += gain.exp;
        if (gain.excuse) (gain.excuse == Excuse::exp_lost_at_kill ? account.at_kill : account.cut_off) += gain.exp;
    }
    return account;
}

void Auditor::check_exp(const Pet& pet) const {
    const ExpAccount account = exp_account_of(pet);
    const std::int64_t late = world_.pet_db.store.late_exp_total(pet.id);
    const std::int64_t kept = whole_exp(pet) + std::max<std::int64_t>(0, late - pet.late_exp_taken);
    const std::int64_t lost = account.due - kept;
    if (lost == 0) return;
    const std::string figures = name_of(pet.kind) + " pet " + std::to_string(pet.id) + " earned " +
                                std::to_string(account.due) + " and has " + std::to_string(kept);
    if (lost < 0) {
        const std::int64_t may_be_late = restored_ ? account.before_reset : std::min(late, account.before_reset);
        if (-lost > may_be_late) throw Violation("EXP was doubled: " + figures);
        return excuse(Excuse::exp_late_after_reset);
    }
    if (lost <= account.at_kill) return excuse(Excuse::exp_lost_at_kill);
    if (lost <= account.at_kill + account.cut_off) return excuse(Excuse::exp_lost_when_cut_off);
    if (restored_) return excuse(Excuse::restored_exp);
    throw Violation("more EXP was lost than promised: " + figures + ", and could lose " +
                    std::to_string(account.at_kill + account.cut_off));
}

}  // namespace m2pets
