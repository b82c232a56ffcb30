#include "game/pets/combat/wild.h"

namespace m2pets {
namespace {

constexpr unsigned kElementLevelsMax = 3;

template <class Value>
void take_stated(const std::vector<Value>& stated, Value& value) {
    if (!stated.empty()) value = stated.front();
}

}  // namespace

Wild study_wild(Host& host, const TamedRules& rules, Vnum vnum) {
    Wild wild;
    wild.vnum = vnum;
    wild.is_known = host.study(vnum, wild.breed);
    std::vector<std::string> flags = wild.breed.flags;
    flags.push_back(std::to_string(vnum));
    // Backwards, so that the first row has the last word.
    for (auto trait = rules.host_traits.rbegin(); trait != rules.host_traits.rend(); ++trait) {
        if (std::count(flags.begin(), flags.end(), trait->flag) == 0) continue;
        take_stated(trait->race, wild.race);
        take_stated(trait->element, wild.element);
        take_stated(trait->size, wild.size);
        wild.element_levels = std::min(kElementLevelsMax, wild.element_levels + trait->element_levels);
        wild.modes.bits |= trait->modes.bits;
        std::vector<std::uint16_t>& skills = wild.skill_ids;
        if (trait->skill_id == 0) continue;
        skills.erase(std::remove(skills.begin(), skills.end(), trait->skill_id), skills.end());
        skills.insert(skills.begin(), trait->skill_id);
    }
    if (wild.skill_ids.size() > kOwnSkillsMax) wild.skill_ids.resize(kOwnSkillsMax);
    if (wild.breed.blow_max <= 0) wild.modes.add(Mode::harmless);
    return wild;
}

}  // namespace m2pets
