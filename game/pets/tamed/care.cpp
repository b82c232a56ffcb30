#include "game/pets/tamed/care.h"

#include <sstream>

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/fields.h"
#include "game/pets/names.h"
#include "game/pets/tamed/body.h"

namespace m2pets {
namespace {

// The summoned one, if the request names none.
Pet* change_tamed(Planner& planner, const Request& request) {
    const PetId id = request.pet_id != 0 ? request.pet_id : planner.situation.out_id;
    if (id != 0) return planner.change_sealed(id, PetKind::tamed);
    planner.refuse(text::no_pet_summoned());
    return nullptr;
}

std::int64_t loyalty_for_meal(std::int64_t fullness, std::int64_t full_gain) {
    switch (hunger_of(fullness)) {
        case Hunger::very_hungry:
            return full_gain / 2;
        case Hunger::hungry:
            return full_gain;
        case Hunger::neutral:
            return full_gain * 3 / 4;
        case Hunger::satisfied:
            return -5;
        case Hunger::stuffed:
            break;
    }
    return fullness < kFullnessMax ? -50 : -100;
}

bool has_had_enough(const Condition& condition) { return hunger_of(condition.fullness) > Hunger::neutral; }

void eat_meal(Pet& pet, const Rules& rules) {
    Condition& condition = pet.tamed.condition;
    const std::int64_t change = loyalty_for_meal(condition.fullness, nature_of(pet, rules).loyalty_per_meal);
    condition.loyalty = static_cast<std::int32_t>(clamped(condition.loyalty + change, 0, kLoyaltyMax));
    condition.fullness =
        static_cast<std::int32_t>(std::min(kFullnessMax, std::int64_t(condition.fullness) + rules.tamed.meal_fullness));
    condition.wounds_thousandths = condition.spent_sp_thousandths = condition.down_until_ms = 0;
    ++condition.tendings;
}

bool accept_meals(Planner& planner, const Pet& pet, const Condition& before) {
    const bool is_overfed = has_had_enough(before);
    Preview& preview = planner.preview();
    (is_overfed ? preview.wasted : preview.gained) = std::abs(pet.tamed.condition.loyalty - before.loyalty);
    return planner.accept(is_overfed ? text::overfed(pet.name, preview.wasted)
                                     : text::meal_enjoyed(pet.name, preview.gained));
}

bool check_food(Planner& planner, const Pet& pet, Vnum vnum) {
    const Vnum own = food_of(pet, planner.rules);
    return vnum == own || planner.refuse(text::wrong_food(pet.name, own));
}

// By either of two keys, or by chance if there are none. Null if there is no such skill.
const TamedSkill* pick_skill(Planner& planner, SkillRole role, const std::vector<std::string>& keys) {
    std::vector<const TamedSkill*> fitting;
    for (const TamedSkill& skill : planner.rules.tamed.skills) {
        const bool is_wanted = keys.empty() || std::count(keys.begin(), keys.end(), skill.key) != 0;
        if (skill.role == role && is_wanted) fitting.push_back(&skill);
    }
    if (fitting.size() <= 1) return fitting.empty() ? nullptr : fitting.front();
    return fitting[planner.dice().pick(fitting, [](const TamedSkill*) { return 1; })];
}

void set_level(Pet& pet, std::int64_t level) {
    pet.level = static_cast<std::uint16_t>(level);
    pet.mob_exp = 0;
}

}  // namespace

// Only the first piece can overfeed it. It leaves the rest once it has had enough, or a stack would make it run away.
bool plan_feed_tamed(Planner& planner, const Request& request) {
    if (request.items.empty()) return planner.refuse(text::item_missing());
    Pet* pet = change_tamed(planner, Request());
    if (pet == nullptr) return false;
    const Condition before = pet->tamed.condition;
    bool has_eaten = false;
    for (const Offer& offer : request.items) {
        const Item* item = planner.offered(offer);
        if (item == nullptr || !check_food(planner, *pet, item->vnum)) return false;
        std::uint32_t eaten = 0;
        for (; eaten < offer.count && !(has_eaten && has_had_enough(pet->tamed.condition)); ++eaten) {
            eat_meal(*pet, planner.rules);
            has_eaten = true;
        }
        if (eaten > 0 && !planner.take(*item, eaten)) return false;
    }
    return accept_meals(planner, *pet, before);
}

bool plan_meal(Planner& planner, const Request& request, const ItemRule& meal) {
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr || !check_food(planner, *pet, meal.vnum)) return false;
    const Condition before = pet->tamed.condition;
    eat_meal(*pet, planner.rules);
    return accept_meals(planner, *pet, before);
}

