// What a game process and the db process say to each other.
//
// The db process answers only once everything it has been told so far is durable. When it loses MySQL it closes
// every link and forgets its cache, so a game process knows a single kind of outage: the link is down.
#pragma once

#include <string>
#include <vector>

#include "common/errand.h"
#include "common/identity.h"
#include "common/intent.h"
#include "common/message_set.h"
#include "common/old_seal.h"
#include "common/report.h"
#include "common/rules.h"

namespace m2pets {

constexpr std::uint32_t kLinkProtocol = 2;
constexpr std::size_t kLinkMessageBytesMax = std::size_t(16) << 20U;
constexpr std::size_t kLinkRowsMax = 1000000;
constexpr std::size_t kJournalEntriesMax = 4096;  // in one grant, the newest
constexpr std::size_t kRefusalKeysMax = 256;
constexpr std::size_t kBoxesMax = 2 * kPetsPerCharacterMax;

struct Hello {
    std::uint32_t protocol = kLinkProtocol;
    std::string process;  // empty for a shell command, which holds no characters
    std::uint32_t boot_id = 0;
    std::int64_t time_ms = 0;  // the pet clock, as far as it knows
    std::int64_t life_s = 0;

    template <class S>
    void fields(S& s) {
        s.integer("protocol", protocol, 0, kInt32Max);
        s.text("process", process, kKeyBytesMax);
        s.integer("boot_id", boot_id, 0, kUint32Max);
        s.integer("time_ms", time_ms, 0, kMillisecondsMax);
        s.integer("life_s", life_s, 0, kSecondsMax);
    }
};

// Follows the hello. Any other lease in this process's name is void.
struct Holding {
    std::vector<CharacterId> characters;

    template <class S>
    void fields(S& s) {
        s.integers("characters", characters, kLinkRowsMax, 1, kUint32Max);
    }
};

struct BoxKey {
    PetId pet_id = 0;
    std::uint32_t key = 0;

    template <class S>
    void fields(S& s) {
        s.integer("pet_id", pet_id, 0, kUint32Max);
        s.integer("key", key, 0, kUint32Max);
    }
};

// Answered by Granted, or within a second by Revoked if another process still holds him. Asking again and again
// shows that he is still online here, and in the end takes him from a holder that does not let go.
struct Acquire {
    CharacterId character = 0;
    std::uint32_t lease = 0;  // the one that it held, if any
    bool online = false;
    std::int64_t waited_ms = 0;
    std::uint32_t from_serial = 0;  // the oldest journal entry wanted; an open one always comes
    Identity identity;              // if he is online
    std::vector<BoxKey> pet_items;  // the seals and boxes in his bag, if he has never paid

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.integer("lease", lease, 0, kUint32Max);
        s.flag("online", online);
        s.integer("waited_ms", waited_ms, 0, kInt32Max);
        s.integer("from_serial", from_serial, 0, kUint32Max);
        s.record("identity", identity);
        s.list("pet_items", pet_items, kBoxesMax);
    }
};

// Opens an intent, or reopens a cancelled one. Answered by Begun.
struct Begin {
    Intent intent;

    template <class S>
    void fields(S& s) {
        s.record("intent", intent);
    }
};

struct Closing {
    std::uint32_t serial = 0;
    bool committed = false;
    std::vector<Pet> pets;

    template <class S>
    void fields(S& s) {
        s.integer("serial", serial, 1, kInt32Max);
        s.flag("committed", committed);
        s.list("pets", pets, kIntentPetsMax);
    }
};

struct CharacterSave {
    CharacterId character = 0;
    std::vector<Closing> closings;  // applied first
    std::vector<Pet> pets;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.list("closings", closings, 16);
        s.list("pets", pets, 2 * kPetsPerCharacterMax);
    }
};

struct PetExp {
    PetId pet_id = 0;
    std::int64_t mob_exp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("pet_id", pet_id, 1, kInt32Max);
        s.integer("mob_exp", mob_exp, 0, kExpMax);
    }
};

// EXP that a process could not save before it lost the lease. The db process keeps each token once; the pet takes
// the sum, less its `late_exp_taken`, when it is next loaded.
struct LateExp {
    PetId pet_id = 0;
    std::int64_t token = 0;
    std::int64_t mob_exp = 0;

    template <class S>
    void fields(S& s) {
        s.integer("pet_id", pet_id, 1, kInt32Max);
        s.integer("token", token, 0, kInt64Max);
        s.integer("mob_exp", mob_exp, 0, kExpMax);
    }
};

// Applied in the order of its fields, in one transaction, and answered by Saved. What the sender holds no lease
// for is passed over.
struct Save {
    std::int64_t number = 0;
    std::vector<CharacterSave> characters;
    std::vector<PetExp> exps;
    std::vector<LateExp> late_exps;
    std::vector<Report> reports;
    std::vector<CharacterId> releases;

    template <class S>
    void fields(S& s) {
        s.integer("number", number, 0, kInt64Max);
        s.list("characters", characters, kLinkRowsMax);
        s.list("exps", exps, kLinkRowsMax);
        s.list("late_exps", late_exps, kLinkRowsMax);
        s.list("reports", reports, kLinkRowsMax);
        s.integers("releases", releases, kLinkRowsMax, 1, kUint32Max);
    }
};

