#include "game/standalone/pet_host.h"

#include <algorithm>

#include "game/standalone/drops.h"
#include "game/standalone/item_kinds.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

constexpr std::int32_t kPetSpawnOffset = 100;

}  // namespace

void PetHost::send_to_client(CharacterId id, const std::string& message) {
    Character& receiver = character(id);
    // An Answer comes after all that its request caused, the changed bag included.
    if (receiver.unshown) scene_.show_self(receiver, module_.rules());
    if (receiver.patch_transport != Transport::chat) return scene_.tell(receiver, PetToClient{message});
    for (const std::string& token : make_chat_tokens(message)) scene_.tell(receiver, ChatCommand{"m2pets " + token});
}

std::vector<Item> PetHost::items(CharacterId id) {
    const Character& holder = character(id);
    std::vector<Item> listed;
    for (const Stack& stack : holder.bag.stacks()) {
        const auto is_this = [&](const Offer& offer) { return offer.cell == stack.cell; };
        const bool is_offered =
            holder.trade && std::any_of(holder.trade->items.begin(), holder.trade->items.end(), is_this);
        const bool is_gear = stack.vnum == kGearVnum;
        listed.push_back({stack.id, 0, stack.cell, stack.vnum, stack.count, stack.sockets[0], stack.sockets[1],
                          is_gear ? stack.sockets[kPriceSocket] : 0, is_gear, stack.locked || is_offered,
                          stack.sockets[2]});
    }
    return listed;
}

bool PetHost::can_pay(CharacterId id) {
    const Character& payer = character(id);
    return payer.hp > 0 && payer.stunned_until_ms <= now_ms() && !payer.trade && scene_.outside.can_save();
}

void PetHost::save_mark(CharacterId id, Mark mark, std::uint32_t serial) {
    Character& payer = character(id);
    if (mark == Mark::begun) payer.marks.begun = serial;
    if (mark == Mark::paid) payer.marks.paid = serial;
    if (mark == Mark::seen) payer.marks.seen = serial;
    payer.note_change();
    scene_.outside.save_soon();
}

void PetHost::take_item(CharacterId id, ItemId item, std::uint32_t count) {
    character(id).bag.take(item, count);
    character(id).note_belongings_change();
}

void PetHost::give_item(CharacterId id, const Item& item) {
    const Stack pieces{item.vnum, item.count, {item.pet_id, item.pet_key, item.socket2}};
    if (!character(id).bag.add(pieces, kind_of(pieces, module_.rules()).stack_max)) {
        log("character " + std::to_string(id) + " had no room for item " + std::to_string(item.vnum));
    }
    character(id).note_belongings_change();
}

void PetHost::save_yang(CharacterId id, std::uint32_t stamp) {
    Character& payer = character(id);
    payer.marks.stamp = stamp;
    payer.note_change();
    scene_.outside.save_soon();
}

Vid PetHost::spawn_pet(CharacterId id, const Look& look) {
    const Character& owner = character(id);
    Body body;
    body.kind = EntityKind::pet;
    body.look = look;
    body.owner_vid = owner.vid;
    body.position = owner.position;
    body.position.y = std::max(0, body.position.y - kPetSpawnOffset);
    scene_.appear(body);
    scene_.pets[body.vid] = body;
    return body.vid;
}

void PetHost::restyle_pet(Vid pet, const Look& look) {
    if (Body* body = scene_.pet(pet)) {
        body->look = look;
        scene_.show_look(*body);
    }
}

void PetHost::remove_pet(Vid pet) {
    if (Body* body = scene_.pet(pet)) scene_.vanish(*body);
    scene_.pets.erase(pet);
}

bool PetHost::locate_pet(Vid pet, Position& position) {
    const Body* body = scene_.pet(pet);
    if (body != nullptr) position = body->position;
    return body != nullptr;
}

void PetHost::move_pet(Vid pet, const Position& goal, Gait gait) {
    if (Body* body = scene_.pet(pet)) scene_.move(*body, goal, gait);
}

void PetHost::play_effect(Vid pet, Effect effect) {
    if (const Body* body = scene_.pet(pet)) scene_.tell_map(*body, EffectPlayed{pet, name_of(effect)});
}

bool PetHost::knows_bonus(const std::string& apply) {
    Point point{};
    return parse_choice(apply, point);
}

void PetHost::recompute_points(CharacterId id) { compute_points(character(id), module_); }

std::int64_t PetHost::points(CharacterId id, const std::string& apply) {
    Point point{};
    return parse_choice(apply, point) ? character(id).points[point] : 0;
}

void PetHost::add_points(CharacterId id, const std::string& apply, std::int64_t amount) {
    Point point{};
    if (!parse_choice(apply, point)) return;
    // As wide as a real host's points, which keeps the products of a fight within 64 bits.
    std::int64_t& total = character(id).points[point];
    total = std::min(kInt32Max, total + amount);
}

