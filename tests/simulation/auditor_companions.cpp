// The Auditor's checks of companions and their tokens (C1-C4, C8).
#include <numeric>

#include "game/pets/kind.h"
#include "tests/simulation/auditor.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {

// Copies of a token count as one: they share a key, and using any of them changes it.
void Auditor::check_one_companion(CharacterId character) const {
    int records = 0;
    int companions = 0;
    std::set<std::uint32_t> tokens;
    bool has_token = false;
    for (const auto& [id, pet] : world_.pet_db.store.pets) {
        if (pet.kind != PetKind::companion || pet.owner_id != character) continue;
        ++records;
        companions += is_token(pet) ? 0 : 1;
        for (const auto& [item_id, stack] : world_.host_db.items) {
            if (stack.item.vnum != kToken || stack.item.pet_id != id || stack.item.pet_key != pet.key) continue;
            tokens.insert(stack.issue);
            has_token = has_token || stack.owner == character;
        }
    }
    const std::string whose = "player " + std::to_string(character);
    if (records > 1) throw Violation(whose + " has two companions, or has earned two tokens");
    if (companions + tokens.size() > 1) throw Violation(whose + " has a working token too many");
    const bool was_told = told_.count({character, "token_earned"}) != 0;
    if ((records == 0 && !was_told) || companions == 1 || has_token) return;
    if (records == 0 && restored_) return excuse(Excuse::restored_answers);
    throw Violation(whose + " has earned a token, and has neither it nor a companion");
}

void Auditor::check_career(const Pet& pet, const History& history) const {
    const std::string name = "companion " + std::to_string(pet.id);
    const Pet* before = nullptr;
    int points = 0;
    for (const auto& [version, step] : history) {
        const Action action = step.intent->action;
        if (action == Action::command && before != nullptr) {
            before = step.after;  // a reissue of his token
            continue;
        }
        const bool needs_token = action == Action::adopt || action == Action::recover;
        const bool possible = before == nullptr ? action == Action::earn_token
                                                : before->owner_id == step.after->owner_id &&
                                                      action != Action::earn_token && is_token(*before) == needs_token;
        if (!possible) throw Violation(name + " went through an impossible " + name_of(action));
        if (action == Action::train) ++points;
        if (action == Action::hand_back || action == Action::reset_points) points = 0;
        before = step.after;
    }
    if (before == nullptr || before->species != pet.species || before->key != pet.key ||
        before->owner_id != pet.owner_id) {
        throw Violation(name + " is not what was paid for");
    }
    const int spent = std::accumulate(pet.companion.points.begin(), pet.companion.points.end(), 0);
    if (spent != points || spent > pet.level) throw Violation(name + " has points that it did not train");
}

}  // namespace m2pets
