#include "game/standalone/duels.h"

#include "game/standalone/results.h"

namespace m2pets {

Result challenge(Scene& scene, Character& challenger, const std::string& rival_name) {
    if (challenger.hp == 0) return refuse_dead();
    if (challenger.in_duel) return refusal("in_duel", "You are in a duel already.");
    Character* rival = scene.character_named(rival_name);
    if (rival == nullptr || rival == &challenger || rival->position.map_index != challenger.position.map_index) {
        return refusal("no_target", "There is nobody like that to challenge here.");
    }
    challenger.rival = rival->id;
    if (rival->rival != challenger.id) {
        scene.tell(*rival, Said{"", challenger.look.name + " challenges you to a duel."});
        return success("You challenge " + rival_name + ".");
    }
    challenger.in_duel = rival->in_duel = true;
    scene.tell(*rival, Said{"", "Your duel with " + challenger.look.name + " begins."});
    return success("Your duel with " + rival_name + " begins.");
}

void end_duel(Scene& scene, Character& character) {
    if (character.in_duel) {
        Character& rival = scene.characters.at(character.rival);
        rival.in_duel = false;
        rival.rival = 0;
        scene.tell(rival, Said{"", "You have won the duel."});
    }
    character.in_duel = false;
    character.rival = 0;
}

}  // namespace m2pets
