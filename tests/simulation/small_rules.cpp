#include "tests/simulation/small_rules.h"

#include <set>

#include "common/search.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

Rules cut_down(Rules rules) {
    const std::set<Vnum> kept = {kSnack, kBox, kMaterial, kChest, kBook, kTreat, kEgg, kSeal, kToken};
    erase_where(rules.items, [&](const ItemRule& item) { return kept.count(item.vnum) == 0; });
    find_by(rules.items, &ItemRule::vnum, kChest)->contents = {{{kTreat, 2}, 1}, {{kSnack, 1}, 1}};
    rules.skills.resize(1);
    rules.species.resize(1);
    rules.species[0].talents.clear();
    rules.levels = {{100, 0}, {100, 10}, {kExpMax, kExpMax}};
    rules.stages.resize(2);
    rules.stages[1].at_level = kEndlessLevel - 1;
    rules.stages[1].learns_skills = true;
    rules.stages[1].yang = 7000;
    rules.stages[1].materials = {{kMaterial, 5}};
    rules.settings.skill_level_max = kSkillLevelMax;
    rules.settings.pets_per_character = 4;
    CompanionRules& companions = rules.companions;
    companions.species.resize(2);
    companions.skins.clear();
    companions.stamina_s = 45;
    companions.reset_yang = 3000;
    companions.level_xp.assign(companions.level_xp.size(), kCompanionLevelXp);
    companions.level_xp.at(4) = kInt32Max;  // so no XP is ever lost to the last level
    return rules;
}

}  // namespace

const Rules& small_rules() {
    static const Rules rules = cut_down(shipped_rules());
    return rules;
}

}  // namespace m2pets
