#include "game/pets/lua/script_views.h"

namespace m2pets {
namespace {

ScriptValue unless_empty(const std::string& text) { return text.empty() ? ScriptValue() : ScriptValue(text); }
ScriptValue unless_zero(Vnum vnum) { return vnum == 0 ? ScriptValue() : ScriptValue(vnum); }

ScriptValue status_with_id(std::uint16_t id, const Rules& rules) {
    return id == 0 ? ScriptValue() : view_of(*rules.status_with_id(id));
}

ScriptValue skills_of(const TamedView& tamed) {
    ScriptValue skills = ScriptValue::table();
    for (const TamedSkillView& skill : tamed.skills) {
        skills.append(ScriptValue::table()
                          .set("key", skill.key)
                          .set("role", name_of(skill.role))
                          .set("is_own", skill.is_own)
                          .set("level", skill.level)
                          .set("sp", skill.sp)
                          .set("cooldown_s", skill.cooldown_s));
    }
    return skills;
}

}  // namespace

ScriptValue view_of(const TamedView& tamed) {
    ScriptValue stats = ScriptValue::table();
    for (std::size_t i = 0; i < tamed.stats.size(); ++i) stats.set(name_of(static_cast<Stat>(i)), tamed.stats[i]);
    ScriptValue statuses = ScriptValue::table();
    for (const StatusView& status : tamed.statuses) {
        statuses.append(
            ScriptValue::table().set("key", status.key).set("harmful", status.harmful).set("left_s", status.left_s));
    }
    return ScriptValue::table()
        .set("hp", tamed.hp)
        .set("max_hp", tamed.max_hp)
        .set("sp", tamed.sp)
        .set("max_sp", tamed.max_sp)
        .set("fullness", tamed.fullness)
        .set("hunger", name_of(tamed.hunger))
        .set("loyalty", tamed.loyalty)
        .set("devotion", name_of(tamed.devotion))
        .set("helps", tamed.helps)
        .set("down_s", tamed.down_s)
        .set("race", name_of(tamed.race))
        .set("element", name_of(tamed.element))
        .set("blow_min", tamed.blow_min)
        .set("blow_max", tamed.blow_max)
        .set("defence", tamed.defence)
        .set("stats", std::move(stats))
        .set("attack_rate_bp", tamed.attack_rate_bp)
        .set("defence_rate_bp", tamed.defence_rate_bp)
        .set("change_rate_bp", tamed.change_rate_bp)
        .set("skills", skills_of(tamed))
        .set("statuses", std::move(statuses))
        .set("food_vnum", tamed.food_vnum)
        .set("accessory_vnum", unless_zero(tamed.accessory_vnum))
        .set("is_dressed", tamed.is_dressed)
        .set("is_named", tamed.is_named)
        .set("monster_vnum", unless_zero(tamed.monster_vnum))
        .set("monster_name", unless_empty(tamed.monster_name));
}

ScriptValue view_of(const TamedSpecies& species, const Rules& rules) {
    ScriptValue homes = ScriptValue::table();
    for (const Vnum vnum : species.wild_vnums) homes.append(vnum);
    return ScriptValue::table()
        .set("key", species.key)
        .set("name", species.name)
        .set("race", name_of(species.nature.race))
        .set("element", name_of(species.nature.element))
        .set("egg_vnum", species.egg_vnum)
        .set("lure_vnum", species.lure_vnum)
        .set("food_vnum", species.food_vnum)
        .set("accessory_vnum", unless_zero(species.accessory_vnum))
        .set("wild_vnums", std::move(homes))
        .set("offensive", view_of(*rules.tamed_skill_with_id(species.offensive_id)))
        .set("support", view_of(*rules.tamed_skill_with_id(species.support_id)))
        .set("cure", status_with_id(species.cure_id, rules))
        .set("bonus", status_with_id(species.bonus_id, rules))
        .set("loot_capacity", species.loot_capacity);
}

ScriptValue view_of(const TamedSkill& skill) {
    return ScriptValue::table().set("key", skill.key).set("name", skill.name).set("role", name_of(skill.role));
}

ScriptValue view_of(const StatusRule& status) {
    return ScriptValue::table()
        .set("key", status.key)
        .set("name", status.name)
        .set("harmful", status.harmful)
        .set("duration_ms", status.duration_ms);
}

ScriptValue view_of(const TamedRules& rules) {
    return ScriptValue::table()
        .set("level_lead_max", rules.level_lead_max)
        .set("catch_distance", rules.catch_distance)
        .set("oblivion_food_vnum", rules.oblivion_food_vnum);
}

}  // namespace m2pets
