// What owners do to the host's tables of characters, and an audit that nobody inherits or owes another's things.
#pragma once

#include <optional>
#include <set>

#include "tests/simulation/run.h"
#include "tests/simulation/world.h"

namespace m2pets {

class Wipes {
public:
    Wipes(World& world, Tally& tally);

    // Wipes, dumps, restores, deletes or renames. The first time, it may upgrade from a release without tags.
    void strike();
    // After every step. Throws a Violation.
    void watch();

private:
    using Person = int;  // one character, whatever becomes of his id, tag and name
    using BoxId = std::pair<PetId, std::uint32_t>;

    struct Dump {
        std::map<CharacterId, PlayerRow> players;
        std::map<CharacterId, Identity> identities;
        std::map<CharacterId, Marks> flags;
        std::map<ItemId, Stack> items;
        bool has_tags = true;
    };

    void did(const std::string& what);
    void stop_everything();
    void make_character(CharacterId id);
    void give_late_tags();
    void dump_tables();
    void upgrade();
    void wipe();
    void restore();
    void delete_a_character();

    Person person_with(CharacterId id, std::uint32_t tag) const { return persons_.at({id, tag}); }
    CharacterId host_id_of(CharacterId stored_under) const;
    void note_new_entries();
    void check_shown_pets(GameProcess& game, CharacterId id, Person person) const;
    void check_stored_rows(CharacterId id, Person person) const;

    World& world_;
    Fate& fate_;
    Tally& tally_;
    std::optional<Dump> dump_;
    std::size_t entries_seen_ = 0;
    bool has_struck_ = false;
    bool was_upgraded_ = false;
    Person last_person_ = 0;
    std::uint32_t last_tag_ = 0;

    std::map<std::pair<CharacterId, std::uint32_t>, Person> persons_;  // by id and tag
    std::map<CharacterId, Person> last_logged_in_;                     // as the pet database had it a step ago
    std::map<std::pair<CharacterId, std::uint32_t>, Person> makers_;   // of journal entries, by id and serial
    std::set<std::pair<Person, PetId>> has_had_;
    std::set<std::pair<Person, BoxId>> born_with_;
    std::set<Person> restored_;
};

// One seed's run among wipes and crashes. Gives the violation, or nothing.
std::string run_wipes(std::uint64_t seed, std::ostream* trace, Tally& tally);

}  // namespace m2pets
