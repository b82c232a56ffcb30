#include "game/standalone/bestiary.h"

#include <boost/algorithm/string/predicate.hpp>

#include "common/search.h"
#include "game/standalone/maps.h"
#include "game/standalone/parse_number.h"

namespace m2pets {
namespace {

constexpr MonsterKind kStandIn{
    0, "", {}, 10, 700, 78, 20, 0, 200, 90, Venom::none, Element::none, Element::none, MobRank::pawn, ""};

// As rules/host_traits.csv spells them, by MobRank, Element and Venom.
constexpr std::array kRankFlags = {"RANK_PAWN", "RANK_S_PAWN", "RANK_KNIGHT", "RANK_S_KNIGHT",
                                   "RANK_BOSS", "RANK_KING",   "TYPE_STONE"};
constexpr std::array kElementFlags = {"", "ATT_EARTH", "ATT_ELEC", "ATT_ICE", "ATT_FIRE", "ATT_WIND"};
constexpr std::array kVenomFlags = {"", "INFLICTS_POISON", "INFLICTS_SLOW", "INFLICTS_STUN"};

template <class Choice>
std::size_t index_of(Choice choice) {
    return static_cast<std::size_t>(choice);
}

}  // namespace

const MonsterKind* Bestiary::with_vnum(Vnum vnum, const Rules* rules) {
    if (const MonsterKind* own = find_by(kMonsters, &MonsterKind::vnum, vnum)) return own;
    if (const auto known = stand_ins_.find(vnum); known != stand_ins_.end()) return &known->second.kind;
    if (rules == nullptr) return nullptr;
    const TamedSpecies* species = find_where(rules->tamed.species, [&](const TamedSpecies& one) {
        return std::count(one.wild_vnums.begin(), one.wild_vnums.end(), vnum) != 0;
    });
    if (species == nullptr) return nullptr;
    StandIn& made = stand_ins_[vnum] = {"Wild " + species->name, kStandIn};
    made.kind.vnum = vnum;
    made.kind.name = made.name.c_str();
    return &made.kind;
}

const MonsterKind* Bestiary::named(const std::string& word, const Rules* rules) {
    const TamedSpecies* species = rules != nullptr ? find_by(rules->tamed.species, &TamedSpecies::key, word) : nullptr;
    if (species != nullptr && !species->wild_vnums.empty()) return with_vnum(species->wild_vnums.front(), rules);
    if (const auto vnum = parse_number(word, 1, kInt32Max)) return with_vnum(static_cast<Vnum>(*vnum), rules);
    std::string name = word;
    std::replace(name.begin(), name.end(), '_', ' ');
    return find_where(kMonsters, [&](const MonsterKind& kind) { return boost::iequals(name, kind.name); });
}

Breed breed_of(const MonsterKind& kind) {
    Breed breed{kind.name, kind.level, {}, kind.max_hp, kind.attack * 9 / 10, kind.attack * 11 / 10, kind.defence};
    breed.flags = {kRankFlags.at(index_of(kind.rank)), kind.race, kElementFlags.at(index_of(kind.element)),
                   kVenomFlags.at(index_of(kind.venom))};
    if (kind.rank != MobRank::stone) breed.flags.emplace_back("TYPE_MONSTER");
    erase_where(breed.flags, [](const std::string& flag) { return flag.empty(); });
    breed.stats.fill(static_cast<std::int32_t>(base_stat(kind.level)));
    if (kind.is_ranged()) breed.reach = static_cast<std::uint32_t>(kind.reach);
    breed.blow_every_ms = kMonsterBlowMs;
    if (kind.venom == Venom::poison) breed.inflicts_percent[index_of(Ailment::poison)] = 100;
    if (kind.venom == Venom::slow) breed.inflicts_percent[index_of(Ailment::slow)] = 100;
    if (kind.venom == Venom::stun) breed.inflicts_percent[index_of(Ailment::stun)] = kStunPercent;
    return breed;
}

}  // namespace m2pets
