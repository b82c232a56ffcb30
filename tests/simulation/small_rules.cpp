#include "tests/simulation/small_rules.h"

#include <set>

#include "common/search.h"
#include "tests/support/shipped_rules.h"

namespace m2pets {
namespace {

// A pet that is out and not fed runs away within half a minute.
void cut_down_tamed(Rules& rules) {
    TamedRules& tamed = rules.tamed;
    erase_where(tamed.species, [](const TamedSpecies& species) { return species.egg_vnum != kPoringEgg; });
    erase_where(tamed.skills, [](const TamedSkill& skill) {
        return skill.key != "bash" && skill.key != "pierce" && skill.key != "heal";
    });
    TamedSpecies& poring = tamed.species.at(0);
    poring.support_id = tamed.skills.back().id;
    poring.nature.hunger_every_ms = 1000;
    poring.nature.hunger_per_tick = 10;
    tamed.host_traits.clear();
    tamed.races.at(0).hunger_percent = 1000;
    tamed.oblivion_hunger_per_tick = 50;
    tamed.starving_loss = 80;
    tamed.down_s = 10;
    tamed.petskill_yang = 2000;
    rules.combat.statuses.resize(8);  // companions' own
}

Rules cut_down(Rules rules) {
    const std::set<Vnum> kept = {kSnack, kBox,      kMaterial, kChest,     kBook,        kTreat,   kEgg,   kSeal,
                                 kToken, kNecklace, kLure,     kPoringEgg, kOblivionEgg, kPetFood, kJuice, kBackpack};
    erase_where(rules.items, [&](const ItemRule& item) { return kept.count(item.vnum) == 0; });
    find_by(rules.items, &ItemRule::vnum, kChest)->contents = {{{kTreat, 2}, 1}, {{kSnack, 1}, 1}};
    rules.skills.resize(1);
    rules.species.resize(1);
    rules.species[0].talents.clear();
    rules.levels = {{100, 0}, {100, 10}, {kExpMax, kExpMax}, {kExpMax, kExpMax}};
    rules.stages.resize(2);
    rules.stages[1].at_level = kEndlessLevel - 1;
    rules.stages[1].learns_skills = true;
    rules.stages[1].yang = 7000;
    rules.stages[1].materials = {{kMaterial, 5}};
    rules.settings.skill_level_max = kSkillLevelMax;
    rules.settings.pets_per_character = 6;
    cut_down_tamed(rules);
    CompanionRules& companions = rules.companions;
    erase_where(companions.species, [](const CompanionSpecies& species) {
        return species.key != "snow_bear" && species.key != "ember_hound";  // blows alone, which the host can count
    });
    companions.xp_per_blow = 3;
    companions.xp_per_kill = 5;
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
