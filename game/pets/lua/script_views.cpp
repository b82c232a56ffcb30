#include "game/pets/lua/script_views.h"

namespace m2pets {

ScriptValue view_of(const std::string& key) { return key; }

ScriptValue view_of(const SkillView& skill) {
    return ScriptValue::table()
        .set("slot", skill.slot + 1)
        .set("key", skill.key)
        .set("level", skill.level)
        .set("value", skill.value)
        .set("next_value", skill.next_value)
        .set("rise_level", skill.rise_level == 0 ? ScriptValue() : ScriptValue(skill.rise_level))
        .set("rise_value", skill.rise_level == 0 ? ScriptValue() : ScriptValue(skill.rise_value))
        .set("upgrade_price", skill.upgrade_yang)
        .set("cooldown_s", skill.cooldown_s);
}

ScriptValue view_of(const SkillRule& skill) {
    return ScriptValue::table()
        .set("key", skill.key)
        .set("name", skill.name)
        .set("unit", skill.unit)
        .set("book_vnum", skill.book_vnum);
}

ScriptValue view_of(const Need& need) {
    return ScriptValue::table().set("vnum", need.vnum).set("held", need.held).set("needed", need.needed);
}

ScriptValue view_of(const ItemCount& item) {
    return ScriptValue::table().set("vnum", item.vnum).set("count", item.count);
}

ScriptValue view_of(const Argument& argument) {
    switch (argument.kind) {
        case ArgumentKind::count:
        case ArgumentKind::yang:
        case ArgumentKind::seconds:
        case ArgumentKind::item:
        case ArgumentKind::type:
            return argument.value;
        default:
            return argument.text;
    }
}

ScriptValue view_of(const PetInfo& pet) {
    ScriptValue bonuses = ScriptValue::table();
    for (const BonusView& bonus : pet.bonuses) bonuses.set(bonus.key, bonus.tenths);
    return ScriptValue::table()
        .set("id", pet.id)
        .set("kind", name_of(pet.kind))
        .set("name", pet.name)
        .set("species", pet.species)
        .set("stage", pet.stage)
        .set("level", pet.level)
        .set("type", pet.type == 0 ? ScriptValue() : ScriptValue(pet.type))
        .set("size", pet.size)
        .set("mob_exp", pet.mob_exp)
        .set("mob_exp_needed", pet.mob_exp_needed)
        .set("item_exp", pet.item_exp)
        .set("item_exp_needed", pet.item_exp_needed)
        .set("age_s", pet.age_s)
        .set("life_s", pet.life_s)
        .set("max_life_s", pet.max_life_s)
        .set("box_left_s", pet.box_left_s)
        .set("dead", pet.dead)
        .set("summoned", pet.summoned)
        .set("boxed", pet.boxed)
        .set("set_aside", pet.set_aside)
        .set("can_evolve", pet.can_evolve)
        .set("slots", pet.slots)
        .set("bonuses", std::move(bonuses))
        .set("skills", list_of(pet.skills))
        .set("talents", list_of(pet.talents))
        .set("companion", pet.companion.empty() ? ScriptValue() : view_of(pet.companion.front()))
        .set("tamed", pet.tamed.empty() ? ScriptValue() : view_of(pet.tamed.front()));
}

ScriptValue view_of(const Species& species) {
    return ScriptValue::table()
        .set("key", species.key)
        .set("name", species.name)
        .set("egg_vnum", species.egg_vnum)
        .set("seal_vnum", species.seal_vnum)
        .set("hatch_price", species.hatch_yang)
        .set("min_life_days", species.min_life_days)
        .set("max_life_days", species.max_life_days);
}

ScriptValue view_of(const ItemRule& item) {
    return ScriptValue::table()
        .set("vnum", item.vnum)
        .set("key", item.key)
        .set("name", item.name)
        .set("use", name_of(item.use))
        .set("price", item.shop_yang)
        .set("stack_max", item.stack_max);
}

ScriptValue view_of(const Stage& stage) {
    return ScriptValue::table()
        .set("key", stage.key)
        .set("name", stage.name)
        .set("level", stage.at_level)
        .set("needs_full_exp", stage.needs_full_exp)
        .set("above_age_days", stage.above_age_days)
        .set("price", stage.yang)
        .set("materials", list_of(stage.materials));
}

ScriptValue view_of(const Outcome& previewed) {
    const Preview& preview = previewed.preview;
    ScriptValue view = ScriptValue::table();
    view.set("ok", previewed.ok)
        .set("price", preview.yang)
        .set("needs", list_of(preview.needs))
        .set("gain", preview.gained)
        .set("waste", preview.wasted)
        .set("chance_bp", preview.chance_bp);
    if (!previewed.ok) view.set("refusal", previewed.notice.key).set("details", list_of(previewed.notice.arguments));
    if (!preview.after.empty()) view.set("after", view_of(preview.after.front()));
    return view;
}

}  // namespace m2pets
