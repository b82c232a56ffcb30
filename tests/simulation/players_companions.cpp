// What Players do with their companions, through a client or a script.
#include "common/search.h"
#include "tests/simulation/players.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {
namespace {

const std::vector<Action> kCompanionWishes = {
    Action::earn_token, Action::adopt,    Action::adopt, Action::hand_back, Action::summon,      Action::summon,
    Action::give_exp,   Action::give_exp, Action::train, Action::train,     Action::reset_points};

}  // namespace

// His own blow does no damage, so every kill is the companion's.
void Players::fight_beside_companion(const Player& player, GameProcess& game) {
    GameHost& host = *game.host();
    const Vid monster = host.add_monster(fate_.dice.between(100, 1000));
    host.hurt(monster, player.id, 0);
    if (fate_.one_in(3)) game.module().pet_takes_blow(player.id, fate_.dice.between(1, 3000), Element::none, monster);
}

void Players::tend_companion(Player& player, GameProcess& game) {
    const Action action = fate_.any_of(kCompanionWishes);
    const std::vector<PetInfo> pets = game.module().pets(player.id);
    const PetInfo* companion = find_by(pets, &PetInfo::kind, PetKind::companion);
    if (companion == nullptr && (action == Action::summon || action == Action::give_exp)) return;

    if (!is_for_scripts(action)) {
        Request request;
        request.action = action;
        request.pet_id = companion != nullptr ? companion->id : 0;
        if (action == Action::train) request.text = fate_.any_of(names_of(Book()));
        return send(player, game, request);
    }
    Order order;
    order.action = action;
    if (action == Action::adopt) order.terms.what = fate_.any_of(small_rules().companions.species).key;
    if (action == Action::give_exp) {
        order.pet = "#" + std::to_string(companion->id);
        order.terms.exp = fate_.dice.between(1, 30);
    }
    if (action == Action::give_exp || fate_.one_in(4)) {
        order.terms.yang = 900;
        if (fate_.one_in(2)) order.terms.items = {{kMaterial, 2}};
    }
    fate_.note("a script asks to ", name_of(action), " for player ", player.id, " (", order.terms.yang, " Yang)");
    game.module().order(player.id, order);
}

}  // namespace m2pets
