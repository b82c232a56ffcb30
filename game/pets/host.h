// All that the module needs of a game server. Only plain values and ids cross it, never a pointer.
//
// Everything is called on the game thread and must not wait. A call may name a character only between
// `Module::character_entered` and the end of `Module::character_left`; `read_saved_marks` may name anyone.
// The host may call back into the module only where a comment here says so.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "common/choice.h"
#include "common/combat_rules.h"
#include "common/identity.h"
#include "common/limits.h"

namespace m2pets {

using Vid = std::uint32_t;     // something in the world; 0 is nothing
using ItemId = std::uint32_t;  // stays with its item, but is reused once that is gone

// A seal or a filled box holds the pet's id in socket 0 and its key in socket 1.
struct Item {
    ItemId id = 0;
    std::uint8_t window = 0;  // 0 is the bag; a host may list further inventories
    std::uint16_t cell = 0;
    Vnum vnum = 0;
    std::uint32_t count = 0;
    PetId pet_id = 0;
    std::uint32_t pet_key = 0;
    std::int64_t sell_yang = 0;  // what an NPC pays for one piece
    bool is_equipment = false;
    bool is_locked = false;     // bound, on offer in a trade or shop, or held by `lock_item`
    std::uint32_t socket2 = 0;  // where other pet systems keep their pet's id
};

struct Position {
    std::uint32_t map_index = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
};

struct Look {
    Vnum mob_vnum = 0;
    std::string name;  // UTF-8
    std::uint16_t level = 1;
    std::uint32_t scale_thousandths = 1000;
    std::uint32_t speed_percent = 100;
    Vnum monster_vnum = 0;  // if the host can show this monster as a pet, that comes before `mob_vnum`
};

struct Monster {
    Position position;
    std::int64_t hp = 0;  // 0 or less while it is dying
    std::int64_t max_hp = 0;
    bool is_boss = false;
    std::array<std::int32_t, kElements> resist_percent = {{}};  // by Element; below 0 for a weakness
    Vnum vnum = 0;
    std::int64_t defence = 0;  // as it stands now
    std::int32_t resist_magic_percent = 0;
    bool is_hidden = false;
};

// Who would miss a monster, if it were caught.
struct Claims {
    bool is_needed = false;     // a quest, a dungeon or an event may count on its death
    CharacterId killer = 0;     // whose kill it is so far, by the host's own rule
    std::int64_t quiet_ms = 0;  // since anyone has hit it
};

// A row of the host's table of monsters.
struct Breed {
    std::string name;  // UTF-8
    std::uint16_t level = 1;
    std::vector<std::string> flags;  // as rules/host_traits.csv lists them: its type, rank, race, AI flags and skills
    std::int64_t max_hp = 0;
    std::int64_t blow_min = 0;  // before its victim's defence
    std::int64_t blow_max = 0;
    std::int64_t defence = 0;
    std::array<std::int32_t, kStats> stats = {{}};  // by Stat; a host that lacks one gives the nearest that it has
    std::uint32_t reach = 200;
    std::uint32_t blow_every_ms = 1500;
    std::array<std::uint8_t, kAilments> inflicts_percent = {{}};  // by Ailment, with each blow
};

struct Health {
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;
    bool has_bad_status = false;  // slowed, poisoned or bleeding
    std::int64_t sp = 0;
    std::int64_t max_sp = 0;
    Choices<Ailment> ailments = Choices<Ailment>();
    bool is_hidden = false;
};

// Journal serials that the host keeps with a character; 0 where there is none yet. `stamp` is saved in the same
// statement as the Yang. The others are quest flags.
struct Marks {
    std::uint32_t begun = 0;
    std::uint32_t paid = 0;
    std::uint32_t seen = 0;
    std::uint32_t stamp = 0;
};

// What the host's own name rules say. `too_wide` is more bytes than it has room for.
M2PETS_CHOICE(NameVerdict, allowed, too_wide, bad_letters, banned)

M2PETS_CHOICE(Mark, begun, paid, seen)
M2PETS_CHOICE(Gait, walk, run, teleport)
M2PETS_CHOICE(Effect, bubble, level_up, evolve, skill, aura, defeat)

// What quests can subscribe to. `died` is also a defeat, and `kill` is a kill that was mostly the pet's doing.
M2PETS_CHOICE(PetEvent, hatched, level, evolved, died, revived, kill, captured)

// A blow is shown as the pet's attack. A wear's part, or the rest of a sweep, is not.
M2PETS_CHOICE(Strike, blow, unseen)

// How damage between a player and a monster came about. `other` is reflection, a script's doing and the like.
M2PETS_CHOICE(BlowKind, melee, ranged, skill, poison, other)

class Host {
public:
    virtual ~Host() = default;

    // Time and dice
    virtual std::int64_t now_ms() = 0;   // Unix time, which may jump. It only dates the journal
    virtual std::uint32_t random() = 0;  // 32 bits that players cannot predict
    // How far a throwaway world has been moved on. Its pets count that as time lived through.
    virtual std::int64_t skipped_ms() { return 0; }

    // Bytes, one whole message a call
    virtual void send_to_client(CharacterId character, const std::string& message) = 0;
    virtual void send_to_db(const std::string& message) = 0;
    // The module has given the link up. Close it and connect again; calling `link_closed` is optional.
    virtual void close_db_link() = 0;
    virtual void log(const std::string& line) = 0;

    // The character
    virtual Identity identity(CharacterId character) = 0;  // its tag is never 0, and must outlast a crash
    virtual std::uint16_t level(CharacterId character) = 0;
    virtual bool is_gm(CharacterId character) = 0;
    virtual Position position(CharacterId character) = 0;
    virtual NameVerdict judge_name(const std::string& utf8_name) = 0;