Health PetHost::health(CharacterId id) {
    const Character& owner = character(id);
    Health state{owner.hp, owner.points[Point::MAX_HP], false, owner.sp, owner.points[Point::MAX_SP]};
    if (owner.poisoned_until_ms > now_ms()) state.ailments.add(Ailment::poison);
    if (owner.slowed_until_ms > now_ms()) state.ailments.add(Ailment::slow);
    state.has_bad_status = state.ailments.bits != 0;
    if (owner.stunned_until_ms > now_ms()) state.ailments.add(Ailment::stun);
    return state;
}

void PetHost::heal(CharacterId id, std::int64_t hp) { recover(character(id), hp, 0); }

void PetHost::cleanse(CharacterId id) { end_bad_statuses(character(id)); }

bool PetHost::strike(CharacterId id, Vid pet, Vid monster, std::int64_t damage, Strike how) {
    return fights_.pet_strikes(character(id), pet, monster, damage, how);
}

bool PetHost::examine(Vid monster, Monster& seen) {
    const Mob* mob = scene_.living_monster(monster);
    if (mob == nullptr) return false;
    seen = {mob->position, mob->hp, mob->breed->max_hp, mob->breed->is_boss()};
    seen.vnum = mob->breed->vnum;
    seen.defence = mob->points[Point::DEF_GRADE_BONUS];
    seen.resist_magic_percent = static_cast<std::int32_t>(mob->points[Point::RESIST_MAGIC]);
    for (std::size_t element = 1; element <= static_cast<std::size_t>(Element::air); ++element) {
        const std::int64_t percent = mob->points[resistance_to(static_cast<Element>(element))];
        seen.resist_percent[element] = static_cast<std::int32_t>(std::clamp<std::int64_t>(percent, -100, 100));
    }
    return true;
}

void PetHost::turn_monster(Vid monster, CharacterId id, Vid pet) {
    Mob* mob = scene_.living_monster(monster);
    if (mob == nullptr) return;
    mob->victim = mob->chased_pets_owner = id;
    mob->chased_pet = pet;
}

bool PetHost::weaken(CharacterId id, Vid monster, const std::string& apply, std::int64_t amount,
                     std::int64_t duration_ms) {
    Point point{};
    if (!parse_choice(apply, point) || (duration_ms > 0 && !may_attack(id, monster))) return false;
    return fights_.weaken(monster, point, {amount, now_ms() + duration_ms});
}

bool PetHost::stun(CharacterId id, Vid monster, std::int64_t duration_ms) {
    if (duration_ms > 0) return fights_.stun(character(id), monster, now_ms() + duration_ms);
    Mob* mob = scene_.living_monster(monster);
    if (mob != nullptr) mob->stunned_until_ms = 0;
    return mob != nullptr;
}

void PetHost::players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) {
    const Body* body = scene_.pet(pet);
    if (body == nullptr) return;
    for (const auto& [id, player] : scene_.characters) {
        if (player.hp > 0 && is_within(radius, body->position, player.position)) found.push_back(id);
    }
}

void PetHost::play_effect_on_player(CharacterId id, Effect effect) {
    scene_.tell_map(character(id), EffectPlayed{character(id).vid, name_of(effect)});
}

std::uint32_t PetHost::collect(CharacterId id, Vid pet, std::uint32_t radius, std::uint32_t count) {
    const Body* body = scene_.pet(pet);
    return body != nullptr ? pick_up_around(scene_, module_.rules(), character(id), body->position, radius, count) : 0;
}

bool PetHost::study(Vnum vnum, Breed& breed) {
    const MonsterKind* kind = scene_.bestiary.with_vnum(vnum, module_.rules());
    if (kind != nullptr) breed = breed_of(*kind);
    return kind != nullptr;
}

// No quest of this world spawns a monster, so none is needed.
Claims PetHost::claims_on(Vid monster) {
    const Mob& mob = *scene_.living_monster(monster);
    const bool is_here = scene_.character_with_id(mob.last_hitter) != nullptr;
    return {false, is_here ? mob.last_hitter : 0, now_ms() - mob.hit_at_ms};
}

bool PetHost::push(CharacterId id, Vid pet, Vid monster, std::uint32_t distance) {
    return fights_.push(character(id), pet, monster, distance);
}

void PetHost::cure(CharacterId id, Ailment ailment) {
    if (ailment == Ailment::poison) character(id).poisoned_until_ms = 0;
    if (ailment == Ailment::slow) character(id).slowed_until_ms = 0;
    if (ailment == Ailment::stun) character(id).stunned_until_ms = 0;
    character(id).note_change();
}

void PetHost::spend_sp(CharacterId id, std::int64_t sp) {
    character(id).sp -= std::min(sp, character(id).sp);
    character(id).note_change();
}

bool PetHost::find_drop(CharacterId id, Vid pet, std::uint32_t radius, Position& found) {
    const Body* body = scene_.pet(pet);
    if (body == nullptr) return false;
    const Drop* drop = nearest_drop(scene_, module_.rules(), character(id), body->position, radius);
    if (drop != nullptr) found = drop->position;
    return drop != nullptr;
}

}  // namespace m2pets
