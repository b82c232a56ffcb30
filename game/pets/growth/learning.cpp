#include "game/pets/growth/learning.h"

#include "common/search.h"
#include "game/pets/growth/skills.h"

namespace m2pets {

bool plan_learn(Planner& planner, const Request& request, const ItemRule& book) {
    Pet* pet = planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    const Stage& stage = planner.rules.stages[pet->stage];
    if (!stage.learns_skills) return planner.refuse(text::stage_too_low(pet->name, stage.key));
    const SkillRule& skill = *planner.rules.skill_of_book(book.vnum);
    if (find_by(pet->skills, &PetSkill::id, skill.id) != nullptr) {
        return planner.refuse(text::skill_already_known(pet->name, skill.key));
    }

    const auto is_taken = [&](std::uint8_t slot) { return find_by(pet->skills, &PetSkill::slot, slot) != nullptr; };
    const bool any_slot = request.slot == kAnySlot;
    PetSkill learnt;
    learnt.id = skill.id;
    learnt.slot = any_slot ? 0 : request.slot;
    while (any_slot && is_taken(learnt.slot)) ++learnt.slot;
    if (learnt.slot >= open_slots(*pet, planner.rules, pet->clock.age_s)) {
        return planner.refuse(any_slot ? text::no_free_slot(pet->name) : text::slot_locked());
    }
    if (is_taken(learnt.slot)) return planner.refuse(text::slot_taken());

    pet->skills.push_back(learnt);
    std::sort(pet->skills.begin(), pet->skills.end(),
              [](const PetSkill& left, const PetSkill& right) { return left.slot < right.slot; });
    return planner.accept(text::skill_learnt(pet->name, skill.key));
}

bool plan_upgrade(Planner& planner, const Request& request) {
    const Settings& settings = planner.rules.settings;
    Pet* pet = request.pet_id == 0 ? planner.change_summoned() : planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    PetSkill* learnt = find_by(pet->skills, &PetSkill::slot, request.slot);
    if (learnt == nullptr) return planner.refuse(text::no_skill_there());
    const std::string& key = planner.rules.skill_with_id(learnt->id)->key;
    if (learnt->level >= settings.skill_level_max) return planner.refuse(text::skill_at_max(key, learnt->level));
    ++learnt->level;
    planner.charge(settings.skill_upgrade_yang);
    return planner.accept(text::skill_upgraded(pet->name, key, learnt->level));
}

bool plan_forget(Planner& planner, const Request& request, const ItemRule& potion) {
    Pet* pet = planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    if (potion.use == ItemUse::forget_all && !pet->skills.empty()) {
        pet->skills.clear();
        return planner.accept(text::skills_forgotten(pet->name));
    }
    const PetSkill* learnt = find_by(pet->skills, &PetSkill::slot, request.slot);
    if (learnt == nullptr) return planner.refuse(text::no_skill_there());
    const Notice result = text::skill_forgotten(pet->name, planner.rules.skill_with_id(learnt->id)->key);
    erase_where(pet->skills, [&](const PetSkill& skill) { return skill.slot == request.slot; });
    return planner.accept(result);
}

}  // namespace m2pets
