// tamed_skills.csv and tamed_steps.csv.
#include "db/rules/combat_cells.h"

namespace m2pets {
namespace {

void read_figures(Row& row, Step& step) {
    const bool is_damage = step.primitive == Primitive::damage;
    const bool has_power = is_damage || step.primitive == Primitive::restore;
    const bool is_status = step.primitive == Primitive::apply_status;
    const bool has_amount = !is_status && step.primitive != Primitive::remove_status;
    require_only_if(row, "power", has_power, "primitive", "damage or restore");
    row.require(!has_power || is_damage == (step.power <= Power::intellect), {"power", "primitive"},
                is_damage ? "must be blow, magic or intellect" : "must be max_hp, heal_units or flat");
    step.flat = read_scaled(row, "flat", has_power, "primitive", "damage or restore");
    step.amount = (is_damage && step.flat.is_set() ? read_scaled : read_positive)(
        row, "amount", has_amount, "primitive", "damage, restore, collect or push");
    row.require(step.power != Power::flat || step.flat.is_set() || step.flat_roll > 0,
                {"flat", "flat_per_level", "flat_roll", "power", "primitive"}, "the power flat needs this");
    row.require(!has_amount || step.amount.is_set() || (is_damage && step.flat.is_set()),
                {"amount", "amount_per_level", "flat", "primitive"}, name_of(step.primitive) + " needs an amount");
    step.hits = read_positive(row, "hits", is_damage, "primitive", "damage");
    step.accuracy_percent = read_scaled(row, "accuracy_percent", is_damage, "primitive", "damage");
    step.chance_percent = read_positive(row, "chance_percent", true, "primitive", "");
    step.duration_s = read_positive(row, "duration_s", is_status, "primitive", "apply_status");
    allow_only_if(row, "element", is_damage, "primitive", "damage");
    allow_only_if(row, "flat_roll", has_power, "primitive", "damage or restore");
    require_only_if(row, "status", !has_amount, "primitive", "apply_status or remove_status");
}

void read_step(Draft& draft, Row& row) {
    auto step = read_record<Step>(row);
    read_figures(row, step);
    check_aim(step, row);
    step.status_ids = find_statuses(draft, row, "status", kStatusEffectsMax);
    step.quirks = read_choices<Quirk>(row, "quirks");
    step.spares = read_spared(row);
    const auto found = draft.tables.tamed_skills.find(row, "skill");
    if (!found) return;
    TamedSkill& skill = draft.rules.tamed.skills[*found];
    row.require(skill.steps.size() < kStepsMax, {"skill"},
                "a skill has at most " + std::to_string(kStepsMax) + " steps");
    row.require(!skill.steps.empty() || !step.quirks.has(Quirk::if_previous_landed), {"quirks"},
                "a skill's first step has none before it");
    const std::int64_t most_hits =
        std::max(step.hits.whole_at(1000), step.hits.whole_at(std::int64_t{skill.level_max} * 1000));
    row.require(most_hits <= kHitsMax, {"hits"}, "comes to more than " + std::to_string(kHitsMax) + " hits");
    skill.steps.push_back(step);
}

void check_lists(const TamedSkill& skill, Row& row) {
    const auto check = [&](const char* column, const std::vector<std::uint32_t>& values) {
        row.require(values.size() <= 1 || values.size() == skill.level_max, {column, "level_max"},
                    "give one value, or one for each of " + std::to_string(skill.level_max) + " levels");
    };
    check("sp", skill.sp);
    check("pause_ms", skill.pause_ms);
    check("reach", skill.reach);
}

}  // namespace

void read_tamed_skills(Draft& draft) {
    Table& table = draft.tables.tamed_skills;
    std::vector<TamedSkill>& skills = draft.rules.tamed.skills = read_records(table, "id", &TamedSkill::id);
    table.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < skills.size(); ++index) check_lists(skills[index], table.rows[index]);
    put_in_order(draft.tables.tamed_steps, "skill");
    for (Row& row : draft.tables.tamed_steps.rows) read_step(draft, row);
    if (!draft.tables.tamed_steps.is_sound("skill")) return;
    for (std::size_t index = 0; index < skills.size(); ++index) {
        table.rows[index].require(
            !skills[index].steps.empty(), {"key"},
            in_quotes(skills[index].key) + " would do nothing; add a row for it to tamed_steps.csv");
    }
}

}  // namespace m2pets
