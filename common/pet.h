// A pet as it is stored. The record is the truth; a seal or box only carries its id and key.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "common/companion_rules.h"
#include "common/limits.h"
#include "common/pet_time.h"
#include "common/tamed_record.h"
#include "common/wire.h"

namespace m2pets {

// A new field goes at the end of `fields`, under `if (format >= N)`, and raises this.
constexpr std::int64_t kPetFormat = 5;
constexpr std::int64_t kOldestPetFormat = 4;
constexpr std::size_t kVoidKeysKept = 8;

M2PETS_CHOICE(PetKind, growth, companion, tamed)
M2PETS_CHOICE(Stance, assist, passive)

// A pet that needs no item, as a companion, counts as sealed: it is with its owner.
M2PETS_CHOICE(Place, sealed, boxed, eaten, fled)

struct PetBonus {
    std::uint16_t id = 0;
    std::int32_t tenths = 0;
    std::int32_t step_tenths = 0;  // an even grower's step, rolled once; 0 until then
    std::int32_t age_tenths = 0;   // the part of `tenths` that age earned, which enchanting keeps

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 1, kRuleIdMax);
        s.integer("tenths", tenths, 0, kTenthsMax);
        s.integer("step_tenths", step_tenths, 0, kTenthsMax);
        s.integer("age_tenths", age_tenths, 0, kTenthsMax);
    }
};

struct PetSkill {
    std::uint8_t slot = 0;
    std::uint16_t id = 0;
    std::uint8_t level = 1;
    std::int64_t ready_at_s = 0;

    template <class S>
    void fields(S& s) {
        s.integer("slot", slot, 0, kSkillSlotsMax - 1);
        s.integer("id", id, 1, kRuleIdMax);
        s.integer("level", level, 1, kSkillLevelMax);
        s.integer("ready_at_s", ready_at_s, 0, kSecondsMax);
    }
};

// Life and age as they stood at one moment of the pet clock. Later values are computed, so a stored pet costs nothing.
struct PetClock {
    std::int64_t as_of_s = 0;
    std::int64_t life_as_of_s = 0;  // the life hand at that moment
    std::int64_t life_s = 0;
    std::int64_t max_life_s = 0;
    std::int64_t age_s = 0;
    std::int64_t streak_s = 0;  // lived since birth or the last revival
    bool life_runs = false;     // kept per pet, so that a change of rules never reaches into the past
    // `Pet::fields` lists these three. They say what a downtime owes it: never too little.
    std::uint32_t downtimes_seen = 0;
    Interval ran;         // when its life has run since its last break, such as a time in a box
    Interval ran_before;  // from its birth to that break

    template <class S>
    void fields(S& s) {
        s.integer("as_of_s", as_of_s, 0, kSecondsMax);
        s.integer("life_as_of_s", life_as_of_s, 0, kSecondsMax);
        s.integer("life_s", life_s, 0, kDaysMax * kDayS);
        s.integer("max_life_s", max_life_s, 0, kDaysMax * kDayS);
        s.integer("age_s", age_s, 0, kSecondsMax);
        s.integer("streak_s", streak_s, 0, kSecondsMax);
        s.flag("life_runs", life_runs);
    }

    // Format 4 has the life hand's lag in the place of `life_as_of_s`, and lists each interval of `ran_before`.
    template <class S>
    void finish_reading_format_4(S& s) {
        life_as_of_s = std::max<std::int64_t>(0, as_of_s - life_as_of_s);
        std::vector<Interval> earlier;
        s.list("ran_earlier", earlier, 200);
        ran_before.from_s = earlier.empty() ? 0 : earlier.front().from_s;
        ran_before.to_s = earlier.empty() ? 0 : earlier.back().to_s;
    }
};

// Stamina and wounds as they stood at `as_of_ms`. Like life, their later values are computed.
struct Vitals {
    std::int64_t as_of_ms = 0;
    std::int64_t spent_ms = 0;
    std::int64_t wounds_thousandths = 0;  // of one HP
    bool draining = false;
    bool exhausted = false;  // it ran out, and has not had a whole block back yet

    template <class S>
    void fields(S& s) {
        s.integer("as_of_ms", as_of_ms, 0, kMillisecondsMax);
        s.integer("spent_ms", spent_ms, 0, kExpMax);
        s.integer("wounds_thousandths", wounds_thousandths, 0, kInt64Max / 2);
        s.flag("draining", draining);
        s.flag("exhausted", exhausted);
    }
};

