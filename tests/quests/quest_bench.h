// The quest engine and the real module, with two characters, on a fake host and an in-memory db process.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <map>
#include <memory>
#include <utility>

#include "game/standalone/quest/quest_engine.h"
#include "tests/support/channel.h"

namespace m2pets {

constexpr CharacterId kAnna = 1;  // the one whom the helpers are about
constexpr CharacterId kBert = 2;

constexpr Vnum kPetTrainer = 20950;
constexpr Vnum kAnimalSmuggler = 20951;
constexpr Vnum kPetKeeper = 20952;

class QuestBench : public testing::Test, protected QuestWorld {
protected:
    QuestBench();
    ~QuestBench() override;

    // Each starts a new engine and logs Anna in. The text becomes test.quest.
    void load_folder(const std::string& folder);
    void load(const std::string& source);
    void load_state(const std::string& handlers);
    // As the body of a click, on line 1. Whatever it pays for is settled afterwards.
    void run(const std::string& code);
    // The expressions' values, parted by spaces.
    std::string print(const std::string& expressions);

    QuestEngine& engine() { return *engine_; }
    const QuestPage& page() const { return page_; }
    std::string said() const;
    void choose(const std::string& part_of_label);
    // Clicks, then takes each word as the console's `talk` does. Gives every line that was said.
    std::string walk(Vnum npc, const std::string& words);
    void type(const std::string& text);
    std::vector<std::string> take_chat() { return std::exchange(chat_, {}); }
    std::vector<std::string> take_log() { return std::exchange(host().logged, {}); }

    FakeHost& host() { return channel.host; }
    FakeCharacter& anna() { return host().characters.at(kAnna); }
    void pass_seconds(int seconds);
    // A second of the module, then its events. The fake host notes only their kind, so they are about her first pet.
    void pass_on_events();
    std::map<std::string, std::int32_t>& flags(CharacterId character) { return flags_[character]; }
    void give(const std::string& item, std::uint32_t pieces = 1);
    std::int64_t count(const std::string& item);
    void hatch(const std::string& name);  // for free
    void gm(const std::string& line_after_pet);
    std::vector<PetInfo> pets() { return channel.module().pets(kAnna); }
    void reload(const std::function<void(Rules&)>& change);

    std::string character_name(CharacterId character) override { return character == kAnna ? "Anna" : "Bert"; }
    std::string item_name(Vnum item) override {
        const ItemRule* rule = channel.module().rules()->item(item);
        return rule != nullptr ? rule->name : "Item " + std::to_string(item);
    }
    std::string mob_name(Vnum mob) override { return "Mob " + std::to_string(mob); }
    std::int32_t quest_flag(CharacterId character, const std::string& name) override { return flags_[character][name]; }
    void set_quest_flag(CharacterId character, const std::string& name, std::int32_t value) override;
    bool change_yang(CharacterId character, std::int64_t change) override;
    bool add_items(CharacterId character, Vnum item, std::uint32_t pieces) override;
    bool remove_items(CharacterId character, Vnum item, std::uint32_t pieces) override;
    void send_chat(CharacterId, const std::string& line) override { chat_.push_back(line); }
    void send_page(CharacterId, const QuestPage& sent) override { pages.push_back(page_ = sent); }

    std::vector<QuestPage> pages;  // all that were sent
    MemoryDb db;
    Channel channel{db};

private:
    void turn_pages_until(const std::function<bool(const std::string&)>& is_wanted);
    Vnum vnum_of(const std::string& item) { return channel.module().rules()->item_named(item)->vnum; }

    std::filesystem::path folder_;
    std::unique_ptr<QuestEngine> engine_;
    QuestPage page_;
    std::vector<std::string> chat_;
    std::map<CharacterId, std::map<std::string, std::int32_t>> flags_;
};

}  // namespace m2pets
