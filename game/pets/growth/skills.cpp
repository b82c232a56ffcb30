#include "game/pets/growth/skills.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"

namespace m2pets {

std::int64_t curve_value(const Curve& curve, unsigned skill_level, unsigned pet_level) {
    std::int64_t growth = curve.b * pet_level + curve.c;
    for (unsigned i = 0; i < curve.power; ++i) growth *= skill_level;
    return clamped((curve.a + growth) / curve.divisor, 1, kInt32Max);
}

std::int64_t skill_value(const Pet& pet, const Rules& rules, const SkillRule& skill, unsigned skill_level) {
    const Talent* talent = find_by(rules.species_with_id(pet.species)->talents, &Talent::skill_id, skill.id);
    return curve_value(talent != nullptr ? talent->curves[pet.type - 1] : skill.curve, skill_level, pet.level);
}

unsigned open_slots(const Pet& pet, const Rules& rules, std::int64_t age_s) {
    std::size_t slots = pet.slots;
    for (const std::uint32_t days : rules.settings.extra_slot_age_days) slots += age_s >= days * kDayS ? 1 : 0;
    // A revival takes age away, but no skill (G19).
    for (const PetSkill& skill : pet.skills) slots = std::max<std::size_t>(slots, skill.slot + 1U);
    return static_cast<unsigned>(std::min(slots, kSkillSlotsMax));
}

}  // namespace m2pets
