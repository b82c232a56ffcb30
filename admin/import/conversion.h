// One old pet becomes one of ours. Nothing here touches a database, a clock or dice of its own.
#pragma once

#include <memory>

#include "admin/import/mapping.h"
#include "common/old_seal.h"
#include "common/pet.h"
#include "common/rules.h"

namespace m2pets {
class Recoder;
}

namespace m2pets::importing {

// In rising order of concern.
M2PETS_CHOICE(Verdict, kept, repaired, weaker, set_aside)

// All that a conversion depends on, beside the pet.
struct Terms {
    OldFormat format;
    Mapping mapping;
    Rules rules;
    Rules published;  // the shipped rules, which hold the published tables
    std::int64_t at_s = 0;
    std::int64_t clock_lag_s = 0;        // how far the pet clock's time is behind `at_s`
    std::int64_t last_dearer_level = 0;  // that takes more EXP to leave than it did
    bool names_are_unicode = false;      // by their column's character set
    std::shared_ptr<const Recoder> to_utf8;
};

struct Converted {
    Pet pet;  // without an id; boxed unless a character carries its seal
    bool is_stored = true;
    bool species_known = true;
    Vnum item_vnum = 0;  // what its item becomes
    std::string old_name;
    Verdict verdict = Verdict::kept;
    std::vector<std::string> notes;

    void note(Verdict concern, std::string text) {
        verdict = std::max(verdict, concern);
        notes.push_back(std::move(text));
    }
    // `value` within the range, and a note if it was not.
    std::int64_t within(const char* what, std::int64_t value, std::int64_t low, std::int64_t high);
};

// `holder` is null for a row that no item carries.
Converted convert(const Terms& terms, const OldPet& old, const Holder* holder);

// 0 if there is none.
std::int64_t find_last_dearer_level(const Terms& terms);

// Throws std::runtime_error if the mapping names a species or skill that the rules lack.
void check_keys(const Terms& terms);

// These are the steps of `convert`, and what the drafted rules share with them.

void convert_name(const Terms& terms, const OldPet& old, Converted& result);
void convert_life(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result);
void convert_bonuses(const Terms& terms, const OldPet& old, Converted& result);
void convert_skills(const Terms& terms, const OldPet& old, Converted& result);

LevelCost old_level_cost(const Terms& terms, std::int64_t level);
// How a bonus grew on the old server for a type, which counts from 1.
BonusGrowth old_growth(const Terms& terms, std::size_t type, std::size_t bonus);
// A stat that is a percentage already gains points; the others gain a share of themselves.
bool is_given_as_points(const std::string& apply);
unsigned our_skill_level(const Terms& terms, std::int64_t old_level);

}  // namespace m2pets::importing
