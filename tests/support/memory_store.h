// What MysqlStore does, on maps. Copying it is a backup.
#pragma once

#include <map>
#include <set>
#include <tuple>

#include "db/service/desk.h"

namespace m2pets {

struct MemoryStore {
    Totals totals;
    std::map<PetId, Pet> pets;
    std::set<PetId> orphans;
    std::map<std::uint32_t, AwaitedSeal> awaited_seals;
    // Far from each other and from the fakes' date, so that no test passes by mixing them up.
    StoredClock clock = {{1700000000200, 1600000000}, {}, {}};
    std::map<std::pair<PetId, std::int64_t>, std::int64_t> late_exps;
    std::map<CharacterId, CharacterRow> characters;
    std::map<std::pair<CharacterId, std::uint32_t>, IdentityRow> identities;
    std::vector<MovedPet> moved_pets;  // by the last batch
    std::map<std::pair<CharacterId, std::uint32_t>, Intent> journal;
    std::map<std::tuple<CharacterId, Trouble, std::uint32_t, PetId>, Report> reports;

    Opening open() const;
    void write(const Batch& batch);
    BatchResult read(const Batch& batch) const;
    // Only of a pet and a character by their ids.
    Findings look_up(const Lookup& lookup) const;

    std::int64_t late_exp_total(PetId pet) const;
    int count_reports(Trouble trouble) const;

private:
    void write_identities(const Batch& batch);
    void move_character(CharacterId from, CharacterId to, const std::vector<PetId>& pets_in_bag);
};

}  // namespace m2pets
