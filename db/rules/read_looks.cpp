// The column looks_like of species.csv, companions.csv, skins.csv and tamed.csv.
#include <algorithm>

#include "db/rules/draft.h"

namespace m2pets {
namespace {

void read_looks_of(Row& row, const std::vector<Vnum>& own_vnums, LookAlikes& looks) {
    const std::vector<std::int64_t> stock_vnums = row.integers("looks_like", kStagesMax, 1, kInt32Max);
    if (stock_vnums.empty()) return;
    row.require(stock_vnums.size() <= own_vnums.size(), {"looks_like", "mob_vnums", "mob_vnum", "dressed_mob_vnum"},
                "holds more vnums than the pet has looks (" + std::to_string(own_vnums.size()) + ")");
    for (std::size_t look = 0; look < own_vnums.size(); ++look) {
        looks[own_vnums[look]] = static_cast<Vnum>(stock_vnums[std::min(look, stock_vnums.size() - 1)]);
    }
}

}  // namespace

LookAlikes read_looks(Draft& draft) {
    const Rules& rules = draft.rules;
    Tables& tables = draft.tables;
    LookAlikes looks;
    for (std::size_t index = 0; index < rules.species.size(); ++index) {
        read_looks_of(tables.species.rows[index], rules.species[index].mob_vnums, looks);
    }
    for (std::size_t index = 0; index < rules.companions.species.size(); ++index) {
        read_looks_of(tables.companions.rows[index], {rules.companions.species[index].mob_vnum}, looks);
    }
    for (std::size_t index = 0; index < rules.companions.skins.size(); ++index) {
        read_looks_of(tables.skins.rows[index], {rules.companions.skins[index].mob_vnum}, looks);
    }
    for (std::size_t index = 0; index < rules.tamed.species.size(); ++index) {
        const TamedSpecies& species = rules.tamed.species[index];
        std::vector<Vnum> vnums = {species.mob_vnum};
        if (species.dressed_mob_vnum != 0) vnums.push_back(species.dressed_mob_vnum);
        read_looks_of(tables.tamed.rows[index], vnums, looks);
    }
    return looks;
}

}  // namespace m2pets
