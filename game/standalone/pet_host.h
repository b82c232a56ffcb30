// The stand-alone world, as the pet module sees it.
#pragma once

#include "game/pets/module.h"
#include "game/standalone/fights.h"
#include "game/standalone/quest/quest_engine.h"
#include "game/standalone/scene.h"

namespace m2pets {

class PetHost final : public Host {
public:
    PetHost(Scene& scene, Fights& fights, Module& module, QuestEngine& quests)
        : scene_(scene), fights_(fights), module_(module), quests_(quests) {}

    std::int64_t now_ms() override { return scene_.outside.now_ms(); }
    std::int64_t skipped_ms() override { return scene_.outside.skipped_ms(); }
    std::uint32_t random() override { return scene_.outside.random(); }

    void send_to_client(CharacterId id, const std::string& message) override;
    void send_to_db(const std::string& message) override { scene_.outside.send_to_db(message); }
    void close_db_link() override { scene_.outside.close_db_link(); }
    void log(const std::string& line) override { scene_.outside.log(line); }

    Identity identity(CharacterId id) override { return character(id).identity; }
    std::uint16_t level(CharacterId id) override { return character(id).look.level; }
    bool is_gm(CharacterId id) override { return character(id).is_gm; }
    Position position(CharacterId id) override { return character(id).position; }
    NameVerdict judge_name(const std::string&) override { return NameVerdict::allowed; }  // this world bans no words

    std::int64_t yang(CharacterId id) override { return character(id).gold; }
    std::vector<Item> items(CharacterId id) override;
    std::uint32_t free_cells(CharacterId id) override { return character(id).bag.free_cells(); }
    bool holds_item(CharacterId id, ItemId item) override { return character(id).bag.with_id(item) != nullptr; }
    void lock_item(CharacterId id, ItemId item, bool locked) override { character(id).bag.lock(item, locked); }
    bool can_pay(CharacterId id) override;

    // A payment is saved whole, in the transaction that its marks ask for.
    void save_items(CharacterId, Vnum) override {}
    void save_mark(CharacterId id, Mark mark, std::uint32_t serial) override;
    void take_item(CharacterId id, ItemId item, std::uint32_t count) override;
    void give_item(CharacterId id, const Item& item) override;
    void change_yang(CharacterId id, std::int64_t change) override { character(id).gold += change; }
    void save_yang(CharacterId id, std::uint32_t stamp) override;
    void save_removal(CharacterId, ItemId) override {}  // a bag is saved whole, with the marks
    Marks marks(CharacterId id) override { return character(id).marks; }
    void read_saved_marks(CharacterId id) override { scene_.outside.read_saved_marks(id); }

    Vid spawn_pet(CharacterId id, const Look& look) override;
    void restyle_pet(Vid pet, const Look& look) override;
    void remove_pet(Vid pet) override;
    bool locate_pet(Vid pet, Position& position) override;
    void move_pet(Vid pet, const Position& goal, Gait gait) override;
    void play_effect(Vid pet, Effect effect) override;

    bool knows_bonus(const std::string& apply) override;
    void recompute_points(CharacterId id) override;
    std::int64_t points(CharacterId id, const std::string& apply) override;
    void add_points(CharacterId id, const std::string& apply, std::int64_t amount) override;

    Health health(CharacterId id) override;
    void heal(CharacterId id, std::int64_t hp) override;
    void cleanse(CharacterId id) override;
    bool strike(CharacterId id, Vid pet, Vid monster, std::int64_t damage, Strike how) override;

    bool is_in_pvp(CharacterId id) override { return character(id).in_duel; }
    bool examine(Vid monster, Monster& seen) override;
    void turn_monster(Vid monster, CharacterId id, Vid pet) override;
    bool weaken(CharacterId id, Vid monster, const std::string& apply, std::int64_t amount,
                std::int64_t duration_ms) override;
    bool stun(CharacterId id, Vid monster, std::int64_t duration_ms) override;
    void players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) override;
    void play_effect_on_player(CharacterId id, Effect effect) override;
    std::uint32_t collect(CharacterId id, Vid pet, std::uint32_t radius, std::uint32_t count) override;

    bool may_attack(CharacterId id, Vid monster) override {
        return fights_.open_to_pet_of(character(id), monster) != nullptr;
    }
    Vid target(CharacterId id) override { return character(id).target; }
    bool study(Vnum vnum, Breed& breed) override;
    Claims claims_on(Vid monster) override;
    void take_monster(Vid monster) override { fights_.take_away(monster); }
    bool push(CharacterId id, Vid pet, Vid monster, std::uint32_t distance) override;
    void cure(CharacterId id, Ailment ailment) override;
    void spend_sp(CharacterId id, std::int64_t sp) override;
    void party_of(CharacterId, std::vector<CharacterId>&) override {}  // this world has no parties
    bool find_drop(CharacterId id, Vid pet, std::uint32_t radius, Position& found) override;

    void pet_event(CharacterId id, PetEvent event, PetId pet, std::int64_t value) override {
        quests_.pet_event(id, event, pet, value);
    }

private:
    Character& character(CharacterId id) { return scene_.characters.at(id); }

    Scene& scene_;
    Fights& fights_;
    Module& module_;
    QuestEngine& quests_;
};

}  // namespace m2pets
