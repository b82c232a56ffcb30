#include "game/standalone/drops.h"

#include "common/search.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/results.h"

namespace m2pets {
namespace {

constexpr std::int64_t kOwnedMs = 30000;
constexpr std::int64_t kLiesMs = 60000;
constexpr std::int64_t kPickUpReach = 3 * kMetre;

bool is_open_to(const Character& character, const Drop& drop, std::int64_t now_ms) {
    return drop.owner == character.id || now_ms >= drop.fell_at_ms + kOwnedMs;
}

bool put_into(Inventory& bag, const Drop& drop, const Rules* rules) {
    const Stack piece{drop.look.mob_vnum, drop.count};
    return bag.add(piece, kind_of(piece, rules).stack_max);
}

Result take(Scene& scene, const Rules* rules, Character& character, Drop& drop) {
    if (character.hp == 0) return refuse_dead();
    if (!is_open_to(character, drop, scene.outside.now_ms()))
        return refusal("not_yours", "That belongs to someone else.");
    if (!put_into(character.bag, drop, rules)) return refusal("bag_full", "Your bag is full.");
    character.note_belongings_change();
    scene.vanish(drop);
    return success("You pick up " + (drop.count > 1 ? std::to_string(drop.count) + " x " : "a ") + drop.look.name +
                   ".");
}

}  // namespace

void drop_item(Scene& scene, const Rules* rules, const Position& where, const ItemCount& item, const Character& owner) {
    Drop& drop = scene.drops.emplace_back();
    drop.kind = EntityKind::drop;
    drop.look = {item.vnum, kind_of(Stack{item.vnum}, rules).name};
    drop.count = item.count;
    drop.position = where;
    drop.owner = owner.id;
    drop.owner_vid = owner.vid;
    drop.fell_at_ms = scene.outside.now_ms();
    scene.appear(drop);
}

void clear_old_drops(Scene& scene) {
    const std::int64_t now_ms = scene.outside.now_ms();
    for (Drop& drop : scene.drops) {
        if (drop.vid != 0 && now_ms >= drop.fell_at_ms + kLiesMs) scene.vanish(drop);
    }
    erase_where(scene.drops, [](const Drop& drop) { return drop.vid == 0; });
}

Result pick_up(Scene& scene, const Rules* rules, Character& character, Vid drop) {
    Drop* found = drop != 0 ? find_by(scene.drops, &Body::vid, drop) : nullptr;
    if (found == nullptr) return refusal("no_target", "There is nothing like that to pick up.");
    if (!is_within(kPickUpReach, character.position, found->position)) return refuse_too_far();
    return take(scene, rules, character, *found);
}

const Drop* nearest_drop(Scene& scene, const Rules* rules, const Character& character, const Position& centre,
                         std::uint32_t radius) {
    if (character.hp == 0) return nullptr;
    const std::int64_t now_ms = scene.outside.now_ms();
    const Drop* nearest = nullptr;
    std::int64_t reach = radius;
    for (const Drop& drop : scene.drops) {
        if (drop.vid == 0 || !is_open_to(character, drop, now_ms) || !is_within(reach, centre, drop.position)) continue;
        Inventory trial = character.bag;
        if (!put_into(trial, drop, rules)) continue;
        nearest = &drop;
        reach = straight_distance(centre, drop.position) - 1;
    }
    return nearest;
}

std::uint32_t pick_up_around(Scene& scene, const Rules* rules, Character& character, const Position& centre,
                             std::uint32_t radius, std::uint32_t count) {
    std::uint32_t taken = 0;
    for (Drop& drop : scene.drops) {
        const bool is_wanted = taken < count && drop.vid != 0 && is_within(radius, centre, drop.position);
        if (is_wanted && take(scene, rules, character, drop).ok) ++taken;
    }
    return taken;
}

}  // namespace m2pets
