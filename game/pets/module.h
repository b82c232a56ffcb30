// The pet module, as a host sees it. One per game process; everything is called on the game thread.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/client_messages.h"
#include "common/pet.h"
#include "common/rules.h"
#include "game/pets/host.h"
#include "game/pets/moment.h"
#include "game/pets/order.h"

namespace m2pets {

constexpr int kPulsesPerSecond = 25;

struct Core;

struct Kill {
    Vnum mob_vnum = 0;
    MobRank rank = MobRank::pawn;
    std::uint16_t level = 1;          // the monster's
    std::int64_t rate_percent = 100;  // what the level gap and drop events make of the host's own odds
};

class Module {
public:
    // `process_name` is unique among the game processes and stays the same across restarts, such as "channel-1".
    Module(Host& host, const std::string& process_name);
    ~Module();
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    void pulse();

    // The link to the db process, already decrypted and cut into messages
    void link_opened();
    void link_message(const std::string& message);
    void link_closed();

    // Characters. Entering needs the items and quest flags to be loaded. A warp is a leave and an enter.
    void character_entered(CharacterId character);
    void character_left(CharacterId character);
    // Safe to repeat, and dropped while the link is down, so pass on all that the host knows of now and then.
    void characters_deleted(const std::vector<CharacterId>& characters);
    void saved_marks_read(CharacterId character, const Marks& marks);
    // Within a second of an item's coming into his bag. A host that saves a trade at once need not call it.
    void bag_changed(CharacterId character);

    // False for a malformed, oversized or out-of-turn message: nothing changed, and the host closes the connection.
    bool client_message(CharacterId character, const std::string& message);

    // The end of the host's own recomputation of a character's points.
    void apply_bonuses(CharacterId character);

    // Fighting. With a growth pet out, none of these allocates.
    void owner_gained_exp(CharacterId character, std::int64_t exp);               // from a kill; at the level cap too
    std::int64_t owner_takes_damage(CharacterId character, std::int64_t damage);  // before the blow; gives the rest
    void owner_died(CharacterId character);

    // A player's own blow or skill; never reflected damage, damage over time or `Host::strike` (C10). Then, for all
    // damage but `Host::strike`'s and before the monster's HP falls: who dealt it (0 if no player), and how much.
    void owner_hit_monster(CharacterId character, Vid monster);
    void monster_damaged(Vid monster, CharacterId by, std::int64_t damage);
    // Before its rewards. False if the kill is a pet's: then no player gets EXP, drops or quest credit (C12).
    bool monster_dies(Vid monster);
    // With the host's own drops. Appends the pet items that fall, and allocates nothing if none does.
    void roll_drops(CharacterId killer, const Kill& kill, std::vector<ItemCount>& dropped);
    // Before any damage between a player and a monster, but `Host::strike`'s. Each gives what statuses make of it; 0 is
    // a miss. `monster` is 0 for a player's poison. Neither calls `Host::strike`.
    std::int64_t player_strikes(CharacterId character, Vid monster, BlowKind kind, std::int64_t damage);
    std::int64_t monster_strikes(Vid monster, CharacterId character, BlowKind kind, std::int64_t damage);
    // A monster's blow at the character's pet, before the pet's defence. Gives the damage that it took.
    std::int64_t pet_takes_blow(CharacterId owner, std::int64_t damage, Element element, Vid monster = 0,
                                BlowKind kind = BlowKind::melee);
    void pet_healed(CharacterId owner, std::int64_t hp);  // by any player's healing (C14)

    // Scripts and GMs. The outcome is also announced to the player, unless it is a preview.
    Outcome order(CharacterId character, const Order& order);
    void gm_command(CharacterId character, const std::string& line_after_pet);
    // Puts a status on him, or on his summoned tamed pet. False if it is unknown, or no fighting pet is out.
    bool give_status(CharacterId character, bool to_pet, const std::string& key, unsigned level, std::int64_t seconds);
    // The sealed ones, and the boxes that were listed. Only those that are wanted cost a description.
    std::vector<PetInfo> pets(CharacterId character, const std::function<bool(const Pet&)>& is_wanted = nullptr);
    bool has_earned_token(CharacterId character) const;  // whether or not he has spent it; false while loading
    const Rules* rules() const;                          // null until the first link; valid until the next link message

    // Shows and saves a character's changes now, not at their next turn.
    void flush(CharacterId character);
    // The character's pets are loaded, no request or payment is under way, and all of it is durable.
    bool is_settled(CharacterId character) const;
    bool is_linked() const;
    // The pet clock.
    Moment moment() const;
    // For a clean stop: let every character leave, then keep pulsing until this holds.
    bool is_drained() const;

private:
    void give_up_link(const std::string& reason);

    std::unique_ptr<Core> core_;
};

}  // namespace m2pets
