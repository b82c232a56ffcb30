#include "game/pets/growth/birth.h"

#include "game/pets/growth/bonuses.h"
#include "game/pets/names.h"

namespace m2pets {
namespace {

// Type, lifespan and bonuses: what hatching and enchanting both roll.
void roll_nature(Planner& planner, Pet& pet, std::uint32_t GrowthType::*weight) {
    const Rules& rules = planner.rules;
    Dice& dice = planner.dice();
    const std::size_t index = dice.pick(rules.types, [&](const GrowthType& type) { return type.*weight; });
    const Species& species = *rules.species_with_id(pet.species);
    const auto days_at = [&](std::int64_t percent) {
        return species.min_life_days + ((species.max_life_days - species.min_life_days) * percent + 50) / 100;
    };
    const GrowthType& type = rules.types[index];
    pet.type = static_cast<std::uint8_t>(index + 1);
    pet.clock.max_life_s = dice.between(days_at(type.life_min_percent), days_at(type.life_max_percent)) * kDayS;
    pet.growth_seed = static_cast<std::uint32_t>(dice.next());
    pet.identified = false;
    rebuild_bonuses(pet, rules);
}

std::uint8_t roll_slots(Dice& dice, const Species& species, const Settings& settings) {
    std::vector<std::uint32_t> weights(species.max_slots + 1U, 0);
    for (std::size_t slots = std::max<std::size_t>(1, species.min_slots); slots < weights.size(); ++slots) {
        if (slots <= settings.slot_weights.size()) weights[slots] = settings.slot_weights[slots - 1];
    }
    if (*std::max_element(weights.begin(), weights.end()) == 0) return species.min_slots;
    return static_cast<std::uint8_t>(dice.pick(weights, [](std::uint32_t weight) { return weight; }));
}

}  // namespace

bool plan_hatch(Planner& planner, const Request& request) {
    const Rules& rules = planner.rules;
    const Item* egg = planner.sole_item(request);
    if (egg == nullptr) return false;
    if (rules.item(egg->vnum)->use != ItemUse::egg) return planner.refuse(text::wrong_item(egg->vnum));
    const Species& species = *rules.species_of_item(egg->vnum);
    planner.charge(species.hatch_yang);
    return check_name(planner, request.text) && planner.take(*egg, 1) && plan_birth(planner, species, request.text);
}

bool plan_birth(Planner& planner, const Species& species, const std::string& name) {
    const Rules& rules = planner.rules;
    if (!planner.has_room_for_a_pet()) return false;
    Pet newborn;
    newborn.species = species.id;
    Pet& pet = planner.change_unchecked(newborn);
    pet.name = name;
    pet.size = static_cast<std::uint8_t>(
        1 + planner.dice().pick(rules.sizes, [](const SizeRule& size) { return size.weight; }));
    pet.slots = roll_slots(planner.dice(), species, rules.settings);
    roll_nature(planner, pet, &GrowthType::hatch_weight);
    pet.clock.life_s = pet.clock.max_life_s;
    planner.rekey(pet);
    planner.give_holder(species.seal_vnum);
    return planner.accept(text::hatched(pet.name));
}

bool plan_enchant(Planner& planner, const Request& request, const ItemRule&) {
    Pet* pet = planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->id == planner.situation.out_id) return planner.refuse(text::pet_is_summoned(pet->name));
    roll_nature(planner, *pet, &GrowthType::enchant_weight);
    pet->clock.life_s = std::min(pet->clock.life_s, pet->clock.max_life_s);
    return planner.accept(text::enchanted(pet->name));
}

bool plan_identify(Planner& planner, const Request& request, const ItemRule&) {
    Pet* pet = planner.change_living(request.pet_id);
    if (pet == nullptr) return false;
    if (pet->id != planner.situation.out_id) return planner.refuse(text::pet_not_summoned(pet->name));
    if (pet->identified) return planner.refuse(text::already_identified(pet->name));
    planner.keep_result_secret();
    pet->identified = true;
    return planner.accept(text::identified(pet->name, pet->type));
}

}  // namespace m2pets
