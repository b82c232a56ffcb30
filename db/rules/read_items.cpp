// items.csv and chests.csv.
#include <set>

#include "common/search.h"
#include "db/rules/draft.h"

namespace m2pets {
namespace {

struct ValueMeaning {
    const char* unit;
    std::int64_t low;
    std::int64_t high;
};

std::optional<ValueMeaning> value_meaning(ItemUse use) {
    switch (use) {
        case ItemUse::food:
        case ItemUse::snack:
            return ValueMeaning{"percent of the lifespan", 1, 100};
        case ItemUse::treat:
            return ValueMeaning{"item EXP", 1, kExpMax};
        case ItemUse::treat_percent:
            return ValueMeaning{"percent of the blue bubble", 1, 100};
        case ItemUse::name_scroll:
            return ValueMeaning{"fee in Yang", 0, kYangMax};
        case ItemUse::box:
            return ValueMeaning{"days that it lasts", 1, kDaysMax};
        default:
            return std::nullopt;
    }
}

void check_item(const ItemRule& item, Row& row) {
    const std::string use = in_quotes(name_of(item.use));
    if (const auto meaning = value_meaning(item.use)) {
        row.require(!row.text("value").empty() && item.value >= meaning->low && item.value <= meaning->high,
                    {"value", "use"},
                    "the use " + use + " needs the " + meaning->unit + ", from " + std::to_string(meaning->low) +
                        " to " + std::to_string(meaning->high));
    } else {
        row.require(item.value == 0, {"value", "use"}, "the use " + use + " takes no value; leave the cell empty");
    }
    if (item.use == ItemUse::seal || item.use == ItemUse::box) {
        row.require(item.stack_max == 1, {"stack_max"},
                    "must be 1, since each " + name_of(item.use) + " holds one pet");
    }
    if (item.use == ItemUse::seal) {
        row.require(!item.tradeable, {"tradeable"}, "must be no for a seal, since pets change hands only in a box");
        row.require(item.shop_yang == 0, {"shop_yang"}, "a seal cannot be sold, since it would hold no pet");
    }
    if (item.use == ItemUse::token) {
        const std::string why = ", since a token works only for the character who earned it";
        row.require(item.stack_max == 1, {"stack_max"}, "must be 1" + why);
        row.require(!item.tradeable, {"tradeable"}, "must be no" + why);
        row.require(item.shop_yang == 0, {"shop_yang"}, "must be empty" + why);
    }
}

void read_chest_row(Draft& draft, Row& row, Uniques& claims) {
    auto content = read_record<ChestContent>(row);
    content.item = read_record<ItemCount>(row);
    row.require(content.item.count > 0, {"count"}, "must be 1 or more");
    const auto chest = find_item(draft, row, "chest", ItemUse::chest);
    const auto found = draft.tables.items.find(row, "item");
    if (found) {
        content.item.vnum = draft.rules.items[*found].vnum;
        check_is_loot(draft, row, *found, content.item.count, "a chest cannot give");
    }
    if (!chest) return;
    ItemRule& owner = draft.rules.items[*chest];
    if (found && row.is_sound("count")) {
        const std::string what = std::to_string(content.item.count) + " of " + draft.rules.items[*found].key;
        claims.claim(what + " from " + owner.key, row, "item");
    }
    const std::size_t contents_max = list_max<ItemRule>("contents");
    row.require(owner.contents.size() < contents_max, {"chest"},
                "a chest has at most " + std::to_string(contents_max) + " rows");
    owner.contents.push_back(content);
}

void read_chests(Draft& draft) {
    Table& chests = draft.tables.chests;
    Uniques claims;
    for (Row& row : chests.rows) read_chest_row(draft, row, claims);
    if (!chests.is_sound("chest") || !chests.is_sound("weight")) return;
    for (std::size_t index = 0; index < draft.rules.items.size(); ++index) {
        const ItemRule& item = draft.rules.items[index];
        const bool gives = find_where(item.contents, [](const ChestContent& one) { return one.weight > 0; }) != nullptr;
        draft.tables.items.rows[index].require(
            item.use != ItemUse::chest || gives, {"use", "key"},
            in_quotes(item.key) + " would give nothing; add a row for it to chests.csv, with a weight above 0");
    }
}

}  // namespace

void read_items(Draft& draft) {
    Table& items = draft.tables.items;
    draft.rules.items = read_records(items, "vnum", &ItemRule::vnum);
    items.index_keys("key", draft.mistakes);
    for (std::size_t index = 0; index < items.rows.size(); ++index) {
        check_item(draft.rules.items[index], items.rows[index]);
    }
    read_chests(draft);
}

std::optional<std::size_t> find_item(const Draft& draft, Row& row, const std::string& column, ItemUse use) {
    const auto found = draft.tables.items.find(row, column);
    if (!found) return std::nullopt;
    const ItemRule& item = draft.rules.items[*found];
    if (!draft.tables.items.rows[*found].is_sound("use")) row.distrust(column);
    if (item.use != use) {
        row.refuse(column, in_quotes(item.key) + " has the use " + in_quotes(name_of(item.use)) +
                               " in items.csv, and this column needs " + in_quotes(name_of(use)));
    }
    return row.is_sound(column) ? found : std::nullopt;
}

void check_is_loot(const Draft& draft, Row& row, std::size_t item_index, std::uint32_t count,
                   const std::string& giver_cannot) {
    const ItemRule& item = draft.rules.items[item_index];
    row.require(item.use != ItemUse::seal, {"item"}, giver_cannot + " a seal, since it would hold no pet");
    row.require(item.use != ItemUse::token, {"item"}, giver_cannot + " a token, since it would buy nothing");
    row.require(count <= item.stack_max || !draft.tables.items.rows[item_index].is_sound("stack_max"),
                {"count", "item"}, "is more than one stack, which is " + std::to_string(item.stack_max));
}

std::vector<Vnum> pair_with_items(Draft& draft, Table& owners, const std::string& column, ItemUse use) {
    std::vector<Vnum> vnums;
    std::set<std::size_t> paired;
    Uniques claims;
    for (Row& row : owners.rows) {
        const auto found = find_item(draft, row, column, use);
        vnums.push_back(found ? draft.rules.items[*found].vnum : 0);
        if (found && claims.claim(in_quotes(draft.rules.items[*found].key), row, column)) paired.insert(*found);
    }
    if (!owners.is_sound(column) || use == ItemUse::seal) return vnums;
    for (std::size_t index = 0; index < draft.rules.items.size(); ++index) {
        const ItemRule& item = draft.rules.items[index];
        draft.tables.items.rows[index].require(
            item.use != use || paired.count(index) > 0, {"use", "key"},
            "no row of " + owners.file + " has " + in_quotes(item.key) + " as its " + column);
    }
    return vnums;
}

}  // namespace m2pets
