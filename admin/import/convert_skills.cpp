// Skills and their slots. Values are compared by the module's own arithmetic.
#include "admin/import/conversion.h"
#include "common/search.h"
#include "game/pets/growth/skills.h"

namespace m2pets::importing {
namespace {

using std::to_string;

const SkillRule* find_skill(const Terms& terms, const OldSkill& old, Converted& result) {
    const auto mapped = terms.mapping.skills.find(old.number);
    if (old.number > kOldSkillNumberMax || old.number < -1) {
        result.note(Verdict::repaired, "skill " + to_string(old.number) + " is no skill, and its slot is empty");
    } else if (old.number <= 0) {
        if (old.level > 0) result.note(Verdict::repaired, "a skill level without a skill is dropped");
    } else if (mapped == terms.mapping.skills.end()) {
        result.note(Verdict::weaker, "skill " + to_string(old.number) + " is not in the mapping");
    } else if (mapped->second.key.empty()) {
        result.note(Verdict::repaired, "skill " + to_string(old.number) + " is dropped, as the mapping says");
    } else {
        return find_by(terms.rules.skills, &SkillRule::key, mapped->second.key);
    }
    return nullptr;
}

// At its present level, and at each that it can still buy.
void compare_values(const Terms& terms, const OldSkill& old, std::int64_t old_level, const SkillRule& skill,
                    Converted& result) {
    const std::vector<std::int64_t>& values = terms.mapping.skills.at(old.number).values;
    if (terms.mapping.skill_level_max > terms.rules.settings.skill_level_max) {
        return result.note(Verdict::weaker, skill.key + " has fewer levels than before");
    }
    for (std::int64_t level = old_level; level <= static_cast<std::int64_t>(values.size()); ++level) {
        const std::int64_t value = skill_value(result.pet, terms.rules, skill, our_skill_level(terms, level));
        const std::int64_t was = values[static_cast<std::size_t>(level - 1)];
        if (value / skill.apply_divisor >= was) continue;
        return result.note(Verdict::weaker, skill.key + " gives " + to_string(value / skill.apply_divisor) +
                                                " where it gave " + to_string(was));
    }
    const std::vector<Talent>& talents = terms.rules.species_with_id(result.pet.species)->talents;
    if (old.specialised == 0 || find_by(talents, &Talent::skill_id, skill.id) != nullptr) return;
    if (values.empty()) {
        result.note(Verdict::weaker,
                    skill.key + " was specialised, and has neither a talent nor values in the mapping");
    } else {
        result.note(Verdict::repaired, skill.key + " was specialised, and now gives the values in the mapping");
    }
}

bool is_locked(const Terms& terms, const OldPet& old, std::size_t slot) {
    if (terms.format.all_slots_open) return false;
    if (terms.format.family == Family::pet) return static_cast<std::int64_t>(slot) >= old.open_slots;
    return old.skills[slot].locked || old.skills[slot].number == -1;
}

}  // namespace

unsigned our_skill_level(const Terms& terms, std::int64_t old_level) {
    const std::int64_t old_max = terms.mapping.skill_level_max;
    return static_cast<unsigned>((old_level * terms.rules.settings.skill_level_max + old_max - 1) / old_max);
}

void convert_skills(const Terms& terms, const OldPet& old, Converted& result) {
    Pet& pet = result.pet;
    std::size_t open = 0;
    if (old.skills_cut_short) result.note(Verdict::repaired, "its skills were cut short, and the lost slots are open");
    for (std::size_t slot = 0; slot < terms.format.slots; ++slot) {
        const OldSkill& was = old.skills[slot];
        const SkillRule* skill = find_skill(terms, was, result);
        if (skill != nullptr || !is_locked(terms, old, slot)) open = slot + 1;
        if (skill == nullptr) continue;
        if (is_locked(terms, old, slot))
            result.note(Verdict::repaired, "the locked slot of " + skill->key + " is open");
        const std::int64_t old_level = result.within("skill level", was.level, 1, terms.mapping.skill_level_max);
        const auto level = static_cast<std::uint8_t>(our_skill_level(terms, old_level));
        compare_values(terms, was, old_level, *skill, result);
        if (PetSkill* twice = find_by(pet.skills, &PetSkill::id, skill->id)) {
            twice->level = std::max(twice->level, level);
            result.note(Verdict::repaired, skill->key + " was in two slots, and keeps the higher level");
        } else {
            const std::int64_t ready_at_s = std::clamp<std::int64_t>(was.ready_at_s, 0, terms.at_s + skill->cooldown_s);
            pet.skills.push_back({static_cast<std::uint8_t>(slot), skill->id, level, ready_at_s});
        }
    }
    const Species& species = *terms.rules.species_with_id(pet.species);
    if (open == 0) result.note(Verdict::repaired, "it had no open slot, and gets the most of its species");
    pet.slots = open == 0 ? species.max_slots : static_cast<std::uint8_t>(open);
    if (!pet.skills.empty() && !terms.rules.stages[pet.stage].learns_skills) {
        result.note(Verdict::kept, "it keeps skills that its stage cannot learn");
    }
}

}  // namespace m2pets::importing
