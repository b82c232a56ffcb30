// What the db process asks of its store. A batch's writes are one transaction, and its reads come after them.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/link_messages.h"
#include "db/service/encoded.h"
#include "db/service/identity_rows.h"

namespace m2pets {

struct Totals {
    PetId last_pet_id = 0;
};

struct CharacterRow {
    CharacterId id = 0;
    std::uint32_t lease = 0;
    std::string holder;  // a process's name; empty while nobody holds him
    std::uint32_t holder_boot_id = 0;
    std::uint32_t last_serial = 0;
    std::uint32_t tag = 0;  // of the character who logged in last
};

struct CharacterQuery {
    CharacterId id = 0;
    std::uint32_t from_serial = 0;
};

struct ClockHands {
    std::int64_t time_ms = 0;
    std::int64_t life_s = 0;
};

// The Unix time at which the life hand showed each key. It kept step with the date until the next key.
using Calendar = std::map<std::int64_t, std::int64_t>;

struct StoredClock {
    ClockHands hands;
    Calendar calendar;
    std::vector<Downtime> downtimes;
};

struct GivenDowntime {
    std::int64_t number = 0;  // from 1
    Downtime downtime;
    Author author;
};

struct ClockChanges {
    std::optional<ClockHands> hands;
    Calendar calendar;
    std::vector<GivenDowntime> downtimes;
};

struct Batch {
    bool has_writes = false;
    Totals totals;
    std::vector<Pet> pets;
    std::vector<PetExp> exps;  // also of those in `pets` that are new, or whose EXP has changed
    std::vector<LateExp> late_exps;
    std::vector<CharacterRow> characters;
    std::vector<Intent> intents;  // in the order in which they are to be written
    std::vector<Report> reports;
    std::vector<CharacterId> deleted_characters;
    std::vector<IdentityRow> identities;  // one may come again, and then the later counts
    std::vector<Handover> handovers;      // after all other writes
    ClockChanges clock;

    std::vector<CharacterQuery> character_queries;  // sorted by id
    std::vector<PetId> pet_queries;
    std::vector<std::uint32_t> old_id_queries;
    std::vector<Intent> trials;  // would the store take their results?
};

// Only what exists, in any order. A pet may come twice.
struct BatchResult {
    std::vector<CharacterRow> characters;
    std::vector<IdentityRow> identities;  // of the queried characters
    std::vector<MovedPet> moved_pets;     // by the batch's handovers
    std::vector<EncodedIntent> intents;
    std::vector<EncodedPet> pets;  // the queried ones, and the characters' sealed ones
    std::map<std::pair<PetId, std::int64_t>, std::int64_t> late_exps;  // of `pets`, by pet and token
    std::vector<AwaitedSeal> awaited_seals;                            // their pets are in `pets`
    std::set<std::pair<CharacterId, std::uint32_t>> refused_trials;    // by character and serial
};

// Both are false unless somebody has added a key, check or trigger to our tables.
struct StoreState {
    bool may_refuse_rows = false;
    bool has_kept_rows = false;  // that it refused. Until they are written, reading gives their older state
};

// What a db process reads when it becomes the writer.
struct Opening {
    Totals totals;
    std::vector<Intent> open_intents;
    StoredClock clock;
    std::vector<PetId> pets_in_transit;
    CharacterId next_former_id = kFirstFormerId;
    PetId last_pet_id_of_past_seasons = 0;
};

}  // namespace m2pets
