// The Auditor's checks of tamed pets (T3, T5, T8, T14, F46).
#include "tests/simulation/auditor.h"

namespace m2pets {
namespace {

// What only a plan may change.
auto settled_part(const Pet& pet) {
    const Tamed& tamed = pet.tamed;
    return std::make_tuple(pet.name, tamed.is_named, tamed.accessory, tamed.condition.tendings,
                           tamed.oblivion.empty() ? "" : encode_record(tamed.oblivion.front()));
}

bool is_possible(Action action, const Pet& before, const Pet& after) {
    if (action == Action::dress || action == Action::undress) {
        return (before.tamed.accessory == 0) == (action == Action::dress) &&
               (after.tamed.accessory == 0) == (action == Action::undress);
    }
    if (action == Action::christen && before.tamed.is_named) return false;
    if ((action == Action::run_away) != (after.place == Place::fled && before.place != Place::fled)) return false;
    if (action == Action::run_away && after.tamed.condition.loyalty != 0) return false;
    return before.tamed.accessory == after.tamed.accessory && (action != Action::lower_level || after.level == 1);
}

}  // namespace

void Auditor::check_monsters() const {
    std::map<std::string, CharacterId> catchers;
    for (const auto& [key, intent] : world_.pet_db.store.journal) {
        if (intent.action != Action::capture || intent.state != IntentState::committed || intent.pets.empty()) continue;
        const auto [first, is_first] = catchers.emplace(intent.pets.front().name, intent.character);
        if (is_first) continue;
        const bool is_reported =
            has_report(first->second, Trouble::journal_behind) || has_report(intent.character, Trouble::journal_behind);
        if (!restored_ || !is_reported) throw Violation("monster " + first->first + " has made two pets");
        excuse(Excuse::restored_catch);
    }
}

void Auditor::check_care(const Pet& pet, const History& history) const {
    const std::string name = "tamed pet " + std::to_string(pet.id);
    const Pet* before = nullptr;
    std::int32_t loyalty_given = 0;
    for (const auto& [version, step] : history) {
        const Condition& condition = step.after->tamed.condition;
        if (before != nullptr && !is_possible(step.intent->action, *before, *step.after)) {
            throw Violation(name + " went through an impossible " + name_of(step.intent->action));
        }
        if (before == nullptr || before->tamed.condition.tendings != condition.tendings) {
            loyalty_given = condition.loyalty;
        }
        before = step.after;
    }
    if (before == nullptr || settled_part(*before) != settled_part(pet)) {
        throw Violation(name + " is not what was paid for");
    }
    if (pet.tamed.condition.loyalty > loyalty_given) throw Violation(name + " has loyalty that no meal gave it");
}

}  // namespace m2pets
