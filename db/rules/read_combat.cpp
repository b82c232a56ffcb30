// statuses.csv, elements.csv and abilities.csv.
#include "db/rules/draft.h"

namespace m2pets {
namespace {

constexpr std::int64_t kDefenceMax = 1000000;
constexpr std::int64_t kWhole = 1000;  // in thousandths

// Refuses a cell that is empty where it is needed, or filled where it would have no effect.
void require_only_if(Row& row, const char* column, bool is_needed, const char* decided_by, const std::string& user) {
    row.require(row.text(column).empty() != is_needed, {column, decided_by},
                is_needed ? user + " needs this" : "only " + user + " uses this; leave the cell empty");
}

void read_applies(const Draft& draft, StatusRule& status, Row& row) {
    const bool has_stats = status.kind == StatusKind::stats;
    Claims claims;
    require_only_if(row, "apply_1", has_stats, "kind", "the kind stats");
    for (const char* column : {"apply_1", "apply_2", "apply_3", "apply_4"}) {
        if (!has_stats) require_only_if(row, column, false, "kind", "the kind stats");
        const std::string apply = find_host_bonus(draft, row, column);
        if (!apply.empty() && claims.claim(apply, row, column)) status.applies.push_back(apply);
    }
}

void read_statuses(Draft& draft) {
    Table& table = draft.tables.statuses;
    draft.rules.combat.statuses = read_records(table, "id", &StatusRule::id);
    table.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        StatusRule& status = draft.rules.combat.statuses[index];
        Row& row = table.rows[index];
        read_applies(draft, status, row);
        if (status.kind != StatusKind::wear) require_only_if(row, "element", false, "kind", "the kind wear");
    }
}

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
    Claims claims;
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

void check_aim(const Ability& ability, const StatusRule* status, Row& row) {
    if (ability.primitive == Primitive::apply_status) {
        row.require(status == nullptr || status->kind == StatusKind::stats || ability.is_hostile(), {"aim", "status"},
                    "a wear or a stun must aim at enemy or enemies_around_target");
    } else if (ability.primitive == Primitive::damage) {
        row.require(ability.is_hostile(), {"aim"}, "damage must aim at enemy or enemies_around_target");
    } else {
        row.require(ability.aim == Aim::owner, {"aim"}, name_of(ability.primitive) + " must aim at owner");
    }
    const bool has_area = ability.aim == Aim::enemies_around_target || ability.aim == Aim::players_around_pet ||
                          ability.primitive == Primitive::collect;
    require_only_if(row, "radius", has_area, "aim", "collect, or an aim around something,");
    row.require(!has_area || ability.radius > 0, {"radius", "aim"}, "must be 1 or more; 100 is a metre");
}

void check_amount(const Ability& ability, Row& row) {
    const std::int64_t amount = ability.amount_thousandths;
    const auto require = [&](bool holds, const char* cause) { row.require(holds, {"amount_thousandths"}, cause); };
    switch (ability.primitive) {
        case Primitive::remove_status:
            return require(amount == 0, "remove_status has no use for this; leave the cell empty");
        case Primitive::restore:
            return require(amount > 0 && amount <= 100 * kWhole, "must be from 1 to 100000; 5% of the HP is 5000");
        case Primitive::collect:
            return require(amount > 0 && amount % kWhole == 0, "must be whole thousands; 3 drops are 3000");
        case Primitive::damage:
            return require(amount >= kWhole && amount <= kPercentMax * kWhole,
                           "must be from 1000 to 100000000; 150% of a blow is 150000");
        case Primitive::apply_status:
            return require(amount >= kWhole, "must be 1000 or more; a strength of 25 is 25000");
    }
}

void check_user(Draft& draft, const CompanionSpecies& species, const Ability& ability, const StatusRule* status,
                Row& row) {
    row.require(ability.primitive != Primitive::damage || !lacks_blows(draft, species), {"primitive"},
                "damage is a percent of a blow, and " + in_quotes(species.key) + " has no blows");
    row.require(status == nullptr || status->kind != StatusKind::wear || !is_immortal(draft, species), {"status"},
                in_quotes(species.key) + " is immortal, so it must deal no damage");
}

void read_ability(Draft& draft, Row& row, Claims& claims) {
    auto ability = read_record<Ability>(row);
    CompanionSpecies* species = find_species(draft, row);
    const auto found = draft.tables.statuses.find(row, "status");
    const bool is_known = found && draft.tables.statuses.rows[*found].is_sound("kind");
    const StatusRule* status = is_known ? &draft.rules.combat.statuses[*found] : nullptr;
    if (status != nullptr) ability.status_id = status->id;
    if (!row.is_sound("primitive")) return;
    require_only_if(row, "status", ability.primitive == Primitive::apply_status, "primitive", "apply_status");
    if (ability.primitive != Primitive::restore)
        require_only_if(row, "below_hp_percent", false, "primitive", "restore");
    check_aim(ability, status, row);
    check_amount(ability, row);
    if (species == nullptr || !claims.claim(ability.key + " for " + species->key, row, "key")) return;
    check_user(draft, *species, ability, status, row);
    row.require(species->fighter.abilities.size() < kAbilitiesMax, {"companion"},
                "a companion has at most " + std::to_string(kAbilitiesMax) + " abilities");
    species->fighter.abilities.push_back(ability);
}

}  // namespace

void read_combat(Draft& draft) {
    read_statuses(draft);
    read_elements(draft);
    Claims claims;
    for (Row& row : draft.tables.abilities.rows) read_ability(draft, row, claims);
}

}  // namespace m2pets
