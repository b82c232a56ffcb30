// The Auditor's checks of payments against results, and of each pet's history.
#include <cstdlib>

#include "tests/simulation/auditor.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

constexpr Vnum kYang = 0;

// What a player has paid, less what he was given, by vnum. Seals and filled boxes are only keys, and are checked by
// what they open.
using Balance = std::map<Vnum, std::int64_t>;

Balance balance_of(const Intent& intent) {
    Balance balance = {{kYang, intent.yang}};
    for (const Take& take : intent.takes) balance[take.vnum] += take.pet_id == 0 ? take.count : 0;
    for (const Give& give : intent.gives) balance[give.vnum] -= give.holds_pet ? 0 : give.count;
    return balance;
}

// How much more or less than his results come to he may have paid, by the reports of one trouble.
struct Leeway {
    std::int64_t below = 0;
    std::int64_t above = 0;
};

Leeway leeway_of(const MemoryStore& store, CharacterId character, Trouble trouble, Vnum vnum) {
    Leeway leeway;
    const bool is_refund = trouble == Trouble::paid_for_nothing;
    if (!is_refund && (trouble == Trouble::yang_unpaid) != (vnum == kYang)) return leeway;
    for (const auto& [key, report] : store.reports) {
        if (report.character != character || report.trouble != trouble) continue;
        const auto entry = store.journal.find({character, report.serial});
        if (entry == store.journal.end()) continue;
        const std::int64_t paid = balance_of(entry->second)[vnum];
        ((paid > 0) == is_refund ? leeway.above : leeway.below) += std::abs(paid);
    }
    return leeway;
}

// The first trouble whose reports, with those before it, cover the difference.
std::optional<Excuse> excuse_for(const MemoryStore& store, CharacterId character, Vnum vnum, std::int64_t overpaid) {
    std::int64_t covered = 0;
    for (const auto& [trouble, excuse] : {std::pair(Trouble::yang_unpaid, Excuse::yang_reported),
                                          std::pair(Trouble::items_unsettled, Excuse::items_reported),
                                          std::pair(Trouble::paid_for_nothing, Excuse::refund_reported)}) {
        const Leeway leeway = leeway_of(store, character, trouble, vnum);
        covered += overpaid > 0 ? leeway.above : leeway.below;
        if (covered >= std::abs(overpaid)) return excuse;
    }
    return std::nullopt;
}

}  // namespace

bool Auditor::has_report(CharacterId character, Trouble trouble) const {
    const auto& reports = world_.pet_db.store.reports;
    const auto first = reports.lower_bound({character, trouble, 0, 0});
    return first != reports.end() && first->second.character == character && first->second.trouble == trouble;
}

void Auditor::check_payments(CharacterId character) const {
    const MemoryStore& store = world_.pet_db.store;
    const bool is_recent = world_.fate.now_ms < small_rules().settings.host_cache_s * kSecondMs;
    if (is_recent && !may_keep_yang_.at(character) && has_report(character, Trouble::yang_unpaid)) {
        throw Violation("player " + std::to_string(character) + " was reported for Yang that he could have paid");
    }
    Balance overpaid = {{kYang, world_.host_db.players[character].yang_taken}};
    for (const auto& [birth, stack] : world_.host_db.ledger) {
        if (stack.owner == character && stack.item.pet_id == 0) overpaid[stack.item.vnum] += stack.taken - stack.given;
    }
    for (const auto& [key, intent] : store.journal) {
        const bool counts = intent.state == IntentState::committed && intent.action != Action::repair;
        if (intent.character != character || !counts) continue;
        for (const auto& [vnum, due] : balance_of(intent)) overpaid[vnum] -= due;
    }
    std::set<Excuse> needed;
    for (const auto& [vnum, amount] : overpaid) {
        if (amount == 0) continue;
        if (const std::optional<Excuse> why = excuse_for(store, character, vnum, amount)) {
            needed.insert(*why);
            continue;
        }
        if (restored_ && has_report(character, Trouble::journal_behind)) return excuse(Excuse::restored_payments);
        throw Violation("player " + std::to_string(character) + " paid " + std::to_string(std::abs(amount)) +
                        (vnum == kYang ? " Yang" : " of item " + std::to_string(vnum)) +
                        (amount > 0 ? " more" : " less") + " than his results come to, and no GM was told");
    }
    for (const Excuse why : needed) excuse(why);
}

// What a player was told has happened must have lasted.
void Auditor::check_answers(CharacterId character) const {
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
        if (restored_) return excuse(Excuse::restored_answers);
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

}  // namespace m2pets
