#include "game/pets/tamed/capture.h"

#include "common/search.h"
#include "game/pets/arithmetic.h"
#include "game/pets/combat/bearer.h"
#include "game/pets/geometry.h"
#include "game/pets/names.h"
#include "game/pets/tamed/body.h"
#include "game/pets/tamed/oblivion.h"

namespace m2pets {
namespace {

constexpr std::int64_t kClaimLastsMs = 15000;

// A host keeps its count of damage for good, so a claim lapses with the fight. One party may always catch it.
bool is_anothers(Host& host, CharacterId catcher, const Claims& claims) {
    if (claims.killer == 0 || claims.killer == catcher || claims.quiet_ms >= kClaimLastsMs) return false;
    std::vector<CharacterId> party;
    host.party_of(catcher, party);
    return std::count(party.begin(), party.end(), claims.killer) == 0;
}

Notice hindrance_to(Core& core, CharacterId catcher, Vid monster, const Monster& seen) {
    if (seen.hp <= 0 || seen.is_hidden) return text::no_monster();
    if (distance(seen.position, core.host.position(catcher)) > core.rules->tamed.catch_distance) {
        return text::monster_too_far();
    }
    if (!core.host.may_attack(catcher, monster)) return text::monster_out_of_bounds();
    const Claims claims = core.host.claims_on(monster);
    if (claims.is_needed) return text::monster_needed();
    return is_anothers(core.host, catcher, claims) ? text::monster_is_anothers() : Notice();
}

// A host's name for a monster may hold markup, or be too long to store.
std::string plain_name(const std::string& given, const std::string& otherwise) {
    return is_plain_text(given) && given.size() <= kNameBytesMax ? given : otherwise;
}

Pet newborn(std::uint16_t species, unsigned level, const Rules& rules) {
    Pet pet;
    pet.kind = PetKind::tamed;
    pet.species = species;
    pet.level = static_cast<std::uint16_t>(level);
    pet.slots = 0;
    pet.tamed.condition.loyalty = static_cast<std::int32_t>(rules.tamed.start_loyalty);
    return pet;
}

// Refuses, or says that the pet could be kept. Nothing here may depend on the roll.
bool can_keep(Planner& planner, const Request& request, Pet& pet) {
    pet.tamed.is_named = !request.text.empty();
    if (pet.tamed.is_named) pet.name = request.text;
    return (!pet.tamed.is_named || check_name(planner, request.text)) && planner.has_room_for_a_pet() &&
           planner.has_room_for_an_item();
}

void keep(Planner& planner, const Pet& caught) {
    Pet& pet = planner.change_unchecked(caught);
    planner.rekey(pet);
    planner.give_holder(egg_of(pet, planner.rules));
}

bool make_standard(Planner& planner, const Wild& wild, const ItemRule& lure, Pet& pet) {
    const TamedSpecies* species = find_where(planner.rules.tamed.species, [&](const TamedSpecies& one) {
        return one.lure_vnum == lure.vnum && std::count(one.wild_vnums.begin(), one.wild_vnums.end(), wild.vnum) != 0;
    });
    if (species == nullptr) return planner.refuse(text::wrong_lure(plain_name(wild.breed.name, "?"), lure.vnum));
    pet.species = species->id;
    pet.name = species->name;
    return true;
}

bool make_oblivion(Planner& planner, const Wild& wild, Pet& pet) {
    if (!can_be_tamed(wild)) return planner.refuse(text::monster_untamable(plain_name(wild.breed.name, "?")));
    pet.tamed.oblivion.emplace_back();
    Oblivion& own = pet.tamed.oblivion.back();
    own.monster_vnum = wild.vnum;
    own.nature = derive_nature(wild, planner.rules);
    pet.name = own.monster_name = plain_name(wild.breed.name, nearest_species(pet, planner.rules).name);
    return true;
}

}  // namespace

Prey look_at_prey(Core& core, const Owner& owner, Vid vid) {
    Prey prey;
    prey.vid = vid != 0 ? vid : core.host.target(owner.id);
    prey.hindrance =
        core.host.examine(prey.vid, prey.seen) ? hindrance_to(core, owner.id, prey.vid, prey.seen) : text::no_monster();
    if (prey.hindrance.key.empty()) prey.wild = &wild_of(core, prey.seen.vnum);
    return prey;
}

std::int64_t catch_chance_bp(std::int64_t base_bp, std::int64_t level_lead, const Monster& seen,
                             const TamedRules& rules) {
    const std::int64_t server_bp = rules.catch_floor_bp + rounded_thousandths(base_bp * rules.catch_base_thousandths);
    const std::int64_t level_percent = clamped(100 + level_lead * rules.catch_per_level_percent,
                                               rules.catch_level_min_percent, rules.catch_level_max_percent);
    const std::int64_t max_hp = clamped(seen.max_hp, 1, kExpMax);
    const std::int64_t wounds_percent = 200 - 100 * clamped(seen.hp, 0, max_hp) / max_hp;
    return clamped(percent_of(percent_of(server_bp, level_percent), wounds_percent), 1, kCertainBp);
}

bool plan_capture(Planner& planner, const Request& request, const ItemRule& lure) {
    const Rules& rules = planner.rules;
    const Situation& situation = planner.situation;
    const Prey& prey = situation.prey;
    if (prey.wild == nullptr) return planner.refuse(prey.hindrance);
    const Wild& wild = *prey.wild;
    Pet pet = newborn(0, caught_level(wild, rules), rules);
    if (!(lure.use == ItemUse::lure ? make_standard(planner, wild, lure, pet) : make_oblivion(planner, wild, pet))) {
        return false;
    }
    const std::string wild_name = pet.name;
    const std::int64_t level_lead = std::int64_t(situation.around.owner_level) - wild.breed.level;
    const std::int64_t chance_bp = catch_chance_bp(nature_of(pet, rules).catch_bp, level_lead, prey.seen, rules.tamed);
    planner.preview().chance_bp = chance_bp;
    if (!can_keep(planner, request, pet)) return false;

    planner.go_for_prey();
    const std::int64_t percent = (chance_bp + 50) / 100;
    if (planner.dice().between(1, kCertainBp) > chance_bp)
        return planner.accept(text::capture_failed(wild_name, percent));
    keep(planner, pet);
    return planner.accept(text::captured(pet.name, percent));
}

bool plan_grant_tamed(Planner& planner, const Request& request, const TamedSpecies& species) {
    Pet pet = newborn(species.id, 1, planner.rules);
    pet.name = species.name;
    if (!can_keep(planner, request, pet)) return false;
    keep(planner, pet);
    return planner.accept(text::companion_joined(pet.name));
}

Notice hindrance_to_capture(Core& core, const Owner& owner) {
    const Prey prey = look_at_prey(core, owner, owner.payment.quarry.vid);
    if (prey.wild == nullptr) return prey.hindrance;
    if (prey.seen.vnum != owner.payment.quarry.vnum) return text::no_monster();
    Intent as_if_caught = owner.payment.intent;
    as_if_caught.gives.resize(1);
    return has_room_for(as_if_caught, core.host.free_cells(owner.id)) ? Notice() : text::bag_full();
}

void finish_capture(Core& core, const Owner& owner) {
    const Vid monster = owner.payment.quarry.vid;
    if (owner.payment.intent.pets.empty()) return core.host.turn_monster(monster, owner.id, 0);
    core.host.take_monster(monster);
}

}  // namespace m2pets
