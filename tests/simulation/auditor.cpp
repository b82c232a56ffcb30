// The Auditor's bookkeeping, and its checks of bodies.
#include "tests/simulation/auditor.h"

#include "common/texts.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {

void Auditor::player_was_told(CharacterId character, const std::string& result_key) {
    ++told_[{character, result_key}];
    if (result_key == text::payment_failed.key) ++tally_["payments that the host ignored"];
}

void Auditor::game_dies(GameProcess& game) {
    forgive(exposures_[game.name()], world_.fate.now_ms, Excuse::exp_lost_at_kill);
    for (const BoxOnItsWay& box : boxes_on_their_way_) {
        if (box.game == &game) boxes_at_risk_.insert(box.id);
    }
}

void Auditor::watch() {
    watch_boxes();
    for (GameProcess& game : world_.games) {
        if (game.host() == nullptr) continue;
        watch_blows(game);
        watch_exposure(game);
        std::map<CharacterId, FakeCharacter>& online = game.host()->characters;
        std::array<int, kPlayers + 1> bodies = {};
        for (const auto& [vid, body] : game.host()->bodies) {
            if (online.count(body.owner) == 0) throw Violation("a pet is out without its owner");
            if (++bodies.at(body.owner) > 1) throw Violation("a player has two pets out");
        }
        for (const auto& [id, character] : online) {
            if (character.yang < kRichYang || game.clock_offset_ms != 0) may_keep_yang_.at(id) = true;
            // A purged body is noticed at the owner's next visit.
            int& pulses = pulses_with_bonus_alone_.at(id);
            pulses = character.added_points.empty() || bodies.at(id) == 1 ? 0 : pulses + (game.is_running() ? 1 : 0);
            if (pulses > 2 * kPulsesPerSecond) throw Violation("a bonus has outlived its pet");
        }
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
    tally_[kAuditedCuts] += static_cast<std::int64_t>(world_.host_db.cut_payments.size());
    for (CharacterId character = 1; character <= kPlayers; ++character) {
        ++tally_[kAuditedPlayers];
        check_payments(character);
        check_answers(character);
        check_one_companion(character);
    }
    for (const auto& [id, pet] : world_.pet_db.store.pets) {
        if (pet.kind == PetKind::companion) {
            check_career(pet, history_of(pet));
        } else {
            check_history(pet);
            check_reach(pet);
        }
        if (pet.kind == PetKind::tamed) check_care(pet, history_of(pet));
        check_exp(pet);
    }
}

}  // namespace m2pets