struct Companion {
    Vitals vitals;
    Stance stance = Stance::assist;
    std::array<std::uint8_t, kBooks> points = {{}};
    Timers ready_at_ms = {{}};
    std::uint16_t skin = 0;
    std::vector<std::uint16_t> skins;  // they stay when it is handed back

    template <class S>
    void fields(S& s) {
        s.record("vitals", vitals);
        s.choice("stance", stance);
        for (std::uint8_t& spent : points) s.integer("points", spent, 0, kBookPointsMax);
        for (std::int64_t& at_ms : ready_at_ms) s.integer("ready_at_ms", at_ms, 0, kMillisecondsMax);
        s.integer("skin", skin, 0, kRuleIdMax);
        s.integers("skins", skins, kSkinsMax, 1, kRuleIdMax);
    }
};

// A character has one companion record, for ever. While its species is 0 it stands for his token, which is a key to
// it as a seal is to a growth pet. `mob_exp` is its XP. A tamed pet of species 0 is an Oblivion pet.
struct Pet {
    PetId id = 0;               // 0 until the db process has numbered a newborn
    CharacterId owner_id = 0;   // for a boxed pet, whoever boxed it last
    std::uint32_t key = 0;      // changes at boxing, unboxing and reissue
    std::uint32_t version = 0;  // counts the changes that would outdate a plan
    PetKind kind = PetKind::growth;
    Place place = Place::sealed;
    bool summoned = false;
    bool identified = false;  // type and talents are known to the player
    std::string name;
    std::uint16_t species = 0;
    std::uint16_t level = 1;
    std::uint8_t stage = 0;
    std::uint8_t type = 1;
    std::uint8_t size = 1;
    std::uint8_t slots = 1;
    std::uint32_t growth_seed = 0;  // fixes every step's roll, so a preview equals its result
    std::int64_t mob_exp = 0;
    std::int64_t item_exp = 0;
    std::int64_t late_exp_taken = 0;  // see LateExp
    std::int64_t box_expires_at_s = 0;
    PetClock clock;
    std::vector<PetBonus> bonuses;
    std::vector<PetSkill> skills;
    Companion companion;
    Tamed tamed;
    std::vector<std::uint32_t> void_keys;  // the last that were replaced while their item was left where it lay

    template <class S>
    void fields(S& s) {
        std::int64_t format = kPetFormat;
        s.integer("format", format, kOldestPetFormat, kPetFormat);
        s.integer("id", id, 0, kInt32Max);
        s.integer("owner_id", owner_id, 0, kUint32Max);
        s.integer("key", key, 0, kInt32Max);
        s.integer("version", version, 0, kUint32Max);
        s.choice("kind", kind);
        s.choice("place", place);
        s.flag("summoned", summoned);
        s.flag("identified", identified);
        s.text("name", name, kNameBytesMax);
        s.integer("species", species, 0, kRuleIdMax);
        s.integer("level", level, 0, kLevelMax);
        s.integer("stage", stage, 0, kStagesMax - 1);
        s.integer("type", type, 1, kTypesMax);
        s.integer("size", size, 1, 255);
        s.integer("slots", slots, 0, kSkillSlotsMax);
        s.integer("growth_seed", growth_seed, 0, kUint32Max);
        s.integer("mob_exp", mob_exp, 0, kExpMax);
        s.integer("item_exp", item_exp, 0, kExpMax);
        s.integer("late_exp_taken", late_exp_taken, 0, kInt64Max);
        s.integer("box_expires_at_s", box_expires_at_s, 0, kInt64Max);
        s.record("clock", clock);
        s.list("bonuses", bonuses, kBonusesMax);
        s.list("skills", skills, kSkillSlotsMax);
        if (kind == PetKind::companion) s.record("companion", companion);
        s.integer("downtimes_seen", clock.downtimes_seen, 0, kInt32Max);
        if (kind == PetKind::tamed) s.record("tamed", tamed);
        s.integers("void_keys", void_keys, kVoidKeysKept, 1, kInt32Max);
        if (kind == PetKind::growth) s.record("ran", clock.ran);
        if (kind == PetKind::growth && format == 4) clock.finish_reading_format_4(s);
        if (format < 5) return;
        if (kind == PetKind::growth) s.record("ran_before", clock.ran_before);
    }
};

}  // namespace m2pets
