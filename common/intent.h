// A journal entry: what a paid action takes, gives and makes of its pets. docs/journal.md tells its life.
#pragma once

#include <vector>

#include "common/action.h"
#include "common/pet.h"

namespace m2pets {

// A new field goes at the end of `fields`, under `if (format >= N)`, and raises this.
constexpr std::int64_t kIntentFormat = 2;
constexpr std::int64_t kOldestIntentFormat = 2;
constexpr std::size_t kIntentTakesMax = 1024;
constexpr std::size_t kIntentPetsMax = kWindowCellsMax + 1;

M2PETS_CHOICE(IntentState, open, committed, cancelled)

// Item ids are reused after a restart, so a stack is known again only if all of this fits, and only in a bag that
// its owner has not touched since.
struct Take {
    std::uint32_t item_id = 0;
    std::uint8_t window = 0;
    Vnum vnum = 0;
    PetId pet_id = 0;
    std::uint32_t pet_key = 0;
    std::uint32_t stack_before = 0;
    std::uint32_t count = 0;

    template <class S>
    void fields(S& s) {
        s.integer("item_id", item_id, 0, kUint32Max);
        s.integer("window", window, 0, 255);
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("pet_id", pet_id, 0, kUint32Max);
        s.integer("pet_key", pet_key, 0, kUint32Max);
        s.integer("stack_before", stack_before, 0, kUint32Max);
        s.integer("count", count, 1, kUint32Max);
    }
};

struct Give {
    Vnum vnum = 0;
    std::uint32_t count = 1;
    bool holds_pet = false;        // a seal or box for the intent's first pet
    std::uint32_t held_after = 0;  // all pieces of the vnum, once this is given

    template <class S>
    void fields(S& s) {
        s.integer("vnum", vnum, 1, kInt32Max);
        s.integer("count", count, 1, kCountMax);
        s.flag("holds_pet", holds_pet);
        s.integer("held_after", held_after, 0, kUint32Max);
    }
};

// Who had something done that its owner did not ask for: a GM, or a user of the shell.
struct Author {
    CharacterId gm = 0;
    std::string user;

    template <class S>
    void fields(S& s) {
        s.integer("gm", gm, 0, kUint32Max);
        s.text("user", user, kKeyBytesMax);
    }
};

struct Intent {
    CharacterId character = 0;
    std::uint32_t serial = 0;
    IntentState state = IntentState::open;
    Action action = Action::repair;
    std::int64_t at_s = 0;  // a date, in Unix time
    std::int64_t yang = 0;
    std::vector<Take> takes;
    std::vector<Give> gives;
    std::vector<Pet> pets;      // as they will be, each one version on; a newborn is at version 1
    std::int64_t exp_gift = 0;  // for the first pet, on top of what it has when the intent is committed
    Author author;
    std::string note;  // what an errand did

    template <class S>
    void fields(S& s) {
        std::int64_t format = kIntentFormat;
        s.integer("format", format, kOldestIntentFormat, kIntentFormat);
        s.integer("character", character, 1, kUint32Max);
        s.integer("serial", serial, 1, kInt32Max);
        s.choice("state", state);
        s.choice("action", action);
        s.integer("at_s", at_s, 0, kSecondsMax);
        s.integer("yang", yang, 0, kInt64Max);
        s.list("takes", takes, kIntentTakesMax);
        s.list("gives", gives, 1);
        s.list("pets", pets, kIntentPetsMax);
        s.integer("exp_gift", exp_gift, 0, kExpMax);
        s.record("author", author);
        s.text("note", note, 2 * kNameBytesMax);
    }
};

// An errand changes records only. The host has no part in it, so it leaves no marks.
inline bool is_errand(const Intent& intent) { return intent.action == Action::command; }

// Keeps a journal in order, and each serial in it once.
inline void put_entry(std::vector<Intent>& journal, const Intent& intent) {
    const auto place =
        std::lower_bound(journal.begin(), journal.end(), intent.serial,
                         [](const Intent& entry, std::uint32_t serial) { return entry.serial < serial; });
    if (place != journal.end() && place->serial == intent.serial) {
        *place = intent;
    } else {
        journal.insert(place, intent);
    }
}

}  // namespace m2pets
