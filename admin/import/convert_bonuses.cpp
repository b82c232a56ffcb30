// A pet keeps its bonuses, and gets a type and steps under which they grow at least as they would have.
#include <cstdlib>

#include "admin/import/conversion.h"
#include "common/search.h"
#include "db/rules/text.h"
#include "game/pets/growth/bonuses.h"

namespace m2pets::importing {
namespace {

constexpr std::array<std::uint16_t, kOldBonuses> kPublicEveryLevels = {5, 7, 4};
constexpr std::int64_t kOldStepMax = 100;

// Each old bonus's row in the rules, or null.
using Targets = std::array<const BonusRule*, kOldBonuses>;

std::int64_t steps_between(const BonusGrowth& growth, std::int64_t from_level, std::int64_t to_level) {
    return to_level / growth.every_levels - from_level / growth.every_levels;
}

// Means are doubled, so that they stay whole.
std::int64_t double_step(const BonusGrowth& growth) { return growth.step_min_tenths + growth.step_max_tenths; }
std::int64_t double_start(const BonusGrowth& growth) { return growth.start_min_tenths + growth.start_max_tenths; }

const BonusGrowth& growth_of(const GrowthType& type, const BonusRule& bonus) {
    return *find_by(type.growth, &BonusGrowth::bonus_id, bonus.id);
}

// Only a type that keeps one step can be given the old one, so those come first.
std::size_t best_fitting_type(const Terms& terms, const Targets& targets, const Pet& pet) {
    std::pair<int, std::int64_t> least = {3, 0};
    std::size_t best = 0;
    for (std::size_t index = 0; index < terms.rules.types.size(); ++index) {
        const GrowthType& type = terms.rules.types[index];
        std::pair<int, std::int64_t> misfit = {type.hatch_weight == 0 ? 2 : type.rolls_every_step ? 1 : 0, 0};
        for (const BonusRule* target : targets) {
            if (target == nullptr) continue;
            const BonusGrowth& growth = growth_of(type, *target);
            const std::int64_t tenths = find_by(pet.bonuses, &PetBonus::id, target->id)->tenths;
            misfit.second +=
                std::abs(double_start(growth) + steps_between(growth, 1, pet.level) * double_step(growth) - 2 * tenths);
        }
        if (misfit < least) std::tie(least, best) = std::tie(misfit, index);
    }
    return best + 1;
}

std::size_t choose_type(const Terms& terms, const OldPet& old, const Targets& targets, Converted& result) {
    const std::vector<GrowthType>& types = terms.rules.types;
    if (old.type < 1 || old.type > static_cast<std::int64_t>(types.size())) {
        if (terms.format.has_type) result.note(Verdict::repaired, "type " + std::to_string(old.type) + " is replaced");
        return best_fitting_type(terms, targets, result.pet);
    }
    const auto type = static_cast<std::size_t>(old.type);
    result.pet.identified = true;
    if (!terms.format.is_public() || !types[type - 1].rolls_every_step || type == types.size()) return type;
    result.note(Verdict::repaired, "its type is raised by one, which can keep its fixed gains");
    return type + 1;
}

// What one step gave on the old server: a fixed gain, or the mean of the range.
std::int64_t old_double_step(const Terms& terms, const OldPet& old, const Pet& pet, std::size_t index,
                             std::int64_t tenths) {
    const BonusGrowth was = old_growth(terms, pet.type, index);
    const bool was_fixed = terms.format.is_public() || pet.type % 2 == 0;
    const std::int64_t stated = old.step_tenths[index];
    if (was_fixed && stated > 0 && stated <= kOldStepMax) return 2 * stated;
    const std::int64_t steps = steps_between(was, 1, pet.level);
    if (terms.format.is_public() || !was_fixed || steps == 0) return double_step(was);
    const std::int64_t mean = (2 * tenths - double_start(was) + steps) / (2 * steps);
    return 2 * std::clamp<std::int64_t>(mean, was.step_min_tenths, was.step_max_tenths);
}

void keep_growth(const Terms& terms, const OldPet& old, std::size_t index, const BonusRule& target, Converted& result) {
    Pet& pet = result.pet;
    PetBonus& bonus = *find_by(pet.bonuses, &PetBonus::id, target.id);
    const GrowthType& type = terms.rules.types[pet.type - 1];
    const BonusGrowth& ours = growth_of(type, target);
    const std::int64_t level_max = terms.mapping.level_max;
    const std::int64_t old_step = old_double_step(terms, old, pet, index, bonus.tenths);
    const std::int64_t due = old_step * steps_between(old_growth(terms, pet.type, index), pet.level, level_max);
    const std::int64_t steps = steps_between(ours, pet.level, level_max);
    std::int64_t step = double_step(ours);
    if (!type.rolls_every_step) {
        step = std::max<std::int64_t>({2, old_step, steps > 0 ? (due + steps - 1) / steps : 0});
        bonus.step_tenths = static_cast<std::int32_t>((step + 1) / 2);
    }
    if (steps == 0 && due > 0) {
        bonus.tenths += static_cast<std::int32_t>((due + 1) / 2);
        result.note(Verdict::repaired, target.key + " gets its last step now, since the rules have none left for it");
    } else if (step * steps < due) {
        result.note(Verdict::weaker, target.key + " would grow less from here on");
    }
}

}  // namespace

bool is_given_as_points(const std::string& apply) {
    return apply != "MAX_HP" && apply != "MAX_SP" && apply != "MAX_STAMINA" && !ends_with(apply, "_GRADE") &&
           !ends_with(apply, "_GRADE_BONUS");
}

BonusGrowth old_growth(const Terms& terms, std::size_t type, std::size_t bonus) {
    if (terms.format.is_public()) return {0, kPublicEveryLevels[bonus], 1, 23, 1, 6};
    const std::vector<GrowthType>& types = terms.published.types;
    const std::vector<BonusGrowth>& rows = types[std::min(type, types.size()) - 1].growth;
    BonusGrowth growth = rows.at(bonus);
    if (terms.format.family == Family::growth_pet && bonus > 0) {
        const BonusGrowth& swapped = rows.at(kOldBonuses - bonus);
        growth.step_min_tenths = swapped.step_min_tenths;
        growth.step_max_tenths = swapped.step_max_tenths;
    }
    return growth;
}

void convert_bonuses(const Terms& terms, const OldPet& old, Converted& result) {
    Pet& pet = result.pet;
    Targets targets{};
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        const std::string& apply = terms.mapping.applies[index];
        const char* column = terms.format.bonus_columns[index].c_str();
        const std::int64_t tenths = result.within(column, old.tenths[index], 0, terms.mapping.bonus_max_tenths);
        targets[index] = find_where(terms.rules.bonuses, [&](const BonusRule& rule) {
            return rule.apply == apply && rule.adds_points == is_given_as_points(apply);
        });
        if (targets[index] == nullptr) {
            result.note(Verdict::weaker, std::string("the rules have no bonus for its ") + column);
        } else {
            pet.bonuses.push_back({targets[index]->id, static_cast<std::int32_t>(tenths), 0, 0});
        }
    }
    pet.type = static_cast<std::uint8_t>(choose_type(terms, old, targets, result));
    for (std::size_t index = 0; index < kOldBonuses; ++index) {
        if (targets[index] != nullptr) keep_growth(terms, old, index, *targets[index], result);
    }
    add_missing_bonuses(pet, terms.rules);
}

}  // namespace m2pets::importing
