// The Auditor's checks of payments against results, and of each pet's history and items.
#include "tests/simulation/auditor.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

constexpr Vnum kYang = 0;

// What changed hands, by vnum: taken from the player, and given to him. Seals and filled boxes are only keys, and
// are checked by what they open.
struct Books {
    std::map<Vnum, std::int64_t> taken;
    std::map<Vnum, std::int64_t> given;

    void add(const Intent& intent, bool yang, bool items) {
        if (yang) taken[kYang] += intent.yang;
        if (!items) return;
        for (const Take& take : intent.takes) taken[take.vnum] += take.pet_id == 0 ? take.count : 0;
        for (const Give& give : intent.gives) given[give.vnum] += give.holds_pet ? 0 : give.count;
    }
};

void compare(const std::string& whose, const std::string& verb, std::map<Vnum, std::int64_t> actual,
             std::map<Vnum, std::int64_t> due, std::map<Vnum, std::int64_t> may_lack,
             std::map<Vnum, std::int64_t> may_exceed) {
    for (const Vnum vnum :
         {kYang, kSnack, kBox, kMaterial, kChest, kBook, kTreat, kEgg, kLure, kNecklace, kJuice, kPetFood, kBackpack}) {
        if (actual[vnum] >= due[vnum] - may_lack[vnum] && actual[vnum] <= due[vnum] + may_exceed[vnum]) continue;
        throw Violation(whose + verb + std::to_string(actual[vnum]) +
                        (vnum == kYang ? " Yang" : " of item " + std::to_string(vnum)) + " where his results come to " +
                        std::to_string(due[vnum]) + ", and no GM was told");
    }
}

}  // namespace

bool Auditor::has_report(CharacterId character, Trouble trouble) const {
    const auto& reports = world_.pet_db.store.reports;
    const auto first = reports.lower_bound({character, trouble, 0, 0});
    return first != reports.end() && first->second.character == character && first->second.trouble == trouble;
}

void Auditor::check_payments(CharacterId character) const {
    if (restored_ && has_report(character, Trouble::journal_behind)) return;
    const MemoryStore& store = world_.pet_db.store;
    Books due;
    for (const auto& [key, intent] : store.journal) {
        const bool counts = intent.state == IntentState::committed && intent.action != Action::repair;
        if (intent.character == character && counts) due.add(intent, true, true);
    }
    Books may_lack;
    Books may_exceed;
    for (const auto& [key, report] : store.reports) {
        if (report.character != character || store.journal.count({character, report.serial}) == 0) continue;
        const Intent& intent = store.journal.at({character, report.serial});
        may_lack.add(intent, report.trouble == Trouble::yang_unpaid, report.trouble == Trouble::items_unsettled);
        if (report.trouble == Trouble::paid_for_nothing) may_exceed.add(intent, true, true);
    }
    Books actual;
    actual.taken[kYang] = world_.host_db.players[character].yang_taken;
    for (const auto& [birth, stack] : world_.host_db.ledger) {
        if (stack.owner != character || stack.item.pet_id != 0) continue;
        actual.taken[stack.item.vnum] += stack.taken;
        actual.given[stack.item.vnum] += stack.given;
    }
    const std::string whose = "player " + std::to_string(character);
    compare(whose, " paid ", actual.taken, due.taken, may_lack.taken, may_exceed.taken);
    compare(whose, " was given ", actual.given, due.given, may_lack.given, may_exceed.given);
}

