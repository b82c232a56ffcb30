#include "game/standalone/world.h"

#include "game/standalone/drops.h"
#include "game/standalone/duels.h"
#include "game/standalone/maps.h"
#include "game/standalone/results.h"
#include "game/standalone/trade.h"
#include "game/standalone/vitals.h"

namespace m2pets {
namespace {

SavedCharacter take_save(Character& character) {
    SavedCharacter saved{character.id,         character.look.name, character.job,   character.is_gm,
                         character.look.level, character.exp,       character.gold,  character.hp,
                         character.sp,         character.position,  character.marks, std::nullopt};
    if (character.belongings_unsaved) saved.belongings = static_cast<const Belongings&>(character);
    character.unsaved = character.belongings_unsaved = false;
    return saved;
}

}  // namespace

World::World(Outside& outside, const std::string& process_name, const std::string& quest_folder)
    : scene(outside),
      fights(scene, module),
      host(scene, fights, module, quests),
      module(host, process_name),
      quest_host(scene, module),
      quests(quest_folder, module, host, quest_host) {
    for (const NpcKind& kind : kNpcs) {
        Body& npc = scene.npcs.emplace_back();
        npc.look = {kind.vnum, kind.name};
        npc.position = kind.position;
        scene.appear(npc);
    }
}

void World::pulse() {
    ++pulses_;
    scene.step_all();
    fights.move_monsters();
    module.pulse();
    follow_up_kills();
    clear_old_drops(scene);
    quests.pulse();
    for (auto& [id, character] : scene.characters) {
        // His second also catches what changes unannounced: a walk, a status that ends, new rules for his items.
        const bool is_his_second = (pulses_ + id) % kPulsesPerSecond == 0;
        if (is_his_second) fights.pass_second(character);
        if (is_his_second || character.unshown) show_changes(character);
    }
}

void World::enter(const SavedCharacter& saved) {
    Character& character = scene.characters[saved.id];
    static_cast<Belongings&>(character) = saved.belongings.value_or(Belongings());
    character.id = saved.id;
    character.kind = EntityKind::player;
    character.look = {0, saved.name, saved.level};
    character.job = saved.job;
    character.is_gm = saved.is_gm;
    character.exp = saved.exp;
    character.gold = saved.gold;
    character.hp = saved.hp > 0 ? saved.hp : kInt32Max;
    character.sp = saved.hp > 0 ? saved.sp : kInt32Max;
    character.position = saved.position;
    character.marks = saved.marks;
    character.identity = saved.identity;
    arrive(character);
}

SavedCharacter World::leave(CharacterId id) {
    Character& character = scene.characters.at(id);
    depart(character);
    SavedCharacter saved = take_save(character);
    scene.characters.erase(id);
    return saved;
}

std::vector<SavedCharacter> World::take_unsaved() {
    std::vector<SavedCharacter> saves;
    for (auto& [id, character] : scene.characters) {
        if (character.unsaved) saves.push_back(take_save(character));
    }
    return saves;
}

Result World::warp(Character& character, std::uint32_t map_index) {
    if (character.hp == 0) return refuse_dead();
    if (map_index < 1 || map_index > kMapCount) {
        return refusal("no_such_map", "The maps are 1 to " + std::to_string(kMapCount) + ".");
    }
    depart(character);
    character.position = {map_index, kStart.x, kStart.y};
    character.note_change();
    arrive(character);
    // A real client connects anew and says its hello again; ours stays connected.
    if (!character.pet_hello.empty()) module.client_message(character.id, character.pet_hello);
    return success();
}

void World::set_level(Character& character, std::uint16_t level) {
    const bool rose = level > character.look.level;
    character.look.level = level;
    compute_points(character, module);
    if (character.hp > 0) refill(character);
    character.note_change();
    scene.show_look(character);
    if (rose) quests.level_up(character.id);
}

void World::follow_up_kills() {
    for (const Fights::Kill& kill : fights.kills) {
        Character* killer = scene.character_with_id(kill.killer);
        if (killer == nullptr) continue;
        while (killer->look.level < kCharacterLevelMax && killer->exp >= exp_to_leave(killer->look.level)) {
            killer->exp -= exp_to_leave(killer->look.level);
            set_level(*killer, killer->look.level + 1);
        }
        quests.kill(kill.killer, kill.monster);
    }
    fights.kills.clear();
}

void World::show_changes(Character& character) {
    scene.show_self(character, module.rules());
    show_letters(character);
}

void World::show_letters(Character& character) {
    std::vector<std::string> titles = quests.letters(character.id);
    if (titles != character.shown_letters) scene.tell(character, Letters{titles});
    character.shown_letters = std::move(titles);
}

void World::answer(Character& character, const Result& result) {
    if (character.unshown) scene.show_self(character, module.rules());
    show_letters(character);
    scene.tell(character, result);
}

void World::arrive(Character& character) {
    scene.appear(character);
    scene.tell(character, Entered{character.id, character.vid, character.job, character.is_gm});
    module.character_entered(character.id);
    compute_points(character, module);
    scene.show_self(character, module.rules());
    scene.show_surroundings(character);
    quests.login(character.id);
}

void World::depart(Character& character) {
    end_trades(scene, character);
    end_duel(scene, character);
    quests.logout(character.id);
    module.character_left(character.id);
    scene.vanish(character);
    character.target = 0;
    character.patch_transport = Transport::none;
    character.patch_tokens = {};
}

}  // namespace m2pets
