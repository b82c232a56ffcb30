// A Host that is all plain data, for tests to set up and look at. Its saves are durable at once.
#pragma once

#include <functional>
#include <map>
#include <random>

#include "game/pets/host.h"
#include "game/pets/module.h"

namespace m2pets {

struct FakeCharacter {
    Identity identity = {1, 1, "Player"};
    std::uint16_t level = 120;
    bool is_gm = true;
    bool can_pay = true;
    bool in_pvp = false;
    std::int64_t yang = 0;
    std::uint32_t cells = 90;
    std::vector<Item> items;
    Marks marks;
    Position position = {1, 0, 0};
    Health health = {10000, 10000, false, 2000, 2000};
    std::map<std::string, std::int64_t> base_points = {
        {"MAX_HP", 10000}, {"MAX_SP", 2000}, {"DEF_GRADE_BONUS", 1000}, {"ATT_GRADE_BONUS", 1000}};
    std::map<std::string, std::int64_t> added_points;
    std::vector<std::string> inbox;
    std::vector<Effect> effects;
    std::vector<PetEvent> events;
    std::uint32_t drops_in_reach = 0;
    Position drops_lie_at = {1, 0, 0};
    Vid target = 0;
    std::vector<CharacterId> party;
};

struct FakeBody {
    CharacterId owner = 0;
    Look look;
    Position position;
    bool is_stuck = false;  // it has no path, so only a teleport moves it
    std::vector<Gait> moves;
    std::vector<Effect> effects;
    std::vector<std::int64_t> strikes;
};

struct FakeMonster {
    Monster state;
    bool is_needed = false;
    std::map<CharacterId, std::int64_t> damage_by;  // the most takes the kill
    std::int64_t hit_at_ms = 0;
    bool in_safe_zone = false;
    bool rewarded = false;  // its death gave players something
    Vid chased_pet = 0;
    std::map<std::string, std::int64_t> weakened;
    std::int64_t stunned_for_ms = 0;
    bool was_woken = false;
    std::int64_t pushed = 0;
};

class FakeHost : public Host {
public:
    static constexpr std::int64_t kStartMs = 1800000000000;

    // Into the first free cell, as a stack of its own.
    Item& add_item(CharacterId character, Vnum vnum, std::uint32_t count = 1);
    // At the origin of map 1.
    Vid add_monster(std::int64_t hp, bool is_boss = false);
    // Damage of any source, with the hooks that a host calls for it.
    void hurt(Vid monster, CharacterId by, std::int64_t damage, bool deliberate = true);
    // Answers the reads that are waiting, and says whether there were any.
    bool answer_mark_reads();

    std::int64_t now_ms() override { return clock_ms; }
    std::int64_t skipped_ms() override { return clock_ms - kStartMs - unskipped_ms; }
    // As a pulse or a step of the machine's clock does. The pet clock must not follow that.
    void move_wall_clock(std::int64_t by_ms) {
        clock_ms += by_ms;
        unskipped_ms += by_ms;
    }
    std::uint32_t random() override { return static_cast<std::uint32_t>(dice()); }
    void send_to_client(CharacterId character, const std::string& message) override;
    void send_to_db(const std::string& message) override { db_wire(message); }
    void close_db_link() override { ++links_given_up; }
    void log(const std::string& line) override;

    Identity identity(CharacterId character) override { return characters.at(character).identity; }
    std::uint16_t level(CharacterId character) override { return characters.at(character).level; }
    bool is_gm(CharacterId character) override { return characters.at(character).is_gm; }
    Position position(CharacterId character) override { return characters.at(character).position; }
    NameVerdict judge_name(const std::string& name) override {
        return name == "Banned" ? NameVerdict::banned : name_verdict;
    }
    NameVerdict name_verdict = NameVerdict::allowed;

    std::int64_t yang(CharacterId character) override { return characters.at(character).yang; }
    std::vector<Item> items(CharacterId character) override { return characters.at(character).items; }
    std::uint32_t free_cells(CharacterId character) override;
    bool holds_item(CharacterId character, ItemId item) override;
    void lock_item(CharacterId character, ItemId item, bool locked) override;
    bool can_pay(CharacterId character) override { return characters.at(character).can_pay; }

