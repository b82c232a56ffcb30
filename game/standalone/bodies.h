// What stands on a map: pets and NPCs are plain bodies, monsters and characters also fight.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "common/drop_rules.h"
#include "game/pets/framing.h"
#include "game/pets/host.h"
#include "game/standalone/inventory.h"
#include "game/standalone/world_messages.h"

namespace m2pets {

constexpr std::int64_t kMetre = 100;
constexpr std::int64_t kMeleeReach = 3 * kMetre;
constexpr Position kStart{1, 50000, 50000};

// Spelt as a real host's APPLY_ types, since the rules name them. Each holds the total, base value included.
M2PETS_CHOICE(Point, MAX_HP, MAX_SP, DEF_GRADE_BONUS, ATT_GRADE_BONUS, RESIST_WARRIOR, RESIST_ASSASSIN, RESIST_SURA,
              RESIST_SHAMAN, RESIST_WOLFMAN, RESIST_MAGIC, RESIST_MAGIC_REDUCTION, MELEE_MAGIC_ATTBONUS_PER, CAST_SPEED,
              CRITICAL_PCT, PENETRATE_PCT, STEAL_HP, STEAL_SP, BLOCK, REFLECT_MELEE, GOLD_DOUBLE_BONUS, BOW_DISTANCE,
              POTION_BONUS, ATTBONUS_MONSTER, EXP_DOUBLE_BONUS, MALL_EXPBONUS, ATT_SPEED, MOV_SPEED, ATTBONUS_EARTH,
              RESIST_EARTH, RESIST_ELEC, RESIST_ICE, RESIST_FIRE, RESIST_WIND, NORMAL_HIT_DEFEND_BONUS, HP_REGEN,
              SP_REGEN, STR, CON, INT, DEX, DODGE, IMMUNE_STUN, IMMUNE_SLOW, KILL_HP_RECOVER)

// Of the five elements from `earth` to `air`.
inline Point resistance_to(Element element) {
    constexpr std::array kByElement = {Point::RESIST_EARTH, Point::RESIST_ELEC, Point::RESIST_ICE, Point::RESIST_FIRE,
                                       Point::RESIST_WIND};
    return kByElement.at(static_cast<std::size_t>(element) - 1);
}

// Each of STR, CON, INT and DEX, for characters and monsters alike.
constexpr std::int64_t base_stat(std::int64_t level) { return 5 + level; }

class Points {
public:
    std::int64_t& operator[](Point point) { return totals_[static_cast<std::size_t>(point)]; }
    std::int64_t operator[](Point point) const { return totals_[static_cast<std::size_t>(point)]; }
    std::int64_t pace_percent(Point speed) const { return std::clamp<std::int64_t>(100 + (*this)[speed], 10, 300); }

private:
    std::array<std::int64_t, static_cast<std::size_t>(Point::KILL_HP_RECOVER) + 1> totals_{};
};

struct Body {
    Vid vid = 0;
    EntityKind kind = EntityKind::npc;
    Look look;
    Vid owner_vid = 0;
    Position position;
    Position goal;
    std::int32_t units_per_s = 0;  // 0 while it stands
};

struct Fighter : Body {
    std::int64_t hp = 0;
    Points points;
    std::int64_t stunned_until_ms = 0;
};

enum class Venom : std::uint8_t { none, poison, slow, stun };

struct MonsterKind {
    Vnum vnum;
    const char* name;
    Position home;
    std::uint16_t level;
    std::int64_t max_hp;
    std::int64_t attack;
    std::int64_t defence;
    std::int64_t resist_magic_percent;
    std::int64_t exp;
    std::int64_t gold;
    Venom venom;
    Element element;   // of its blows; it takes half as much of that
    Element weakness;  // and half as much again of this
    MobRank rank;
    const char* race;  // as a real host's race flags spell it
    std::int64_t reach = kMeleeReach;

    bool is_boss() const { return rank == MobRank::boss || rank == MobRank::king; }
    bool is_ranged() const { return reach > kMeleeReach; }
};

struct Weakening {
    std::int64_t amount = 0;
    std::int64_t until_ms = 0;
};

// A dead one has no vid, and comes back under a new one, unless a GM spawned it.
struct Mob : Fighter {
    const MonsterKind* breed = nullptr;
    Position home;
    std::int64_t leaves_at_ms = 0;  // 0 unless a GM spawned it
    CharacterId victim = 0;
    CharacterId last_hitter = 0;  // the last hit takes the kill
    std::int64_t hit_at_ms = 0;
    std::int64_t acts_at_ms = 0;  // its next blow, or its return
    Vid chased_pet = 0;           // comes before the victim
    CharacterId chased_pets_owner = 0;
    std::map<Point, Weakening> weakenings;
    CharacterId poisoner = 0;
    std::int64_t poisoned_until_ms = 0;
    std::int64_t poison_due_ms = 0;
};

// `look.mob_vnum` is its item's vnum.
struct Drop : Body {
    std::uint32_t count = 1;
    CharacterId owner = 0;
    std::int64_t fell_at_ms = 0;
};

struct Belongings {
    Inventory bag;
    std::map<std::string, std::int32_t> quest_flags;
};

struct SavedCharacter {
    CharacterId id = 0;
    std::string name;
    Job job = Job::warrior;
    bool is_gm = false;
    std::uint16_t level = 1;
    std::int64_t exp = 0;
    std::int64_t gold = 0;
    std::int64_t hp = 0;  // a character who left dead stands up at his next login
    std::int64_t sp = 0;
    Position position = kStart;
    Marks marks;
    std::optional<Belongings> belongings;  // left out of a save when they have not changed
    Identity identity = {1, 0, {}};        // read, and never saved
};

struct TradeOffer {
    CharacterId to = 0;
    std::vector<Offer> items;
    std::int64_t gold = 0;
};

struct Character : Fighter, Belongings {
    CharacterId id = 0;
    Job job = Job::warrior;
    bool is_gm = false;
    std::int64_t exp = 0;
    std::int64_t gold = 0;
    std::int64_t sp = 0;
    Marks marks;
    Identity identity;

    std::int64_t poisoned_until_ms = 0;
    std::int64_t slowed_until_ms = 0;
    std::int64_t skill_ready_at_ms = 0;
    Vid target = 0;
    CharacterId rival = 0;  // whom he has challenged
    bool in_duel = false;
    std::optional<TradeOffer> trade;
    std::int64_t drill_kills_left = 0;  // of a GM's /kill
    std::int64_t drill_exp = 0;
    std::string pet_hello;
    Transport patch_transport = Transport::none;  // as a hello in a chat line chose it
    ChatTokenReader patch_tokens;

    bool unsaved = false;
    bool belongings_unsaved = false;
    bool unshown = false;
    std::string shown_status;
    std::string shown_bag;
    std::vector<std::string> shown_letters;

    void note_change() { unsaved = unshown = true; }
    void note_belongings_change() { unsaved = unshown = belongings_unsaved = true; }
};

}  // namespace m2pets
