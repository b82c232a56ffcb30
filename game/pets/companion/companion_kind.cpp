#include "game/pets/companion/companion_kind.h"

#include "common/search.h"
#include "common/texts.h"
#include "game/pets/combat/levels.h"
#include "game/pets/companion/keeping.h"
#include "game/pets/companion/training.h"

namespace m2pets {
namespace {

// A crash gives back at most this much stamina.
constexpr std::int64_t kWindEveryMs = 15000;

CompanionView view_of(const Pet& pet, const Rules& rules, std::int64_t now_ms, unsigned owner_level) {
    const CompanionSpecies& species = species_of(pet, rules);
    const Vitals vitals = vitals_at(pet, rules, now_ms);
    CompanionView view;
    view.max_stamina_s = max_stamina_ms(pet, rules) / 1000;
    // An exhausted one shows only what it has wholly regained, so never the block that it still lacks.
    const std::int64_t spent_s = (vitals.spent_ms + (vitals.exhausted ? 999 : 0)) / 1000;
    view.stamina_s = std::max<std::int64_t>(0, view.max_stamina_s - spent_s);
    view.recovery_percent = rules.companions.recovery_percent;
    view.power_thousandths = static_cast<std::uint32_t>(power_thousandths(vitals, pet, rules));
    view.exhausted = vitals.exhausted;
    const Figures figures = figures_of(pet, rules, owner_level, view.power_thousandths);
    view.hp = hp_of(vitals, figures);
    view.max_hp = figures.max_hp;
    view.blow_min = figures.blow_min;
    view.blow_max = figures.blow_max;
    view.level_max = species.level_max;
    view.unspent_points = static_cast<std::uint16_t>(unspent_points(pet));
    view.reset_yang = rules.companions.reset_yang;
    view.stance = pet.companion.stance;
    view.books.resize(kBooks);
    for (std::size_t i = 0; i < kBooks; ++i) {
        BookView& book = view.books[i];
        book.book = static_cast<Book>(i);
        book.points = pet.companion.points[i];
        book.points_max = static_cast<std::uint8_t>(points_max(book.book, species, rules));
    }
    view.abilities.resize(species.fighter.abilities.size());
    for (std::size_t i = 0; i < view.abilities.size(); ++i) {
        view.abilities[i].key = species.fighter.abilities[i].key;
        view.abilities[i].amount_thousandths = figures.amounts_thousandths[i];
    }
    for (const Skin& skin : rules.companions.skins) {
        if (!skin_fits(skin, pet)) continue;
        view.skins.push_back(skin.key);
        if (skin.id == pet.companion.skin) view.skin = skin.key;
    }
    return view;
}

class CompanionKind : public Kind {
public:
    bool is_switched_on(const Rules& rules) const override { return rules.companions.switched_on; }

    bool is_known(const Pet& pet, const Rules& rules) const override {
        if (!pet.skills.empty()) return false;  // only in a damaged record: their values go by a growth species
        return is_token(pet) ? rules.token() != nullptr : rules.companion_with_id(pet.species) != nullptr;
    }

    void describe(const Pet& pet, const Rules& rules, const Moment& moment, unsigned owner_level,
                  PetInfo& info) const override {
        if (info.set_aside || is_token(pet)) return;
        info.species = species_of(pet, rules).key;
        info.mob_exp_needed = xp_needed(pet, pet.level, rules);
        info.companion.push_back(view_of(pet, rules, moment.now_ms, owner_level));
    }

    bool wind(Pet& pet, const Rules& rules, const Moment& moment, bool is_out) const override {
        Vitals& vitals = pet.companion.vitals;
        const bool drained = vitals.draining;
        if (rules.companion_with_id(pet.species) != nullptr) vitals = vitals_at(pet, rules, moment.now_ms);
        if (drained && !vitals.draining) pet.summoned = false;  // it ran out
        vitals.draining = is_out && pet.summoned;
        return drained != vitals.draining;
    }

    void rest(Pet& pet, const Rules&) const override { pet.companion.vitals.draining = false; }

    void carry_over(const Pet& present, Pet& after) const override {
        if (after.species != present.species) return;
        after.mob_exp = present.mob_exp;
        after.companion.vitals = present.companion.vitals;
        after.companion.ready_at_ms = present.companion.ready_at_ms;
    }

    Vnum holder_vnum(const Pet& pet, const Rules& rules) const override {
        return is_token(pet) ? rules.token()->vnum : 0;
    }

    Look look(const Pet& pet, const Rules& rules) const override {
        const Skin* skin = find_sorted(rules.companions.skins, &Skin::id, pet.companion.skin);
        Look look;
        look.mob_vnum = skin != nullptr && skin_fits(*skin, pet) ? skin->mob_vnum : species_of(pet, rules).mob_vnum;
        look.name = pet.name;
        look.level = pet.level;
        look.speed_percent = 100 + points_in(Book::speed, pet, rules) * rules.companions.point_speed_percent;
        return look;
    }

    void add_exp(Pet& pet, const Rules& rules, std::int64_t exp) const override {
        if (!is_token(pet)) add_level_exp(pet, rules, exp, xp_needed);
    }

    bool set_field(Planner& planner, Pet& pet, Field field, const std::string& value) const override {
        return set_companion_field(planner, pet, field, value);
    }

    bool needs_winding(const Pet& pet, const Rules&, const Moment& moment) const override {
        return !span_from(pet.companion.vitals.as_of_ms, kWindEveryMs).covers(moment.now_ms);
    }

    Notice reason_to_come_in(const Pet& pet, const Rules& rules, const Moment& moment) const override {
        if (is_token(pet)) return Notice();  // summoned only in a damaged record, and `hindrance` keeps it in
        const bool ran_out = pet.companion.vitals.draining && !vitals_at(pet, rules, moment.now_ms).draining;
        return ran_out ? text::stamina_gone(pet.name) : Notice();
    }

    Notice hindrance(const Pet& pet, const Rules& rules, const Moment& moment, const Surroundings& around,
                     bool is_out) const override {
        if (is_token(pet)) return text::no_such_pet();
        if (around.map.companions_barred) return text::barred_on_map();
        if (around.in_pvp) return text::barred_in_pvp();
        return is_out ? Notice() : need_for_rest(pet, rules, moment);
    }
};

}  // namespace

const Kind& companion_kind() {
    static const CompanionKind kind{};
    return kind;
}

bool skin_fits(const Skin& skin, const Pet& pet) {
    const std::vector<std::uint16_t>& owned = pet.companion.skins;
    const bool is_earned = skin.earned_at_level != 0 && pet.level >= skin.earned_at_level;
    return (is_earned || std::count(owned.begin(), owned.end(), skin.id) != 0) &&
           (skin.species_id == 0 || skin.species_id == pet.species);
}

Notice need_for_rest(const Pet& pet, const Rules& rules, const Moment& moment) {
    const Vitals vitals = vitals_at(pet, rules, moment.now_ms);
    return vitals.exhausted ? text::too_tired(pet.name, (rest_needed_ms(vitals, pet, rules) + 999) / 1000) : Notice();
}

std::int64_t xp_needed(const Pet& pet, unsigned level, const Rules& rules) {
    return level < species_of(pet, rules).level_max ? rules.companions.level_xp[level] : 0;
}

}  // namespace m2pets
