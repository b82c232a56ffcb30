#include "admin/report/figures.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "admin/report/nursery.h"
#include "common/search.h"
#include "db/rules/sources.h"
#include "game/pets/arithmetic.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/skills.h"

namespace m2pets::report {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::int64_t kTypeRolls = 20000;
// Large rules get fewer pets for each row, so that they take seconds too.
constexpr std::int64_t kHatchesPerSpecies = 2000;
constexpr std::size_t kFewSpecies = 200;
constexpr std::int64_t kBonusStepsInAll = 20000000;
constexpr std::int64_t kRaisedPerTypeMin = 100;
constexpr std::int64_t kRaisedPerTypeMax = 1000;
constexpr std::size_t kLevelsShownMax = 150;

template <class Row>
Json named(const Row& row) {
    return {{"key", row.key}, {"name", row.name}};
}

// The lowest, the 5th percentile, the median, the 95th and the highest.
Json spread_of(std::vector<std::int64_t> values) {
    std::sort(values.begin(), values.end());
    Json spread = Json::array();
    for (const std::size_t percent : {0, 5, 50, 95, 100}) spread.push_back(values[(values.size() - 1) * percent / 100]);
    return spread;
}

// Walks `Settings::fields`.
struct SettingsLister {
    Json listed;

    template <class Value, class... Limits>
    void integer(const char* name, const Value& value, Limits...) {
        listed[name] = value;
    }
    void flag(const char* name, bool value) { listed[name] = value; }
    template <class Choice>
    void choice(const char* name, Choice value) {
        listed[name] = name_of(value);
    }
    template <class Values, class... Limits>
    void integers(const char* name, const Values& values, Limits...) {
        listed[name] = values;
    }
    template <class Values, class... Limits>
    void texts(const char* name, const Values& values, Limits...) {
        listed[name] = values;
    }
};

class Figures {
public:
    Figures(const Rules& rules, const Species& species, const Assumptions& assumed)
        : rules_(rules), species_(species), assumed_(assumed) {}

    Json all() {
        SettingsLister lister;
        Settings(rules_.settings).fields(lister);
        out_ = {{"seed", assumed_.seed},
                {"kill_exp", assumed_.kill_exp},
                {"raised_species", named(species_)},
                {"level_cap", rules_.levels.size()},
                {"settings", lister.listed}};
        add_types();
        add_births();
        add_bonuses();
        add_road();
        add_items();
        add_skills();
        return out_;
    }

private:
    // Every part starts from the same dice, so two rule sets differ only where their rules do.
    Nursery nursery() const { return {rules_, assumed_.seed}; }

    void add_types() {
        Nursery dice = nursery();
        std::vector<int> hatched(rules_.types.size()), enchanted(rules_.types.size());
        for (std::int64_t i = 0; i < kTypeRolls; ++i) {
            const Pet pet = dice.hatch(species_);
            ++hatched[pet.type - 1];
            ++enchanted[dice.enchanted(pet).type - 1];
        }
        out_["rolls"] = kTypeRolls;
        for (std::size_t index = 0; index < rules_.types.size(); ++index) {
            const GrowthType& type = rules_.types[index];
            Json& row = out_["types"].emplace_back(named(type));
            row["hatch"] = {{"weight", type.hatch_weight}, {"rolled", hatched[index]}};
            row["enchant"] = {{"weight", type.enchant_weight}, {"rolled", enchanted[index]}};
        }
    }

    void add_births() {
        const std::int64_t hatches =
            rules_.species.size() <= kFewSpecies ? kHatchesPerSpecies : kHatchesPerSpecies / 10;
        out_["hatches_per_species"] = hatches;
        for (const Species& species : rules_.species) {
            Nursery dice = nursery();
            std::vector<std::int64_t> life_days;
            std::vector<int> slots(species.max_slots + 1U);
            for (std::int64_t i = 0; i < hatches; ++i) {
                const Pet pet = dice.hatch(species);
                life_days.push_back(pet.clock.max_life_s / kDayS);
                ++slots[pet.slots];
            }
            Json& row = out_["species"].emplace_back(named(species));
            row.update({{"hatch_yang", species.hatch_yang},
                        {"step_boost_tenths", species.step_boost_tenths},
                        {"life_days", spread_of(life_days)},
                        {"slots", slots}});
        }
    }

