// The open intents, and the pets that they reserve.
#pragma once

#include <map>
#include <unordered_set>

#include "db/service/cache.h"

namespace m2pets {

class Journal {
public:
    Journal(Cache& cache, const std::vector<Intent>& open_intents, std::int64_t now_ms);

    // The intent's pets must have been queried.
    Begun begin(CachedCharacter& character, Intent intent, std::int64_t now_ms);
    // Closing twice changes nothing.
    void close(CachedCharacter& character, const Closing& closing);
    // For a handover, which moves the stored intent.
    void move_open_intent(CharacterId from, CharacterId to);

    const Intent* open_intent(CharacterId character) const;
    bool is_reserved(PetId pet) const { return reserved_.count(pet) != 0; }
    // Those whose intent has been open for long, each once in a while.
    std::vector<CharacterId> take_overdue(std::int64_t now_ms);

private:
    struct Open {
        Intent intent;
        std::int64_t overdue_at_ms = 0;
    };

    void hold_open(const Intent& intent, std::int64_t now_ms);
    bool may_change(const Pet& after, const Intent& intent) const;

    Cache& cache_;
    std::map<CharacterId, Open> open_;
    std::unordered_set<PetId> reserved_;
};

}  // namespace m2pets