    // Bag and Yang
    virtual std::int64_t yang(CharacterId character) = 0;
    virtual std::vector<Item> items(CharacterId character) = 0;
    virtual std::uint32_t free_cells(CharacterId character) = 0;
    virtual bool holds_item(CharacterId character, ItemId item) = 0;
    virtual void lock_item(CharacterId character, ItemId item, bool locked) = 0;  // not saved; the item may be gone
    // False while dead, stunned, warping or trading, or while the host's own saves would be dropped.
    virtual bool can_pay(CharacterId character) = 0;

    // Paying. The module calls these within one pulse, and the saves must reach the disk in the order of the calls.
    // Only the save of Yang and stamp may lag behind. The module checks each take and give by `yang` and `items`.
    virtual void save_items(CharacterId character, Vnum vnum) = 0;  // every stack of it, past any cache
    virtual void save_mark(CharacterId character, Mark mark, std::uint32_t serial) = 0;  // even if unchanged
    virtual void take_item(CharacterId character, ItemId item, std::uint32_t count) = 0;
    virtual void give_item(CharacterId character, const Item& item) = 0;       // vnum, count and the pet's sockets
    virtual void change_yang(CharacterId character, std::int64_t change) = 0;  // in memory only
    virtual void save_yang(CharacterId character, std::uint32_t stamp) = 0;
    virtual void save_removal(CharacterId character, ItemId item) = 0;  // once more, of a stack that was taken whole
    virtual Marks marks(CharacterId character) = 0;                     // as they stand in memory
    // Reads the marks from SQL, and later calls `Module::saved_marks_read`. If the read fails, it calls nothing.
    virtual void read_saved_marks(CharacterId character) = 0;

    // The pet's body. Any call may name one that the host has purged.
    virtual Vid spawn_pet(CharacterId owner, const Look& look) = 0;  // beside its owner; 0 if it cannot now
    virtual void restyle_pet(Vid pet, const Look& look) = 0;         // the same mob_vnum
    virtual void remove_pet(Vid pet) = 0;
    virtual bool locate_pet(Vid pet, Position& position) = 0;  // false if it is gone
    virtual void move_pet(Vid pet, const Position& goal, Gait gait) = 0;
    virtual void play_effect(Vid pet, Effect effect) = 0;

    // Bonuses, named as the APPLY_ types are, without the prefix
    virtual bool knows_bonus(const std::string& apply) = 0;
    virtual void recompute_points(CharacterId character) = 0;  // from scratch; calls `Module::apply_bonuses`
    virtual std::int64_t points(CharacterId character, const std::string& apply) = 0;  // the total that it adds to
    virtual void add_points(CharacterId character, const std::string& apply, std::int64_t amount) = 0;

    // Active skills
    virtual Health health(CharacterId character) = 0;
    virtual void heal(CharacterId character, std::int64_t hp) = 0;  // never past the maximum
    virtual void cleanse(CharacterId character) = 0;
    // The pet hits a monster in its owner's name; false if he may not or it is gone. May call the fighting hooks.
    virtual bool strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) = 0;

    // Fighting pets
    virtual bool is_in_pvp(CharacterId character) = 0;     // a duel, an arena or a war
    virtual bool examine(Vid monster, Monster& seen) = 0;  // false if it is gone, or no monster
    // From now on the monster goes for that pet before anyone else; with no pet, for the owner again.
    virtual void turn_monster(Vid monster, CharacterId owner, Vid pet) = 0;
    virtual bool may_attack(CharacterId owner, Vid monster) = 0;
    // Each is false if the owner may not attack it, or it is immune. `amount` has either sign, and replaces an earlier
    // one. With a duration of 0 each ends what it began, and then `owner` is 0.
    virtual bool weaken(CharacterId owner, Vid monster, const std::string& apply, std::int64_t amount,
                        std::int64_t duration_ms) = 0;
    virtual bool stun(CharacterId owner, Vid monster, std::int64_t duration_ms) = 0;
    virtual void players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) = 0;  // appends
    virtual void play_effect_on_player(CharacterId character, Effect effect) = 0;
    // By the host's own pickup, and only what the owner may take. Gives how many went into his bag.
    virtual std::uint32_t collect(CharacterId owner, Vid pet, std::uint32_t radius, std::uint32_t count) = 0;

    // Tamed pets
    virtual Vid target(CharacterId character) = 0;    // what he has selected
    virtual bool study(Vnum vnum, Breed& breed) = 0;  // false if there is no such monster; the module keeps the answer
    virtual Claims claims_on(Vid monster) = 0;        // of one that `examine` has just found
    virtual void take_monster(Vid monster) = 0;       // it vanishes with no reward, and returns as a killed one would
    virtual bool push(CharacterId owner, Vid pet, Vid monster, std::uint32_t distance) = 0;  // away from the pet
    virtual void cure(CharacterId character, Ailment ailment) = 0;
    virtual void spend_sp(CharacterId character, std::int64_t sp) = 0;                  // never below 0
    virtual void party_of(CharacterId character, std::vector<CharacterId>& found) = 0;  // appends the others in it
    // The nearest drop that `collect` would take.
    virtual bool find_drop(CharacterId owner, Vid pet, std::uint32_t radius, Position& found) = 0;

    // For quests. Raise it later, since a script may call back into the module. `value` is the level, for `level`,
    // and the monster's vnum for `kill` and `captured`.
    virtual void pet_event(CharacterId character, PetEvent event, PetId pet, std::int64_t value) = 0;
};

}  // namespace m2pets