    void add_bonuses() {
        const std::size_t cap = rules_.levels.size();
        const std::size_t every = (cap + kLevelsShownMax - 1) / kLevelsShownMax;
        std::vector<std::size_t> levels;
        for (std::size_t level = 1; level < cap; level += every) levels.push_back(level);
        levels.push_back(cap);
        const auto steps = static_cast<std::int64_t>(rules_.types.size() * (rules_.bonuses.size() + 1) * cap);
        const std::int64_t pets = clamped(kBonusStepsInAll / steps, kRaisedPerTypeMin, kRaisedPerTypeMax);
        out_.update({{"raised_per_type", pets}, {"bonus_levels", levels}, {"bonuses", Json::array()}});
        for (const BonusRule& bonus : rules_.bonuses) out_["bonuses"].push_back(named(bonus));

        for (std::size_t type = 1; type <= rules_.types.size(); ++type) {
            Nursery dice = nursery();
            std::vector<Pet> litter;
            for (std::int64_t i = 0; i < pets; ++i) litter.push_back(dice.hatch_as(species_, type));
            for (const std::size_t level : levels) {
                // At the cap it also takes the stages that are left.
                for (Pet& pet : litter) {
                    while ((pet.level < level || level == cap) && dice.advance(pet)) {
                    }
                }
                for (std::size_t bonus = 0; bonus < rules_.bonuses.size(); ++bonus) {
                    std::vector<std::int64_t> tenths;
                    for (const Pet& pet : litter) tenths.push_back(pet.bonuses[bonus].tenths);
                    out_["bonuses"][bonus]["tenths"][rules_.types[type - 1].key].push_back(spread_of(tenths));
                }
            }
        }
    }

    // To fill the blue bubble with the cheapest kind of treat; infinite if the shop has none.
    double treat_yang(Nursery& dice, const Pet& pet) const {
        const auto needed = static_cast<double>(level_cost(pet, rules_).item_exp);
        double cheapest = needed > 0 ? INFINITY : 0;
        for (const ItemRule& item : rules_.items) {
            if (item.shop_yang == 0 || (item.use != ItemUse::treat && item.use != ItemUse::treat_percent)) continue;
            const auto each = static_cast<double>(dice.item_exp_of(item, pet));
            if (each > 0) cheapest = std::min(cheapest, std::ceil(needed / each) * static_cast<double>(item.shop_yang));
        }
        return cheapest;
    }

    // Adds what entering it costs to `yang`.
    Json stage_entered(const Stage& stage, double& yang) const {
        Json row = named(stage);
        row.update({{"above_age_days", stage.above_age_days}, {"materials", Json::array()}});
        yang += static_cast<double>(stage.yang);
        for (const ItemCount& material : stage.materials) {
            const ItemRule& item = *rules_.item(material.vnum);
            yang += static_cast<double>(item.shop_yang) * material.count;
            row["materials"].push_back({{"name", item.name}, {"count", material.count}, {"sold", item.shop_yang > 0}});
        }
        return row;
    }

