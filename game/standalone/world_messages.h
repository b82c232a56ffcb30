// What a client and m2pets-game say to each other.
//
// Command line
//   m2pets-game serve --config FILE --channel N [--throwaway [--seed N]]
//   m2pets-game grant-gm --config FILE NAME
// `serve` listens at once, also while MySQL or m2pets-db is away, and logs to standard error. SIGTERM or SIGINT stops
// it cleanly (within 10 s); a taken port is exit 1. With --throwaway new characters are GMs, and the clock is ahead by
// the whole seconds in the file `clock_offset_s` beside the config, which is read again at every Login and Sync.
//
// Handshake
//   1. Before it listens, the server writes its X25519 public key as 64 hex digits and a newline to its key file's
//      path plus ".pub" (game.key.pub). All channels share it, and clients pin it.
//   2. The client makes an X25519 key pair, connects, and sends its 32-byte public key, raw.
//   3. Both run a SecureStream, the client as the caller. Its secret is the 32 raw bytes that X25519 agreed.
//   4. The client sends Login. A refusal is a Result, and the server closes. Success is Entered, Status, Bag, an
//      Appeared for all else on the map, and then a Result. `storage_away` is worth trying again after a moment.
//   5. The client sends the module's ClientHello in a PetToServer, once. After a warp the server repeats it to the
//      module by itself, so another ServerHello arrives.
//      Or it does as the client patch does on a real server: it says the Chat line "/m2pets hello PROTOCOL packet" or
//      "... chat", and again after each warp. With "chat", messages go up in Chat lines and come down in ChatCommands.
//
// Conversation
//   Messages are served in order, and may be sent without waiting, though none before the Login's Result. PetToServer
//   gets no answer from the world, Sync gets one Synced, and every other message gets exactly one Result, after the
//   world's messages that it causes. All other messages may arrive at any time. To change channel, send Logout, wait
//   for its Result and log in on the other port; just closing the socket is safe too.
//   A malformed, oversized or out-of-turn message closes the connection and changes nothing.
#pragma once

#include <string>
#include <vector>

#include "common/client_messages.h"
#include "common/limits.h"
#include "common/message_set.h"

namespace m2pets {

constexpr std::uint32_t kWorldProtocol = 1;
constexpr std::size_t kWorldRequestBytesMax = 512;
constexpr std::size_t kPetReplyBytesMax = 1 << 20;
constexpr std::size_t kCharacterNameBytesMax = 64;
constexpr std::size_t kPasswordBytesMax = 128;
constexpr std::size_t kChatBytesMax = 400;
constexpr std::size_t kSentenceBytesMax = 4096;
constexpr std::size_t kBagCells = 90;
constexpr std::size_t kItemSockets = 3;
constexpr std::int64_t kStackMax = 200;
constexpr std::int64_t kGoldMax = 2000000000;
constexpr std::int64_t kCharacterLevelMax = 120;
constexpr std::int64_t kMapSize = 100000;  // a metre is 100 units

M2PETS_CHOICE(Job, warrior, ninja, sura, shaman, lycan)

// An account has one character, of the same name. Refusals: wrong_protocol, bad_name, bad_password (under 8 bytes),
// wrong_login, already_online (after 3 s of waiting for him to leave), storage_away, busy.
struct Login {
    std::uint32_t protocol = kWorldProtocol;
    std::string name;  // UTF-8 without spaces, control characters or markup; case matters
    std::string password;
    bool may_register = false;  // make the account if the name is free
    Job job = Job::warrior;     // of a new character

    template <class S>
    void fields(S& s) {
        s.integer("protocol", protocol, 0, kInt32Max);
        s.text("name", name, kCharacterNameBytesMax);
        s.text("password", password, kPasswordBytesMax);
        s.flag("may_register", may_register);
        s.choice("job", job);
    }
};

struct EmptyMessage {
    template <class S>
    void fields(S&) {}
};

// The Result comes once the character is saved and free, or at once while MySQL is away. Then the server closes.
struct Logout : EmptyMessage {};

struct PetToServer {
    std::string bytes;  // one of ClientMessages