// Asks what is in some boxes, or in seals that open none of his pets. Answered by Peeked, not always in order.
struct Peek {
    CharacterId character = 0;
    std::int64_t number = 0;
    bool in_his_bag = false;  // then one that opens nothing is reported
    std::vector<BoxKey> boxes;
    std::vector<OldItem> old_items;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.integer("number", number, 0, kInt64Max);
        s.flag("in_his_bag", in_his_bag);
        s.list("boxes", boxes, kBoxesMax);
        s.list("old_items", old_items, kBoxesMax);
    }
};

// Characters whom the host has deleted. Their pets are listed as orphans, and are theirs again if they are restored.
struct Deleted {
    std::vector<CharacterId> characters;

    template <class S>
    void fields(S& s) {
        s.integers("characters", characters, kLinkRowsMax, 1, kUint32Max);
    }
};

struct RefusalCount {
    std::string key;
    std::uint32_t count = 0;

    template <class S>
    void fields(S& s) {
        s.text("key", key, kKeyBytesMax);
        s.integer("count", count, 0, kUint32Max);
    }
};

// Keeps the pet clock running. Its other figures are only for the metrics.
struct Ping {
    std::uint32_t pets_out = 0;
    std::vector<RefusalCount> refusals;  // since the last ping
    std::int64_t time_ms = 0;

    template <class S>
    void fields(S& s) {
        s.integer("pets_out", pets_out, 0, kUint32Max);
        s.list("refusals", refusals, kRefusalKeysMax);
        s.integer("time_ms", time_ms, 0, kMillisecondsMax);
    }
};

// Answered by Reloaded, after a RulesUpdate to every process if the rules are good.
struct ReloadRules {
    CharacterId character = 0;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 0, kUint32Max);
    }
};

using GameMessages =
    MessageSet<Hello, Holding, Acquire, Begin, Save, Peek, Deleted, Ping, ReloadRules, Errand, TaskDone>;

// Answers a hello (a RulesUpdate follows it) and each ping.
struct Pong {
    std::int64_t time_ms = 0;  // the pet clock
    std::int64_t life_s = 0;
    std::vector<Downtime> downtimes;  // all that were ever given back, in that order

    template <class S>
    void fields(S& s) {
        s.integer("time_ms", time_ms, 0, kMillisecondsMax);
        s.integer("life_s", life_s, 0, kSecondsMax);
        s.list("downtimes", downtimes, kDowntimesMax);
    }
};

struct RulesUpdate {
    Rules rules;

    template <class S>
    void fields(S& s) {
        s.record("rules", rules);
    }
};

struct StoredPet {
    Pet pet;
    std::int64_t late_exp_total = 0;

    template <class S>
    void fields(S& s) {
        s.record("pet", pet);
        s.integer("late_exp_total", late_exp_total, 0, kInt64Max);
    }
};

struct Granted {
    CharacterId character = 0;
    std::uint32_t lease = 0;  // the same as was asked for only if nobody else has held the character since
    std::uint32_t last_serial = 0;
    std::uint32_t tag = 0;        // of the character whose pets these are; 0 if he has never logged in with one
    std::vector<StoredPet> pets;  // the sealed ones
    std::vector<Intent> journal;  // by serial
    Interval unfed;               // on the life hand: the process that held him had no link then

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.integer("lease", lease, 1, kUint32Max);
        s.integer("last_serial", last_serial, 0, kUint32Max);
        s.integer("tag", tag, 0, kInt32Max);
        s.list("pets", pets, 2 * kPetsPerCharacterMax);
        s.list("journal", journal, kJournalEntriesMax);
        s.record("unfed", unfed);
    }
};

// Another process holds the character now.
struct Revoked {
    CharacterId character = 0;
    bool answers_acquire = false;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.flag("answers_acquire", answers_acquire);
    }
};

// Asks a process to take a character whom nobody holds, and settle his open intent.
struct Adopt {
    CharacterId character = 0;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
    }
};

struct Begun {
    CharacterId character = 0;
    std::uint32_t serial = 0;
    bool accepted = false;
    PetId newborn_id = 0;
    bool cannot_be_stored = false;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.integer("serial", serial, 1, kInt32Max);
        s.flag("accepted", accepted);
        s.integer("newborn_id", newborn_id, 0, kInt32Max);
        s.flag("cannot_be_stored", cannot_be_stored);
    }
};

struct Saved {
    std::int64_t number = 0;

    template <class S>
    void fields(S& s) {
        s.integer("number", number, 0, kInt64Max);
    }
};

// An imported pet that has waited for this item.
struct FoundPet {
    OldItem item;
    bool species_by_item = false;  // its old row had none
    Pet pet;

    template <class S>
    void fields(S& s) {
        s.record("item", item);
        s.flag("species_by_item", species_by_item);
        s.record("pet", pet);
    }
};

struct Peeked {
    CharacterId character = 0;
    std::int64_t number = 0;
    std::vector<Pet> pets;  // those whose key fits
    std::vector<FoundPet> found;
    std::vector<BoxKey> voided;  // those whose key is known to have been replaced

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 1, kUint32Max);
        s.integer("number", number, 0, kInt64Max);
        s.list("pets", pets, kBoxesMax);
        s.list("found", found, kBoxesMax);
        s.list("voided", voided, kBoxesMax);
    }
};

struct Reloaded {
    CharacterId character = 0;
    std::vector<std::string> mistakes;

    template <class S>
    void fields(S& s) {
        s.integer("character", character, 0, kUint32Max);
        s.texts("mistakes", mistakes, 1000, 1000);
    }
};

using DbMessages =
    MessageSet<Pong, RulesUpdate, Granted, Revoked, Adopt, Begun, Saved, Peeked, Reloaded, ErrandTask, ErrandAnswer>;

}  // namespace m2pets