    // Totals from birth, at each level and stage. They are doubles because a price times a count can pass 64 bits,
    // and what is infinite comes out as null.
    void add_road() {
        Nursery dice = nursery();
        const auto share = static_cast<double>(share_of_kill(assumed_.kill_exp, rules_));
        double kills = 0, treats = 0, fees = static_cast<double>(species_.hatch_yang);
        std::size_t stages_entered = 0;
        for (Pet pet = dice.hatch(species_);;) {
            Json stage = pet.stage == stages_entered ? stage_entered(rules_.stages[stages_entered++], fees) : Json();
            out_["road"].push_back(
                {{"level", pet.level}, {"kills", kills}, {"treat_yang", treats}, {"fee_yang", fees}, {"stage", stage}});
            const Pet before = pet;
            if (!dice.advance(pet)) break;
            if (pet.level == before.level) continue;
            // A kill's EXP past a full bubble is lost.
            kills += share > 0 ? std::ceil(static_cast<double>(level_cost(before, rules_).mob_exp) / share) : INFINITY;
            treats += treat_yang(dice, before);
        }
    }

    // Only what takes kills, or cannot be had.
    void add_items() {
        const Sources sources = find_sources(rules_);
        const std::vector<const ItemRule*> lacking = items_without_source(rules_, sources);
        std::map<Vnum, std::int64_t> needed;
        for (const Stage& stage : rules_.stages) {
            for (const ItemCount& material : stage.materials) needed[material.vnum] += material.count;
        }
        out_["items"] = Json::array();
        for (const ItemRule& item : rules_.items) {
            Json hunts = Json::array();
            for (const Source& source : sources.at(item.vnum)) {
                if (source.kills_min == 0 || item.use == ItemUse::seal) continue;
                hunts.push_back({{"text", source.text}, {"kills", {source.kills_min, source.kills_max}}});
            }
            if (hunts.empty() && std::count(lacking.begin(), lacking.end(), &item) == 0) continue;
            out_["items"].emplace_back(named(item)).update({{"needed", needed[item.vnum]}, {"hunts", hunts}});
        }
    }

    Json curve_points(const Curve& curve, unsigned pet_level) const {
        Json values = Json::array();
        for (unsigned level = 1; level <= rules_.settings.skill_level_max; ++level) {
            values.push_back(curve_value(curve, level, pet_level));
        }
        return values;
    }

    void add_skills() {
        const Stage* learner = find_by(rules_.stages, &Stage::learns_skills, true);
        Pet pet;
        pet.level = static_cast<std::uint16_t>(rules_.levels.size());
        const unsigned first_level = learner != nullptr ? learner->at_level : pet.level;
        out_.update({{"first_skill_level", first_level}, {"skills", Json::array()}, {"talents", Json::array()}});
        for (const SkillRule& skill : rules_.skills) {
            Json& row = out_["skills"].emplace_back(named(skill));
            row.update({{"unit", skill.unit},
                        {"cooldown_s", skill.cooldown_s},
                        {"at_first", curve_points(skill.curve, first_level)},
                        {"at_cap", curve_points(skill.curve, pet.level)}});
            if (skill.effect == SkillEffect::passive) continue;
            row["chance"] = curve_points(skill.value_is_chance ? skill.curve : skill.chance, pet.level);
        }
        for (const Species& species : rules_.species) {
            pet.species = species.id;
            for (const Talent& talent : species.talents) {
                const SkillRule& skill = *rules_.skill_with_id(talent.skill_id);
                Json by_type = Json::array();
                for (pet.type = 1; pet.type <= rules_.types.size(); ++pet.type) {
                    by_type.push_back(skill_value(pet, rules_, skill, rules_.settings.skill_level_max));
                }
                out_["talents"].push_back({{"species", named(species)}, {"skill", skill.key}, {"by_type", by_type}});
            }
        }
    }

    const Rules& rules_;
    const Species& species_;
    const Assumptions& assumed_;
    Json out_;
};

}  // namespace

std::string figures_as_json(const Rules& rules, const Assumptions& assumed) {
    const Species* species = find_where(
        rules.species, [&](const Species& one) { return assumed.species.empty() || one.key == assumed.species; });
    if (species == nullptr) throw std::runtime_error("species.csv has no species with that key");
    return Figures(rules, *species, assumed).all().dump();
}

}  // namespace m2pets::report
