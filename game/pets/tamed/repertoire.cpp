#include "game/pets/tamed/repertoire.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {

constexpr std::uint8_t kUsualHpPercent = 60;

std::int64_t at_level(const std::vector<std::uint32_t>& values, unsigned level) {
    return values.empty() ? 0 : values[std::min<std::size_t>(level, values.size()) - 1];
}

}  // namespace

std::array<std::uint16_t, kAbilitiesMax> skill_ids_of(const Pet& pet, const Rules& rules) {
    const TamedSpecies* species = standard_species(pet, rules);
    std::array<std::uint16_t, kAbilitiesMax> ids = {{}};
    ids[kOffensiveSlot] = species != nullptr ? species->offensive_id : pet.tamed.oblivion.front().offensive_id;
    ids[kSupportSlot] = species != nullptr ? species->support_id : pet.tamed.oblivion.front().support_id;
    std::size_t slot = kSupportSlot;
    for (const std::uint16_t own : nature_of(pet, rules).own_skill_ids) {
        ++slot;
        if (own != ids[kOffensiveSlot] && own != ids[kSupportSlot]) ids[slot] = own;
    }
    return ids;
}

KnownSkill know_skill(std::uint16_t id, unsigned pet_level, std::int64_t max_sp, const Rules& rules) {
    KnownSkill skill;
    skill.rule = rules.tamed_skill_with_id(id);
    const std::int64_t most = skill.rule->level_max;
    skill.level = static_cast<unsigned>(clamped(1 + (most - 1) * pet_level / rules.tamed.skill_max_at_level, 1, most));
    skill.sp = std::min(max_sp, at_level(skill.rule->sp, skill.level));
    skill.pause_ms = at_level(skill.rule->pause_ms, skill.level);
    skill.reach = at_level(skill.rule->reach, skill.level);
    return skill;
}

Thresholds thresholds_of(const Pet& pet, std::uint16_t skill_id, const Rules& rules) {
    const TamedSpecies* species = standard_species(pet, rules);
    if (species == nullptr || species->support_id != skill_id) {
        species = find_by(rules.tamed.species, &TamedSpecies::support_id, skill_id);
    }
    if (species == nullptr) return {kUsualHpPercent, 100};
    return {species->support_hp_percent, species->support_sp_percent};
}

}  // namespace m2pets
