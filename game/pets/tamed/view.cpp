#include "game/pets/tamed/view.h"

#include "game/pets/arithmetic.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/repertoire.h"

namespace m2pets {
namespace {

std::int64_t seconds_until(std::int64_t then_ms, std::int64_t now_ms) {
    return clamped((then_ms - now_ms + 999) / 1000, 0, kInt32Max);
}

void add_skills(const Pet& pet, const Rules& rules, std::int64_t now_ms, TamedView& view) {
    const auto ids = skill_ids_of(pet, rules);
    for (std::size_t slot = 0; slot < ids.size(); ++slot) {
        if (ids[slot] == 0) continue;
        const KnownSkill skill = know_skill(ids[slot], pet.level, view.max_sp, rules);
        view.skills.emplace_back();
        TamedSkillView& shown = view.skills.back();
        shown.key = skill.rule->key;
        shown.role = skill.rule->role;
        shown.is_own = slot > kSupportSlot;
        shown.level = static_cast<std::uint8_t>(skill.level);
        shown.sp = skill.sp;
        shown.cooldown_s = seconds_until(pet.tamed.ready_at_ms[slot + 1], now_ms);
    }
    if (ids[kSupportSlot] == 0) return;
    const Thresholds thresholds = thresholds_of(pet, ids[kSupportSlot], rules);
    view.support_hp_percent = thresholds.hp_percent;
    view.support_sp_percent = thresholds.sp_percent;
}

void add_species(const Pet& pet, const Rules& rules, TamedView& view) {
    view.egg_vnum = egg_of(pet, rules);
    view.food_vnum = food_of(pet, rules);
    view.is_named = pet.tamed.is_named;
    view.is_dressed = pet.tamed.accessory != 0;
    view.accessory_vnum = pet.tamed.accessory;
    const TamedSpecies* species = standard_species(pet, rules);
    if (species == nullptr) {
        view.monster_vnum = pet.tamed.oblivion.front().monster_vnum;
        view.monster_name = pet.tamed.oblivion.front().monster_name;
        return;
    }
    if (!view.is_dressed) view.accessory_vnum = species->accessory_vnum;
    if (species->cure_id != 0) view.cure = rules.status_with_id(species->cure_id)->key;
    if (species->bonus_id != 0) view.bonus = rules.status_with_id(species->bonus_id)->key;
    view.loot_capacity = species->loot_capacity;
}

}  // namespace

TamedView tamed_view(const Pet& pet, const Rules& rules, std::int64_t now_ms, unsigned owner_level) {
    const Condition condition = condition_at(pet, rules, now_ms);
    const Figures figures = tamed_figures(pet, rules);
    const Nature& nature = *figures.nature;
    const auto rate = [&](std::int64_t bp) {
        return static_cast<std::int32_t>(rate_with_loyalty_bp(bp, condition, rules));
    };
    TamedView view;
    view.hp = hp_of(condition, figures);
    view.max_hp = figures.max_hp;
    view.sp = sp_of(condition, figures);
    view.max_sp = figures.max_sp;
    view.fullness = condition.fullness;
    view.loyalty = condition.loyalty;
    view.hunger = hunger_of(condition.fullness);
    view.devotion = devotion_of(condition.loyalty);
    view.helps = helps(pet, condition, rules, owner_level);
    view.down_s = seconds_until(condition.down_until_ms, now_ms);
    view.race = nature.race;
    view.element = nature.element;
    view.blow_min = figures.blow_min;
    view.blow_max = figures.blow_max;
    view.defence = figures.defence;
    for (const std::int64_t stat : figures.stats)
        view.stats.push_back(static_cast<std::int32_t>(std::min(stat, kInt32Max)));
    view.attack_rate_bp = rate(nature.attack_rate_bp);
    view.defence_rate_bp = rate(nature.defence_rate_bp);
    view.change_rate_bp = rate(nature.change_rate_bp);
    for (const Borne& borne : pet.tamed.statuses) {
        if (borne.until_ms <= now_ms) continue;
        view.statuses.emplace_back();
        view.statuses.back().key = rules.status_with_id(borne.status_id)->key;
        view.statuses.back().harmful = rules.status_with_id(borne.status_id)->harmful;
        view.statuses.back().left_s = seconds_until(borne.until_ms, now_ms);
    }
    add_skills(pet, rules, now_ms, view);
    add_species(pet, rules, view);
    return view;
}

}  // namespace m2pets
