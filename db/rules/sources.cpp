#include "db/rules/sources.h"

#include <algorithm>
#include <set>

#include "db/rules/mistakes.h"

namespace m2pets {
namespace {

Source source(SourceKind kind, const std::string& text) {
    Source made;
    made.kind = kind;
    made.text = text;
    return made;
}

std::string monsters_of(const DropRule& drop) {
    std::vector<std::string> ranks;
    for (std::size_t rank = 0; rank < names_of(MobRank()).size(); ++rank) {
        if (drop.ranks.has(static_cast<MobRank>(rank))) ranks.push_back(names_of(MobRank())[rank]);
    }
    std::string text = drop.mob_vnum != 0 ? "monster " + std::to_string(drop.mob_vnum) : "any monster";
    if (ranks.size() < names_of(MobRank()).size()) text += " of rank " + joined(ranks);
    const std::string low = std::to_string(drop.min_level);
    if (drop.max_level < kLevelMax) return text + " at level " + low + " to " + std::to_string(drop.max_level);
    return drop.min_level > 1 ? text + " from level " + low : text;
}

void add_drops(const Rules& rules, Sources& sources) {
    if (!rules.settings.drops || rules.settings.drop_event_percent == 0) return;
    for (const DropRule& drop : rules.drops) {
        const double kills = std::max(1.0, 100.0 * drop.one_in_kills / rules.settings.drop_event_percent);
        Source fallen = source(SourceKind::drop, monsters_of(drop));
        fallen.kills_min = fallen.kills_max = kills * static_cast<double>(drop.item_vnums.size()) / drop.count;
        for (const Vnum vnum : drop.item_vnums) {
            if (rules.is_switched_on(rules.item(vnum)->use)) sources[vnum].push_back(fallen);
        }
    }
}

// What `giver` turns into, `pieces` of it at a time on average. It takes no kill if the giver takes none.
Source through(const ItemRule& giver, SourceKind kind, const std::string& verb, double pieces, const Sources& sources) {
    Source made = source(kind, verb + " " + giver.key);
    made.item = giver.key;
    const std::vector<Source>& own = sources.at(giver.vnum);
    made.kills_min = own.front().kills_min / pieces;
    for (const Source& each : own) {
        made.kills_min = std::min(made.kills_min, each.kills_min / pieces);
        made.kills_max = std::max(made.kills_max, each.kills_max / pieces);
    }
    if (made.kills_min == 0) made.kills_max = 0;
    return made;
}

// A chest may hold chests, so each is opened once it is known to be within reach.
void add_chests(const Rules& rules, Sources& sources) {
    if (!rules.is_switched_on(Action::open) || !rules.is_switched_on(ItemUse::chest)) return;
    std::vector<const ItemRule*> reached;
    for (const ItemRule& item : rules.items) {
        if (!item.contents.empty() && !sources[item.vnum].empty()) reached.push_back(&item);
    }
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const ItemRule& chest = *reached[next];
        double weights = 0;
        std::map<Vnum, double> pieces;
        for (const ChestContent& content : chest.contents) {
            weights += content.weight;
            if (content.weight > 0) pieces[content.item.vnum] += double(content.weight) * content.item.count;
        }
        for (const auto& [vnum, weighted] : pieces) {
            if (sources[vnum].empty()) reached.push_back(rules.item(vnum));
            sources[vnum].push_back(through(chest, SourceKind::chest, "opening", weighted / weights, sources));
        }
    }
}

void add_pets(const Rules& rules, Sources& sources) {
    const auto add = [&](Vnum seal, Vnum giver, SourceKind kind, const std::string& verb) {
        if (!sources[giver].empty()) sources[seal].push_back(through(*rules.item(giver), kind, verb, 1, sources));
    };
    if (rules.settings.growth_pets && rules.is_switched_on(Action::hatch)) {
        for (const Species& one : rules.species) add(one.seal_vnum, one.egg_vnum, SourceKind::hatching, "hatching");
    }
    if (rules.tamed.switched_on && rules.is_switched_on(Action::capture)) {
        const std::string verb = "catching a monster with";
        for (const TamedSpecies& one : rules.tamed.species) add(one.egg_vnum, one.lure_vnum, SourceKind::capture, verb);
        for (const ItemRule& item : rules.items) {
            if (item.use == ItemUse::necklace && rules.item(rules.tamed.oblivion_egg_vnum) != nullptr) {
                add(rules.tamed.oblivion_egg_vnum, item.vnum, SourceKind::capture, verb);
            }
        }
    }
    if (rules.companions.switched_on && rules.is_switched_on(Action::earn_token)) {
        sources[rules.token()->vnum].push_back(source(SourceKind::quest, "the quest Humane Smugglers"));
    }
}

}  // namespace

Sources find_sources(const Rules& rules) {
    Sources sources;
    for (const ItemRule& item : rules.items) {
        std::vector<Source>& own = sources[item.vnum];
        if (item.shop_yang > 0 && rules.is_switched_on(Action::buy) && rules.is_switched_on(item.use)) {
            own.push_back(source(SourceKind::shop, "the Pet Trainer, for " + std::to_string(item.shop_yang) + " Yang"));
            own.back().yang = item.shop_yang;
        }
        if (item.from_host) own.push_back(source(SourceKind::host, "your own server, as host_items.csv says"));
    }
    add_drops(rules, sources);
    add_chests(rules, sources);
    add_pets(rules, sources);
    return sources;
}

std::vector<const ItemRule*> items_without_source(const Rules& rules, const Sources& sources) {
    std::set<Vnum> materials;
    for (const Stage& stage : rules.stages) {
        for (const ItemCount& material : stage.materials) materials.insert(material.vnum);
    }
    std::vector<const ItemRule*> lacking;
    for (const ItemRule& item : rules.items) {
        const bool is_needed =
            item.use == ItemUse::material ? materials.count(item.vnum) != 0 : item.use != ItemUse::seal;
        if (is_needed && rules.is_switched_on(item.use) && sources.at(item.vnum).empty()) lacking.push_back(&item);
    }
    return lacking;
}

}  // namespace m2pets
