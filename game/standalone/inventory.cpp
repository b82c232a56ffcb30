#include "game/standalone/inventory.h"

#include <algorithm>

#include "common/search.h"

namespace m2pets {

const Stack* Inventory::at(std::uint16_t cell) const { return find_sorted(stacks_, &Stack::cell, cell); }

const Stack* Inventory::with_id(ItemId id) const { return find_by(stacks_, &Stack::id, id); }

void Inventory::place(Stack stack) {
    stack.id = ++last_id_;
    stack.locked = false;
    const auto is_later = [&](const Stack& other) { return other.cell > stack.cell; };
    stacks_.insert(std::find_if(stacks_.begin(), stacks_.end(), is_later), stack);
}

bool Inventory::add(const Stack& pieces, std::uint32_t stack_max) {
    const auto room_in = [&](const Stack& stack) {
        const bool is_alike = stack.vnum == pieces.vnum && stack.sockets == pieces.sockets && !stack.locked;
        return is_alike && stack.count < stack_max ? stack_max - stack.count : 0;
    };
    std::uint32_t room = free_cells() * stack_max;
    for (const Stack& stack : stacks_) room += room_in(stack);
    if (room < pieces.count) return false;

    std::uint32_t left = pieces.count;
    for (Stack& stack : stacks_) {
        const std::uint32_t added = std::min(left, room_in(stack));
        stack.count += added;
        left -= added;
    }
    while (left > 0) {
        const Stack opened{pieces.vnum, std::min(left, stack_max), pieces.sockets, first_free_cell()};
        place(opened);
        left -= opened.count;
    }
    return true;
}

void Inventory::take(ItemId id, std::uint32_t count) {
    if (Stack* stack = find_by(stacks_, &Stack::id, id)) stack->count -= std::min(count, stack->count);
    erase_where(stacks_, [](const Stack& stack) { return stack.count == 0; });
}

bool Inventory::take_any(Vnum vnum, std::uint32_t count) {
    Inventory after = *this;
    for (const Stack& stack : stacks_) {
        if (stack.vnum != vnum || stack.locked) continue;
        after.take(stack.id, count);
        count -= std::min(count, stack.count);
    }
    if (count == 0) *this = after;
    return count == 0;
}

void Inventory::lock(ItemId id, bool locked) {
    if (Stack* stack = find_by(stacks_, &Stack::id, id)) stack->locked = locked;
}

std::uint16_t Inventory::first_free_cell() const {
    std::uint16_t cell = 0;
    while (cell < stacks_.size() && stacks_[cell].cell == cell) ++cell;
    return cell;
}

}  // namespace m2pets
