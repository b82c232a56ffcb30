// Where a player who is no GM gets each item (A5).
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/rules.h"

namespace m2pets {

M2PETS_CHOICE(SourceKind, shop, drop, chest, hatching, capture, quest, host)

struct Source {
    SourceKind kind = SourceKind::shop;
    std::string text;
    std::int64_t yang = 0;  // shop
    std::string item;       // the key of the chest, egg, lure or necklace that gives it
    // For one piece, on average, at the killer's own level. 0 where no kill is needed.
    double kills_min = 0;
    double kills_max = 0;
};

using Sources = std::map<Vnum, std::vector<Source>>;

// Has a list for every item. A chest, an egg or a lure counts only if it has a source itself.
Sources find_sources(const Rules& rules);

// Those that players have a use for and cannot get. A seal is left out, since its egg or lure is the cause.
std::vector<const ItemRule*> items_without_source(const Rules& rules, const Sources& sources);

}  // namespace m2pets
