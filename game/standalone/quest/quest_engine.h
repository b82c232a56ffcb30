// Runs .quest files as a real host would. One per game process; everything is called on the game thread.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/choice.h"
#include "game/pets/host.h"
#include "game/pets/module.h"

namespace m2pets {

namespace quest {
class Runner;
}

constexpr std::size_t kPageLinesMax = 64;
constexpr std::size_t kPageLineBytesMax = 256;  // a line, a choice or a chat message; longer ones are cut
constexpr std::size_t kInputBytesMax = 64;      // a longer answer is cut, as real hosts do
constexpr std::size_t kFlagNameBytesMax = 65;   // "quest.flag", 32 bytes each

// What a page waits for: nothing (the dialogue is over), Next, one of its choices, or typed text.
M2PETS_CHOICE(Prompt, none, next, menu, text)

struct QuestPage {
    std::vector<std::string> lines;
    Prompt prompt = Prompt::none;
    std::vector<std::string> choices;  // for a menu; the last one is what Esc picks
};

// What scripts need beyond `Host`, which gives them time, dice, the log, level, GM rank, Yang and the bag's contents.
// None of these may call back into the engine.
class QuestWorld {
public:
    virtual ~QuestWorld() = default;

    virtual std::string character_name(CharacterId character) = 0;
    virtual std::string item_name(Vnum item) = 0;  // empty if there is none
    virtual std::string mob_name(Vnum mob) = 0;    // the same

    // Saved with the character. Unset reads 0, and writing 0 deletes.
    virtual std::int32_t quest_flag(CharacterId character, const std::string& name) = 0;
    virtual void set_quest_flag(CharacterId character, const std::string& name, std::int32_t value) = 0;

    // Each is all or nothing, and false if it did nothing. Locked items are never removed.
    virtual bool change_yang(CharacterId character, std::int64_t change) = 0;
    virtual bool add_items(CharacterId character, Vnum item, std::uint32_t count) = 0;
    virtual bool remove_items(CharacterId character, Vnum item, std::uint32_t count) = 0;

    virtual void send_chat(CharacterId character, const std::string& line) = 0;
    virtual void send_page(CharacterId character, const QuestPage& page) = 0;
};

class QuestEngine {
public:
    // Loads every .quest file in the folder. Throws std::runtime_error, with file and line, at the first bad one.
    QuestEngine(const std::string& folder, Module& module, Host& host, QuestWorld& world);
    ~QuestEngine();
    QuestEngine(const QuestEngine&) = delete;
    QuestEngine& operator=(const QuestEngine&) = delete;

    // No event may be raised from inside a call of the module, since scripts call the module.
    void pulse();
    void login(CharacterId character);   // after `Module::character_entered`
    void logout(CharacterId character);  // before `Module::character_left`
    void level_up(CharacterId character);
    void kill(CharacterId character, Vnum mob);       // allocates nothing when no quest listens
    bool use_item(CharacterId character, Vnum item);  // false if no script took it

    // This one only queues, so `Host::pet_event` may call it. Handlers run in the next pulse without a dialogue.
    void pet_event(CharacterId character, PetEvent event, PetId pet, std::int64_t value);

    // Each of these sends at least one page before it returns true; the last one is the current one.
    // A click abandons the open dialogue, and is false if the NPC has nothing to say.
    bool click_npc(CharacterId character, Vnum npc);
    bool hand_item(CharacterId character, Vnum npc, ItemId item);  // like a click, but it raises `take`
    // `choice` counts from 1 and is read by a menu, `text` by a text prompt. False if no page is waiting.
    bool answer(CharacterId character, std::uint32_t choice, const std::string& text);

    // The titles of the character's letters, and a click on one. False if there is none with that title.
    std::vector<std::string> letters(CharacterId character) const;
    bool open_letter(CharacterId character, const std::string& title);

private:
    std::unique_ptr<quest::Runner> runner_;
};

}  // namespace m2pets
