#include "game/pets/growth/gm_fields.h"

#include "common/search.h"
#include "game/pets/fields.h"
#include "game/pets/growth/bonuses.h"
#include "game/pets/growth/experience.h"
#include "game/pets/orders.h"

namespace m2pets {
namespace {

struct Range {
    std::int64_t low;
    std::int64_t high;
};

Range range_of(Field field, const Pet& pet, const Rules& rules) {
    switch (field) {
        case Field::level:
            return {1, static_cast<std::int64_t>(rules.levels.size())};
        case Field::type:
            return {1, static_cast<std::int64_t>(rules.types.size())};
        case Field::size:
            return {1, static_cast<std::int64_t>(rules.sizes.size())};
        case Field::slots:
            return {0, kSkillSlotsMax};
        case Field::max_life_s:
            return {1, kDaysMax * kDayS};
        case Field::mob_exp:
            return {0, level_cost(pet, rules).mob_exp};
        case Field::item_exp:
            return {0, level_cost(pet, rules).item_exp};
        default:
            return {0, kDaysMax * kDayS};
    }
}

// The gates are ignored, and the steps in between are added as if it had grown.
void set_level(Pet& pet, std::int64_t level, const Rules& rules, const Moment& moment) {
    pet.mob_exp = 0;
    pet.item_exp = 0;
    while (pet.level < level) raise_level(pet, rules, moment);
    if (pet.level == level) return;
    pet.level = static_cast<std::uint16_t>(level);
    rebuild_bonuses(pet, rules);
}

void set(Field field, std::int64_t value, Pet& pet, const Situation& situation) {
    PetClock& clock = pet.clock;
    switch (field) {
        case Field::level:
            set_level(pet, value, *situation.rules, situation.moment);
            break;
        case Field::type:
            pet.type = static_cast<std::uint8_t>(value);
            rebuild_bonuses(pet, *situation.rules);
            break;
        case Field::size:
            pet.size = static_cast<std::uint8_t>(value);
            break;
        case Field::slots:
            pet.slots = static_cast<std::uint8_t>(value);
            break;
        case Field::age_s:
            clock.age_s = clock.streak_s = value;
            break;
        case Field::life_s:
            clock.life_s = value;
            clock.max_life_s = std::max(clock.max_life_s, value);
            break;
        case Field::max_life_s:
            clock.max_life_s = value;
            break;
        case Field::mob_exp:
            pet.mob_exp = value;
            break;
        case Field::item_exp:
            pet.item_exp = value;
            break;
        default:
            break;
    }
    clock.life_s = std::min(clock.life_s, clock.max_life_s);
}

bool set_stage(Planner& planner, Pet& pet, const std::string& key) {
    const std::vector<Stage>& stages = planner.rules.stages;
    std::int64_t counted = 0;
    const bool by_position = parse_amount(key, static_cast<std::int64_t>(stages.size()), counted) && counted > 0;
    const Stage* stage =
        by_position ? &stages[static_cast<std::size_t>(counted - 1)] : find_by(stages, &Stage::key, key);
    if (stage == nullptr) {
        std::string keys;
        for (const Stage& one : stages) keys += (keys.empty() ? "" : ", ") + one.key;
        return planner.refuse(text::command_usage("/pet stage STAGE (" + keys + ")"));
    }
    const auto position = static_cast<int>(stage - stages.data());
    add_evolution_bonus(pet, planner.rules, position - pet.stage);
    pet.stage = static_cast<std::uint8_t>(position);
    return true;
}

}  // namespace

bool set_growth_field(Planner& planner, Pet& pet, Field field, const std::string& value) {
    if (field > Field::item_exp) return planner.refuse(text::wrong_kind(pet.name));
    if (field == Field::stage) return set_stage(planner, pet, value);
    const Range range = range_of(field, pet, planner.rules);
    std::int64_t amount = 0;
    if (!parse_field(planner, field, value, range.low, range.high, amount)) return false;
    set(field, amount, pet, planner.situation);
    return true;
}

}  // namespace m2pets
