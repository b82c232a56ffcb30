// What a GM or the shell asks about anyone's pets, and what he is answered. docs/support.md follows one through.
#pragma once

#include <string>
#include <vector>

#include "common/intent.h"
#include "common/notice.h"

namespace m2pets {

constexpr std::size_t kErrandRowsMax = 1000;

// The shell joins the link as a process without players, under a name that starts with this.
constexpr const char* kHeadlessPrefix = "shell:";
inline bool is_headless(const std::string& process) { return process.rfind(kHeadlessPrefix, 0) == 0; }

// Those before `set` only read.
M2PETS_CHOICE(Chore, find, owner, show, history, set, grant_to, move, reissue, bring_back, give_life, restore)

// Answered by ErrandAnswer.
struct Errand {
    std::int64_t number = 0;
    Author author;
    Chore chore = Chore::show;
    PetId pet_id = 0;
    std::string character;    // an id, or a name; "@" before it makes it a name
    std::string what;         // a field, or a species
    std::string text;         // a value, or a pet's name
    std::vector<Pet> saved;   // for `restore`: the state to put back, if one was found
    bool is_damaged = false;  // or missing. Then `text` is the level that its row still shows, if that is to be kept
    std::uint32_t rows_max = 20;
    Interval downtime;  // in Unix time

    template <class S>
    void fields(S& s) {
        s.integer("number", number, 0, kInt64Max);
        s.record("author", author);
        s.choice("chore", chore);
        s.integer("pet_id", pet_id, 0, kInt32Max);
        s.text("character", character, kNameBytesMax);
        s.text("what", what, kKeyBytesMax);
        s.text("text", text, kNameBytesMax + 1);
        s.list("saved", saved, 1);
        s.flag("is_damaged", is_damaged);
        s.integer("rows_max", rows_max, 1, kErrandRowsMax);
        s.record("downtime", downtime);
    }
};

// No intent spans two characters, so a sealed pet moves in three steps: its receiver is checked, it is lifted from
// its owner, and it is settled with the receiver. In between it is a boxed pet without a box.
M2PETS_CHOICE(ErrandStep, whole, check, lift)

// One step of an errand, for the process that holds the character or is to take him. Answered by TaskDone.
struct ErrandTask {
    std::int64_t ticket = 0;
    CharacterId character = 0;
    ErrandStep step = ErrandStep::whole;
    Errand errand;
    Pet pet;  // as stored; its id is 0 for a grant

    template <class S>
    void fields(S& s) {
        s.integer("ticket", ticket, 1, kInt64Max);
        s.integer("character", character, 1, kUint32Max);
        s.choice("step", step);
        s.record("errand", errand);
        s.record("pet", pet);
    }
};

struct TaskDone {
    std::int64_t ticket = 0;
    Notice refusal;            // empty if it went well
    std::uint32_t serial = 0;  // of its intent, whose closing was sent before this

    template <class S>
    void fields(S& s) {
        s.integer("ticket", ticket, 1, kInt64Max);
        s.record("refusal", refusal);
        s.integer("serial", serial, 0, kInt32Max);
    }
};

struct CharacterName {
    CharacterId id = 0;
    std::string name;

    template <class S>
    void fields(S& s) {
        s.integer("id", id, 0, kUint32Max);
        s.text("name", name, 4 * kNameBytesMax);
    }
};

struct ErrandAnswer {
    std::int64_t number = 0;
    Notice refusal;  // empty if it went well
    std::vector<Pet> pets;
    std::vector<PetId> damaged;   // those that were found, but whose record cannot be read
    std::vector<Intent> history;  // the newest, oldest first; each holds only the pet in question
    bool has_more = false;        // than `rows_max`
    std::vector<CharacterName> names;
    std::vector<CharacterId> deleted;  // those of the pets' owners whom the host no longer has
    std::int64_t life_given_s = 0;

    template <class S>
    void fields(S& s) {
        s.integer("number", number, 0, kInt64Max);
        s.record("refusal", refusal);
        s.list("pets", pets, kErrandRowsMax);
        s.integers("damaged", damaged, kErrandRowsMax + 1, 0, kUint32Max);
        s.list("history", history, kErrandRowsMax);
        s.flag("has_more", has_more);
        s.list("names", names, 3 * kErrandRowsMax);
        s.integers("deleted", deleted, kErrandRowsMax, 0, kUint32Max);
        s.integer("life_given_s", life_given_s, 0, kInt64Max);
    }
};

inline std::string damage_line(PetId pet) {
    const std::string id = std::to_string(pet);
    return "The record of pet #" + id + " is damaged. Run: m2pets pet restore " + id;
}

// Eaten, or run away.
inline bool is_gone(const Pet& pet) { return pet.place != Place::sealed && pet.place != Place::boxed; }
inline bool is_in_transit(const Pet& pet) { return pet.place == Place::boxed && pet.box_expires_at_s == 0; }

}  // namespace m2pets
