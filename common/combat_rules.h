// How a fighting pet fights: its body, and abilities that are built from a few primitives. Part of Rules.
#pragma once

#include "common/status_rules.h"

namespace m2pets {

constexpr std::size_t kAbilitiesMax = 4;
constexpr std::size_t kStepsMax = 8;
constexpr std::int64_t kHitsMax = 16;
constexpr std::int64_t kDistanceMax = 100000;  // in the host's units: 100 is a metre, or a block

struct ElementAmount {
    Element element = Element::none;
    std::int32_t amount = 0;

    template <class S>
    void fields(S& s) {
        s.choice("element", element);
        s.integer("amount", amount, -1000000, 1000000);
    }
};

// What a step's `amount` means:
//   damage          percent of its `power`            restore         HP, as its `power` says
//   apply_status    nothing; one of `status_ids`      remove_status   nothing; with no ids, a player's ailments
//   collect         how many drops it picks up        push            how far
M2PETS_CHOICE(Primitive, damage, restore, apply_status, remove_status, collect, push)

// The enemies that a step can reach are those that fight its owner already. For a support skill and a reaction,
// `owner` is whoever it is for.
M2PETS_CHOICE(Aim, enemy, enemies_around_target, owner, players_around_pet, enemies_around_pet, enemies_around_owner,
              pet)

// For damage: a `blow`, a `magic` blow, or the pet's `intellect`. For a restore: percent of `max_hp`, `heal_units`
// of (level + intellect) / 8, or percent of `flat` and its roll.
M2PETS_CHOICE(Power, blow, magic, intellect, max_hp, heal_units, flat)

//   shared_by_hits, shared_by_targets   the damage is divided      hits_by_size   one hit less for each size below
//   large grows_with_defence    defence multiplies the damage            from_behind    never at a monster that faces
//   the pet if_previous_landed    only where the step before it did        level_lead, dexterity_lead   add to the
//   chance
M2PETS_CHOICE(Quirk, never_misses, ignores_defence, ignores_element, ignores_resistance, shared_by_hits,
              shared_by_targets, hits_by_size, grows_with_defence, from_behind, if_previous_landed, level_lead,
              dexterity_lead)

// One use of a primitive. A companion's ability is one step, and a tamed pet's skill is several.
struct Step {
    Primitive primitive = Primitive::damage;
    Aim aim = Aim::enemy;
    std::uint32_t radius = 0;
    Power power = Power::blow;
    Scaled amount;
    Scaled flat;
    std::uint32_t flat_roll = 0;  // up to this much more
    Scaled hits;                  // unset: one
    Scaled chance_percent;        // for each hit and target; unset: always
    Scaled accuracy_percent;
    Scaled duration_s;  // unset: the status's own
    Element element = Element::none;
    std::vector<std::uint16_t> status_ids;
    Choices<Quirk> quirks;
    Spared spares;
    std::uint8_t below_hp_percent = 100;  // a restore waits for this, and never heals past it

    bool is_hostile() const { return aim != Aim::owner && aim != Aim::players_around_pet && aim != Aim::pet; }

    template <class S>
    void fields(S& s) {
        s.choice("primitive", primitive);
        s.choice("aim", aim);
        s.integer("radius", radius, 0, kDistanceMax);
        s.choice("power", power);
        s.record("amount", amount);
        s.record("flat", flat);
        s.integer("flat_roll", flat_roll, 0, 1000000);
        s.record("hits", hits);
        s.record("chance_percent", chance_percent);
        s.record("accuracy_percent", accuracy_percent);
        s.record("duration_s", duration_s);
        s.choice("element", element);
        s.integers("status_ids", status_ids, kStatusEffectsMax, 1, kRuleIdMax);
        s.integer("quirk_bits", quirks.bits, 0, kUint32Max);
        s.record("spares", spares);
        s.integer("below_hp_percent", below_hp_percent, 1, 100);
    }
};

// The step runs at the level `amount_thousandths`, raised by training. Its own amount is 1 for each level.
struct Ability {
    std::string key;
    std::string name;
    std::uint32_t every_ms = 1000;
    std::int64_t amount_thousandths = 0;
    Step step;

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.integer("every_ms", every_ms, 500, kPauseMsMax);
        s.integer("amount_thousandths", amount_thousandths, 0, kAmountThousandthsMax);
        s.record("step", step);
    }
};

struct FighterRule {
    std::uint32_t hp = 0;  // 0: immortal, and then it deals no damage
    std::uint32_t regen_per_s = 0;
    std::vector<ElementAmount> defences;  // taken off each blow of that element; below 0, added to it
    std::uint32_t blow_every_ms = 1000;
    std::uint32_t reach = 100;
    std::uint32_t blow_min_hundredths = 0;  // for each level of its owner; a maximum of 0 means no blows
    std::uint32_t blow_max_hundredths = 0;
    std::vector<ElementAmount> blow_extras;  // percent of the blow, added in that element
    std::uint32_t threat_percent = 100;      // what its damage counts for when a monster, not a boss, picks its foe
    std::vector<Ability> abilities;

    template <class S>
    void fields(S& s) {
        s.integer("hp", hp, 0, 100000000);
        s.integer("regen_per_s", regen_per_s, 0, 1000000);
        s.list("defences", defences, kElements);
        s.integer("blow_every_ms", blow_every_ms, 320, 60000);
        s.integer("reach", reach, 100, kDistanceMax);
        s.integer("blow_min_hundredths", blow_min_hundredths, 0, 100000);
        s.integer("blow_max_hundredths", blow_max_hundredths, 0, 100000);
        s.list("blow_extras", blow_extras, kElements);
        s.integer("threat_percent", threat_percent, 0, kPercentMax);
        s.list("abilities", abilities, kAbilitiesMax);
    }
};

struct CombatRules {
    std::uint32_t scale_percent = 100;       // of every pet's damage, HP, regeneration and defence
    std::uint32_t assist_ms = 5000;          // how long after its owner's last deliberate hit a pet fights on
    std::uint32_t boss_threat_percent = 30;  // of a boss's HP, by which a pet must lead its owner to draw it
    std::vector<StatusRule> statuses;        // sorted by id

    template <class S>
    void fields(S& s) {
        s.integer("scale_percent", scale_percent, 1, kPercentMax);
        s.integer("assist_ms", assist_ms, 0, 60000);
        s.integer("boss_threat_percent", boss_threat_percent, 0, 100);
        s.list("statuses", statuses, kTableRowsMax);
    }
};

}  // namespace m2pets
