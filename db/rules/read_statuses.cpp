// statuses.csv and status_effects.csv.
#include "db/rules/combat_cells.h"

namespace m2pets {
namespace {

void read_effect(Draft& draft, Row& row) {
    auto effect = read_record<StatusEffect>(row);
    const auto is = [&](std::initializer_list<Influence> some) {
        return std::count(some.begin(), some.end(), effect.influence) != 0;
    };
    const bool has_points = is({Influence::points, Influence::points_percent});
    const bool is_wear = is({Influence::wear, Influence::wear_percent});
    const bool is_element = is({Influence::attack_element, Influence::defence_element});
    const bool on_blows = is({Influence::when_dealt, Influence::when_taken});
    const bool weighs = is({Influence::damage_dealt, Influence::damage_taken, Influence::misses, Influence::evades,
                            Influence::shield, Influence::sp_shield});
    const bool is_signed = has_points || is({Influence::damage_dealt, Influence::damage_taken, Influence::misses,
                                             Influence::evades, Influence::healing_taken});
    const bool is_bare = is_element || is({Influence::draws, Influence::no_skills, Influence::each_tick});

    require_only_if(row, "apply", has_points, "influence", "points or points_percent");
    effect.apply = find_host_bonus(draft, row);
    effect.amount =
        (is_signed ? read_scaled : read_positive)(row, "amount", !is_bare, "influence", "an influence with an amount");
    row.require(is_bare || on_blows || effect.amount.is_set(), {"amount", "amount_per_level", "influence"},
                "this influence needs an amount");
    effect.charges = read_positive(row, "charges", on_blows || is({Influence::shield, Influence::sp_shield}),
                                   "influence", "a shield, when_dealt or when_taken");
    allow_only_if(row, "only", on_blows || weighs, "influence", "an influence on blows");
    allow_only_if(row, "floor_percent", is_wear, "influence", "a wear");
    if (!is_wear) require_only_if(row, "element", is_element, "influence", "a wear or a change of element");
    if (!on_blows)
        require_only_if(row, "reaction", is({Influence::each_tick}), "influence",
                        "when_dealt, when_taken or each_tick");
    if (const auto skill = draft.tables.tamed_skills.find(row, "reaction"))
        effect.reaction_id = draft.rules.tamed.skills[*skill].id;

    const auto status = draft.tables.statuses.find(row, "status");
    if (!status) return;
    std::vector<StatusEffect>& effects = draft.rules.combat.statuses[*status].effects;
    row.require(effects.size() < kStatusEffectsMax, {"status"},
                "a status has at most " + std::to_string(kStatusEffectsMax) + " effects");
    effects.push_back(effect);
}

}  // namespace

void read_statuses(Draft& draft) {
    Table& table = draft.tables.statuses;
    draft.rules.combat.statuses = read_records(table, "id", &StatusRule::id);
    table.index_keys("key", draft.mistakes);
    Uniques inflicted;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        StatusRule& status = draft.rules.combat.statuses[index];
        Row& row = table.rows[index];
        status.resisted_by = read_choices<Stat>(row, "resisted_by");
        status.spares = read_spared(row);
        status.ends_ids = find_statuses(draft, row, "ends", kStatusEffectsMax);
        if (!status.from_monsters) continue;
        row.require(status.ailment != Ailment::none, {"from_monsters", "ailment"},
                    "needs an ailment for monsters to inflict");
        inflicted.claim("the status for " + name_of(status.ailment), row, "from_monsters");
    }
}

void read_status_effects(Draft& draft) {
    put_in_order(draft.tables.status_effects, "status");
    for (Row& row : draft.tables.status_effects.rows) read_effect(draft, row);
}

}  // namespace m2pets
