#include "tests/simulation/game_host.h"

#include <utility>

#include "common/search.h"

namespace m2pets {

std::uint16_t GameHost::free_cell(CharacterId character) {
    std::uint16_t cell = 0;
    while (find_by(characters.at(character).items, &Item::cell, cell) != nullptr) ++cell;
    return cell;
}

void GameHost::enter(CharacterId character, const LoadedPlayer& player) {
    FakeCharacter& entering = characters[character];
    entering.is_gm = false;
    if (host_db_.identities.count(character) != 0) entering.identity = host_db_.identities.at(character);
    entering.yang = player.row.yang;
    entering.marks = player.marks;
    yang_taken_[character] = player.row.yang_taken;
    // A rollback can leave two items in one cell. As on a real host, the later one moves.
    std::vector<Item> crowded_out;
    for (const Stack& stack : player.stacks) {
        stacks_[stack.item.id] = stack;
        const bool crowded = find_by(entering.items, &Item::cell, stack.item.cell) != nullptr;
        (crowded ? crowded_out : entering.items).push_back(stack.item);
    }
    for (Item& item : crowded_out) {
        item.cell = free_cell(character);
        entering.items.push_back(item);
        unsaved_.insert(item.id);
    }
    entering.cells = std::max(host_db_.bag_cells, static_cast<std::uint32_t>(entering.items.size()));
    module->character_entered(character);
    changed_bags_.insert(character);
    module->client_message(character, ClientMessages::encode(ClientHello()));
}

void GameHost::leave(CharacterId character, std::shared_ptr<void> token) {
    module->character_left(character);
    autosave(character);
    send([token = std::move(token)] {});
    for (const Item& item : characters.at(character).items) stacks_.erase(item.id);
    characters.erase(character);
}

void GameHost::send_item(const Item& item) {
    Stack stack = stacks_.at(item.id);
    stack.item = item;
    stack.item.is_locked = false;
    unsaved_.erase(item.id);
    send([this, stack] { host_db_.save_item(stack); });
}

void GameHost::send_player(CharacterId character) {
    const FakeCharacter& one = characters.at(character);
    const PlayerRow row{one.yang, one.marks.stamp, yang_taken_.at(character)};
    send([this, character, row] { host_db_.save_player(character, row); });
}

void GameHost::autosave(CharacterId character) {
    for (const Item& item : characters.at(character).items) {
        if (unsaved_.count(item.id) != 0) send_item(item);
    }
    send_player(character);
}

void GameHost::put_in_bag(CharacterId character, Item item, std::uint32_t issue) {
    if (free_cells(character) == 0) throw Violation("an item fell to the ground");
    item.cell = free_cell(character);
    item.is_locked = false;
    Stack stack = host_db_.new_stack(character, item);
    stack.issue = issue;
    stacks_[stack.item.id] = stack;
    unsaved_.insert(stack.item.id);
    changed_bags_.insert(character);
    characters.at(character).items.push_back(stack.item);
}

Stack GameHost::remove_from_bag(CharacterId character, ItemId item) {
    std::vector<Item>& bag = characters.at(character).items;
    Stack stack = stacks_.extract(item).mapped();
    if (const Item* held = find_by(bag, &Item::id, item)) stack.item = *held;
    erase_where(bag, [&](const Item& held) { return held.id == item; });
    send_removal(stack);
    return stack;
}

void GameHost::send_removal(const Stack& stack) {
    send([this, stack] { host_db_.destroy_item(stack, life_); });
}

void GameHost::move_in_bag(CharacterId character, ItemId item) {
    find_by(characters.at(character).items, &Item::id, item)->cell = free_cell(character);
    unsaved_.insert(item);
}

void GameHost::send_packets(std::size_t count) {
    has_unsent_mark = false;
    for (; count > 0; --count, packets_.pop_front()) {
        if (host_db_.is_up()) packets_.front()();
    }
}

void GameHost::save_items(CharacterId character, Vnum vnum) {
    for (const Item& item : characters.at(character).items) {
        if (item.vnum != vnum) continue;
        send_item(item);
        send([this, id = item.id] { host_db_.flush_item(id); });
    }
}

void GameHost::save_mark(CharacterId character, Mark mark, std::uint32_t serial) {
    FakeHost::save_mark(character, mark, serial);
    has_unsent_mark = true;
    send([this, character, mark, serial] { host_db_.save_mark(character, mark, serial); });
}

void GameHost::take_item(CharacterId character, ItemId item, std::uint32_t count) {
    FakeHost::take_item(character, item, count);
    Stack& stack = stacks_.at(item);
    if (stack.item.vnum == never_takes) return fate_.note("the host ignores the taking of stack ", stack.birth);
    stack.taken += count;
    fate_.note("player ", character, " pays ", count, " of item ", stack.item.vnum, " (stack ", stack.birth, ")");
    unsaved_.insert(item);
    if (!holds_item(character, item)) taken_whole_[item] = remove_from_bag(character, item);
}

void GameHost::give_item(CharacterId character, const Item& item) {
    if (item.vnum == never_gives) return fate_.note("the host ignores the giving of item ", item.vnum);
    if (holds_item(character, item.id)) {
        stacks_.at(item.id).given += item.count;
        return FakeHost::give_item(character, item);
    }
    put_in_bag(character, item);
    Stack& stack = stacks_.at(characters.at(character).items.back().id);
    stack.given = item.count;
    // A seal or box that is given back still has the id that it was taken with.
    stack.issue = item.pet_id == 0 ? 0 : item.id != 0 ? taken_whole_.at(item.id).issue : stack.birth;
    fate_.note("player ", character, " gets ", item.count, " of item ", item.vnum, " (stack ", stack.birth, ", pet ",
               item.pet_id, ")");
}

void GameHost::change_yang(CharacterId character, std::int64_t change) {
    if (keeps_yang) return fate_.note("the host ignores ", change, " Yang of player ", character);
    FakeHost::change_yang(character, change);
    fate_.note("player ", character, " pays ", -change, " Yang");
    yang_taken_.at(character) -= change;
}

void GameHost::save_yang(CharacterId character, std::uint32_t stamp) {
    FakeHost::save_yang(character, stamp);
    send_player(character);
}

void GameHost::save_removal(CharacterId, ItemId item) { send_removal(taken_whole_.at(item)); }

bool GameHost::strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) {
    const bool has_landed = FakeHost::strike(owner, pet, monster, damage, how);
    if (has_landed) blows.push_back({owner, monsters.at(monster).state.hp <= 0});
    return has_landed;
}

void GameHost::tell_of_changed_bags() {
    for (const CharacterId character : std::exchange(changed_bags_, {})) module->bag_changed(character);
}

}  // namespace m2pets
