// What Players do with tamed pets. They summon, box and trade them as they do growth pets.
#include "common/search.h"
#include "tests/simulation/players.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

struct TamedWish {
    Action action;
    Vnum item;  // 0 for none
};

const std::vector<TamedWish> kTamedWishes = {
    {Action::capture, kLure}, {Action::capture, kNecklace}, {Action::summon, 0},      {Action::summon, 0},
    {Action::use, kJuice},    {Action::feed, kPetFood},     {Action::christen, 0},    {Action::use, kBackpack},
    {Action::undress, 0},     {Action::petskill, 0},        {Action::lower_level, 0}, {Action::use, kBox}};

bool offer(GameHost& host, CharacterId player, Vnum vnum, Request& request) {
    const std::vector<Item>& bag = host.characters.at(player).items;
    const auto is_it = [&](const Item& item) { return item.vnum == vnum && item.pet_id == 0; };
    if (find_where(bag, is_it) == nullptr) {
        if (host.free_cells(player) == 0) return false;
        Item found;
        found.vnum = vnum;
        found.count = std::min(2U, small_rules().item(vnum)->stack_max);
        host.put_in_bag(player, found);
    }
    const Item& item = *find_where(bag, is_it);
    request.items = {{item.window, item.cell, item.vnum, 1}};
    return true;
}

}  // namespace

// A pet gets its monster's name, which no other monster has. Whoever else is on the channel may go for it too.
void Players::capture(Player& player, GameProcess& game, Vnum lure) {
    GameHost& host = *game.host();
    Request request;
    request.action = Action::capture;
    request.target = host.add_monster(100);
    const Vnum vnum = lure == kLure ? kWildDog : kWildDog + static_cast<Vnum>(++hatched_);
    host.monsters.at(request.target).state.vnum = vnum;
    Breed& breed = host.breeds[vnum];
    breed.name = "Mob-" + std::to_string(++hatched_);
    breed.level = 2;
    breed.max_hp = breed.blow_max = 100;
    if (lure == kLure) request.text = breed.name;
    for (Player& hunter : players_) {
        const bool tries = &hunter == &player || (world_.game_of(hunter.id) == &game && fate_.one_in(3));
        if (tries && offer(host, hunter.id, lure, request)) send(hunter, game, request);
    }
}

void Players::tend_tamed(Player& player, GameProcess& game) {
    const TamedWish& wish = fate_.any_of(kTamedWishes);
    if (wish.action == Action::capture) return capture(player, game, wish.item);
    std::vector<PetInfo> pets = game.module().pets(player.id);
    erase_where(pets, [](const PetInfo& pet) { return pet.kind != PetKind::tamed; });
    if (pets.empty()) return;
    const PetInfo& pet = fate_.any_of(pets);
    if (pet.summoned && fate_.one_in(3)) game.module().pet_takes_blow(player.id, 100, Element::none);
    if (pet.summoned && fate_.one_in(8)) game.module().owner_died(player.id);

    if (wish.action == Action::lower_level) {
        Order order;
        order.action = wish.action;
        order.pet = "#" + std::to_string(pet.id);
        order.terms.level = 1;
        order.terms.yang = 700;
        fate_.note("a script asks to lower the level of pet ", pet.id);
        game.module().order(player.id, order);
        return;
    }
    Request request;
    request.action = wish.action;
    request.pet_id = pet.id;
    if (wish.action == Action::christen) request.text = "Pet-" + std::to_string(++hatched_);
    if (wish.item == 0 || offer(*game.host(), player.id, wish.item, request)) send(player, game, request);
}

}  // namespace m2pets
