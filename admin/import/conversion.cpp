#include "admin/import/conversion.h"

#include <cmath>
#include <stdexcept>

#include "common/search.h"
#include "db/rules/mistakes.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"
#include "game/pets/dice.h"
#include "game/pets/kind.h"

namespace m2pets::importing {
namespace {

using std::to_string;

constexpr std::int64_t kSealState = 1;
constexpr std::int64_t kBoxState = 2;

// The same pet always gets the same rolls, so that every run agrees.
Dice dice_for(const Terms& terms, const OldPet& old) {
    std::uint64_t seed = 0;
    for (const std::int64_t part : {old.id, terms.at_s, old.mob_exp, old.item_exp, old.life_s, old.born_at_s}) {
        seed = Dice(seed ^ static_cast<std::uint64_t>(part)).next();
    }
    return Dice(seed);
}

const Species* mapped_species(const Terms& terms, std::int64_t seal_vnum) {
    const auto found = terms.mapping.species.find(seal_vnum);
    return found == terms.mapping.species.end() ? nullptr : find_by(terms.rules.species, &Species::key, found->second);
}

const Species* find_species(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    std::int64_t vnum = whole_seal_vnum(old.seal_vnum);
    if (holder != nullptr && !holder->is_box()) vnum = holder->vnum;
    if (holder != nullptr && holder->is_box() && terms.format.is_public()) vnum = whole_seal_vnum(holder->sockets[0]);
    if (holder == nullptr && terms.format.is_public()) {
        result.species_known = false;
        return &terms.rules.species.front();
    }
    const Species* species = mapped_species(terms, vnum);
    if (species == nullptr) {
        result.note(Verdict::set_aside, "its seal " + to_string(vnum) + " is not in the mapping's [species]");
    } else if (!terms.format.is_public() && vnum != old.seal_vnum) {
        result.note(Verdict::repaired, "seal vnum " + to_string(old.seal_vnum) + " read as " + to_string(vnum));
    }
    return species;
}

// All else here works in dates.
void move_to_pet_clock(const Terms& terms, Pet& pet) {
    const auto move = [&](std::int64_t& at_s) {
        if (at_s != 0) at_s = std::max<std::int64_t>(1, at_s - terms.clock_lag_s);
    };
    move(pet.clock.as_of_s);
    move(pet.box_expires_at_s);
    for (PetSkill& skill : pet.skills) move(skill.ready_at_s);
}

void place(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    Pet& pet = result.pet;
    pet.place = Place::boxed;
    pet.box_expires_at_s = terms.at_s + kDaysMax * kDayS;
    if (holder == nullptr) {
        return result.note(Verdict::set_aside, "no item carries it, so it waits for its old seal to turn up");
    }
    result.item_vnum = find_by(terms.rules.items, &ItemRule::use, ItemUse::box)->vnum;
    pet.owner_id = holder->in_bag ? static_cast<CharacterId>(holder->owner) : 0;
    if (holder->is_box() && !terms.format.is_public() && is_unix_time(holder->sockets[0])) {
        pet.box_expires_at_s = holder->sockets[0];
        if (pet.box_expires_at_s <= terms.at_s) result.note(Verdict::kept, "its box had run out already");
    } else if (!holder->is_box() && holder->in_bag) {
        pet.place = Place::sealed;
        pet.box_expires_at_s = 0;
        result.item_vnum = terms.rules.species_with_id(pet.species)->seal_vnum;
    } else if (!holder->is_box()) {
        // A sealed pet belongs to one character, and would be reissued to him while this seal lay here.
        result.note(Verdict::repaired, "its seal was in no bag, and becomes a Transport Box that does not run out");
    }
    if (holder->in_bag && holder->owner_level < 0) result.note(Verdict::kept, "its character is deleted");
    if (terms.format.family != Family::growth_pet || holder->table != 0) return;
    const bool state_fits = !holder->in_bag || old.state == (holder->is_box() ? kBoxState : kSealState);
    if (old.owner != holder->owner || !state_fits) {
        result.note(Verdict::repaired, "its row names another owner or state than its item, which is trusted");
    }
}

std::int64_t same_share(const char* what, std::int64_t exp, std::int64_t old_bar, std::int64_t bar, Converted& result) {
    const auto held = static_cast<long double>(result.within(what, exp, 0, old_bar));
    return old_bar == 0 ? 0 : std::min(bar, static_cast<std::int64_t>(std::ceil(held * bar / old_bar)));
}

void convert_level(const Terms& terms, const OldPet& old, const Holder* holder, Converted& result) {
    const Rules& rules = terms.rules;
    Pet& pet = result.pet;
    const std::int64_t level = result.within("level", old.level, 1, terms.mapping.level_max);
    pet.level = static_cast<std::uint16_t>(std::min(level, static_cast<std::int64_t>(rules.levels.size())));
    if (terms.mapping.level_max > static_cast<std::int64_t>(rules.levels.size())) {
        result.note(Verdict::weaker, "levels end at " + to_string(rules.levels.size()));
    }
    const LevelCost was = old_level_cost(terms, level);
    const LevelCost& cost = rules.levels[pet.level - 1];
    pet.mob_exp = same_share("monster EXP", old.mob_exp, was.mob_exp, cost.mob_exp, result);
    pet.item_exp = same_share("item EXP", old.item_exp, was.item_exp, cost.item_exp, result);
    if (level <= terms.last_dearer_level) {
        result.note(Verdict::weaker, "level " + to_string(terms.last_dearer_level) + " takes more EXP than before");
    }
    if (pet.place == Place::sealed && holder->owner_level >= 0 && pet.level > holder->owner_level) {
        const bool is_barred = !rules.settings.summon_above_owner;
        result.note(
            is_barred && terms.format.is_public() ? Verdict::weaker : Verdict::kept,
            is_barred ? "it cannot be summoned until its owner has its level" : "it is above its owner's level");
    }
}

void convert_stage(const Terms& terms, const OldPet& old, Converted& result) {
    const std::vector<Stage>& stages = terms.rules.stages;
    Pet& pet = result.pet;
    const auto stage = static_cast<std::size_t>(result.within("evolution", old.stage, 0, kOldLastStage));
    pet.stage = static_cast<std::uint8_t>(std::min(stage, stages.size() - 1));
    if (stage > 0 && pet.level < terms.mapping.evolves_at[stage - 1]) {
        result.note(Verdict::kept, "it keeps a stage that its level did not allow");
    }
    for (std::size_t next = std::min(stage + 1, stages.size()); next <= kOldLastStage; ++next) {
        if (next < stages.size() && stages[next].at_level <= terms.mapping.evolves_at[next - 1] &&
            (stages[next].above_age_days == 0 || !terms.format.is_public())) {
            continue;
        }
        return result.note(Verdict::weaker, "it evolves later than before");
    }
}

}  // namespace

std::int64_t Converted::within(const char* what, std::int64_t value, std::int64_t low, std::int64_t high) {
    const std::int64_t bounded = std::clamp(value, low, high);
    if (bounded != value) note(Verdict::repaired, what + (" " + to_string(value)) + " set to " + to_string(bounded));
    return bounded;
}

LevelCost old_level_cost(const Terms& terms, std::int64_t level) {
    const auto row_of = [&](const auto& rows) {
        return rows[std::min(static_cast<std::size_t>(level), rows.size()) - 1];
    };
    if (terms.mapping.level_exp.empty()) return row_of(terms.rules.levels);
    const std::int64_t stated = row_of(terms.mapping.level_exp);
    if (terms.format.family == Family::pet) return {stated, stated / 9};
    return {stated - stated / 10, stated / 10};
}

std::int64_t find_last_dearer_level(const Terms& terms) {
    std::int64_t level = std::min(terms.mapping.level_max - 1, static_cast<std::int64_t>(terms.rules.levels.size()));
    for (; level > 0; --level) {
        const LevelCost was = old_level_cost(terms, level);
        const LevelCost& cost = terms.rules.levels[static_cast<std::size_t>(level - 1)];
        if (cost.mob_exp > was.mob_exp || cost.item_exp > was.item_exp) break;
    }
    return level;
}

void check_keys(const Terms& terms) {
    const auto need = [](const auto& rows, const std::string& key, const char* table) {
        std::vector<std::string> keys;
        for (const auto& row : rows) keys.push_back(row.key);
        if (std::count(keys.begin(), keys.end(), key) != 0) return;
        throw std::runtime_error("the mapping names " + in_quotes(key) + ", which is not a key in the rules' " + table +
                                 did_you_mean(closest(key, keys), "; use one of " + joined(keys)));
    };
    const Rules& rules = terms.rules;
    for (const auto& [vnum, key] : terms.mapping.species) {
        need(rules.species, key, "species.csv");
    }
    for (const auto& [number, skill] : terms.mapping.skills) {
        if (!skill.key.empty()) need(rules.skills, skill.key, "skills.csv");
    }
    if (rules.species.empty() || find_by(rules.items, &ItemRule::use, ItemUse::box) == nullptr) {
        throw std::runtime_error("an import needs rules with a species and a Transport Box");
    }
}

Converted convert(const Terms& terms, const OldPet& old, const Holder* holder) {
    Converted result;
    Pet& pet = result.pet;
    const Species* species = find_species(terms, old, holder, result);
    result.is_stored = species != nullptr;
    pet.species = result.is_stored ? species->id : terms.rules.species.front().id;
    convert_name(terms, old, result);
    if (!result.is_stored) return result;

    Dice dice = dice_for(terms, old);
    pet.version = 1;
    pet.key = static_cast<std::uint32_t>(dice.between(kLevelMax + 1, kInt32Max));
    pet.growth_seed = static_cast<std::uint32_t>(dice.next());
    const std::vector<SizeRule>& sizes = terms.rules.sizes;
    const auto rolled = Dice(static_cast<std::uint64_t>(old.id)).pick(sizes, [](auto& size) { return size.weight; });
    pet.size = static_cast<std::uint8_t>(terms.format.family == Family::growth_pet
                                             ? result.within("size", old.size, 1, std::int64_t(sizes.size()))
                                             : std::int64_t(rolled) + 1);
    place(terms, old, holder, result);
    convert_level(terms, old, holder, result);
    convert_stage(terms, old, result);
    convert_life(terms, old, holder, result);
    convert_bonuses(terms, old, result);
    convert_skills(terms, old, result);
    move_to_pet_clock(terms, pet);
    if (old.twin_id != 0 && old.twin_id != old.id) {
        result.note(Verdict::kept, "it may be the same pet as old id " + to_string(old.twin_id));
    }
    if (!is_known_to(terms.rules, pet)) throw std::logic_error("old pet " + to_string(old.id) + " fits no rules");
    return result;
}

}  // namespace m2pets::importing
