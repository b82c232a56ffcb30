#include "game/pets/tamed/tamed_kind.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/influences.h"
#include "game/pets/combat/levels.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/care.h"
#include "game/pets/tamed/view.h"

namespace m2pets {
namespace {

// A crash gives back at most this much hunger.
constexpr std::int64_t kWindEveryMs = 15000;

// Hunger stands still while nobody can feed.
bool can_be_fed(const Rules& rules, const Moment& moment) {
    return moment.is_linked && (rules.is_switched_on(Action::feed) || rules.is_switched_on(Action::snack));
}

bool is_known_oblivion(const Oblivion& own, const Rules& rules) {
    const auto is_known = [&](std::uint16_t id) { return id == 0 || rules.tamed_skill_with_id(id) != nullptr; };
    const std::vector<std::uint16_t>& ids = own.nature.own_skill_ids;
    return !rules.tamed.species.empty() && rules.item(rules.tamed.oblivion_egg_vnum) != nullptr &&
           is_known(own.offensive_id) && is_known(own.support_id) && std::all_of(ids.begin(), ids.end(), is_known);
}

std::uint16_t support_id_of(const Pet& pet) {
    return pet.tamed.oblivion.empty() ? 0 : pet.tamed.oblivion.front().support_id;
}

class TamedKind : public Kind {
public:
    bool is_switched_on(const Rules& rules) const override { return rules.tamed.switched_on; }

    bool is_known(const Pet& pet, const Rules& rules) const override {
        for (const Borne& borne : pet.tamed.statuses) {
            if (rules.status_with_id(borne.status_id) == nullptr) return false;
        }
        if (pet.level < 1 || pet.level > rules.levels.size() || !pet.skills.empty()) return false;
        if (pet.species != 0) return rules.tamed_with_id(pet.species) != nullptr;
        return !pet.tamed.oblivion.empty() && is_known_oblivion(pet.tamed.oblivion.front(), rules);
    }

    void describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level,
                  PetInfo& info) const override {
        if (info.set_aside) return;
        info.species = pet.species != 0 ? standard_species(pet, rules)->key : "oblivion";
        info.mob_exp_needed = tamed_exp_needed(pet, pet.level, rules);
        info.tamed.push_back(tamed_view(pet, rules, moment.now_ms, owner_level));
    }

    bool wind(Pet& pet, const Rules& rules, const Moment& moment, bool is_out) const override {
        Condition& condition = pet.tamed.condition;
        const Condition before = condition;
        // So a pet that is set aside for a status comes back once that has run out.
        if (!is_out)
            erase_where(pet.tamed.statuses, [&](const Borne& borne) { return borne.until_ms <= moment.now_ms; });
        if (is_known(pet, rules)) condition = condition_at(pet, rules, moment.now_ms);
        condition.is_out = is_out;
        condition.hungers = is_out && can_be_fed(rules, moment);
        return before.is_out != is_out || before.loyalty != condition.loyalty ||
               before.fullness != condition.fullness || before.down_until_ms != condition.down_until_ms;
    }

    void rest(Pet& pet, const Rules&) const override {
        pet.tamed.condition.is_out = false;
        pet.tamed.condition.hungers = false;
    }

    void carry_over(const Pet& present, Pet& after) const override {
        if (after.level == present.level) after.mob_exp = present.mob_exp;
        after.tamed.ready_at_ms = present.tamed.ready_at_ms;
        if (support_id_of(after) == support_id_of(present)) after.tamed.statuses = present.tamed.statuses;
        const Condition& now = present.tamed.condition;
        Condition& planned = after.tamed.condition;
        if (planned.tendings == now.tendings) planned = now;
        planned.as_of_ms = std::max(planned.as_of_ms, now.as_of_ms);
        planned.is_out = now.is_out;
        planned.hungers = now.hungers;
    }

    Vnum holder_vnum(const Pet& pet, const Rules& rules) const override { return egg_of(pet, rules); }

    Look look(const Pet& pet, const Rules& rules) const override {
        const TamedSpecies& species = nearest_species(pet, rules);
        const bool is_dressed = pet.tamed.accessory != 0 && species.dressed_mob_vnum != 0;
        const std::int64_t pace_percent = clamped(100 + points_of(rules, pet.tamed.statuses, "MOV_SPEED", 100), 1, 300);
        Look look;
        look.mob_vnum = is_dressed ? species.dressed_mob_vnum : species.mob_vnum;
        look.monster_vnum = pet.species == 0 ? pet.tamed.oblivion.front().monster_vnum : 0;
        look.name = pet.name;
        look.level = pet.level;
        look.speed_percent = static_cast<std::uint32_t>(
            std::max<std::int64_t>(1, percent_of(nature_of(pet, rules).speed_percent, pace_percent)));
        return look;
    }

    void add_exp(Pet& pet, const Rules& rules, std::int64_t exp) const override {
        add_level_exp(pet, rules, exp, tamed_exp_needed);
    }

    bool set_field(Planner& planner, Pet& pet, Field field, const std::string& value) const override {
        return set_tamed_field(planner, pet, field, value);
    }

    void bring_back(Pet& pet, const Rules& rules) const override {
        Condition fresh;
        fresh.as_of_ms = pet.tamed.condition.as_of_ms;
        fresh.loyalty = std::max(pet.tamed.condition.loyalty, static_cast<std::int32_t>(rules.tamed.start_loyalty));
        fresh.tendings = pet.tamed.condition.tendings + 1;
        pet.tamed.condition = fresh;
    }

    bool needs_winding(const Pet& pet, const Rules& rules, const Moment& moment) const override {
        const Condition& condition = pet.tamed.condition;
        return !span_from(condition.as_of_ms, kWindEveryMs).covers(moment.now_ms) ||
               condition.hungers != can_be_fed(rules, moment);
    }

    Notice reason_to_come_in(const Pet& pet, const Rules& rules, const Moment& moment) const override {
        return condition_at(pet, rules, moment.now_ms).loyalty == 0 ? text::ran_away(pet.name) : Notice();
    }

    Notice hindrance(const Pet& pet, const Rules&, const Moment&, const Surroundings& around, bool) const override {
        if (has_run_away(pet)) return text::ran_away(pet.name);
        if (around.map.tamed_pets_barred) return text::barred_on_map();
        return around.in_pvp ? text::barred_in_pvp() : Notice();
    }
};

}  // namespace

const Kind& tamed_kind() {
    static const TamedKind kind{};
    return kind;
}

}  // namespace m2pets
