#include "db/rules/combat_cells.h"

namespace m2pets {

void require_only_if(Row& row, const char* column, bool is_needed, const char* decided_by, const std::string& user) {
    row.require(!is_needed || !row.text(column).empty(), {column, decided_by}, user + " needs this");
    allow_only_if(row, column, is_needed, decided_by, user);
}

void allow_only_if(Row& row, const std::string& column, bool has_use, const char* decided_by, const std::string& user) {
    row.require(has_use || row.text(column).empty(), {column.c_str(), decided_by},
                "only " + user + " uses this; leave the cell empty");
}

Scaled read_scaled(Row& row, const std::string& column, bool has_use, const char* decided_by, const std::string& user) {
    const auto read = [&](const std::string& name) {
        allow_only_if(row, name, has_use, decided_by, user);
        return row.thousandths(name, -kAmountThousandthsMax, kAmountThousandthsMax).value_or(0);
    };
    return {read(column), read(column + "_per_level")};
}

Scaled read_positive(Row& row, const std::string& column, bool has_use, const char* decided_by,
                     const std::string& user) {
    const Scaled figure = read_scaled(row, column, has_use, decided_by, user);
    const std::string per_level = column + "_per_level";
    const std::string& written = row.text(column).empty() ? per_level : column;
    row.require(row.text(written).empty() || figure.thousandths_at(1000) > 0 || figure.per_level_thousandths > 0,
                {written.c_str(), column.c_str(), per_level.c_str()},
                "is above 0 at no level; raise it, leave the cell empty, or delete the row to switch it off");
    return figure;
}

Spared read_spared(Row& row) {
    std::vector<std::string> known = {"boss"};
    for (const auto* names : {&names_of(Race()), &names_of(Element())})
        known.insert(known.end(), names->begin(), names->end());
    Spared spared;
    for (const std::string& written : row.words("spares", known.size())) {
        const std::string word = folded(written);
        Race race{};
        Element element{};
        if (std::count(known.begin(), known.end(), word) == 0) row.refuse("spares", not_a_choice(written, known));
        if (parse_choice(word, race)) spared.races.add(race);
        if (parse_choice(word, element)) spared.elements.add(element);
        spared.bosses = spared.bosses || word == "boss";
    }
    return spared;
}

std::vector<std::uint16_t> find_statuses(const Draft& draft, Row& row, const std::string& column,
                                         std::size_t count_max) {
    std::vector<std::uint16_t> ids;
    for (const std::size_t index : draft.tables.statuses.find_all(row, column, count_max)) {
        ids.push_back(draft.rules.combat.statuses[index].id);
    }
    return ids;
}

void put_in_order(Table& table, const std::string& group) {
    std::multimap<std::int64_t, Row> sorted;
    Uniques claims;
    for (Row& row : table.rows) {
        const std::int64_t order = row.integer("order", 1, kInt32Max).value_or(0);
        claims.claim(std::to_string(order) + (group.empty() ? "" : " for " + folded(row.text(group))), row, "order");
        sorted.emplace(order, std::move(row));
    }
    table.rows.clear();
    for (auto& [order, row] : sorted) table.rows.push_back(std::move(row));
}

void check_aim(const Step& step, Row& row) {
    const std::string& primitive = name_of(step.primitive);
    if (step.primitive == Primitive::damage || step.primitive == Primitive::push) {
        row.require(step.is_hostile(), {"aim", "primitive"},
                    primitive + " must aim at enemy, or at enemies around something");
    } else if (step.primitive == Primitive::restore || step.primitive == Primitive::collect) {
        row.require(step.aim == Aim::owner || (step.aim == Aim::pet && step.primitive == Primitive::restore),
                    {"aim", "primitive"}, primitive + " must aim at owner");
    }
    const bool has_area = (step.aim != Aim::enemy && step.aim != Aim::owner && step.aim != Aim::pet) ||
                          step.primitive == Primitive::collect;
    require_only_if(row, "radius", has_area, "aim", "collect, or an aim around something,");
    row.require(!has_area || step.radius > 0, {"radius", "aim"}, "must be 1 or more; 100 is a metre");
}

}  // namespace m2pets
