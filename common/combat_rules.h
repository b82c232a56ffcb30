// How a fighting pet fights: its body, and abilities that are built from a few primitives. Part of Rules.
#pragma once

#include <string>
#include <vector>

#include "common/limits.h"
#include "common/wire.h"

namespace m2pets {

constexpr std::size_t kAbilitiesMax = 4;
constexpr std::int64_t kAmountThousandthsMax = 1000000000;
constexpr std::int64_t kDistanceMax = 100000;  // in the host's units: 100 is a metre, or a block
constexpr std::int64_t kPauseMsMax = 3600000;

M2PETS_CHOICE(Element, none, earth, thunder, water, fire, air)
constexpr std::size_t kElements = 6;

struct ElementAmount {
    Element element = Element::none;
    std::int32_t amount = 0;

    template <class S>
    void fields(S& s) {
        s.choice("element", element);
        s.integer("amount", amount, -1000000, 1000000);
    }
};

// What a status does with the strength that an ability gives it.
//   wear    a monster takes that much damage in all, in one part a second
//   stats   each of `applies` goes down on a monster, or up on a player, by that much
//   stun    a monster stands still; the strength is the percentage of `duration_ms` that it lasts
M2PETS_CHOICE(StatusKind, wear, stats, stun)

struct StatusRule {
    std::uint16_t id = 0;
    std::string key;
    std::string name;
    StatusKind kind = StatusKind::stats;
    std::uint32_t duration_ms = 1000;
    Element element = Element::none;   // of a wear's damage
    std::vector<std::string> applies;  // host bonuses

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.choice("kind", kind);
        s.integer("duration_ms", duration_ms, 1000, kPauseMsMax);
        s.choice("element", element);
        s.texts("applies", applies, 4, kKeyBytesMax);
    }
};

// What `amount` means:
//   damage          percent of one of the pet's own blows      restore         percent of the maximum HP
//   apply_status    the status's strength                      remove_status   nothing; it ends a player's bad ones
//   collect         how many of its owner's drops it picks up
M2PETS_CHOICE(Primitive, damage, restore, apply_status, remove_status, collect)

// Damage, and a wear or stun, aim at enemies. Restore, remove_status and collect aim at the owner. Only a status of
// stats can aim at any of the four.
M2PETS_CHOICE(Aim, enemy, enemies_around_target, owner, players_around_pet)

struct Ability {
    std::string key;
    std::string name;
    Primitive primitive = Primitive::damage;
    Aim aim = Aim::enemy;
    std::uint32_t radius = 0;
    std::uint32_t every_ms = 1000;
    std::int64_t amount_thousandths = 0;
    std::uint16_t status_id = 0;
    std::uint8_t below_hp_percent = 100;  // a restore waits for this, and never heals past it

    bool is_hostile() const { return aim == Aim::enemy || aim == Aim::enemies_around_target; }

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.text("name", name, kLabelBytesMax);
        s.choice("primitive", primitive);
        s.choice("aim", aim);
        s.integer("radius", radius, 0, kDistanceMax);
        s.integer("every_ms", every_ms, 500, kPauseMsMax);
        s.integer("amount_thousandths", amount_thousandths, 0, kAmountThousandthsMax);
        s.integer("status_id", status_id, 0, kRuleIdMax);
        s.integer("below_hp_percent", below_hp_percent, 1, 100);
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
