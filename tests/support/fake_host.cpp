#include "tests/support/fake_host.h"

#include <stdexcept>
#include <utility>

#include "common/search.h"

namespace m2pets {

Item& FakeHost::add_item(CharacterId character, Vnum vnum, std::uint32_t count) {
    if (free_cells(character) == 0) throw std::logic_error("an item would fall to the ground");
    std::vector<Item>& bag = characters.at(character).items;
    Item item;
    item.id = ++last_item_id;
    item.vnum = vnum;
    item.count = count;
    while (find_by(bag, &Item::cell, item.cell) != nullptr) ++item.cell;
    return bag.emplace_back(item);
}

bool FakeHost::answer_mark_reads() {
    const std::vector<CharacterId> reads = std::exchange(mark_reads, {});
    for (const CharacterId character : reads) module->saved_marks_read(character, characters[character].marks);
    return !reads.empty();
}

void FakeHost::send_to_client(CharacterId character, const std::string& message) {
    characters.at(character).inbox.push_back(message);
}

std::uint32_t FakeHost::free_cells(CharacterId character) {
    const FakeCharacter& one = characters.at(character);
    return one.cells - static_cast<std::uint32_t>(one.items.size());
}

bool FakeHost::holds_item(CharacterId character, ItemId item) {
    return find_by(characters.at(character).items, &Item::id, item) != nullptr;
}

void FakeHost::lock_item(CharacterId character, ItemId item, bool locked) {
    if (Item* found = find_by(characters.at(character).items, &Item::id, item)) found->is_locked = locked;
}

void FakeHost::save_mark(CharacterId character, Mark mark, std::uint32_t serial) {
    Marks& kept = characters.at(character).marks;
    (mark == Mark::begun ? kept.begun : mark == Mark::paid ? kept.paid : kept.seen) = serial;
}

void FakeHost::take_item(CharacterId character, ItemId item, std::uint32_t count) {
    std::vector<Item>& bag = characters.at(character).items;
    Item* stack = find_by(bag, &Item::id, item);
    if (stack == nullptr || stack->count < count || stack->is_locked) throw std::logic_error("that cannot be taken");
    stack->count -= count;
    erase_where(bag, [](const Item& one) { return one.count == 0; });
}

void FakeHost::give_item(CharacterId character, const Item& item) {
    Item& given = add_item(character, item.vnum, item.count);
    given.pet_id = item.pet_id;
    given.pet_key = item.pet_key;
}

void FakeHost::take_yang(CharacterId character, std::int64_t yang, std::uint32_t stamp) {
    FakeCharacter& one = characters.at(character);
    if (yang < 0 || yang > one.yang) throw std::logic_error("that would put him in debt");
    one.yang -= yang;
    one.marks.stamp = stamp;
}

Vid FakeHost::spawn_pet(CharacterId owner, const Look& look) {
    FakeBody& body = bodies[++last_vid];
    body.owner = owner;
    body.look = look;
    body.position = position(owner);
    return last_vid;
}

void FakeHost::restyle_pet(Vid pet, const Look& look) {
    if (bodies.count(pet) != 0) bodies.at(pet).look = look;
}

bool FakeHost::locate_pet(Vid pet, Position& position) {
    const auto body = bodies.find(pet);
    if (body != bodies.end()) position = body->second.position;
    return body != bodies.end();
}

void FakeHost::move_pet(Vid pet, const Position& goal, Gait gait) {
    FakeBody& body = bodies.at(pet);
    body.moves.push_back(gait);
    if (!body.is_stuck || gait == Gait::teleport) body.position = goal;
}

void FakeHost::play_effect(Vid pet, Effect effect) {
    if (bodies.count(pet) != 0) bodies.at(pet).effects.push_back(effect);
}

void FakeHost::recompute_points(CharacterId character) {
    characters.at(character).added_points.clear();
    module->apply_bonuses(character);
}

std::int64_t FakeHost::points(CharacterId character, const std::string& apply) {
    const FakeCharacter& one = characters.at(character);
    const auto value_in = [&](const auto& table) { return table.count(apply) != 0 ? table.at(apply) : 0; };
    return value_in(one.base_points) + value_in(one.added_points);
}

void FakeHost::add_points(CharacterId character, const std::string& apply, std::int64_t amount) {
    characters.at(character).added_points[apply] += amount;
}

void FakeHost::heal(CharacterId character, std::int64_t hp) {
    Health& state = characters.at(character).health;
    state.hp = std::min(state.max_hp, state.hp + hp);
}

bool FakeHost::strike(CharacterId, Vid pet, Vid, std::int64_t damage) {
    if (bodies.count(pet) != 0) bodies.at(pet).strikes.push_back(damage);
    return bodies.count(pet) != 0;
}

}  // namespace m2pets
