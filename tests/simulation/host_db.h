// The host's own db process and its SQL, saving as a real one does: items and players wait in caches for minutes,
// flags and deletions do not, statements run one by one with no transaction, and nothing is acknowledged.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>

#include "game/pets/host.h"
#include "tests/simulation/fate.h"

namespace m2pets {

// `taken`, `given` and `yang_taken` are the auditor's. They count what the module did, and are saved and rolled back
// with the row that it was done to.
struct Stack {
    Item item;
    CharacterId owner = 0;
    std::uint32_t birth = 0;  // unlike an item id, never reused
    std::uint32_t issue = 0;  // for a seal or box: the birth of the one that the module gave, which copies share
    std::int64_t taken = 0;
    std::int64_t given = 0;
};

struct PlayerRow {
    std::int64_t yang = 0;
    std::uint32_t stamp = 0;
    std::int64_t yang_taken = 0;
};

struct LoadedPlayer {
    PlayerRow row;
    Marks marks;
    std::vector<Stack> stacks;
};

class HostDb {
public:
    explicit HostDb(Fate& fate);

    // Packets from a game process.
    void save_item(const Stack& stack);
    void flush_item(ItemId id);
    void destroy_item(const Stack& stack, const std::weak_ptr<void>& sender);
    void save_player(CharacterId character, const PlayerRow& row);
    void save_mark(CharacterId character, Mark mark, std::uint32_t serial);
    void load(CharacterId character, std::function<void(const LoadedPlayer&)> loaded);

    void step();
    void kill(std::int64_t back_at_ms);
    void flush_everything();
    bool is_up() const { return fate_.now_ms >= back_at_ms_; }
    bool is_idle() const { return statements_.empty(); }
    int kills() const { return kills_; }
    Marks saved_marks(CharacterId character);

    Stack new_stack(CharacterId owner, const Item& item);
    // The ids of deleted items come round again, once the process that deleted them has been restarted.
    void reuse_ids();

    std::uint32_t bag_cells = 24;  // few, so that bags fill up
    std::int64_t stalled_until_ms = 0;
    std::map<ItemId, Stack> items;
    std::map<CharacterId, PlayerRow> players;
    std::map<CharacterId, Identity> identities;                    // a part of those rows that passes the cache by
    std::set<std::pair<CharacterId, std::uint32_t>> cut_payments;  // that a login found begun and not paid
    std::map<std::uint32_t, Stack> ledger;  // by birth: each stack as SQL last saw it, deleted ones too

private:
    friend class Wipes;

    template <class Row>
    struct Cached {
        Row row;
        std::int64_t due_ms = 0;
    };

    void flush_due(std::int64_t now_ms);

    Fate& fate_;
    std::int64_t item_cache_ms_;
    std::int64_t back_at_ms_ = 0;
    std::map<CharacterId, Marks> flags_;
    std::map<ItemId, Cached<Stack>> item_cache_;
    std::map<CharacterId, Cached<PlayerRow>> player_cache_;
    std::deque<std::function<void()>> statements_;
    std::vector<std::pair<ItemId, std::weak_ptr<void>>> deleted_ids_;
    std::set<std::uint32_t> deleted_births_;
    std::vector<ItemId> reusable_ids_;
    std::uint32_t births_ = 0;
    int kills_ = 0;
};

}  // namespace m2pets
