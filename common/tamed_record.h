// A tamed pet's part of the stored Pet.
#pragma once

#include "common/nature.h"

namespace m2pets {

constexpr std::size_t kPetStatusesMax = 8;

// When a fighting pet may next strike a blow, then when it may next use each ability or skill.
using Timers = std::array<std::int64_t, 1 + kAbilitiesMax>;

// A status on a monster, a player or a tamed pet. Only the last is stored.
struct Borne {
    std::uint16_t status_id = 0;
    std::int64_t level_thousandths = 0;
    std::int64_t from_ms = 0;
    std::int64_t until_ms = 0;
    std::int64_t ticks = 0;
    std::int64_t charges_used = 0;
    std::int64_t absorbed = 0;
    CharacterId giver = 0;  // whose pet's recall ends it; 0 on a pet

    template <class S>
    void fields(S& s) {
        s.integer("status_id", status_id, 1, kRuleIdMax);
        s.integer("level_thousandths", level_thousandths, 0, kAmountThousandthsMax);
        s.integer("from_ms", from_ms, 0, kInt64Max / 2);
        s.integer("until_ms", until_ms, 0, kInt64Max / 2);
        s.integer("ticks", ticks, 0, kInt32Max);
        s.integer("charges_used", charges_used, 0, kInt32Max);
        s.integer("absorbed", absorbed, 0, kExpMax);
    }
};

// As they stood at `as_of_ms`. They change only while the pet is out, and later values are computed.
struct Condition {
    std::int64_t as_of_ms = 0;
    bool is_out = false;
    bool hungers = false;  // not while nobody can feed it
    std::int64_t wounds_thousandths = 0;
    std::int64_t spent_sp_thousandths = 0;
    std::int64_t down_until_ms = 0;  // 0 unless it is defeated; this runs on while it is in
    std::int32_t fullness = kFullnessMax;
    std::int64_t hunger_ms = 0;  // towards its next tick
    std::int32_t loyalty = 0;
    std::uint32_t tendings = 0;  // counts the plans that set any of this, which then win over what play did meanwhile

    template <class S>
    void fields(S& s) {
        s.integer("as_of_ms", as_of_ms, 0, kInt64Max / 2);
        s.flag("is_out", is_out);
        s.flag("hungers", hungers);
        s.integer("wounds_thousandths", wounds_thousandths, 0, kInt64Max / 2);
        s.integer("spent_sp_thousandths", spent_sp_thousandths, 0, kInt64Max / 2);
        s.integer("down_until_ms", down_until_ms, 0, kInt64Max / 2);
        s.integer("fullness", fullness, 0, kFullnessMax);
        s.integer("hunger_ms", hunger_ms, 0, kExpMax);
        s.integer("loyalty", loyalty, 0, kLoyaltyMax);
        s.integer("tendings", tendings, 0, kUint32Max);
    }
};

struct Oblivion {
    Vnum monster_vnum = 0;
    std::string monster_name;
    Nature nature;
    std::uint16_t offensive_id = 0;  // both 0 until @petskill
    std::uint16_t support_id = 0;

    template <class S>
    void fields(S& s) {
        s.integer("monster_vnum", monster_vnum, 1, kInt32Max);
        s.text("monster_name", monster_name, kNameBytesMax);
        s.record("nature", nature);
        s.integer("offensive_id", offensive_id, 0, kRuleIdMax);
        s.integer("support_id", support_id, 0, kRuleIdMax);
    }
};

struct Tamed {
    Condition condition;
    Timers ready_at_ms = {{}};  // its blow, its offensive skill, its support skill, then its own
    std::vector<Borne> statuses;
    bool is_named = false;
    Vnum accessory = 0;
    std::vector<Oblivion> oblivion;  // one for species 0

    template <class S>
    void fields(S& s) {
        s.record("condition", condition);
        for (std::int64_t& at_ms : ready_at_ms) s.integer("ready_at_ms", at_ms, 0, kInt64Max / 2);
        s.list("statuses", statuses, kPetStatusesMax);
        s.flag("is_named", is_named);
        s.integer("accessory", accessory, 0, kInt32Max);
        s.list("oblivion", oblivion, 1);
    }
};

}  // namespace m2pets
