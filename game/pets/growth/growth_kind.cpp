#include "game/pets/growth/growth_kind.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/growth/bonuses.h"
#include "game/pets/growth/experience.h"
#include "game/pets/growth/gm_fields.h"
#include "game/pets/growth/view.h"

namespace m2pets {
namespace {

// Where life runs only while a pet is out, a crash gives back at most this much.
constexpr std::int64_t kWindEveryS = 60;

class GrowthKind : public Kind {
public:
    bool is_switched_on(const Rules& rules) const override { return rules.settings.growth_pets; }

    bool is_known(const Pet& pet, const Rules& rules) const override {
        for (const PetSkill& skill : pet.skills) {
            if (rules.skill_with_id(skill.id) == nullptr) return false;
        }
        return rules.species_with_id(pet.species) != nullptr && pet.level >= 1 && pet.level <= rules.levels.size() &&
               pet.stage < rules.stages.size() && pet.type <= rules.types.size();
    }

    void describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level,
                  PetInfo& info) const override {
        describe_growth_pet(pet, rules, moment, owner_level, info);
    }

    bool wind(Pet& pet, const Rules& rules, const Moment& moment, bool is_out) const override {
        const bool ran = pet.clock.life_runs;
        const LifeRuns runs = rules.settings.life_runs;
        const bool known = is_known(pet, rules);  // nobody can feed a pet that is set aside
        if (known) add_missing_bonuses(pet, rules);
        pet.clock = clock_at(pet, moment);
        pet.clock.life_runs = known && (runs == LifeRuns::always || (runs == LifeRuns::summoned && is_out));
        if (runs != LifeRuns::always) pet.clock.ran_before = Interval();  // outings are not given back
        return ran != pet.clock.life_runs;
    }

    void rest(Pet& pet, const Rules& rules) const override {
        if (rules.settings.life_runs != LifeRuns::always) pet.clock.life_runs = false;
    }

    void carry_over(const Pet& present, Pet& after) const override {
        if (after.level == present.level) after.mob_exp = present.mob_exp;
        for (PetSkill& skill : after.skills) {
            const PetSkill* was = find_by(present.skills, &PetSkill::id, skill.id);
            if (was != nullptr) skill.ready_at_s = was->ready_at_s;
        }
    }

    Vnum holder_vnum(const Pet& pet, const Rules& rules) const override {
        return rules.species_with_id(pet.species)->seal_vnum;
    }

    Look look(const Pet& pet, const Rules& rules) const override { return look_of_growth_pet(pet, rules); }

    void add_exp(Pet& pet, const Rules& rules, std::int64_t exp) const override {
        fill_bubble(pet.mob_exp, level_cost(pet, rules).mob_exp, exp);
    }

    bool set_field(Planner& planner, Pet& pet, Field field, const std::string& value) const override {
        return set_growth_field(planner, pet, field, value);
    }

    bool needs_winding(const Pet& pet, const Rules& rules, const Moment& moment) const override {
        return rules.settings.life_runs == LifeRuns::summoned && moment.now_s - pet.clock.as_of_s >= kWindEveryS;
    }

    Notice reason_to_come_in(const Pet& pet, const Rules&, const Moment& moment) const override {
        return is_dead(clock_at(pet, moment)) ? text::pet_died(pet.name) : Notice();
    }

    Notice hindrance(const Pet& pet, const Rules& rules, const Moment& moment, const Surroundings& around,
                     bool is_out) const override {
        // These two are tested on the way out only, so that a GM can set the level freely.
        if (!is_out && is_dead(clock_at(pet, moment))) return text::pet_dead(pet.name);
        if (!is_out && pet.level > around.owner_level && !rules.settings.summon_above_owner) {
            return text::pet_above_owner(pet.name, pet.level);
        }
        return around.map.growth_pets_barred ? text::barred_on_map() : Notice();
    }
};

}  // namespace

const Kind& growth_kind() {
    static const GrowthKind kind{};
    return kind;
}

}  // namespace m2pets
