// The Auditor's bookkeeping, and its checks of bodies and EXP.
#include "tests/simulation/auditor.h"

#include "common/search.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {
constexpr std::int64_t kPromisedMs = 2 * kSecondMs;
}  // namespace

void Auditor::pet_earned(GameProcess& game, const std::string& pet, std::int64_t exp) {
    earned_[pet] += exp;
    exposures_[game.name()].gains.push_back({world_.fate.now_ms, pet, exp});
}

void Auditor::player_was_told(CharacterId character, const std::string& result_key) {
    ++told_[{character, result_key}];
}

void Auditor::host_moved(const Item& item) { keys_moved_by_host_.insert({item.pet_id, item.pet_key}); }

void Auditor::forgive(Exposure& exposure, std::int64_t until_ms) {
    erase_where(exposure.gains, [&](const Gain& gain) {
        if (gain.at_ms <= until_ms) forgiven_[gain.pet] += gain.exp;
        return gain.at_ms <= until_ms;
    });
}

void Auditor::game_dies(GameProcess& game) { forgive(exposures_[game.name()], world_.fate.now_ms); }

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
    erase_where(exposure.gains, [&](const Gain& gain) { return gain.at_ms < safe_until_ms; });

    if (game.can_reach_db()) {
        if (reaches_db) exposure.cut_off_since_ms = -1;
    } else if (exposure.cut_off_since_ms < 0) {
        exposure.cut_off_since_ms = now_ms;
    }
    if (game.module().is_linked()) exposure.unaware_until_ms = now_ms + kStepMs;
    if (exposure.cut_off_since_ms < 0) return;
    if (now_ms - exposure.cut_off_since_ms >= kLeaseWaitMs - kPromisedMs) forgive(exposure, exposure.unaware_until_ms);
}

void Auditor::watch() {
    for (GameProcess& game : world_.games) {
        if (game.host() == nullptr) continue;
        watch_exposure(game);
        std::map<CharacterId, FakeCharacter>& online = game.host()->characters;
        std::array<int, kPlayers + 1> bodies = {};
        for (const auto& [vid, body] : game.host()->bodies) {
            if (online.count(body.owner) == 0) throw Violation("a pet is out without its owner");
            if (++bodies.at(body.owner) > 1) throw Violation("a player has two pets out");
        }
        for (const auto& [id, character] : online) {
            // A purged body is noticed at the owner's next visit.
            int& pulses = pulses_with_bonus_alone_.at(id);
            pulses = character.added_points.empty() || bodies.at(id) == 1 ? 0 : pulses + (game.is_running() ? 1 : 0);
            if (pulses > 2 * kPulsesPerSecond) throw Violation("a bonus has outlived its pet");
        }
    }
}

void Auditor::check_exp(const Pet& pet) const {
    if (restored_ || pet.level != kEndlessLevel || pet.place == Place::eaten) return;
    const auto amount_in = [&](const auto& amounts) { return amounts.count(pet.name) != 0 ? amounts.at(pet.name) : 0; };
    const std::int64_t kept = pet.mob_exp + world_.pet_db.store.late_exp_total(pet.id) - pet.late_exp_taken;
    const std::string tally = "pet " + std::to_string(pet.id) + " (" + pet.name + ") earned " +
                              std::to_string(amount_in(earned_)) + " EXP and has " + std::to_string(kept);
    // Late EXP from a stale copy that was still below this level is not counted as earned.
    const std::int64_t late = world_.pet_db.store.late_exp_total(pet.id);
    const std::int64_t uncounted = std::min<std::int64_t>(late, 200);
    if (kept > amount_in(earned_) + uncounted) throw Violation("EXP was doubled: " + tally);
    if (kept < amount_in(earned_) - amount_in(forgiven_)) {
        throw Violation("more EXP was lost than promised: " + tally + ", and could lose " +
                        std::to_string(amount_in(forgiven_)));
    }
}

void Auditor::check_intents_ended() const {
    for (const Intent& intent : world_.pet_db.store.open().open_intents) {
        throw Violation("intent " + std::to_string(intent.serial) + " of player " + std::to_string(intent.character) +
                        " never ended");
    }
}

void Auditor::check_outcome() const {
    check_intents_ended();
    check_monsters();
    for (CharacterId character = 1; character <= kPlayers; ++character) {
        check_payments(character);
        check_answers(character);
        check_one_companion(character);
    }
    for (const auto& [id, pet] : world_.pet_db.store.pets) {
        if (pet.kind == PetKind::companion) {
            check_career(pet, history_of(pet));
            continue;
        }
        check_history(pet);
        check_reach(pet);
        if (pet.kind == PetKind::tamed) {
            check_care(pet, history_of(pet));
        } else {
            check_exp(pet);
        }
    }
}

}  // namespace m2pets
