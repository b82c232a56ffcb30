#include "tests/simulation/excuses.h"

#include <vector>

#include "common/search.h"

namespace m2pets {
namespace {

constexpr std::int64_t kCrashesToJudgeBy = 1000;
constexpr std::int64_t kLuck = 8;  // cases above a bound that may be chance

struct Bound {
    Excuse excuse;
    const char* among;
    std::int64_t most_per_thousand;
    const char* what;
};

// Faults come every few seconds here, so these shares say nothing of a real server's.
const std::vector<Bound> kBounds = {
    {Excuse::yang_reported, kAuditedPlayers, 500, "kept Yang that the host gave back, and a GM was told"},
    {Excuse::items_reported, kAuditedCuts, 120, "left items unsettled, and a GM was told"},
    {Excuse::refund_reported, kAuditedPlayers, 20, "paid for nothing, and a GM was told"},
    {Excuse::box_reported, kAuditedCuts, 50, "left a pet without its box, and a GM was told"},
    {Excuse::box_lost_on_its_way, kAuditedBoxes, 45, "lost their box in a crash just after it changed hands"},
    {Excuse::box_in_transit, kAuditedBoxes, 10, "wait for their owner to have room, after a GM's move was cut"},
    {Excuse::exp_lost_at_kill, kAuditedEarners, 130, "lost EXP that a killed process could not save"},
    {Excuse::exp_lost_when_cut_off, kAuditedEarners, 10, "lost EXP that a cut-off process sent before it noticed"},
    {Excuse::exp_late_after_reset, kAuditedEarners, 3, "got late EXP from before their level was reset"},
    {Excuse::restored_payments, kAuditedPlayers, 150, "have payments that a restore lost, and a GM was told"},
    {Excuse::restored_answers, kAuditedPlayers, 150, "were told of a result that a restore undid"},
    {Excuse::restored_catch, kAuditedPlayers, 3, "share a monster with a catch that a restore revived"},
    {Excuse::restored_box, kAuditedBoxes, 25, "were put back by a restore into a box that is gone"},
    {Excuse::restored_exp, kAuditedEarners, 30, "lost EXP in a restore"}};

std::int64_t count_of(const Tally& tally, const std::string& what) {
    return tally.count(what) != 0 ? tally.at(what) : 0;
}

std::string key_of(const Bound& bound) { return std::string(kExcusedPrefix) + bound.what; }

std::string describe(const Tally& tally, const Bound& bound) {
    return std::to_string(count_of(tally, key_of(bound))) + " of " + std::to_string(count_of(tally, bound.among)) +
           " " + bound.among + " " + bound.what + " (at most " + std::to_string(bound.most_per_thousand) + " in 1000)";
}

}  // namespace

void count_excuse(Tally& tally, Excuse excuse) { ++tally[key_of(*find_by(kBounds, &Bound::excuse, excuse))]; }

void print_excuses(const Tally& tally, std::ostream& out) {
    for (const Bound& bound : kBounds) out << kExcusedPrefix << describe(tally, bound) << '\n';
}

std::string find_overused_excuse(const Tally& tally) {
    if (count_of(tally, "crashes") < kCrashesToJudgeBy) return "";
    for (const Bound& bound : kBounds) {
        const std::int64_t most = count_of(tally, bound.among) * bound.most_per_thousand / 1000 + kLuck;
        if (count_of(tally, key_of(bound)) > most) return "too many were excused: " + describe(tally, bound);
    }
    return "";
}

}  // namespace m2pets
