// levels.csv, stages.csv and materials.csv.
#include "db/rules/draft.h"

namespace m2pets {
namespace {

constexpr const char* kFirstStageIsFree = "pets hatch into the first stage, so it can ask for nothing";

void check_first_stage(const Stage& stage, Row& row) {
    row.require(stage.at_level == 1, {"at_level"}, kFirstStageIsFree);
    row.require(!stage.needs_full_exp, {"needs_full_exp"}, kFirstStageIsFree);
    row.require(stage.above_age_days == 0, {"above_age_days"}, kFirstStageIsFree);
    row.require(stage.yang == 0, {"yang"}, kFirstStageIsFree);
}

std::size_t level_on_entering(const Stage& stage) { return stage.at_level + (stage.needs_full_exp ? 1U : 0U); }

void check_later_stage(Draft& draft, std::size_t index) {
    const Stage& stage = draft.rules.stages[index];
    const Stage& before = draft.rules.stages[index - 1];
    Row& row = draft.tables.stages.rows[index];
    const Row& row_before = draft.tables.stages.rows[index - 1];
    const std::size_t level_cap = draft.rules.levels.size();
    row.require(!row.text("at_level").empty(), {"at_level"}, "every stage after the first needs a level");
    row.require(level_on_entering(stage) <= level_cap || !draft.tables.levels.is_whole, {"at_level"},
                "a pet would be level " + std::to_string(level_on_entering(stage)) +
                    " on entering this stage, but levels.csv ends at " + std::to_string(level_cap));
    row.require(stage.at_level >= level_on_entering(before) || !row_before.is_sound("at_level"), {"at_level"},
                "a pet is already level " + std::to_string(level_on_entering(before)) + " in the stage before");
    row.require(stage.learns_skills || !before.learns_skills, {"learns_skills"},
                "must be yes, since the stage before learns skills");
}

void read_materials(Draft& draft) {
    const std::size_t materials_max = list_max<Stage>("materials");
    Uniques claims;
    for (Row& row : draft.tables.materials.rows) {
        auto material = read_record<ItemCount>(row);
        row.require(material.count > 0, {"count"}, "must be 1 or more");
        const auto stage_index = draft.tables.stages.find(row, "stage");
        const auto item_index = find_item(draft, row, "item", ItemUse::material);
        if (!stage_index || !item_index) continue;
        Stage& stage = draft.rules.stages[*stage_index];
        const ItemRule& item = draft.rules.items[*item_index];
        row.require(*stage_index > 0 || !draft.tables.stages.is_whole, {"stage"}, kFirstStageIsFree);
        row.require(stage.materials.size() < materials_max, {"stage"},
                    "a stage has at most " + std::to_string(materials_max) + " materials");
        material.vnum = item.vnum;
        if (claims.claim(item.key + " for " + stage.key, row, "item")) stage.materials.push_back(material);
    }
}

}  // namespace

void read_stages(Draft& draft) {
    draft.tables.levels.order_by_number("level", list_max<Rules>("levels"), draft.mistakes);
    draft.rules.levels = read_records<LevelCost>(draft.tables.levels);

    Table& stages = draft.tables.stages;
    stages.order_by_number("stage", list_max<Rules>("stages"), draft.mistakes);
    draft.rules.stages = read_records<Stage>(stages);
    stages.index_keys("key", draft.mistakes);
    if (stages.is_whole) {
        check_first_stage(draft.rules.stages[0], stages.rows[0]);
        for (std::size_t index = 1; index < stages.rows.size(); ++index) check_later_stage(draft, index);
    }
    read_materials(draft);
}

}  // namespace m2pets
