// The game processes, and whether a lease in one's name still binds.
#pragma once

#include <map>
#include <unordered_set>

#include "db/service/batch.h"
#include "db/service/outbox.h"

namespace m2pets {

// How long a holder has to flush and let go: one that is linked, from when another asks; one that is not, from
// when it was last heard of.
constexpr std::int64_t kLeaseWaitMs = 10000;

struct Process {
    std::string name;
    std::uint32_t boot_id = 0;
    LinkId link = 0;  // 0 while it is away
    std::int64_t away_since_ms = 0;
    bool has_claimed = false;                 // its Holding has come
    std::unordered_set<CharacterId> claimed;  // what it said it holds, and what it was granted since
    std::unordered_set<CharacterId> granted;  // on its present link; only for these may it write
    std::int64_t heard_life_s = 0;            // the life hand, when it was last heard
    Interval missed_life;                     // the last time that it was not heard for a while

    void hear(std::int64_t life_s);
};

class Processes {
public:
    Processes(std::int64_t now_ms, std::int64_t life_s) : started_at_ms_(now_ms), started_life_s_(life_s) {}

    Process* on_link(LinkId link);
    Process* named(const std::string& name);
    // The one that may write the character now.
    const Process* writing(CharacterId character) const;
    Process& join(LinkId link, const Hello& hello);
    void leave(LinkId link, std::int64_t now_ms);
    // Of those that have a host behind them.
    std::vector<LinkId> links() const;

    // Whether the row's holder may still have changes to save, for someone who has waited this long.
    bool still_holds(const CharacterRow& row, std::int64_t waited_ms, std::int64_t now_ms);
    // When a holder last had no link while life ran on, so that its players could not feed.
    Interval unlinked_life(const std::string& holder, std::int64_t life_s);

private:
    std::map<std::string, Process> by_name_;
    std::int64_t started_at_ms_;
    std::int64_t started_life_s_;
};

}  // namespace m2pets
