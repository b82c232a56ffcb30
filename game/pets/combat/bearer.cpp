#include "game/pets/combat/bearer.h"

#include "game/pets/combat/tally.h"
#include "game/pets/conduct.h"

namespace m2pets {

const Statuses& Bearer::borne() const {
    static const Statuses none;
    return statuses != nullptr ? *statuses : none;
}

Bearer player_bearer(Owner& player) {
    Bearer bearer;
    bearer.statuses = &player.statuses;
    bearer.player = &player;
    return bearer;
}

Bearer pet_bearer(Owner& owner) {
    HeldPet* held = owner.pet_out();
    Bearer bearer;
    if (held != nullptr && held->pet.kind == PetKind::tamed) bearer.statuses = &held->pet.tamed.statuses;
    bearer.pet_of = &owner;
    return bearer;
}

Bearer monster_bearer(Core& core, Vid monster) {
    Tally* tally = find_tally(core, monster);
    Bearer bearer;
    if (tally != nullptr) bearer.statuses = &tally->statuses;
    bearer.monster = monster;
    return bearer;
}

Health health_of(Core& core, const Bearer& bearer) {
    if (bearer.player != nullptr) return core.host.health(bearer.player->id);
    if (bearer.pet_of != nullptr) return bearer.pet_of->out.conduct->health(core, *bearer.pet_of);
    Monster seen;
    core.host.examine(bearer.monster, seen);
    Health health;
    health.hp = seen.hp;
    health.max_hp = seen.max_hp;
    return health;
}

void spend_sp(Core& core, const Bearer& bearer, std::int64_t sp) {
    if (bearer.player != nullptr) core.host.spend_sp(bearer.player->id, sp);
    if (bearer.pet_of != nullptr) bearer.pet_of->out.conduct->spend(core, *bearer.pet_of, 0, sp);
}

const Wild& wild_of(Core& core, Vnum vnum) {
    const auto known = core.field.wilds.find(vnum);
    if (known != core.field.wilds.end()) return known->second;
    return core.field.wilds[vnum] = study_wild(core.host, core.rules->tamed, vnum);
}

}  // namespace m2pets
