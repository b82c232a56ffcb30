// A character's bag. To change it all or not at all, change a copy.
#pragma once

#include <array>
#include <vector>

#include "game/pets/host.h"
#include "game/standalone/world_messages.h"

namespace m2pets {

struct Stack {
    Vnum vnum = 0;
    std::uint32_t count = 0;
    std::array<std::uint32_t, kItemSockets> sockets{};
    std::uint16_t cell = 0;
    ItemId id = 0;        // not saved
    bool locked = false;  // not saved
};

class Inventory {
public:
    const std::vector<Stack>& stacks() const { return stacks_; }  // by cell
    const Stack* at(std::uint16_t cell) const;
    const Stack* with_id(ItemId id) const;
    std::uint32_t free_cells() const { return static_cast<std::uint32_t>(kBagCells - stacks_.size()); }

    // Into its own cell, which is free.
    void place(Stack stack);
    // Tops up like stacks, then opens new ones. If they do not all fit it is false, and nothing has changed.
    bool add(const Stack& pieces, std::uint32_t stack_max);
    void take(ItemId id, std::uint32_t count);
    // From unlocked stacks. If there are too few it is false, and nothing has changed.
    bool take_any(Vnum vnum, std::uint32_t count);
    void lock(ItemId id, bool locked);

private:
    std::uint16_t first_free_cell() const;

    std::vector<Stack> stacks_;
    ItemId last_id_ = 0;
};

}  // namespace m2pets
