#include "tests/support/fake_host.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/search.h"
#include "game/pets/geometry.h"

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

void FakeHost::log(const std::string& line) {
    if (!allows_misfits && line.find("does not fit the field") != std::string::npos) throw std::logic_error(line);
    logged.push_back(line);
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
    if (stack->vnum == never_takes) return;
    stack->count -= count;
    erase_where(bag, [](const Item& one) { return one.count == 0; });
}

void FakeHost::give_item(CharacterId character, const Item& item) {
    if (item.vnum == never_gives) return;
    Item* stack = find_by(characters.at(character).items, &Item::id, item.id);
    if (stack != nullptr && stack->vnum == item.vnum && item.pet_id == 0) {
        stack->count += item.count;  // pieces that are given back
        return;
    }
    Item& given = add_item(character, item.vnum, item.count);
    given.pet_id = item.pet_id;
    given.pet_key = item.pet_key;
}

void FakeHost::change_yang(CharacterId character, std::int64_t change) {
    FakeCharacter& one = characters.at(character);
    if (one.yang + change < 0) throw std::logic_error("that would put him in debt");
    if (!keeps_yang) one.yang += change;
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

bool FakeHost::strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike) {
    const bool is_real = monsters.count(monster) != 0;  // growth pets' tests strike at any number
    if (bodies.count(pet) == 0 || (is_real && monsters.at(monster).in_safe_zone)) return false;
    bodies.at(pet).strikes.push_back(damage);
    if (is_real) lower_hp(monster, owner, damage);
    if (meanwhile) meanwhile();
    return true;
}

Vid FakeHost::add_monster(std::int64_t hp, bool is_boss) {
    Monster& monster = monsters[++last_vid].state;
    monster.position.map_index = 1;
    monster.hp = monster.max_hp = hp;
    monster.is_boss = is_boss;
    return last_vid;
}

void FakeHost::hurt(Vid monster, CharacterId by, std::int64_t damage, bool deliberate) {
    if (deliberate) module->owner_hit_monster(by, monster);
    module->monster_damaged(monster, by, damage);
    lower_hp(monster, by, damage);
}

void FakeHost::lower_hp(Vid monster, CharacterId by, std::int64_t damage) {
    FakeMonster& victim = monsters.at(monster);
    victim.state.hp -= damage;
    victim.damage_by[by] += damage;
    victim.hit_at_ms = clock_ms;
    if (victim.state.hp <= 0) victim.rewarded = module->monster_dies(monster);
}

bool FakeHost::examine(Vid monster, Monster& seen) {
    const auto found = monsters.find(monster);
    if (found != monsters.end()) seen = found->second.state;
    return found != monsters.end();
}

Claims FakeHost::claims_on(Vid monster) {
    const FakeMonster& prey = monsters.at(monster);
    const auto most = std::max_element(prey.damage_by.begin(), prey.damage_by.end(),
                                       [](const auto& one, const auto& other) { return one.second < other.second; });
    return {prey.is_needed, most != prey.damage_by.end() ? most->first : 0, clock_ms - prey.hit_at_ms};
}

bool FakeHost::may_attack(CharacterId, Vid monster) {
    return monsters.count(monster) != 0 && !monsters.at(monster).in_safe_zone;
}

bool FakeHost::weaken(CharacterId owner, Vid monster, const std::string& apply, std::int64_t amount,
                      std::int64_t duration_ms) {
    if (duration_ms == 0) return monsters.count(monster) != 0 && monsters.at(monster).weakened.erase(apply) != 0;
    if (!may_attack(owner, monster)) return false;
    FakeMonster& victim = monsters.at(monster);
    victim.weakened[apply] = amount;
    return true;
}

bool FakeHost::stun(CharacterId owner, Vid monster, std::int64_t duration_ms) {
    if (duration_ms == 0) return monsters.count(monster) != 0 && (monsters.at(monster).was_woken = true);
    if (may_attack(owner, monster)) monsters.at(monster).stunned_for_ms += duration_ms;
    return may_attack(owner, monster);
}

bool FakeHost::study(Vnum vnum, Breed& breed) {
    if (breeds.count(vnum) != 0) breed = breeds.at(vnum);
    return breeds.count(vnum) != 0;
}

bool FakeHost::push(CharacterId owner, Vid, Vid monster, std::uint32_t distance) {
    if (may_attack(owner, monster)) monsters.at(monster).pushed += distance;
    return may_attack(owner, monster);
}

void FakeHost::cure(CharacterId character, Ailment ailment) {
    Choices<Ailment> cured;
    cured.add(ailment);
    characters.at(character).health.ailments.bits &= ~cured.bits;
}

void FakeHost::spend_sp(CharacterId character, std::int64_t sp) {
    Health& state = characters.at(character).health;
    state.sp -= std::min(state.sp, sp);
}

void FakeHost::party_of(CharacterId character, std::vector<CharacterId>& found) {
    const std::vector<CharacterId>& party = characters.at(character).party;
    found.insert(found.end(), party.begin(), party.end());
}

bool FakeHost::find_drop(CharacterId owner, Vid pet, std::uint32_t radius, Position& found) {
    const FakeCharacter& one = characters.at(owner);
    found = one.drops_lie_at;
    return one.drops_in_reach > 0 && bodies.count(pet) != 0 && distance(bodies.at(pet).position, found) <= radius;
}

void FakeHost::players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) {
    if (bodies.count(pet) == 0) return;
    for (const auto& [id, character] : characters) {
        if (distance(character.position, bodies.at(pet).position) <= radius) found.push_back(id);
    }
}

void FakeHost::play_effect_on_player(CharacterId character, Effect effect) {
    characters.at(character).effects.push_back(effect);
}

std::uint32_t FakeHost::collect(CharacterId owner, Vid, std::uint32_t, std::uint32_t count) {
    std::uint32_t& drops = characters.at(owner).drops_in_reach;
    const std::uint32_t collected = std::min(drops, count);
    drops -= collected;
    if (meanwhile) meanwhile();
    return collected;
}

void FakeHost::pet_event(CharacterId character, PetEvent event, PetId, std::int64_t) {
    characters.at(character).events.push_back(event);
}

}  // namespace m2pets
