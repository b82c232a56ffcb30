// A row of mob_proto as the module's Breed, by the formulas that all stock trees share.
#pragma once

#include "game/pets/host.h"

namespace m2pets {

struct MobRow {
    std::string name;                // UTF-8
    std::string folder;              // of its motions
    std::vector<std::string> flags;  // its type, rank, battle type, race flags and AI flags, by name
    int level = 1;
    int strength = 0;
    int dexterity = 0;
    int vitality = 0;
    int intellect = 0;
    std::int64_t max_hp = 0;
    std::int64_t damage_min = 0;
    std::int64_t damage_max = 0;
    double damage_multiplier = 1;
    int armour = 0;
    int attack_speed = 100;
    int attack_range = 0;
    int stun_percent = 0;
    int slow_percent = 0;
    int poison_percent = 0;
    bool has_skill = false;
};

// The blow is what it deals to a victim as dextrous as itself.
Breed breed_of(const MobRow& row);

}  // namespace m2pets