// What a player was told has happened must have lasted.
void Auditor::check_answers(CharacterId character) const {
    if (restored_) return;
    const std::map<std::string, Action> actions = {{"hatched", Action::hatch},
                                                   {"evolved", Action::evolve},
                                                   {"skill_learnt", Action::learn},
                                                   {"boxed", Action::box},
                                                   {"skill_upgraded", Action::upgrade},
                                                   {"unboxed", Action::unbox},
                                                   {"companion_joined", Action::adopt},
                                                   {"companion_handed_back", Action::hand_back},
                                                   {"point_spent", Action::train},
                                                   {"points_reset", Action::reset_points},
                                                   {"exp_given", Action::give_exp},
                                                   {"captured", Action::capture},
                                                   {"renamed", Action::christen},
                                                   {"skills_picked", Action::petskill},
                                                   {"dressed", Action::dress},
                                                   {"undressed", Action::undress},
                                                   {"level_lowered", Action::lower_level}};
    std::map<Action, int> lasted;
    for (const auto& [key, intent] : world_.pet_db.store.journal) {
        const bool has_result = intent.state == IntentState::committed && !intent.pets.empty();
        if (intent.character == character && has_result) ++lasted[intent.action];
    }
    for (const auto& [text, action] : actions) {
        const auto told = told_.find({character, text});
        if (told == told_.end() || told->second <= lasted[action]) continue;
        if (has_report(character, Trouble::paid_for_nothing)) continue;
        throw Violation("player " + std::to_string(character) + " was told '" + text + "' more often than it lasted");
    }
}

Auditor::History Auditor::history_of(const Pet& pet) const {
    History history;
    for (const auto& [key, intent] : world_.pet_db.store.journal) {
        for (const Pet& after : intent.pets) {
            if (after.id != pet.id || intent.state != IntentState::committed) continue;
            if (history.insert({after.version, {&intent, &after}}).second) continue;
            throw Violation("pet " + std::to_string(pet.id) + " exists twice: two intents made its version " +
                            std::to_string(after.version));
        }
    }
    return history;
}

// The pet is replayed from its committed intents: each must have been possible, and each must have left its mark.
void Auditor::check_history(const Pet& pet) const {
    const std::string name = "pet " + std::to_string(pet.id);
    std::map<Action, unsigned> times;
    const Pet* before = nullptr;
    for (const auto& [version, step] : history_of(pet)) {
        const Action action = step.intent->action;
        const Pet* after = step.after;
        ++times[action];
        const bool possible =
            before == nullptr ? action == Action::hatch || action == Action::capture || action == Action::command
            : before->place == Place::sealed ? before->owner_id == after->owner_id && action != Action::unbox
                                             : before->place == Place::boxed || action == Action::command;
        if (!possible) throw Violation(name + " went through an impossible " + name_of(action));
        before = after;
    }
    const unsigned skill_level = pet.skills.empty() ? 0 : pet.skills[0].level;
    if (before == nullptr || before->place != pet.place || before->owner_id != pet.owner_id || before->key != pet.key ||
        pet.stage != times[Action::evolve] || skill_level != times[Action::learn] + times[Action::upgrade]) {
        throw Violation(name + " is not what was paid for");
    }
}

void Auditor::check_reach(const Pet& pet) const {
    const std::string name = "pet " + std::to_string(pet.id);
    std::set<std::uint32_t> issues;
    bool within_reach = is_gone(pet);
    for (const auto& [id, stack] : world_.host_db.items) {
        if (stack.item.pet_id != pet.id || stack.item.pet_key != pet.key) continue;
        issues.insert(stack.issue);
        within_reach =
            within_reach || (pet.place == Place::boxed ? stack.item.vnum == kBox
                                                       : is_seal(stack.item.vnum) && stack.owner == pet.owner_id);
    }
    if (issues.size() > 1) throw Violation(name + " exists twice: an item that it has left still fits it");
    // A box that the host may have lost can lie anywhere, so it is left to a GM's list of unclaimed boxes.
    const bool for_a_gm = pet.place == Place::boxed &&
                          (restored_ || is_in_transit(pet) || keys_moved_by_host_.count({pet.id, pet.key}) != 0 ||
                           has_report(pet.owner_id, Trouble::items_unsettled));
    if (!within_reach && !for_a_gm) throw Violation("nobody can reach " + name);
}

}  // namespace m2pets
