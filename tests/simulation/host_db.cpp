#include "tests/simulation/host_db.h"

#include <limits>
#include <optional>

#include "common/search.h"

namespace m2pets {

// Five minutes is the real figure. The shorter ones let a cache run out between two crashes more often.
HostDb::HostDb(Fate& fate) : fate_(fate), item_cache_ms_(fate.one_in(2) ? 300 * kSecondMs : fate.in_ms(2000, 30000)) {}

void HostDb::save_item(const Stack& stack) {
    item_cache_.try_emplace(stack.item.id, Cached<Stack>{stack, fate_.now_ms + item_cache_ms_}).first->second.row =
        stack;
}

void HostDb::flush_item(ItemId id) {
    const auto cached = item_cache_.extract(id);
    if (cached.empty()) return;
    statements_.emplace_back(
        [this, stack = cached.mapped().row] { items[stack.item.id] = ledger[stack.birth] = stack; });
}

void HostDb::destroy_item(const Stack& stack, const std::weak_ptr<void>& sender) {
    item_cache_.erase(stack.item.id);
    statements_.emplace_back([this, stack, sender] {
        items.erase(stack.item.id);
        ledger[stack.birth] = stack;
        if (deleted_births_.insert(stack.birth).second) deleted_ids_.emplace_back(stack.item.id, sender);
    });
}

void HostDb::save_player(CharacterId character, const PlayerRow& row) {
    const Cached<PlayerRow> fresh{row, fate_.now_ms + item_cache_ms_ * 7 / 5};
    player_cache_.try_emplace(character, fresh).first->second.row = row;
}

void HostDb::save_mark(CharacterId character, Mark mark, std::uint32_t serial) {
    statements_.emplace_back([this, character, mark, serial] {
        Marks& marks = flags_[character];
        (mark == Mark::begun ? marks.begun : mark == Mark::paid ? marks.paid : marks.seen) = serial;
        fate_.note("host SQL: player ", character, " ", name_of(mark), " = ", serial);
    });
}

void HostDb::load(CharacterId character, std::function<void(const LoadedPlayer&)> loaded) {
    // What is cached is read now. The rest is read by a statement, behind all that were queued before.
    std::optional<PlayerRow> row;
    if (player_cache_.count(character) != 0) row = player_cache_.at(character).row;
    std::map<ItemId, Stack> stacks;
    for (const auto& [id, cached] : item_cache_) {
        if (cached.row.owner == character) stacks[id] = cached.row;
    }
    statements_.emplace_back([this, character, row, stacks, loaded = std::move(loaded)]() mutable {
        LoadedPlayer player;
        player.row = row.value_or(players[character]);
        player.marks = flags_[character];
        player.marks.stamp = player.row.stamp;
        if (player.marks.begun > player.marks.paid) cut_payments.insert({character, player.marks.begun});
        for (const auto& [id, stack] : items) {
            if (stack.owner == character) stacks.insert({id, stack});
        }
        for (const auto& [id, stack] : stacks) player.stacks.push_back(stack);
        loaded(player);
    });
}

void HostDb::flush_due(std::int64_t now_ms) {
    for (auto cached = item_cache_.begin(); cached != item_cache_.end();) {
        const auto& [id, entry] = *cached++;
        if (entry.due_ms <= now_ms) flush_item(id);
    }
    for (auto cached = player_cache_.begin(); cached != player_cache_.end();) {
        const auto entry = *cached;
        if (entry.second.due_ms <= now_ms)
            statements_.emplace_back([this, entry] { players[entry.first] = entry.second.row; });
        cached = entry.second.due_ms <= now_ms ? player_cache_.erase(cached) : std::next(cached);
    }
}

void HostDb::step() {
    if (fate_.now_ms % kSecondMs == 0) flush_due(fate_.now_ms);
    if (statements_.empty() || fate_.now_ms < stalled_until_ms) return;
    for (std::int64_t budget = fate_.dice.between(1, 12); budget > 0 && !statements_.empty(); --budget) {
        const std::function<void()> statement = std::move(statements_.front());
        statements_.pop_front();
        statement();
    }
}

void HostDb::kill(std::int64_t back_at_ms) {
    back_at_ms_ = back_at_ms;
    ++kills_;
    item_cache_.clear();
    player_cache_.clear();
    statements_.clear();
    reuse_ids();
}

void HostDb::flush_everything() {
    flush_due(std::numeric_limits<std::int64_t>::max());
    while (!statements_.empty()) step();
}

Marks HostDb::saved_marks(CharacterId character) {
    Marks marks = flags_[character];
    marks.stamp = players[character].stamp;
    return marks;
}

Stack HostDb::new_stack(CharacterId owner, const Item& item) {
    Stack stack;
    stack.item = item;
    stack.owner = owner;
    stack.item.id = stack.birth = ++births_;
    if (!reusable_ids_.empty()) {
        stack.item.id = reusable_ids_.back();
        reusable_ids_.pop_back();
    }
    return stack;
}

void HostDb::reuse_ids() {
    erase_where(deleted_ids_, [&](const auto& deleted) {
        if (deleted.second.expired()) reusable_ids_.push_back(deleted.first);
        return deleted.second.expired();
    });
}

}  // namespace m2pets