bool plan_christen(Planner& planner, const Request& request) {
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr) return false;
    if (pet->tamed.is_named) return planner.refuse(text::already_named(pet->name));
    return plan_new_name(planner, *pet, request.text);
}

bool plan_petskill(Planner& planner, const Request& request) {
    planner.charge(planner.rules.tamed.petskill_yang);
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr) return false;
    if (pet->species != 0) return planner.refuse(text::has_set_skills(pet->name));
    std::vector<std::string> keys;
    std::istringstream words(request.text);
    for (std::string word; words >> word;) keys.push_back(word);
    const TamedSkill* offensive = pick_skill(planner, SkillRole::offensive, keys);
    const TamedSkill* support = pick_skill(planner, SkillRole::support, keys);
    if (keys.size() > 2 || offensive == nullptr || support == nullptr) return planner.refuse(text::unknown_skills());
    pet->tamed.oblivion.front().offensive_id = offensive->id;
    pet->tamed.oblivion.front().support_id = support->id;
    // Its blessings on itself go with the skill; those on others end at its next turn.
    erase_where(pet->tamed.statuses,
                [&](const Borne& borne) { return !planner.rules.status_with_id(borne.status_id)->harmful; });
    return planner.accept(text::skills_picked(pet->name, offensive->key, support->key));
}

bool plan_dress(Planner& planner, const Request& request, const ItemRule& accessory) {
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr) return false;
    const TamedSpecies* species = standard_species(*pet, planner.rules);
    if (species == nullptr || species->accessory_vnum != accessory.vnum)
        return planner.refuse(text::wrong_item(accessory.vnum));
    if (pet->tamed.accessory != 0) return planner.refuse(text::already_dressed(pet->name));
    pet->tamed.accessory = accessory.vnum;
    return planner.accept(text::dressed(pet->name, accessory.vnum));
}

bool plan_undress(Planner& planner, const Request& request) {
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr) return false;
    const Vnum worn = pet->tamed.accessory;
    if (worn == 0) return planner.refuse(text::not_dressed(pet->name));
    if (planner.rules.item(worn) == nullptr) return planner.refuse(text::wrong_item(worn));  // the host may lack it too
    pet->tamed.accessory = 0;
    planner.give(worn, 1);
    return planner.accept(text::undressed(pet->name, worn));
}

bool plan_lower_level(Planner& planner, const Request& request) {
    Pet* pet = change_tamed(planner, request);
    if (pet == nullptr) return false;
    if (pet->level == 1) return planner.refuse(text::nothing_to_gain(pet->name));
    const std::int64_t level = request.terms.level;
    if (level < 1 || level >= pet->level)
        return planner.refuse(text::value_out_of_range(std::string("level"), 1, pet->level - 1));
    set_level(*pet, level);
    return planner.accept(text::level_lowered(pet->name, level));
}

bool set_tamed_field(Planner& planner, Pet& pet, Field field, const std::string& value) {
    const Rules& rules = planner.rules;
    const Figures figures = tamed_figures(pet, rules);
    const std::int64_t high = field == Field::level      ? static_cast<std::int64_t>(rules.levels.size())
                              : field == Field::mob_exp  ? tamed_exp_needed(pet, pet.level, rules)
                              : field == Field::hp       ? figures.max_hp
                              : field == Field::sp       ? figures.max_sp
                              : field == Field::fullness ? kFullnessMax
                              : field == Field::loyalty  ? kLoyaltyMax
                                                         : -1;
    if (high < 0) return planner.refuse(text::wrong_kind(pet.name));
    std::int64_t amount = 0;
    if (!parse_field(planner, field, value, field == Field::level ? 1 : 0, high, amount)) return false;

    Condition& condition = pet.tamed.condition;
    ++condition.tendings;
    if (field == Field::level) set_level(pet, amount);
    if (field == Field::mob_exp) pet.mob_exp = amount;
    if (field == Field::sp) condition.spent_sp_thousandths = (high - amount) * 1000;
    if (field == Field::loyalty) condition.loyalty = static_cast<std::int32_t>(amount);
    if (field == Field::fullness) {
        condition.fullness = static_cast<std::int32_t>(amount);
        condition.hunger_ms = 0;
    }
    if (field == Field::hp) {
        condition.wounds_thousandths = (high - amount) * 1000;
        condition.down_until_ms = amount == 0 ? condition.as_of_ms + std::int64_t(rules.tamed.down_s) * 1000 : 0;
    }
    return true;
}

}  // namespace m2pets
