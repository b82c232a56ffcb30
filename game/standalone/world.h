// One channel's world: its scene, the pet module and the quests, and the order in which they are called.
#pragma once

#include <string>
#include <vector>

#include "game/pets/module.h"
#include "game/standalone/fights.h"
#include "game/standalone/pet_host.h"
#include "game/standalone/quest_host.h"
#include "game/standalone/scene.h"

namespace m2pets {

class World {
public:
    World(Outside& outside, const std::string& process_name, const std::string& quest_folder);

    void pulse();

    void enter(const SavedCharacter& saved);
    SavedCharacter leave(CharacterId id);
    std::vector<SavedCharacter> take_unsaved();

    Result warp(Character& character, std::uint32_t map_index);
    void set_level(Character& character, std::uint16_t level);
    // Level-ups and quest events for the kills since the last call.
    void follow_up_kills();
    // His Status, Bag and Letters, where they have changed.
    void show_changes(Character& character);
    // Shows him what has changed, and then the result.
    void answer(Character& character, const Result& result);

    Scene scene;
    Fights fights;
    PetHost host;
    Module module;
    QuestHost quest_host;
    QuestEngine quests;

private:
    void show_letters(Character& character);
    void arrive(Character& character);
    void depart(Character& character);

    std::uint32_t pulses_ = 0;
};

}  // namespace m2pets
