#include "game/standalone/scene.h"

#include <algorithm>
#include <cmath>

#include "common/search.h"
#include "game/pets/geometry.h"
#include "game/pets/module.h"
#include "game/standalone/item_kinds.h"

namespace m2pets {
namespace {

constexpr std::int32_t kWalkUnitsPerS = 450;
constexpr std::int32_t kRunUnitsPerS = 900;

Appeared appearance_of(const Body& body) {
    const Look& look = body.look;
    const Vnum vnum = look.monster_vnum != 0 ? look.monster_vnum : look.mob_vnum;
    return {body.vid,       body.kind,       vnum,           look.name, look.level, look.scale_thousandths,
            body.owner_vid, body.position.x, body.position.y};
}

Status status_of(const Character& character, std::int64_t now_ms) {
    const Points& points = character.points;
    return {character.look.level,
            character.exp,
            character.gold,
            character.hp,
            points[Point::MAX_HP],
            character.sp,
            points[Point::MAX_SP],
            points[Point::DEF_GRADE_BONUS],
            points[Point::ATT_GRADE_BONUS],
            character.position.map_index,
            character.position.x,
            character.position.y,
            character.poisoned_until_ms > now_ms,
            character.slowed_until_ms > now_ms,
            character.stunned_until_ms > now_ms};
}

// True when it arrives.
bool step(Body& body, std::int64_t pace_percent) {
    if (body.units_per_s == 0) return false;
    const std::int64_t stride = body.units_per_s * pace_percent / 100 / kPulsesPerSecond;
    const std::int64_t left = straight_distance(body.position, body.goal);
    if (left <= stride) {
        body.position = body.goal;
        body.units_per_s = 0;
        return true;
    }
    body.position.x += static_cast<std::int32_t>((body.goal.x - body.position.x) * stride / left);
    body.position.y += static_cast<std::int32_t>((body.goal.y - body.position.y) * stride / left);
    return false;
}

template <class Test>
Character* find_character(std::map<CharacterId, Character>& characters, Test test) {
    for (auto& [id, character] : characters) {
        if (test(character)) return &character;
    }
    return nullptr;
}

}  // namespace

std::int64_t straight_distance(const Position& from, const Position& to) {
    return std::llround(std::hypot(from.x - to.x, from.y - to.y));
}

bool is_within(std::int64_t reach, const Position& from, const Position& to) {
    return from.map_index == to.map_index && straight_distance(from, to) <= reach;
}

Character* Scene::character_with_id(CharacterId id) {
    const auto found = characters.find(id);
    return found == characters.end() ? nullptr : &found->second;
}

Character* Scene::character_named(const std::string& name) {
    return find_character(characters, [&](const Character& character) { return character.look.name == name; });
}

Character* Scene::character_with_vid(Vid vid) {
    return find_character(characters, [&](const Character& character) { return character.vid == vid; });
}

Mob* Scene::living_monster(Vid vid) { return vid == 0 ? nullptr : find_by(monsters, &Body::vid, vid); }

Body* Scene::pet(Vid vid) {
    const auto found = pets.find(vid);
    return found == pets.end() ? nullptr : &found->second;
}

std::int64_t Scene::roll(std::int64_t low, std::int64_t high) {
    return std::uniform_int_distribution<std::int64_t>(low, high)(dice_);
}

void Scene::appear(Body& body) {
    body.vid = ++last_vid_;
    body.units_per_s = 0;
    show_look(body);
}

void Scene::show_look(const Body& body) {
    broadcast(body.position.map_index, WorldServerMessages::encode(appearance_of(body)), body.vid);
}

void Scene::vanish(Body& body) {
    broadcast(body.position.map_index, WorldServerMessages::encode(Vanished{body.vid}), body.vid);
    body.vid = 0;
    body.units_per_s = 0;
}

void Scene::move(Body& body, const Position& goal, Gait gait) {
    const auto on_map = [](std::int32_t at) { return std::clamp<std::int32_t>(at, 0, kMapSize); };
    body.goal = {body.position.map_index, on_map(goal.x), on_map(goal.y)};
    body.units_per_s = gait == Gait::walk ? kWalkUnitsPerS : kRunUnitsPerS;
    if (gait == Gait::teleport) body.position = body.goal;
    tell_map(body, Moved{body.vid, body.goal.x, body.goal.y, name_of(gait)});
}

void Scene::push(Body& body, const Position& from, std::int64_t distance) {
    Position start = from;
    if (start.x == body.position.x && start.y == body.position.y) start.y += kMetre;
    move(body, short_of(body.position, start, -distance), Gait::teleport);
}

void Scene::step_all() {
    const std::int64_t now_ms = outside.now_ms();
    for (auto& [id, character] : characters) {
        const std::int64_t pace_percent = character.points.pace_percent(Point::MOV_SPEED);
        if (step(character, pace_percent / (character.slowed_until_ms > now_ms ? 2 : 1))) character.note_change();
    }
    for (auto& [vid, body] : pets) step(body, body.look.speed_percent);
    for (Mob& monster : monsters) step(monster, monster.points.pace_percent(Point::MOV_SPEED));
}

void Scene::show_surroundings(const Character& character) {
    const auto show = [&](const Body& body) {
        const bool is_here = body.vid != 0 && body.position.map_index == character.position.map_index;
        if (is_here && body.vid != character.vid) tell(character, appearance_of(body));
    };
    for (const auto& [id, other] : characters) show(other);
    for (const auto& [vid, body] : pets) show(body);
    for (const Body& monster : monsters) show(monster);
    for (const Body& npc : npcs) show(npc);
    for (const Body& drop : drops) show(drop);
}

void Scene::show_self(Character& character, const Rules* rules) {
    const auto show = [&](std::string message, std::string& shown) {
        if (message != shown) outside.send_to_client(character.id, message);
        shown = std::move(message);
    };
    Bag bag;
    for (const Stack& stack : character.bag.stacks()) bag.items.push_back(view_of(stack, rules));
    show(WorldServerMessages::encode(status_of(character, outside.now_ms())), character.shown_status);
    show(WorldServerMessages::encode(bag), character.shown_bag);
    character.unshown = false;
}

void Scene::broadcast(std::uint32_t map_index, const std::string& message, Vid except) {
    for (const auto& [id, character] : characters) {
        const bool is_watching = character.vid != 0 && character.position.map_index == map_index;
        if (is_watching && character.vid != except) outside.send_to_client(id, message);
    }
}

}  // namespace m2pets
