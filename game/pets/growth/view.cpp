#include "game/pets/growth/view.h"

#include "game/pets/growth/evolution.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/skills.h"

namespace m2pets {
namespace {

SkillView describe_skill(const Pet& pet, const PetSkill& learnt, const Rules& rules, std::int64_t now_s) {
    const SkillRule& skill = *rules.skill_with_id(learnt.id);
    SkillView view;
    view.slot = learnt.slot;
    view.key = skill.key;
    view.level = learnt.level;
    view.value = skill_value(pet, rules, skill, learnt.level);
    view.cooldown_s = std::max<std::int64_t>(0, learnt.ready_at_s - now_s);
    if (learnt.level < rules.settings.skill_level_max) {
        view.next_value = skill_value(pet, rules, skill, learnt.level + 1U);
        view.upgrade_yang = rules.settings.skill_upgrade_yang;
    }
    for (unsigned level = learnt.level + 1U; view.rise_level == 0 && level <= rules.settings.skill_level_max; ++level) {
        const std::int64_t value = skill_value(pet, rules, skill, level);
        if (value == view.value) continue;
        view.rise_level = static_cast<std::uint8_t>(level);
        view.rise_value = value;
    }
    return view;
}

void describe_growth(const Pet& pet, const Rules& rules, const Moment& moment, PetInfo& info) {
    const Species& species = *rules.species_with_id(pet.species);
    info.species = species.key;
    info.stage = rules.stages[pet.stage].key;
    info.scale_thousandths = look_of_growth_pet(pet, rules).scale_thousandths;
    info.mob_exp_needed = level_cost(pet, rules).mob_exp;
    info.item_exp_needed = level_cost(pet, rules).item_exp;
    info.slots = static_cast<std::uint8_t>(open_slots(pet, rules, info.age_s));
    for (const PetBonus& bonus : pet.bonuses) {
        const BonusRule* rule = rules.bonus_with_id(bonus.id);
        if (rule == nullptr) continue;
        info.bonuses.emplace_back();
        info.bonuses.back().key = rule->key;
        info.bonuses.back().tenths = bonus.tenths;
    }
    for (const PetSkill& learnt : pet.skills) info.skills.push_back(describe_skill(pet, learnt, rules, moment.now_s));
    if (!pet.identified) return;
    for (const Talent& talent : species.talents) info.talents.push_back(rules.skill_with_id(talent.skill_id)->key);
}

}  // namespace

Look look_of_growth_pet(const Pet& pet, const Rules& rules) {
    const Settings& settings = rules.settings;
    const SizeRule& size = rules.sizes[std::min<std::size_t>(pet.size, rules.sizes.size()) - 1];
    Look look;
    look.mob_vnum = rules.species_with_id(pet.species)->mob_vnums[rules.stages[pet.stage].look];
    look.name = pet.name;
    look.level = pet.level;
    look.scale_thousandths =
        (settings.scale_base_thousandths + settings.scale_per_level_thousandths * pet.level) * size.scale_percent / 100;
    return look;
}

void describe_growth_pet(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level,
                         PetInfo& info) {
    const PetClock clock = clock_at(pet, moment);
    info.type = pet.identified ? pet.type : 0;
    info.size = pet.size;
    info.item_exp = pet.item_exp;
    info.age_s = clock.age_s;
    info.life_s = clock.life_s;
    info.life_runs = clock.life_runs && pet.place == Place::sealed && !is_dead(clock);
    info.max_life_s = clock.max_life_s;
    info.dead = is_dead(clock);
    if (info.set_aside) return;
    describe_growth(pet, rules, moment, info);
    Notice hindrance;
    info.can_evolve = !info.dead && !info.boxed && is_ripe_to_evolve(pet, rules, clock.age_s, owner_level, hindrance);
}

}  // namespace m2pets
