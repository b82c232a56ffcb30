// A host for thousands of players who walk about, each with a pet and a monster of his own. It finds them by hash
// tables and builds a packet for whatever others would see, as a real one does, but has no onlookers to send it to.
#pragma once

#include <unordered_map>

#include "game/pets/geometry.h"
#include "tests/bench/rig.h"

namespace m2pets {

class CrowdHost : public CountingHost {
public:
    static constexpr Vnum kMonsterVnum = 101;
    static constexpr std::int64_t kMonsterHp = 12000;
    static constexpr Vid kFirstMonster = 1U << 20U;  // a pet's vid is its owner's id

    struct Walker {
        Position place = {1, 0, 0};
        Position pet;
        Position pets_goal;
        std::int32_t pets_step = 0;
        Vid monster = 0;
        bool pet_is_out = false;
        bool pet_has_drawn_it = false;
    };
    struct Prey {
        CharacterId hunter;
        std::int64_t hp;
    };

    CrowdHost() {
        breeds[kMonsterVnum] = {"Wolf", 90, {"ANIMAL"}, kMonsterHp, 300, 400, 200, {{90, 90, 90, 30, 90, 30}}};
    }

    void spawn_monster_for(CharacterId id) {
        walkers[id].monster = ++last_monster_;
        walkers[id].pet_has_drawn_it = false;
        prey_[last_monster_] = {id, kMonsterHp};
    }

    void wound(Vid monster, std::int64_t damage) {
        Prey& victim = prey_.at(monster);
        const CharacterId hunter = victim.hunter;
        victim.hp -= damage;
        if (victim.hp > 0) return;
        if (module->monster_dies(monster)) module->owner_gained_exp(hunter, 25000);
        prey_.erase(monster);
        spawn_monster_for(hunter);
    }

    std::uint16_t level(CharacterId id) override { return walkers.count(id) != 0 ? 100 : 0; }
    Position position(CharacterId id) override { return walkers[id].place; }
    bool holds_item(CharacterId id, ItemId) override { return walkers.count(id) != 0; }
    bool is_in_pvp(CharacterId id) override { return walkers.count(id) == 0; }
    // Those who fight are hurt, so that healers and support skills work too.
    Health health(CharacterId id) override {
        return {walkers[id].monster != 0 ? 5000 : 10000, 10000, false, 2000, 2000};
    }
    void heal(CharacterId id, std::int64_t hp) override { show(id, hp); }
    void recompute_points(CharacterId id) override { module->apply_bonuses(id); }
    std::int64_t points(CharacterId, const std::string&) override { return 1000; }
    void add_points(CharacterId, const std::string&, std::int64_t) override {}
    void spend_sp(CharacterId id, std::int64_t sp) override { show(id, sp); }
    void party_of(CharacterId, std::vector<CharacterId>&) override {}
    void pet_event(CharacterId, PetEvent, PetId, std::int64_t) override {}

    Vid spawn_pet(CharacterId owner, const Look&) override {
        Walker& walker = walkers[owner];
        walker.pet = walker.pets_goal = walker.place;
        walker.pet_is_out = true;
        return owner;
    }
    void remove_pet(Vid pet) override { walkers[pet].pet_is_out = false; }
    void restyle_pet(Vid pet, const Look& look) override { show(pet, look.level); }
    void play_effect(Vid pet, Effect effect) override { show(pet, static_cast<int>(effect)); }
    void play_effect_on_player(CharacterId id, Effect effect) override { play_effect(id, effect); }
    bool locate_pet(Vid pet, Position& place) override {
        place = walkers[pet].pet;
        return true;
    }
    void move_pet(Vid pet, const Position& goal, Gait gait) override {
        Walker& walker = walkers[pet];
        walker.pets_goal = goal;
        walker.pets_step = gait == Gait::walk ? 12 : 24;
        if (gait == Gait::teleport) walker.pet = goal;
        show(pet, goal.x);
        ++moves;
    }

    bool examine(Vid monster, Monster& seen) override {
        const auto found = prey_.find(monster);
        if (found == prey_.end()) return false;
        seen = {walkers[found->second.hunter].place, found->second.hp, kMonsterHp};
        seen.vnum = kMonsterVnum;
        seen.defence = 200;
        return true;
    }
    bool may_attack(CharacterId, Vid monster) override { return prey_.count(monster) != 0; }
    bool strike(CharacterId owner, Vid, Vid monster, std::int64_t damage, Strike) override {
        if (!may_attack(owner, monster)) return false;
        show(monster, damage);
        wound(monster, damage);
        ++strikes;
        return true;
    }
    void turn_monster(Vid, CharacterId owner, Vid pet) override { walkers[owner].pet_has_drawn_it = pet != 0; }
    bool weaken(CharacterId owner, Vid monster, const std::string&, std::int64_t, std::int64_t) override {
        return may_attack(owner, monster);
    }
    bool stun(CharacterId owner, Vid monster, std::int64_t) override { return may_attack(owner, monster); }
    bool push(CharacterId owner, Vid, Vid monster, std::uint32_t) override { return may_attack(owner, monster); }
    bool find_drop(CharacterId, Vid, std::uint32_t, Position&) override { return false; }
    std::uint32_t collect(CharacterId, Vid, std::uint32_t, std::uint32_t) override { return 0; }
    // Everyone has four others near him.
    void players_near(Vid pet, std::uint32_t, std::vector<CharacterId>& found) override {
        const CharacterId first = pet - (pet - 1) % 5;
        for (CharacterId id = first; id < first + 5 && id <= walkers.size(); ++id) found.push_back(id);
    }

    std::unordered_map<CharacterId, Walker> walkers;
    std::int64_t strikes = 0;
    std::int64_t moves = 0;

private:
    void show(Vid vid, std::int64_t value) {
        packet_.clear();
        Writer(packet_).varint(vid);
        Writer(packet_).varint(static_cast<std::uint64_t>(value));
    }

    std::unordered_map<Vid, Prey> prey_;
    std::string packet_;
    Vid last_monster_ = kFirstMonster;
};

}  // namespace m2pets
