// host_bonuses.csv, bonuses.csv, types.csv, growth.csv and sizes.csv.
#include <algorithm>

#include "common/search.h"
#include "db/rules/draft.h"
#include "db/rules/spelling.h"
#include "db/rules/text.h"

namespace m2pets {
namespace {

void refuse_prefix(Row& row, const std::string& column) {
    row.require(!starts_with(folded(row.text(column)), "apply_"), {column.c_str()}, "write the name without APPLY_");
}

template <class Record>
void require_a_weight(Draft& draft, const Table& table, const std::string& column, const std::vector<Record>& records,
                      std::uint32_t Record::*weight) {
    if (table.is_sound(column) && find_where(records, [&](const Record& one) { return one.*weight > 0; }) == nullptr) {
        draft.mistakes.add(table.header, column + ": at least one row needs a weight above 0");
    }
}

void read_bonuses(Draft& draft) {
    for (Row& row : draft.tables.host_bonuses.rows) refuse_prefix(row, "apply");
    draft.tables.host_bonuses.index_keys("apply", draft.mistakes);

    Table& bonuses = draft.tables.bonuses;
    draft.rules.bonuses = read_records(bonuses, "id", &BonusRule::id);
    bonuses.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < bonuses.rows.size(); ++index) {
        draft.rules.bonuses[index].apply = find_host_bonus(draft, bonuses.rows[index]);
    }
}

void read_types(Draft& draft) {
    Table& types = draft.tables.types;
    types.order_by_number("type", list_max<Rules>("types"), draft.mistakes);
    draft.rules.types = read_records<GrowthType>(types);
    types.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < types.rows.size(); ++index) {
        GrowthType& type = draft.rules.types[index];
        types.rows[index].require_in_order("life_min_percent", type.life_min_percent, "life_max_percent",
                                           type.life_max_percent);
        type.growth.resize(draft.rules.bonuses.size());
    }
    require_a_weight(draft, types, "hatch_weight", draft.rules.types, &GrowthType::hatch_weight);
    require_a_weight(draft, types, "enchant_weight", draft.rules.types, &GrowthType::enchant_weight);
}

void read_steps(Draft& draft) {
    Uniques claims;
    for (Row& row : draft.tables.growth.rows) {
        auto growth = read_record<BonusGrowth>(row);
        row.require_in_order("start_min_tenths", growth.start_min_tenths, "start_max_tenths", growth.start_max_tenths);
        row.require_in_order("step_min_tenths", growth.step_min_tenths, "step_max_tenths", growth.step_max_tenths);
        const auto type = draft.tables.types.find(row, "type");
        const auto bonus = draft.tables.bonuses.find(row, "bonus");
        if (!type || !bonus) continue;
        claims.claim(draft.rules.bonuses[*bonus].key + " for " + draft.rules.types[*type].key, row, "bonus");
        growth.bonus_id = draft.rules.bonuses[*bonus].id;
        draft.rules.types[*type].growth[*bonus] = growth;
    }
}

void require_every_step(Draft& draft) {
    const Table& growth = draft.tables.growth;
    if (!growth.is_sound("type") || !growth.is_sound("bonus") || !draft.tables.types.is_sound("key")) return;
    for (std::size_t index = 0; index < draft.rules.bonuses.size(); ++index) {
        std::vector<std::string> lacking;
        for (const GrowthType& type : draft.rules.types) {
            if (type.growth[index].bonus_id == 0) lacking.push_back(type.key);
        }
        draft.tables.bonuses.rows[index].require(
            lacking.empty(), {"key", "id"},
            in_quotes(draft.rules.bonuses[index].key) + " has no row in growth.csv for " + joined(lacking));
    }
}

}  // namespace

void read_growth(Draft& draft) {
    read_bonuses(draft);
    read_types(draft);
    read_steps(draft);
    require_every_step(draft);

    draft.tables.sizes.order_by_number("size", list_max<Rules>("sizes"), draft.mistakes);
    draft.rules.sizes = read_records<SizeRule>(draft.tables.sizes);
    require_a_weight(draft, draft.tables.sizes, "weight", draft.rules.sizes, &SizeRule::weight);
}

std::string find_host_bonus(const Draft& draft, Row& row, const std::string& column) {
    refuse_prefix(row, column);
    if (!draft.tables.host_bonuses.find(row, column)) return "";
    std::string apply = folded(row.text(column));
    std::transform(apply.begin(), apply.end(), apply.begin(),
                   [](char byte) { return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte; });
    return apply;
}

}  // namespace m2pets