    void save_items(CharacterId, Vnum vnum) override { ++item_saves[vnum]; }
    void save_mark(CharacterId character, Mark mark, std::uint32_t serial) override;
    void take_item(CharacterId character, ItemId item, std::uint32_t count) override;
    void give_item(CharacterId character, const Item& item) override;
    void change_yang(CharacterId character, std::int64_t change) override;
    void save_yang(CharacterId character, std::uint32_t stamp) override {
        characters.at(character).marks.stamp = stamp;
    }
    void save_removal(CharacterId, ItemId item) override { removals_saved_again.push_back(item); }
    Marks marks(CharacterId character) override { return characters.at(character).marks; }
    void read_saved_marks(CharacterId character) override { mark_reads.push_back(character); }

    Vid spawn_pet(CharacterId owner, const Look& look) override;
    void restyle_pet(Vid pet, const Look& look) override;
    void remove_pet(Vid pet) override { bodies.erase(pet); }
    bool locate_pet(Vid pet, Position& position) override;
    void move_pet(Vid pet, const Position& goal, Gait gait) override;
    void play_effect(Vid pet, Effect effect) override;

    bool knows_bonus(const std::string& apply) override { return apply != "RESIST_WOLFMAN"; }
    void recompute_points(CharacterId character) override;
    std::int64_t points(CharacterId character, const std::string& apply) override;
    void add_points(CharacterId character, const std::string& apply, std::int64_t amount) override;

    Health health(CharacterId character) override { return characters.at(character).health; }
    void heal(CharacterId character, std::int64_t hp) override;
    void cleanse(CharacterId character) override { characters.at(character).health.has_bad_status = false; }
    bool strike(CharacterId owner, Vid pet, Vid monster, std::int64_t damage, Strike how) override;

    bool is_in_pvp(CharacterId character) override { return characters.at(character).in_pvp; }
    bool examine(Vid monster, Monster& seen) override;
    void turn_monster(Vid monster, CharacterId, Vid pet) override { monsters.at(monster).chased_pet = pet; }
    bool weaken(CharacterId owner, Vid monster, const std::string& apply, std::int64_t amount,
                std::int64_t duration_ms) override;
    bool stun(CharacterId owner, Vid monster, std::int64_t duration_ms) override;
    void players_near(Vid pet, std::uint32_t radius, std::vector<CharacterId>& found) override;
    void play_effect_on_player(CharacterId character, Effect effect) override;
    std::uint32_t collect(CharacterId owner, Vid pet, std::uint32_t radius, std::uint32_t count) override;
    bool may_attack(CharacterId, Vid monster) override;
    Vid target(CharacterId character) override { return characters.at(character).target; }
    bool study(Vnum vnum, Breed& breed) override;
    Claims claims_on(Vid monster) override;
    void take_monster(Vid monster) override { monsters.erase(monster); }
    bool push(CharacterId owner, Vid pet, Vid monster, std::uint32_t distance) override;
    void cure(CharacterId character, Ailment ailment) override;
    void spend_sp(CharacterId character, std::int64_t sp) override;
    void party_of(CharacterId character, std::vector<CharacterId>& found) override;
    bool find_drop(CharacterId owner, Vid pet, std::uint32_t radius, Position& found) override;
    void pet_event(CharacterId character, PetEvent event, PetId pet, std::int64_t value) override;

    Module* module = nullptr;
    std::function<void(const std::string&)> db_wire;
    std::function<void()> meanwhile;   // a host's quests, which run within a pet's strike or pickup
    std::int64_t clock_ms = kStartMs;  // adding to it skips time, as `/time` does
    std::int64_t unskipped_ms = 0;
    std::mt19937 dice{1};  // NOLINT(cert-msc32-c, cert-msc51-cpp): tests must repeat
    std::map<CharacterId, FakeCharacter> characters;
    std::map<Vid, FakeBody> bodies;
    std::map<Vid, FakeMonster> monsters;
    std::map<Vnum, Breed> breeds;
    std::vector<CharacterId> mark_reads;
    std::vector<std::string> logged;
    bool allows_misfits = false;  // otherwise a value that does not fit its record or message throws
    std::map<Vnum, int> item_saves;
    std::vector<ItemId> removals_saved_again;
    // What it ignores, as a tree may whose functions were rewritten.
    bool keeps_yang = false;
    Vnum never_takes = 0;
    Vnum never_gives = 0;
    int links_given_up = 0;
    ItemId last_item_id = 0;
    Vid last_vid = 0;

private:
    void lower_hp(Vid monster, CharacterId by, std::int64_t damage);
};

}  // namespace m2pets
