// The game thread's side of storage: which characters this channel holds, and when they are written.
//
// One save is under way at a time, and takes all that has changed since the last. So a trade or a payment is saved
// whole, and an outage of any length costs one copy of the characters in memory.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "game/standalone/server/sql_worker.h"
#include "game/standalone/world.h"

namespace m2pets {

class Saver {
public:
    // `lost` is called when another channel has taken this one for dead and claimed a character of it. It must make
    // everyone leave; as after a crash, what was not yet saved is dropped.
    Saver(SqlWorker& sql, std::uint16_t channel, World& world, Task lost);

    // Empty while he is online or still being saved, here or on another channel.
    void claim(CharacterId id, const std::function<void(std::optional<SavedCharacter>)>& then);
    void release(SavedCharacter saved, Task then);
    void read_marks(CharacterId id);

    void save_soon() { wanted_ = true; }
    void save_if_wanted();

    bool is_up() const { return sql_.is_up(); }
    bool is_durable(const Character& character) const;
    bool is_idle() const { return held_.empty() && !saving_; }

private:
    struct Batch {
        std::vector<SavedCharacter> saves;
        std::vector<std::pair<CharacterId, Task>> releases;
        std::map<CharacterId, Marks> marks;
        std::optional<bool> committed;  // so that a retry does not save whom it has released
    };

    void write(Mysql& mysql, Batch& batch) const;
    void finish(const Batch& batch);

    SqlWorker& sql_;
    const std::uint16_t channel_;
    World& world_;
    const Task lost_;
    std::set<CharacterId> held_;
    std::set<CharacterId> being_saved_;
    Batch next_;
    bool wanted_ = false;
    bool saving_ = false;
};

}  // namespace m2pets
