// elements.csv and abilities.csv.
#include "common/search.h"
#include "db/rules/combat_cells.h"

namespace m2pets {
namespace {

constexpr std::int64_t kDefenceMax = 1000000;
constexpr std::int64_t kWhole = 1000;  // in thousandths

// The species that a row belongs to. Null if it is unknown.
CompanionSpecies* find_species(Draft& draft, Row& row) {
    const auto found = draft.tables.companions.find(row, "companion");
    return found ? &draft.rules.companions.species[*found] : nullptr;
}

// A body that is in doubt counts as able, so that its mistake is reported once.
bool lacks(Draft& draft, const CompanionSpecies& species, const char* column, std::uint32_t FighterRule::*figure) {
    const auto index = static_cast<std::size_t>(&species - draft.rules.companions.species.data());
    return species.fighter.*figure == 0 && draft.tables.companions.rows[index].is_sound(column);
}

bool lacks_blows(Draft& draft, const CompanionSpecies& species) {
    return lacks(draft, species, "blow_max_hundredths", &FighterRule::blow_max_hundredths);
}

bool is_immortal(Draft& draft, const CompanionSpecies& species) {
    return lacks(draft, species, "hp", &FighterRule::hp);
}

void read_elements(Draft& draft) {
    Uniques claims;
    for (Row& row : draft.tables.elements.rows) {
        const Element element = read_record<ElementAmount>(row).element;
        const auto defence = static_cast<std::int32_t>(row.integer("defence", -kDefenceMax, kDefenceMax).value_or(0));
        const auto percent = static_cast<std::int32_t>(row.integer("blow_percent", 0, kPercentMax).value_or(0));
        CompanionSpecies* species = find_species(draft, row);
        if (species == nullptr || !claims.claim(name_of(element) + " for " + species->key, row, "element")) continue;
        row.require(percent == 0 || !lacks_blows(draft, *species), {"blow_percent"},
                    in_quotes(species->key) + " has no blows; leave the cell empty");
        if (defence != 0) species->fighter.defences.push_back({element, defence});
        if (percent != 0) species->fighter.blow_extras.push_back({element, percent});
    }
}

void check_amount(const Ability& ability, Row& row) {
    const std::int64_t amount = ability.amount_thousandths;
    const auto require = [&](bool holds, const char* cause) { row.require(holds, {"amount_thousandths"}, cause); };
    switch (ability.step.primitive) {
        case Primitive::remove_status:
            return require(amount == 0, "remove_status has no use for this; leave the cell empty");
        case Primitive::restore:
            return require(amount > 0 && amount <= 100 * kWhole, "must be from 1 to 100000; 5% of the HP is 5000");
        case Primitive::collect:
            return require(amount > 0 && amount % kWhole == 0, "must be whole thousands; 3 drops are 3000");
        case Primitive::damage:
            return require(amount >= kWhole && amount <= kPercentMax * kWhole,
                           "must be from 1000 to 100000000; 150% of a blow is 150000");
        case Primitive::push:
        case Primitive::apply_status:
            return require(amount >= kWhole, "must be 1000 or more; a strength of 25 is 25000");
    }
}

void read_ability(Draft& draft, Row& row, Uniques& claims) {
    auto ability = read_record<Ability>(row);
    Step& step = ability.step = read_record<Step>(row);
    step.amount.per_level_thousandths = kWhole;
    step.status_ids = find_statuses(draft, row, "status", 1);
    if (step.primitive == Primitive::restore) step.power = Power::max_hp;
    CompanionSpecies* species = find_species(draft, row);
    if (!row.is_sound("primitive")) return;
    require_only_if(row, "status", step.primitive == Primitive::apply_status, "primitive", "apply_status");
    allow_only_if(row, "below_hp_percent", step.primitive == Primitive::restore, "primitive", "restore");
    row.require(step.primitive != Primitive::remove_status || step.aim == Aim::owner, {"aim"},
                "remove_status must aim at owner");
    row.require(step.aim != Aim::pet, {"aim"}, "only a tamed pet can aim at itself");
    check_aim(step, row);
    check_amount(ability, row);
    if (species == nullptr || !claims.claim(ability.key + " for " + species->key, row, "key")) return;
    row.require(step.primitive != Primitive::damage || !lacks_blows(draft, *species), {"primitive"},
                "damage is a percent of a blow, and " + in_quotes(species->key) + " has no blows");
    row.require(species->fighter.abilities.size() < kAbilitiesMax, {"companion"},
                "a companion has at most " + std::to_string(kAbilitiesMax) + " abilities");
    species->fighter.abilities.push_back(ability);
}

}  // namespace

void read_combat(Draft& draft) {
    read_elements(draft);
    Uniques claims;
    for (Row& row : draft.tables.abilities.rows) read_ability(draft, row, claims);
}

void check_abilities(Draft& draft) {
    for (Row& row : draft.tables.abilities.rows) {
        const auto found = draft.tables.statuses.find(row, "status");
        const CompanionSpecies* species = find_species(draft, row);
        if (!found || species == nullptr) continue;
        const auto has = [&](Influence influence) {
            return find_by(draft.rules.combat.statuses[*found].effects, &StatusEffect::influence, influence) != nullptr;
        };
        const bool wears = has(Influence::wear) || has(Influence::wear_percent);
        row.require(!(wears || has(Influence::stun)) || read_record<Step>(row).is_hostile(), {"aim", "status"},
                    "a wear or a stun must aim at enemies");
        row.require(!wears || !is_immortal(draft, *species), {"status"},
                    in_quotes(species->key) + " is immortal, so it must deal no damage");
    }
}

}  // namespace m2pets
