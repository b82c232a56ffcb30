// drops.csv and host_items.csv.
#include <algorithm>

#include "db/rules/combat_cells.h"

namespace m2pets {
namespace {

constexpr std::size_t kMobsPerRowMax = 256;

// An owner's own items.csv may lack items that the rows of his base name. Those rows are not his mistake.
std::vector<std::size_t> find_items(Draft& draft, Table& table, std::size_t row_index) {
    const Table& items = draft.tables.items;
    Row& row = table.rows[row_index];
    if (table.row_folders[row_index] >= items.first_folder) return items.find_all(row, "item", kDropItemsMax);
    std::vector<std::size_t> known;
    for (const std::string& key : row.words("item", kDropItemsMax)) {
        if (const auto found = items.index_of(key)) known.push_back(*found);
    }
    return known;
}

void read_drop(Draft& draft, std::size_t row_index) {
    Row& row = draft.tables.drops.rows[row_index];
    auto drop = read_record<DropRule>(row);
    row.require_in_order("min_level", drop.min_level, "max_level", drop.max_level);
    drop.ranks = read_choices<MobRank>(row, "ranks");
    if (drop.ranks.bits == 0) drop.ranks.bits = (1U << names_of(MobRank()).size()) - 1;
    for (const std::size_t index : find_items(draft, draft.tables.drops, row_index)) {
        check_is_loot(draft, row, index, drop.count, "a monster cannot drop");
        drop.item_vnums.push_back(draft.rules.items[index].vnum);
    }
    std::vector<std::int64_t> mob_vnums = row.integers("mob_vnums", kMobsPerRowMax, 1, kInt32Max);
    if (mob_vnums.empty()) mob_vnums = {0};
    std::sort(mob_vnums.begin(), mob_vnums.end());
    std::sort(drop.item_vnums.begin(), drop.item_vnums.end());
    row.require(std::adjacent_find(mob_vnums.begin(), mob_vnums.end()) == mob_vnums.end(), {"mob_vnums"},
                "a monster is named twice");
    row.require(draft.rules.drops.size() + mob_vnums.size() <= kDropsMax, {"mob_vnums"},
                "all rows together name more than " + std::to_string(kDropsMax) + " monsters");
    if (drop.item_vnums.empty() || !row.is_sound("mob_vnums")) return;
    for (const std::int64_t vnum : mob_vnums) {
        drop.mob_vnum = static_cast<Vnum>(vnum);
        draft.rules.drops.push_back(drop);
    }
}

}  // namespace

void read_drops(Draft& draft) {
    for (std::size_t row = 0; row < draft.tables.drops.rows.size(); ++row) read_drop(draft, row);
    for (std::size_t row = 0; row < draft.tables.host_items.rows.size(); ++row) {
        for (const std::size_t index : find_items(draft, draft.tables.host_items, row)) {
            draft.rules.items[index].from_host = true;
        }
    }
}

}  // namespace m2pets