    template <class S>
    void fields(S& s) {
        s.text("bytes", bytes, kRequestBytesMax);
    }
};

// Waits until all that came before has been shown and is durable.
struct Sync : EmptyMessage {};

// A line that starts with "/" is a GM's command; others are said to the map.
//   /level N   /gold N   /item KEY|VNUM|gear:PRICE [COUNT]   /kill EXP [COUNT]   /die   /warp MAP   /pet ...
//   /spawn MONSTER [COUNT]
// /kill drops no Yang and never raises the GM's own level. Anyone may say "@petskill [OFFENSIVE SUPPORT]". Its outcome,
// and that of /pet, is an Announcement of the module.
struct Chat {
    std::string line;

    template <class S>
    void fields(S& s) {
        s.text("line", line, kChatBytesMax);
    }
};

struct Walk {
    std::int32_t x = 0;
    std::int32_t y = 0;

    template <class S>
    void fields(S& s) {
        s.integer("x", x, 0, kMapSize);
        s.integer("y", y, 0, kMapSize);
    }
};

// The maps are 1 (the village, where characters start), 2 and 3.
struct Warp {
    std::uint32_t map_index = 0;

    template <class S>
    void fields(S& s) {
        s.integer("map_index", map_index, 0, kInt32Max);
    }
};

// Melee reaches 3 m, a bow 15 m and the class skill 10 m. The skill is magic, costs SP and has a cooldown.
// `poison` is melee, after which a monster loses 1% of its HP a second for 15 s.
M2PETS_CHOICE(AttackKind, melee, bow, skill, poison)

struct Attack {
    std::uint32_t vid = 0;
    AttackKind kind = AttackKind::melee;

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 0, kUint32Max);
        s.choice("kind", kind);
    }
};

struct StandUp : EmptyMessage {};

// Drinks a potion, or starts the item's quest.
struct UseItem {
    std::uint16_t cell = 0;

    template <class S>
    void fields(S& s) {
        s.integer("cell", cell, 0, kBagCells - 1);
    }
};

// Gets an Appeared for everything else on the map.
struct LookAround : EmptyMessage {};

// Starts a dialogue, from any distance, and ends any that was open. Dialog messages come before the Result.
struct Talk {
    std::string npc;  // a key, such as pet_trainer, or a vnum

    template <class S>
    void fields(S& s) {
        s.text("npc", npc, kKeyBytesMax);
    }
};

// Answers the last Dialog. The next one comes before the Result.
struct Reply {
    std::uint8_t option = 0;  // for `select`, from 1; 0 leaves the dialogue
    std::string text;         // for `input`

    template <class S>
    void fields(S& s) {
        s.integer("option", option, 0, 255);
        s.text("text", text, kChatBytesMax);
    }
};

// Offers items and Yang to a character on this channel, who is sent TradeOffered. Until the offer is accepted,
// cancelled or replaced, or either of the two leaves, the giver can pay for nothing.
struct OfferTrade {
    std::string to;
    std::vector<Offer> items;
    std::int64_t gold = 0;

    template <class S>
    void fields(S& s) {
        s.text("to", to, kCharacterNameBytesMax);
        s.list("items", items, 12);
        s.integer("gold", gold, 0, kGoldMax);
    }
};

// Ends the offer, also when it is refused. Both characters are saved together.
struct AcceptTrade {
    std::string giver;

    template <class S>
    void fields(S& s) {
        s.text("giver", giver, kCharacterNameBytesMax);
    }
};

struct CancelTrade : EmptyMessage {};

struct AimedMessage {
    std::uint32_t vid = 0;

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 0, kUint32Max);
    }
};

// Heals a character or a pet. It has the class skill's reach, price and cooldown.
struct Heal : AimedMessage {};

// Takes a drop within 3 m.
struct PickUp : AimedMessage {};

// Makes a monster on this map his target, as an Attack does too; 0 selects nothing.
struct Select : AimedMessage {};

// Challenges a character on this map, or takes up his challenge. With no name it yields.
struct Duel {
    std::string rival;

    template <class S>
    void fields(S& s) {
        s.text("rival", rival, kCharacterNameBytesMax);
    }
};

// Starts a letter's dialogue, as Talk does an NPC's.
struct OpenLetter {
    std::string title;

