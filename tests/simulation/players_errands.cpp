// A player who is a GM for a moment, and meddles with anyone's pets, online or not.
#include "tests/simulation/players.h"
#include "tests/simulation/small_rules.h"

namespace m2pets {

void Players::run_errand(const Player& player, GameProcess& game) {
    const MemoryStore& store = world_.pet_db.store;
    if (store.pets.empty()) return;
    const auto last = static_cast<std::int64_t>(store.pets.size()) - 1;
    const Pet& pet = std::next(store.pets.begin(), fate_.dice.between(0, last))->second;
    const std::string id = std::to_string(pet.id);
    const std::string someone = std::to_string(fate_.any_of(players_).id);
    const std::vector<std::string> lines = {
        "move " + id + " " + someone, "reissue " + id, "set " + id + " size 1",
        "grant_to " + someone + " " + small_rules().species.front().key + " Pet-" + std::to_string(++hatched_),
        "bring_back " + id + " " + someone};
    const std::string& line = is_gone(pet) ? lines.back() : fate_.any_of(lines);
    fate_.note("player ", player.id, " says /pet ", line);
    bool& is_gm = game.host()->characters.at(player.id).is_gm;
    is_gm = true;
    game.module().gm_command(player.id, line);
    is_gm = false;
}

}  // namespace m2pets
