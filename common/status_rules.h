// Statuses, and the words in which they and abilities are stated. Part of Rules.
#pragma once

#include <string>
#include <vector>

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

constexpr std::int64_t kAmountThousandthsMax = 1000000000;
constexpr std::int64_t kPauseMsMax = 3600000;
constexpr std::size_t kStatusEffectsMax = 16;

M2PETS_CHOICE(Element, none, earth, thunder, water, fire, air, poison, holy, shadow, ghost, undead)
constexpr std::size_t kElements = 11;

M2PETS_CHOICE(Race, formless, undead, brute, plant, insect, fish, demon, demi_human, angel, dragon)
constexpr std::size_t kRaces = 10;

M2PETS_CHOICE(BodySize, small, medium, large)
M2PETS_CHOICE(Stat, strength, agility, vitality, intellect, dexterity, luck)
constexpr std::size_t kStats = 6;

// The bad affects that hosts have of their own.
M2PETS_CHOICE(Ailment, none, stun, slow, poison, burn, bleeding)
constexpr std::size_t kAilments = 6;

// A figure that grows with a skill's level, or with the strength that a companion's ability has.
struct Scaled {
    std::int64_t base_thousandths = 0;
    std::int64_t per_level_thousandths = 0;

    std::int64_t thousandths_at(std::int64_t level_thousandths) const {
        return base_thousandths + per_level_thousandths * std::min(level_thousandths, kAmountThousandthsMax) / 1000;
    }
    std::int64_t whole_at(std::int64_t level_thousandths) const { return thousandths_at(level_thousandths) / 1000; }
    bool is_set() const { return base_thousandths != 0 || per_level_thousandths != 0; }

    template <class S>
    void fields(S& s) {
        s.integer("base_thousandths", base_thousandths, -kAmountThousandthsMax, kAmountThousandthsMax);
        s.integer("per_level_thousandths", per_level_thousandths, -kAmountThousandthsMax, kAmountThousandthsMax);
    }
};

// Who is immune.
struct Spared {
    bool bosses = false;
    Choices<Race> races;
    Choices<Element> elements;

    template <class S>
    void fields(S& s) {
        s.flag("bosses", bosses);
        s.integer("races", races.bits, 0, kUint32Max);
        s.integer("elements", elements.bits, 0, kUint32Max);
    }
};

// What an effect does to the status's bearer, with its `amount`:
//   points, points_percent   the host bonus `apply` changes by that much, or by that percent of itself
//   damage_dealt, _taken     change by that percent              misses, evades   that percent of blows
//   stun                     for that percent of the duration    draws            a monster goes for the pet
//   no_skills                a pet uses none                     healing_taken    changes by that percent, on a pet
//   wear, wear_percent       damage each tick: that much, or that percent of its maximum HP, never below
//   `floor_percent` sp_drain                 that much SP each tick; the status ends with the SP shield takes blows up
//   to that percent of the maximum HP, and then ends sp_shield                takes that percent for each started fifth
//   of the SP, which pays for it attack_element, defence_element     become `element` when_dealt, when_taken, each_tick
//   the pet does the skill `reaction_id`, if any; an amount is the chance
// A stun, a wear and no_skills do nothing to a player.
M2PETS_CHOICE(Influence, points, points_percent, damage_dealt, damage_taken, misses, evades, stun, draws, no_skills,
              healing_taken, wear, wear_percent, sp_drain, shield, sp_shield, attack_element, defence_element,
              when_dealt, when_taken, each_tick)

// Which blows an effect is about. `any` is all but poison, `weapon` melee and ranged; `small` and `large` are the
// monster's size; `while_hidden` is every blow but a boss's while the bearer hides.
M2PETS_CHOICE(BlowFilter, any, weapon, melee, ranged, skill, poison, small, large, while_hidden)

struct StatusEffect {
    Influence influence = Influence::points;
    BlowFilter only = BlowFilter::any;
    std::string apply;
    Scaled amount;
    Scaled charges;  // the status ends once this effect has worked that often; unset for no limit
    Element element = Element::none;
    std::uint8_t floor_percent = 0;
    std::uint16_t reaction_id = 0;

    template <class S>
    void fields(S& s) {
        s.choice("influence", influence);
        s.choice("only", only);
        s.text("apply", apply, kKeyBytesMax);
        s.record("amount", amount);
        s.record("charges", charges);
        s.choice("element", element);
        s.integer("floor_percent", floor_percent, 0, 100);
        s.integer("reaction_id", reaction_id, 0, kRuleIdMax);
    }
};

struct StatusRule {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    bool harmful = false;
    std::uint32_t duration_ms = 1000;
    std::uint32_t tick_ms = 1000;
    Choices<Stat> resisted_by;  // their mean, plus 3, is the percent that comes off its chance and duration
    Spared spares;
    Ailment ailment = Ailment::none;      // what stands for it on a player: a cure for the one ends the other
    bool from_monsters = false;           // a monster that inflicts `ailment` gives a pet this; one status for each
    std::vector<std::uint16_t> ends_ids;  // statuses that it drives out
    std::vector<StatusEffect> effects;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.flag("harmful", harmful);
        s.integer("duration_ms", duration_ms, 1000, kPauseMsMax);
        s.integer("tick_ms", tick_ms, 500, kPauseMsMax);
        s.integer("resisted_by_bits", resisted_by.bits, 0, kUint32Max);
        s.record("spares", spares);
        s.choice("ailment", ailment);
        s.flag("from_monsters", from_monsters);
        s.integers("ends_ids", ends_ids, kStatusEffectsMax, 1, kRuleIdMax);
        s.list("effects", effects, kStatusEffectsMax);
    }
};

}  // namespace m2pets
