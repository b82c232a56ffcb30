// What the auditor lets pass. Each excuse stands for an exception in docs/reliability.md, and counts only where a check
// would have failed without it. One that is needed too often is a violation itself.
#pragma once

#include <ostream>

#include "tests/simulation/run.h"

namespace m2pets {

enum class Excuse {
    yang_reported,
    items_reported,
    refund_reported,
    box_reported,
    box_lost_on_its_way,
    box_in_transit,
    exp_lost_at_kill,
    exp_lost_when_cut_off,
    exp_late_after_reset,
    restored_payments,
    restored_answers,
    restored_catch,
    restored_box,
    restored_exp
};

constexpr const char* kExcusedPrefix = "Excused: ";  // of their keys in a Tally

// What the excuses are measured against.
constexpr const char* kAuditedPlayers = "audited players";
constexpr const char* kAuditedCuts = "audited cut payments";
constexpr const char* kAuditedBoxes = "audited boxed pets";
constexpr const char* kAuditedEarners = "audited pets that earned EXP";

void count_excuse(Tally& tally, Excuse excuse);
void print_excuses(const Tally& tally, std::ostream& out);
// Gives the violation, or nothing. A few runs are too few to tell.
std::string find_overused_excuse(const Tally& tally);

}  // namespace m2pets