    template <class S>
    void fields(S& s) {
        s.text("title", title, kChatBytesMax);
    }
};

using WorldClientMessages =
    MessageSet<Login, Logout, PetToServer, Sync, Chat, Walk, Warp, Attack, StandUp, UseItem, LookAround, Talk, Reply,
               OfferTrade, AcceptTrade, CancelTrade, Heal, PickUp, Duel, OpenLetter, Select>;

struct Result {
    bool ok = true;
    std::string key;      // snake_case; empty if ok
    std::string message;  // English; may be empty if ok

    template <class S>
    void fields(S& s) {
        s.flag("ok", ok);
        s.text("key", key, kKeyBytesMax);
        s.text("message", message, kSentenceBytesMax);
    }
};

struct PetToClient {
    std::string bytes;  // one of ServerMessages

    template <class S>
    void fields(S& s) {
        s.text("bytes", bytes, kPetReplyBytesMax);
    }
};

// It never waits for a process that is away, and comes after 10 s at the latest.
struct Synced {
    bool linked = false;   // the module has its link to m2pets-db
    bool stored = false;   // MySQL is there, and holds the character as he is
    bool settled = false;  // the pets are loaded and durable, and no request is under way

    template <class S>
    void fields(S& s) {
        s.flag("linked", linked);
        s.flag("stored", stored);
        s.flag("settled", settled);
    }
};

// After a login or a warp. Forget everything that had appeared.
struct Entered {
    CharacterId character_id = 0;
    std::uint32_t vid = 0;
    Job job = Job::warrior;
    bool is_gm = false;

    template <class S>
    void fields(S& s) {
        s.integer("character_id", character_id, 1, kUint32Max);
        s.integer("vid", vid, 1, kUint32Max);
        s.choice("job", job);
        s.flag("is_gm", is_gm);
    }
};

// Sent whenever any of it changes. At 0 HP the character is dead.
struct Status {
    std::uint16_t level = 1;
    std::int64_t exp = 0;
    std::int64_t gold = 0;
    std::int64_t hp = 0;
    std::int64_t max_hp = 0;
    std::int64_t sp = 0;
    std::int64_t max_sp = 0;
    std::int64_t defence = 0;
    std::int64_t attack = 0;
    std::uint32_t map_index = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    bool poisoned = false;
    bool slowed = false;
    bool stunned = false;

    template <class S>
    void fields(S& s) {
        s.integer("level", level, 1, kCharacterLevelMax);
        s.integer("exp", exp, 0, kInt64Max);
        s.integer("gold", gold, 0, kGoldMax);
        s.integer("hp", hp, 0, kInt64Max);
        s.integer("max_hp", max_hp, 0, kInt64Max);
        s.integer("sp", sp, 0, kInt64Max);
        s.integer("max_sp", max_sp, 0, kInt64Max);
        s.integer("defence", defence, 0, kInt64Max);
        s.integer("attack", attack, 0, kInt64Max);
        s.integer("map_index", map_index, 0, kInt32Max);
        s.integer("x", x, 0, kMapSize);
        s.integer("y", y, 0, kMapSize);
        s.flag("poisoned", poisoned);
        s.flag("slowed", slowed);
        s.flag("stunned", stunned);
    }
};

struct BagItem {
    std::uint16_t cell = 0;
    Vnum vnum = 0;
    std::uint32_t count = 0;
    std::vector<std::uint32_t> sockets;  // all three; a seal or filled box has its pet's id in the first
    std::string key;  // the rules' key, "potion" or "gear:PRICE"; the vnum in digits while the rules do not know it

    template <class S>
    void fields(S& s) {
        s.integer("cell", cell, 0, kBagCells - 1);
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("count", count, 1, kStackMax);
        s.integers("sockets", sockets, kItemSockets, 0, kUint32Max);
        s.text("key", key, kKeyBytesMax);
    }
};

// The whole bag, whenever any of it changes.
struct Bag {
    std::vector<BagItem> items;

    template <class S>
    void fields(S& s) {
        s.list("items", items, kBagCells);
    }
};

M2PETS_CHOICE(EntityKind, player, monster, npc, pet, drop)

