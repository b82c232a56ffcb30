#include "admin/report/nursery.h"

#include <stdexcept>

#include "game/pets/growth/birth.h"
#include "game/pets/growth/bonuses.h"
#include "game/pets/growth/evolution.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/feeding.h"

namespace m2pets::report {
namespace {

constexpr unsigned kOwnerLevel = kLevelMax + 1;

Pet pet_after(Planner& planner) {
    planner.keep_result_secret();  // which saves making a preview
    Plan plan = planner.finish();
    if (!plan.ok) throw std::logic_error("the rules refuse a step of growing up: " + plan.notice.key);
    return std::move(plan.intent.pets.front());
}

}  // namespace

// The items lie in the first cells, and the pet's seal after them.
Situation Nursery::situation_with(const Pet* pet, const std::vector<ItemCount>& items) {
    Situation situation;
    situation.rules = &rules_;
    situation.around.owner_level = kOwnerLevel;
    situation.yang = kInt64Max;
    situation.free_cells = 1;
    situation.seed = dice_.next();
    const auto add = [&](Vnum vnum, std::uint32_t count) -> Item& {
        Item& item = situation.items.emplace_back();
        item.id = static_cast<ItemId>(situation.items.size());
        item.cell = static_cast<std::uint16_t>(item.id - 1);
        item.vnum = vnum;
        item.count = count;
        return item;
    };
    for (const ItemCount& item : items) add(item.vnum, item.count);
    if (pet == nullptr) return situation;
    Item& seal = add(rules_.species_with_id(pet->species)->seal_vnum, 1);
    seal.pet_id = situation.out_id = pet->id;
    seal.pet_key = pet->key;
    situation.pets = {pet};
    return situation;
}

Pet Nursery::hatch(const Species& species) {
    const Situation situation = situation_with(nullptr);
    Planner planner(situation, Action::hatch);
    plan_birth(planner, species, "Pet");
    Pet pet = pet_after(planner);
    pet.id = 1;
    return pet;
}

Pet Nursery::hatch_as(const Species& species, std::size_t type) {
    Pet pet = hatch(species);
    pet.type = static_cast<std::uint8_t>(type);
    rebuild_bonuses(pet, rules_);
    return pet;
}

Pet Nursery::enchanted(const Pet& pet) {
    Situation situation = situation_with(&pet);
    situation.out_id = 0;
    Request request;
    request.pet_id = pet.id;
    Planner planner(situation, Action::enchant);
    plan_enchant(planner, request, ItemRule());
    return pet_after(planner);
}

bool Nursery::advance(Pet& pet) {
    pet.mob_exp = level_cost(pet, rules_).mob_exp;
    pet.item_exp = level_cost(pet, rules_).item_exp;
    if (raise_level_if_due(pet, rules_, Moment(), kOwnerLevel)) return true;
    pet.clock.age_s = kDaysMax * kDayS + 1;
    Notice hindrance;
    if (!is_ripe_to_evolve(pet, rules_, pet.clock.age_s, kOwnerLevel, hindrance)) return false;
    const Stage& next = rules_.stages[pet.stage + 1U];
    if (!next.needs_full_exp) pet.mob_exp = pet.item_exp = 0;
    const Situation situation = situation_with(&pet, next.materials);
    Planner planner(situation, Action::evolve);
    plan_evolve(planner, Request());
    pet = pet_after(planner);
    return true;
}

std::int64_t Nursery::item_exp_of(const ItemRule& treat, const Pet& pet) {
    Pet hungry = pet;
    hungry.mob_exp = hungry.item_exp = 0;
    const Situation situation = situation_with(&hungry, {{treat.vnum, 1}});
    Request request;
    request.items.emplace_back().vnum = treat.vnum;
    Planner planner(situation, Action::sacrifice);
    plan_sacrifice(planner, request);
    return planner.preview().gained;
}

}  // namespace m2pets::report