// Something is on the map. It is sent again for the same vid when its name, level or scale changes.
struct Appeared {
    std::uint32_t vid = 0;
    EntityKind kind = EntityKind::player;
    Vnum vnum = 0;
    std::string name;
    std::uint16_t level = 1;
    std::uint32_t scale_thousandths = 1000;
    std::uint32_t owner_vid = 0;  // of a pet or a drop
    std::int32_t x = 0;
    std::int32_t y = 0;

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 1, kUint32Max);
        s.choice("kind", kind);
        s.integer("vnum", vnum, 0, kInt32Max);
        s.text("name", name, kNameBytesMax);
        s.integer("level", level, 0, kLevelMax);
        s.integer("scale_thousandths", scale_thousandths, 0, kInt32Max);
        s.integer("owner_vid", owner_vid, 0, kUint32Max);
        s.integer("x", x, 0, kMapSize);
        s.integer("y", y, 0, kMapSize);
    }
};

// It is on its way there, or with the gait "teleport" already there.
struct Moved {
    std::uint32_t vid = 0;
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::string gait;  // walk, run or teleport

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 1, kUint32Max);
        s.integer("x", x, 0, kMapSize);
        s.integer("y", y, 0, kMapSize);
        s.text("gait", gait, kKeyBytesMax);
    }
};

struct Vanished {
    std::uint32_t vid = 0;

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 1, kUint32Max);
    }
};

struct EffectPlayed {
    std::uint32_t vid = 0;
    std::string effect;  // bubble, level_up, evolve, skill, aura or defeat

    template <class S>
    void fields(S& s) {
        s.integer("vid", vid, 1, kUint32Max);
        s.text("effect", effect, kKeyBytesMax);
    }
};

struct Damaged {
    std::uint32_t attacker_vid = 0;  // 0 for poison, and for what a pet's abilities do
    std::uint32_t victim_vid = 0;
    std::int64_t damage = 0;   // 0 for a miss
    std::int64_t hp_left = 0;  // always 0 for a pet, whose HP only its owner is told

    template <class S>
    void fields(S& s) {
        s.integer("attacker_vid", attacker_vid, 0, kUint32Max);
        s.integer("victim_vid", victim_vid, 1, kUint32Max);
        s.integer("damage", damage, 0, kInt64Max);
        s.integer("hp_left", hp_left, 0, kInt64Max);
    }
};

struct Said {
    std::string speaker;  // empty for a quest's chat line
    std::string line;

    template <class S>
    void fields(S& s) {
        s.text("speaker", speaker, kCharacterNameBytesMax);
        s.text("line", line, kSentenceBytesMax);
    }
};

// What a page of dialogue waits for. `next` takes any Reply; `end` takes none.
M2PETS_CHOICE(DialogWaits, end, next, select, input)

struct Dialog {
    std::vector<std::string> lines;
    DialogWaits waits = DialogWaits::end;
    std::vector<std::string> options;

    template <class S>
    void fields(S& s) {
        s.texts("lines", lines, 255, kSentenceBytesMax);
        s.choice("waits", waits);
        s.texts("options", options, 255, kSentenceBytesMax);
    }
};

struct TradeOffered {
    std::string giver;
    std::vector<BagItem> items;
    std::int64_t gold = 0;

    template <class S>
    void fields(S& s) {
        s.text("giver", giver, kCharacterNameBytesMax);
        s.list("items", items, kBagCells);
        s.integer("gold", gold, 0, kGoldMax);
    }
};

// What a real server sends as a chat line of the type "command": "m2pets TOKEN".
struct ChatCommand {
    std::string line;

    template <class S>
    void fields(S& s) {
        s.text("line", line, kChatBytesMax);
    }
};

// The titles of all his quest letters, whenever they change.
struct Letters {
    std::vector<std::string> titles;

    template <class S>
    void fields(S& s) {
        s.texts("titles", titles, 65535, kSentenceBytesMax);
    }
};

using WorldServerMessages = MessageSet<Result, PetToClient, Synced, Entered, Status, Bag, Appeared, Moved, Vanished,
                                       EffectPlayed, Damaged, Said, Dialog, TradeOffered, ChatCommand, Letters>;

}  // namespace m2pets
